#include "formats/dark_forces/gol.hpp"

#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// GOL in upper case, and then a version of two numbers.
bool isGolHeader(std::string_view line) {
  if (!line.starts_with("GOL")) return false;
  line.remove_prefix(std::min(line.find_first_not_of(" \t", 3), line.size()));
  const std::size_t point = line.find_first_not_of("0123456789");
  return point != 0 && point != std::string_view::npos && line[point] == '.' &&
         leadingInteger(line.substr(point + 1));
}

/// What follows the line's last word, without the marks of a comment.
std::string commentAfter(const WordLine& line, std::string_view file) {
  constexpr std::string_view marks = " \t#/*\x1A";
  const std::string_view rest = file.substr(line.text.data() + line.text.size() - file.data());
  std::string comment{trim(rest.substr(0, rest.find_first_of("\r\n")), marks)};
  std::ranges::replace(comment, '\t', ' ');
  // The game never reads a comment, so one in UTF-8 is as good as one in Latin-1.
  return printable(comment) == comment ? comment : fromLatin1(comment);
}

} // namespace

Gol readGol(const File& file, Diagnostics& diagnostics) {
  constexpr std::size_t maxSkipped = 10;
  const FileReport report{file.name, diagnostics};
  Gol gol;
  const WordLines lines{file, Comments::HashAndSlashes};
  const bool lacksHeader = lines.begin() != lines.end() && !isGolHeader(lines.begin()->text);
  if (lacksHeader) {
    report.error(codes::missingHeader, lines.begin()->at,
                 "the first line is not 'GOL 1.0', so the game reads no goals");
  }
  for (const WordLine& line : lines) {
    if (line.is("GOL")) continue;
    const auto goal = leadingInteger(line.word(1));
    const auto cause = upperCase(line.word(2));
    const auto number = leadingInteger(line.word(3));
    const std::string comment = commentAfter(line, file.bytes);
    if (!lacksHeader && line.is("GOAL:") && goal && number &&
        (cause == "TRIG:" || cause == "ITEM:")) {
      gol.goals.push_back({static_cast<std::int32_t>(*goal),
                           cause == "ITEM:" ? GolEntry::Cause::Item : GolEntry::Cause::Trigger,
                           static_cast<std::int32_t>(*number), line.at.line, comment});
      continue;
    }
    if (!lacksHeader)
      report.warn(codes::badGoal, line.at,
                  "expected 'GOAL: n TRIG: n' or 'GOAL: n ITEM: n'; skipped");
    if (gol.skipped.size() == maxSkipped) continue;
    gol.skipped.push_back(fmt::format("the game skips line {} of {}{}", line.at.line,
                                      baseName(file.name), comment.empty() ? "" : ": " + comment));
  }
  return gol;
}

} // namespace adjoin
