#include "viewer/editor_command.hpp"

#include "script/commands/pose.hpp"
#include "viewer/platform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

/// Cuts at blanks outside single or double quotes. A quote that is never closed is plain text, and
/// so is a backslash, but for \" and \\ between double quotes.
std::vector<std::string> splitCommand(std::string_view command) {
  std::vector<std::string> words;
  bool inWord = false;
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    const std::string_view rest = command.substr(i + 1);
    if (quote == 0 && (c == ' ' || c == '\t')) {
      inWord = false;
      continue;
    }
    if (!std::exchange(inWord, true)) words.emplace_back();
    if (quote == 0 && (c == '"' || c == '\'') && rest.find(c) != std::string_view::npos) {
      quote = c;
    } else if (c == quote) {
      quote = 0;
    } else {
      const bool escapes =
          quote == '"' && c == '\\' && (rest.starts_with('"') || rest.starts_with('\\'));
      words.back() += escapes ? command[++i] : c;
    }
  }
  return words;
}

} // namespace

std::vector<std::string> editorWords(const std::string& command, const std::filesystem::path& file,
                                     std::uint32_t line) {
  // The command is cut into words first, so nothing in a file's name can become a word of its own.
  std::vector<std::string> words = splitCommand(command);
  if (words.empty()) words = splitCommand(platform::usualEditorCommand());
  const auto namesFile = [](const std::string& word) {
    return word.find("{file}") != std::string::npos;
  };
  if (words.front().empty() || namesFile(words.front()))
    throw CommandError{"the editor command must start with the name of a program"};
  if (std::ranges::none_of(words, namesFile)) words.emplace_back("{file}");
  try {
    for (std::string& word : words) {
      word = fmt::format(fmt::runtime(word), fmt::arg("file", file.string()),
                         fmt::arg("line", std::max(line, 1U)));
    }
  } catch (const fmt::format_error&) {
    throw CommandError{"the editor command may hold only {file} and {line} in braces"};
  }
  return words;
}

} // namespace adjoin
