#include "formats/core/text.hpp"
#include "world/check/script_checks.hpp"
#include "script/inf/directives.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

/// Mistakes in a script's text that leave no trace in its program.
namespace adjoin {
namespace {

bool startsItem(const WordLine& line) { return sameIgnoringCase(line.text.substr(0, 5), "ITEM:"); }

void checkItemLine(const Review& review, const WordLine& line) {
  const std::string text = upperCase(line.text);
  const auto lacks = [&](std::string_view word) { return text.find(word) == std::string::npos; };
  const std::string_view kind =
      std::string_view{text}.substr(std::min(text.find_first_not_of(" \t", 5), text.size()));
  if (kind.starts_with("LEVEL")) return;
  if (lacks("NAME:") || (kind.starts_with("LINE") && lacks("NUM:"))) {
    review.report(rules::incompleteItem, review.inScript(line.at.line),
                  "this item has no '{}', so the game keeps that of the item before it",
                  lacks("NAME:") ? "NAME:" : "NUM:");
  }
}

void checkItems(const Review& review) {
  const WordLine* count = nullptr;
  std::int64_t items = 0;
  bool excused = false; // inside an item, or already reported
  for (const WordLine& line : review.lines()) {
    if (count == nullptr && line.is("ITEMS")) count = &line;
    if (line.is("SEQEND")) excused = false;
    if (startsItem(line)) {
      checkItemLine(review, line);
      ++items;
      excused = true;
    } else if (line.is("CLASS:") && !std::exchange(excused, true)) {
      review.report(rules::outsideItem, review.inScript(line.at.line),
                    "this class is lost: no 'ITEM:' line stands between it and the last SEQEND");
    } else if (!excused && isClassKeyword(line.word(0))) {
      review.report(rules::misplacedKeyword, review.inScript(line.at.line),
                    "the game skips this line, which stands outside every item");
    }
    if (review.isDarkForces() && line.is("CLASS")) {
      review.report(rules::keywordColon, review.inScript(line.at.line),
                    "write 'CLASS:'; this passes only because the line contains the word");
    }
  }
  if (count != nullptr && review.isDarkForces() && leadingInteger(count->word(1)) > items) {
    review.report(rules::itemCountHigh, review.inScript(count->at.line),
                  "ITEMS says {}, but the file has {}", fromLatin1(count->word(1)), items);
  }
}

void checkLastComment(const Review& review) {
  const File continued{review.program.file, fmt::format("  {}\nMORE", review.tail())};
  if (const WordLines lines{continued, Comments::Slashes}; lines.begin() != lines.end()) return;
  const std::uint32_t last = review.lines().empty() ? 1 : review.lines().back().at.line;
  review.report(rules::openComment, review.inScript(last),
                "nothing after this line is read: a comment opens with /* and never closes");
}

void checkLineLengths(const Review& review) {
  constexpr std::size_t longestInOutlaws = 254;
  for (const WordLine& line : review.lines()) {
    if (review.isDarkForces() || line.at.column - 1 + line.text.size() <= longestInOutlaws)
      continue;
    review.report(rules::longLine, review.inScript(line.at.line),
                  "the game takes at most {} characters on a line", longestInOutlaws);
  }
}

void checkWaits(const Review& review, const ElevatorDef& elevator) {
  for (const WordLine& line : review.directivesOf(elevator.listening)) {
    if (!line.is("STOP:")) continue;
    const Spot spot = review.inScript(line.at.line, elevator.listening.address);
    const std::string extra = upperCase(line.word(3));
    if (line.words.size() == 2) {
      review.report(rules::omittedWait, spot,
                    "with no wait, the elevator stays here for 4 s and then moves on");
    } else if (extra == "HOLD" || extra == "TERMINATE" || extra == "COMPLETE") {
      review.report(rules::secondWait, spot, "a stop has one wait, here '{}', so {} is ignored",
                    fromLatin1(line.word(2)), extra);
    }
  }
}

void checkAngles(const Review& review, const ElevatorDef& elevator) {
  if (elevator.drive != Drive::Spin) return;
  for (const WordLine& line : review.directivesOf(elevator.listening)) {
    if (!line.is("STOP:") && !line.is("SPEED:")) continue;
    const double written = leadingDecimal(line.word(1)).value_or(0);
    const double stored = review.dialect.storedAngle(written);
    if (std::abs(stored - written) < 1) continue;
    review.report(rules::misreadNumber, review.inScript(line.at.line, elevator.listening.address),
                  "the game keeps an angle within 720 degrees either way, so {} is read as {:.0f}",
                  written, stored);
  }
}

/// What only a trigger on a wall takes.
void checkSectorTrigger(const Review& review, const TriggerDef& trigger) {
  if (trigger.listening.address.wall || trigger.listening.line == 0) return;
  const WordLine& opening =
      *std::ranges::lower_bound(review.lines(), trigger.listening.line, {},
                                [](const WordLine& line) { return line.at.line; });
  if (opening.words.size() > 2 && !sameIgnoringCase(opening.word(2), "STANDARD")) {
    review.report(rules::unknownTrigger, review.inScript(trigger.listening),
                  "on a sector, '{}' makes a STANDARD trigger", fromLatin1(opening.word(2)));
  }
  const WordLine* sound = review.directive(trigger.listening, "SOUND:");
  if (review.isDarkForces() && sound != nullptr &&
      !review.dialect.soundFile(sound->word(1)).empty()) {
    review.report(rules::misplacedKeyword, review.atDirective(trigger.listening, "SOUND:"),
                  "a trigger on a sector ignores 'SOUND:'");
  }
}

void checkAddon(const Review& review, const ElevatorDef& elevator) {
  const auto directives = review.directivesOf(elevator.listening);
  const bool isLowerHalf = elevator.className == "DOOR_MID" && elevator.drive == Drive::Floor;
  if (!isLowerHalf || directives.empty()) return;
  if (review.directive(elevator.listening, "ADDON:") != nullptr) return;
  // Either half can speak for both.
  const auto setting = std::ranges::find_if(directives, [](const WordLine& line) {
    return !line.is("MESSAGE:") && !line.is("PAGE:") && !line.is("SOUND:");
  });
  if (setting == directives.end()) return;
  review.report(rules::noAddon, review.inScript(setting->at.line, elevator.listening.address),
                "without ADDON: this sets only the door's bottom half");
}

void checkMessageLines(const Review& review, const TriggerDef& trigger) {
  const WordLine* last = review.directive(trigger.listening, "MESSAGE:");
  if (last == nullptr) return;
  if (trigger.clients.empty() && trigger.toSystem.empty() && !trigger.text) {
    review.report(rules::noClient, review.inScript(last->at.line, trigger.listening.address),
                  "the trigger has no CLIENT: to send this to");
    return;
  }
  for (const WordLine& line : review.directivesOf(trigger.listening)) {
    if (review.dialect.messagePerClient || !line.is("MESSAGE:")) continue;
    if (std::ranges::equal(line.words, last->words, sameIgnoringCase)) continue;
    review.report(rules::severalMessages, review.inScript(line.at.line, trigger.listening.address),
                  "never sent: every client gets the trigger's last MESSAGE:, on line {}",
                  last->at.line);
  }
}

} // namespace

void checkWording(const Review& review) {
  checkItems(review);
  checkLastComment(review);
  checkLineLengths(review);
  for (const ElevatorDef& elevator : review.program.elevators) {
    checkWaits(review, elevator);
    checkAngles(review, elevator);
    checkAddon(review, elevator);
  }
  for (const TriggerDef& trigger : review.program.triggers) {
    checkSectorTrigger(review, trigger);
    checkMessageLines(review, trigger);
  }
}

} // namespace adjoin
