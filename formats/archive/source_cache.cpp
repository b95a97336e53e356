#include "formats/archive/source_cache.hpp"

#include "formats/archive/archive.hpp"

namespace adjoin {

std::shared_ptr<const Source> SourceCache::folder(const std::filesystem::path& path) const {
  auto& source = folders_[path.string()];
  if (!source) source = std::make_shared<const Source>(openFolder(path));
  return source;
}

std::shared_ptr<const Source> SourceCache::zip(const std::filesystem::path& path) const {
  auto& source = zips_[path.string()];
  if (!source) source = std::make_shared<const Source>(openZip(path));
  return source;
}

} // namespace adjoin
