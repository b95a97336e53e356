#include "viewer/platform/shell.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace adjoin::platform {
namespace {

bool isPlain(std::string_view word, std::string_view punctuation) {
  return !word.empty() && std::ranges::all_of(word, [&](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
           punctuation.find(c) != std::string_view::npos;
  });
}

std::string quoteForPosix(std::string_view word) {
  if (isPlain(word, "_-./,=@")) return std::string{word};
  std::string text = "'";
  for (const char c : word) text += c == '\'' ? "'\\''" : std::string(1, c);
  return text + "'";
}

/// Quotes do not stop %NAME% from being replaced, and a quote or a line break inside them would let
/// the rest run as a command. So each of those stands outside the quotes, escaped or replaced.
std::string quoteForCommandPrompt(std::string_view word) {
  const std::size_t special = word.find_first_of("%\"\r\n");
  if (special == std::string_view::npos) return quoteForProgram(word);
  const std::string_view before = word.substr(0, special);
  const std::string_view after = word.substr(special + 1);
  const char* escaped = word[special] == '%' ? "^%" : word[special] == '"' ? R"(\^")" : "?";
  return (before.empty() ? "" : quoteForProgram(before)) + escaped +
         (after.empty() ? "" : quoteForCommandPrompt(after));
}

/// Double quotes are used, so that most lines work in the Command Prompt too.
std::string quoteForPowerShell(std::string_view word) {
  std::string quoted = quoteForProgram(word);
  if (!quoted.starts_with('"')) return quoted;
  std::string text = "\"";
  for (auto rest = std::string_view{quoted}.substr(1); rest.size() > 1; rest.remove_prefix(1)) {
    // PowerShell takes typographic quotes for plain ones.
    for (const std::string_view special : {"$", "`", "\"", "“", "”", "„"}) {
      if (rest.starts_with(special)) text += '`';
    }
    text += rest.front();
  }
  return text + '"';
}

} // namespace

std::string quoteForShell(std::string_view word, Shell shell) {
  if (shell == Shell::Posix) return quoteForPosix(word);
  return shell == Shell::PowerShell ? quoteForPowerShell(word) : quoteForCommandPrompt(word);
}

std::string quoteForProgram(std::string_view word) {
  if (isPlain(word, "_-./\\:") && !word.ends_with('\\')) return std::string{word};
  // Backslashes are doubled only before a quote.
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

std::vector<std::string> splitCommand(std::string_view command, CommandStyle style) {
  const bool isPosix = style == CommandStyle::Posix;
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
    const bool startsWord = !std::exchange(inWord, true);
    if (startsWord) words.emplace_back();
    const bool isQuote = c == '"' || (c == '\'' && (isPosix || startsWord));
    if (quote == 0 && isQuote && rest.find(c) != std::string_view::npos) {
      quote = c;
    } else if (c == quote) {
      quote = 0;
    } else {
      const bool escapes =
          isPosix && quote == '"' && c == '\\' && (rest.starts_with('"') || rest.starts_with('\\'));
      words.back() += escapes ? command[++i] : c;
    }
  }
  return words;
}

} // namespace adjoin::platform
