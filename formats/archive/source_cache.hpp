#pragma once

#include "formats/archive/source.hpp"

#include <map>
#include <memory>

namespace adjoin {

/// Lists each folder and ZIP once, for all who look at the same paths in turn. It never notices a
/// change, so it should last for one opening only, on one thread.
class SourceCache {
public:
  SourceCache() = default;
  /// `watcher` is shown every file that is read through this cache's sources.
  explicit SourceCache(ReadWatcher watcher) : watcher_{std::move(watcher)} {}

  // These throw InputError.
  [[nodiscard]] std::shared_ptr<const Source> folder(const std::filesystem::path& path) const;
  [[nodiscard]] std::shared_ptr<const Source> zip(const std::filesystem::path& path) const;
  /// A source of one loose file.
  [[nodiscard]] std::shared_ptr<const Source> single(Source::Entry file) const;

  /// Whether an unzipped archive of this size may stay in memory. The first few may, so that
  /// opening one mission unzips it once, and memory does not grow with hundreds.
  [[nodiscard]] bool reserveMemory(std::uint64_t bytes) const;

private:
  // By the path as it was spelt, since findings repeat that.
  using Sources = std::map<std::string, std::shared_ptr<const Source>>;

  [[nodiscard]] std::shared_ptr<const Source> watched(Source source) const;

  ReadWatcher watcher_;
  mutable Sources folders_;
  mutable Sources zips_;
  mutable std::uint64_t reservedBytes_ = 0;
};

} // namespace adjoin
