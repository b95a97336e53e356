#include "viewer/editor_command.hpp"

#include "formats/core/text.hpp"
#include "script/commands/pose.hpp"
#include "viewer/platform.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin {
namespace {

std::vector<std::string> wordsOfCommand(std::string_view command) {
  using enum platform::CommandStyle;
  return splitCommand(command, platform::isWindows ? Windows : Posix);
}

} // namespace

std::string commandForEditor(const std::string& editor) {
  const std::vector<std::string> words = wordsOfCommand(editor);
  const auto isOneOf =
      [name = upperCase(stemOf(words.at(0)))](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, name) != 0;
      };
  if (isOneOf({"CODE", "CODIUM"})) return editor + " -g {file}:{line}";
  if (isOneOf({"SUBL", "SUBLIME_TEXT", "ZED", "KATE"})) return editor + " {file}:{line}";
  if (isOneOf({"NOTEPAD++"})) return editor + " -n{line} {file}";
  if (isOneOf({"NOTEPAD", "XDG-OPEN"})) return editor + " {file}";
  // Windows gives such an editor a console without being asked.
  const bool needsTerminal =
      !platform::isWindows && isOneOf({"VI", "VIM", "NVIM", "NANO", "MICRO", "HX", "JOE"});
  return (needsTerminal ? "x-terminal-emulator -e " : "") + editor + " +{line} {file}";
}

std::string usualEditorCommand() { return commandForEditor(platform::userEditor()); }

std::vector<std::string> editorWords(const std::string& command, const std::filesystem::path& file,
                                     std::uint32_t line) {
  // The command is cut into words first, so nothing in a file's name can become a word of its own.
  std::vector<std::string> words = wordsOfCommand(command);
  if (words.empty()) words = wordsOfCommand(usualEditorCommand());
  const auto namesFile = [](const std::string& word) {
    return word.find("{file}") != std::string::npos;
  };
  if (words.front().empty() || namesFile(words.front()))
    throw CommandError{"the editor command must start with the name of a program"};
  if (std::ranges::none_of(words, namesFile)) words.emplace_back("{file}");
  try {
    for (std::string& word : std::span{words}.subspan(1)) {
      word = fmt::format(fmt::runtime(word), fmt::arg("file", file.string()),
                         fmt::arg("line", std::max(line, 1U)));
    }
  } catch (const fmt::format_error&) {
    throw CommandError{"the editor command may hold only {file} and {line} in braces"};
  }
  return words;
}

} // namespace adjoin
