#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Words and command lines, by the rules of each system. All of it works on any system.
namespace adjoin::platform {

enum class Shell { Posix, CommandPrompt, PowerShell };

/// `word` as the user would type it into `shell`.
[[nodiscard]] std::string quoteForShell(std::string_view word, Shell shell);
/// `word` as part of the command line that a Windows program takes apart.
[[nodiscard]] std::string quoteForProgram(std::string_view word);

enum class CommandStyle : bool { Posix, Windows };

/// Cuts at blanks outside single or double quotes. A quote that is never closed is plain text.
/// In the POSIX style, a backslash between double quotes escapes " and itself. In the Windows style
/// it never does, and a single quote counts only at the start of a word, as in C:\Users\O'Brien.
[[nodiscard]] std::vector<std::string> splitCommand(std::string_view command, CommandStyle style);

} // namespace adjoin::platform
