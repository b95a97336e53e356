#include "formats/dark_forces/gol.hpp"

#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"
#include "formats/text/word_lines.hpp"

namespace adjoin {

std::vector<GolEntry> readGol(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  std::vector<GolEntry> goals;
  for (const WordLine& line : WordLines{file, Comments::HashAndSlashes}) {
    if (line.is("GOL")) continue;
    const auto goal = leadingInteger(line.word(1));
    const auto cause = upperCase(line.word(2));
    const auto number = leadingInteger(line.word(3));
    if (!line.is("GOAL:") || !goal || !number || (cause != "TRIG:" && cause != "ITEM:")) {
      report.warn(codes::badGoal, line.at,
                  "expected 'GOAL: n TRIG: n' or 'GOAL: n ITEM: n'; skipped");
      continue;
    }
    goals.push_back({static_cast<std::int32_t>(*goal),
                     cause == "ITEM:" ? GolEntry::Cause::Item : GolEntry::Cause::Trigger,
                     static_cast<std::int32_t>(*number), line.at.line});
  }
  return goals;
}

} // namespace adjoin
