#include "formats/archive/source_cache.hpp"

#include "formats/archive/archive.hpp"

namespace adjoin {

std::shared_ptr<const Source> SourceCache::folder(const std::filesystem::path& path) const {
  auto& source = folders_[path.string()];
  if (!source) source = watched(openFolder(path));
  return source;
}

std::shared_ptr<const Source> SourceCache::zip(const std::filesystem::path& path) const {
  auto& source = zips_[path.string()];
  if (!source) source = watched(openZip(path));
  return source;
}

std::shared_ptr<const Source> SourceCache::single(Source::Entry file) const {
  Source source{file.path, Source::Kind::Loose};
  source.add(std::move(file));
  return watched(std::move(source));
}

bool SourceCache::reserveMemory(std::uint64_t bytes) const {
  constexpr std::uint64_t budget = 12 << 20;
  if (reservedBytes_ >= budget) return false;
  reservedBytes_ += bytes;
  return true;
}

std::shared_ptr<const Source> SourceCache::watched(Source source) const {
  return std::make_shared<const Source>(watcher_ ? source.withReadCallback(watcher_)
                                                 : std::move(source));
}

} // namespace adjoin
