#pragma once

#include "viewer/platform.hpp"

/// What the files of this folder share.
namespace adjoin::platform {

/// An environment variable, or empty.
[[nodiscard]] std::string environmentVariable(const char* name);
[[nodiscard]] std::filesystem::path environmentPath(const char* name);
[[nodiscard]] std::filesystem::path programFile();
void printError(const std::string& text);

/// For a user who has not named one.
[[nodiscard]] std::string defaultEditor();

struct FileState {
  std::chrono::system_clock::time_point written;
  std::uint64_t size = 0;

  bool operator==(const FileState&) const = default;
};
/// Follows links.
[[nodiscard]] FileState stateOf(const std::filesystem::path& file);

} // namespace adjoin::platform
