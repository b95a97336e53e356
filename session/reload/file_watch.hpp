#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <set>

namespace adjoin {

/// The files and folders to watch. Each is followed by its name: through links, and when it or a
/// folder above it is replaced. It need not exist.
struct WatchRequest {
  std::filesystem::path base; // what relative paths start from
  std::set<std::filesystem::path> paths;
  /// Called on another thread with one of `paths`, or with an entry directly in one, that has been
  /// written, made, replaced or removed.
  std::function<void(const std::filesystem::path&)> onChange;
};

/// Watches until it is destroyed, and holds no lock on any file.
class FileWatch {
public:
  virtual ~FileWatch() = default;
};

using FileWatcher = std::function<std::unique_ptr<FileWatch>(WatchRequest)>;

} // namespace adjoin
