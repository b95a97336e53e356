#pragma once

#include "formats/archive/source.hpp"

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

namespace adjoin {

/// Caches the listings of folders and ZIPs. Threads may share a cache. It is never invalidated,
/// so use a new cache each time the paths are opened.
class SourceCache {
public:
  SourceCache() = default;
  /// `watcher` is called with every file that is read through this cache's sources.
  explicit SourceCache(ReadCallback watcher) : watcher_{std::move(watcher)} {}

  // These throw InputError.
  [[nodiscard]] std::shared_ptr<const Source> folder(const std::filesystem::path& path) const;
  [[nodiscard]] std::shared_ptr<const Source> zip(const std::filesystem::path& path) const;
  /// A source of one loose file.
  [[nodiscard]] std::shared_ptr<const Source> single(Source::Entry file) const;

  /// Whether an unzipped archive of this size may stay in memory. The first few may, so that a
  /// single mission is unzipped only once, while hundreds of missions take bounded memory.
  [[nodiscard]] bool reserveMemory(std::uint64_t bytes) const;

private:
  // Keyed by the path as the user wrote it, because diagnostics show that spelling.
  using Sources = std::map<std::string, std::shared_ptr<const Source>>;

  [[nodiscard]] std::shared_ptr<const Source> watched(Source source) const;
  [[nodiscard]] std::shared_ptr<const Source>
  cached(Sources& sources, const std::filesystem::path& path,
         Source (*open)(const std::filesystem::path&)) const;

  ReadCallback watcher_;
  mutable std::mutex mutex_; // for the two maps
  mutable Sources folders_;
  mutable Sources zips_;
  mutable std::atomic<std::uint64_t> reservedBytes_ = 0;
};

} // namespace adjoin
