#include "formats/core/text.hpp"
#include "script/inf/directives.hpp"
#include "world/check/script_checks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

/// Mistakes in a script's text that leave no trace in its program.
namespace adjoin {
namespace {

bool startsItem(const WordLine& line) { return sameIgnoringCase(line.text.substr(0, 5), "ITEM:"); }

void checkItemLine(const CheckContext& context, const WordLine& line) {
  const std::string text = upperCase(line.text);
  const auto lacks = [&](std::string_view word) { return text.find(word) == std::string::npos; };
  const std::string_view kind =
      std::string_view{text}.substr(std::min(text.find_first_not_of(" \t", 5), text.size()));
  if (kind.starts_with("LEVEL")) return;
  if (lacks("NAME:") || (kind.starts_with("LINE") && lacks("NUM:"))) {
    context.report(rules::incompleteItem, context.inScript(line.at.line),
                   "this item has no '{}', so the game keeps that of the item before it",
                   lacks("NAME:") ? "NAME:" : "NUM:");
  }
}

void checkItems(const CheckContext& context) {
  const WordLine* count = nullptr;
  std::int64_t items = 0;
  bool excused = false; // inside an item, or already reported
  for (const WordLine& line : context.lines()) {
    if (count == nullptr && line.is("ITEMS")) count = &line;
    if (line.is("SEQEND")) excused = false;
    if (startsItem(line)) {
      checkItemLine(context, line);
      ++items;
      excused = true;
    } else if (line.is("CLASS:") && !std::exchange(excused, true)) {
      context.report(rules::outsideItem, context.inScript(line.at.line),
                     "this class is lost: no 'ITEM:' line stands between it and the last SEQEND");
    } else if (!excused && isClassKeyword(line.word(0))) {
      context.report(rules::misplacedKeyword, context.inScript(line.at.line),
                     "the game skips this line, which stands outside every item");
    }
    if (context.isDarkForces() && line.is("CLASS")) {
      context.report(rules::keywordColon, context.inScript(line.at.line),
                     "write 'CLASS:'; this passes only because the line contains the word");
    }
  }
  if (count != nullptr && context.isDarkForces() && leadingInteger(count->word(1)) > items) {
    context.report(rules::itemCountHigh, context.inScript(count->at.line),
                   "ITEMS says {}, but the file has {}", fromLatin1(count->word(1)), items);
  }
}

void checkLastComment(const CheckContext& context) {
  const File continued{context.program.file, fmt::format("  {}\nMORE", context.tail())};
  if (const WordLines lines{continued, Comments::Slashes}; lines.begin() != lines.end()) return;
  const std::uint32_t last = context.lines().empty() ? 1 : context.lines().back().at.line;
  context.report(rules::openComment, context.inScript(last),
                 "nothing after this line is read: a comment opens with /* and never closes");
}

void checkLineLengths(const CheckContext& context) {
  constexpr std::size_t longestInOutlaws = 254;
  for (const WordLine& line : context.lines()) {
    if (context.isDarkForces() || line.at.column - 1 + line.text.size() <= longestInOutlaws)
      continue;
    context.report(rules::longLine, context.inScript(line.at.line),
                   "the game takes at most {} characters on a line", longestInOutlaws);
  }
}

void checkWaits(const CheckContext& context, const ElevatorDef& elevator) {
  for (const WordLine& line : context.directivesOf(elevator.listening)) {
    if (!line.is("STOP:")) continue;
    const Location location = context.inScript(line.at.line, elevator.listening.address);
    const std::string extra = upperCase(line.word(3));
    if (line.words.size() == 2) {
      context.report(rules::omittedWait, location,
                     "with no wait, the elevator stays here for 4 s and then moves on");
    } else if (extra == "HOLD" || extra == "TERMINATE" || extra == "COMPLETE") {
      context.report(rules::secondWait, location,
                     "a stop has one wait, here '{}', so {} is ignored", fromLatin1(line.word(2)),
                     extra);
    }
  }
}

void checkAngles(const CheckContext& context, const ElevatorDef& elevator) {
  if (elevator.drive != Drive::Spin) return;
  for (const WordLine& line : context.directivesOf(elevator.listening)) {
    if (!line.is("STOP:") && !line.is("SPEED:")) continue;
    const double written = leadingDecimal(line.word(1)).value_or(0);
    const double stored = context.dialect.storedAngle(written);
    if (std::abs(stored - written) < 1) continue;
    context.report(rules::misreadNumber, context.inScript(line.at.line, elevator.listening.address),
                   "the game keeps an angle within 720 degrees either way, so {} is read as {:.0f}",
                   written, stored);
  }
}

/// What only a trigger on a wall takes.
void checkSectorTrigger(const CheckContext& context, const TriggerDef& trigger) {
  if (trigger.listening.address.wall || trigger.listening.line == 0) return;
  const WordLine& opening =
      *std::ranges::lower_bound(context.lines(), trigger.listening.line, {},
                                [](const WordLine& line) { return line.at.line; });
  if (opening.words.size() > 2 && !sameIgnoringCase(opening.word(2), "STANDARD")) {
    context.report(rules::unknownTrigger, context.inScript(trigger.listening),
                   "on a sector, '{}' makes a STANDARD trigger", fromLatin1(opening.word(2)));
  }
  const WordLine* sound = context.directive(trigger.listening, "SOUND:");
  if (context.isDarkForces() && sound != nullptr &&
      !context.dialect.soundFile(sound->word(1)).empty()) {
    context.report(rules::misplacedKeyword, context.atDirective(trigger.listening, "SOUND:"),
                   "a trigger on a sector ignores 'SOUND:'");
  }
}

void checkAddon(const CheckContext& context, const ElevatorDef& elevator) {
  const auto directives = context.directivesOf(elevator.listening);
  const bool isLowerHalf = elevator.className == "DOOR_MID" && elevator.drive == Drive::Floor;
  if (!isLowerHalf || directives.empty()) return;
  if (context.directive(elevator.listening, "ADDON:") != nullptr) return;
  // Either half can speak for both.
  const auto setting = std::ranges::find_if(directives, [](const WordLine& line) {
    return !line.is("MESSAGE:") && !line.is("PAGE:") && !line.is("SOUND:");
  });
  if (setting == directives.end()) return;
  context.report(rules::noAddon, context.inScript(setting->at.line, elevator.listening.address),
                 "without ADDON: this sets only the door's bottom half");
}

void checkMessageLines(const CheckContext& context, const TriggerDef& trigger) {
  const WordLine* last = context.directive(trigger.listening, "MESSAGE:");
  if (last == nullptr) return;
  if (trigger.clients.empty() && trigger.toSystem.empty() && !trigger.text) {
    context.report(rules::noClient, context.inScript(last->at.line, trigger.listening.address),
                   "the trigger has no CLIENT: to send this to");
    return;
  }
  for (const WordLine& line : context.directivesOf(trigger.listening)) {
    if (context.dialect.messagePerClient || !line.is("MESSAGE:")) continue;
    if (std::ranges::equal(line.words, last->words, sameIgnoringCase)) continue;
    context.report(
        rules::severalMessages, context.inScript(line.at.line, trigger.listening.address),
        "never sent: every client gets the trigger's last MESSAGE:, on line {}", last->at.line);
  }
}

} // namespace

void checkWording(const CheckContext& context) {
  checkItems(context);
  checkLastComment(context);
  checkLineLengths(context);
  for (const ElevatorDef& elevator : context.program.elevators) {
    checkWaits(context, elevator);
    checkAngles(context, elevator);
    checkAddon(context, elevator);
  }
  for (const TriggerDef& trigger : context.program.triggers) {
    checkSectorTrigger(context, trigger);
    checkMessageLines(context, trigger);
  }
}

} // namespace adjoin
