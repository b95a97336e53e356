#pragma once

#include "formats/archive/source.hpp"
#include "formats/core/path.hpp"

#include <set>
#include <span>

/// Keeps a command's output from destroying a file. No option overrides these checks.
namespace adjoin {

/// The files on disk that a command was given or has read.
class InputFiles {
public:
  explicit InputFiles(std::span<const std::filesystem::path> given)
      : paths_{given.begin(), given.end()} {}

  void add(const std::filesystem::path& path) { paths_.insert(path); }
  /// A callback that adds each file. It must not outlive this object.
  [[nodiscard]] ReadCallback readCallback() {
    return [this](const File& file) { add(toPath(file.name)); };
  }

  /// Throws InputError when `output` is one of the files, by any spelling, link or hard link.
  void requireNotAmong(const std::filesystem::path& output) const;

private:
  std::set<std::filesystem::path> paths_;
};

/// Throws InputError when `output` is, or links to, an existing file of another kind: a slip such
/// as `-o MAP.LVT` must not cost anyone their level.
void requireReplaceable(const std::filesystem::path& output, std::string_view extension);

/// The one of `formats` that `output` is named as, or the first when it has no extension. Throws
/// InputError when it is not replaceable, or with `advice` when it is named as anything else.
std::string_view requireFormat(const std::filesystem::path& output,
                               std::initializer_list<std::string_view> formats, std::string advice);

} // namespace adjoin
