#pragma once

#include "formats/archive/file_stack.hpp"

#include <mutex>
#include <set>

namespace adjoin {

/// The files that open content has read, by the names that findings give them. Any thread may use
/// the set, which grows as sounds are played and assets are shown.
class FilesRead : public std::enable_shared_from_this<FilesRead> {
public:
  /// A callback that adds each file to this set.
  [[nodiscard]] ReadCallback readCallback();
  void add(const std::filesystem::path& file);
  void clear();

  /// Whether `path` is an input, or is a folder or an archive that holds one.
  [[nodiscard]] bool includes(const std::filesystem::path& path) const;
  [[nodiscard]] bool includesAny(const std::set<std::filesystem::path>& paths) const;

private:
  mutable std::mutex mutex_;
  std::set<std::string> names_;
};

} // namespace adjoin
