#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace adjoin {

/// Adds to `editor`, which is not blank, the arguments that open {file} at {line}.
[[nodiscard]] std::string commandForEditor(const std::string& editor);
/// The command for a user who has set none in Options.
[[nodiscard]] std::string usualEditorCommand();

/// The program and arguments that open `file` at `line`, by the user's editor command or, when that
/// is blank, the system's. Throws CommandError.
[[nodiscard]] std::vector<std::string>
editorWords(const std::string& command, const std::filesystem::path& file, std::uint32_t line);

} // namespace adjoin
