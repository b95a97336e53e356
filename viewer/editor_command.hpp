#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace adjoin {

/// The program and arguments that open `file` at `line`, by the user's editor command or, when that
/// is blank, the system's. Throws CommandError.
[[nodiscard]] std::vector<std::string>
editorWords(const std::string& command, const std::filesystem::path& file, std::uint32_t line);

} // namespace adjoin
