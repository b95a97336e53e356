#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace adjoin {

/// The only way from UTF-8 text to a path, and the inverse of `path::string`. MinGW's own
/// conversions take each byte for a letter, so .clang-tidy allows them only for literals.
[[nodiscard]] std::filesystem::path toPath(std::string_view utf8);
[[nodiscard]] std::vector<std::filesystem::path> toPaths(std::span<const std::string> utf8);

/// Whether Windows takes a file of this name for a device: NUL, CON, COM1 and so on, in any letter
/// case and with any extension.
[[nodiscard]] bool isDeviceName(std::string_view name);

} // namespace adjoin
