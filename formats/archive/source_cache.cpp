#include "formats/archive/source_cache.hpp"

#include "formats/archive/archive.hpp"

namespace adjoin {

std::shared_ptr<const Source> SourceCache::folder(const std::filesystem::path& path) const {
  return cached(folders_, path, openFolder);
}

std::shared_ptr<const Source> SourceCache::zip(const std::filesystem::path& path) const {
  return cached(zips_, path, openZip);
}

std::shared_ptr<const Source> SourceCache::single(Source::Entry file) const {
  Source source{file.path, Source::Kind::Loose};
  source.add(std::move(file));
  return watched(std::move(source));
}

bool SourceCache::reserveMemory(std::uint64_t bytes) const {
  constexpr std::uint64_t budget = 12 << 20;
  return reservedBytes_.fetch_add(bytes) < budget;
}

std::shared_ptr<const Source> SourceCache::watched(Source source) const {
  return std::make_shared<const Source>(watcher_ ? source.withReadCallback(watcher_)
                                                 : std::move(source));
}

std::shared_ptr<const Source>
SourceCache::cached(Sources& sources, const std::filesystem::path& path,
                    Source (*open)(const std::filesystem::path&)) const {
  std::unique_lock lock{mutex_};
  if (const auto found = sources.find(path.string()); found != sources.end()) return found->second;
  lock.unlock();
  auto source = watched(open(path));
  lock.lock();
  return sources.try_emplace(path.string(), std::move(source)).first->second;
}

} // namespace adjoin
