#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/core/path.hpp"

#include <cstring>
#include <filesystem>
#include <string>
#include <vector>

namespace adjoin::test {

/// A path in the repository.
[[nodiscard]] std::filesystem::path sourcePath(const std::string& relative);
/// A path among the real files beside the repository. Tag tests that use it [shared].
[[nodiscard]] std::filesystem::path sharedPath(const std::string& relative);

/// A new folder that is removed afterwards.
class TemporaryFolder {
public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / toPath(name); }
  /// Makes any folders in `name` too.
  void write(const std::string& name, std::string_view bytes) const;

private:
  std::filesystem::path path_;
};

[[nodiscard]] FileStack stackOf(const std::vector<File>& files);

/// The values' bytes, one after another, for assembling binary files by hand.
template <typename... Values> [[nodiscard]] std::string bytesOf(Values... values) {
  std::string bytes((sizeof values + ...), '\0');
  char* next = bytes.data();
  ((std::memcpy(next, &values, sizeof values), next += sizeof values), ...);
  return bytes;
}

/// `text` with every `from` changed to `to`.
[[nodiscard]] std::string replacedIfAny(std::string text, std::string_view from,
                                        std::string_view to);
/// The same, but throws when there is none, so that a test's edit cannot miss.
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Text with paths in it, as Linux would have written them.
[[nodiscard]] std::string withSlashes(const std::string& text);

/// Every finding, a line each.
[[nodiscard]] std::string describeAll(const Diagnostics& diagnostics);

} // namespace adjoin::test
