#include "formats/core/text.hpp"
#include "world/check/checks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

/// Mistakes in a script's text that leave no trace in its program.
namespace adjoin {
namespace {

void checkItemLine(const CheckContext& context, const SyntaxLine& line) {
  const ItemLine item{line};
  const ByteRange kind = context.syntax.rangeOf(item.kind);
  if (context.misread.sectorTriggersOnWalls.contains(line.at.line)) {
    context
        .report("sector-trigger-on-wall", context.inScript(line, item.kind),
                "this item waits for a sector to be entered or left, so it never fires on a wall; "
                "write SECTOR, or an EVENT_MASK of 3 for crossing the wall")
        .suggest(kind, "SECTOR");
  }
  if (item.isOnWall() && !item.name.empty() && item.wallLabel.empty()) {
    context
        .report("incomplete-item", context.inScript(line, item.kind),
                "this LINE has no 'NUM:', so the game keeps that of the item before it; add one, "
                "or write SECTOR")
        .suggest(kind, "SECTOR");
    return;
  }
  if (sameIgnoringCase(item.kind, "LEVEL") || !(item.isOnWall() ? item.wall : item.name).empty())
    return;
  context.report("incomplete-item", context.inScript(line.at.line),
                 "this item has no '{}', so the game keeps that of the item before it",
                 item.name.empty() ? "NAME:" : "NUM:");
}

void checkItems(const CheckContext& context) {
  const SyntaxLine* count = nullptr;
  std::int64_t items = 0;
  bool excused = false; // inside an item, or already reported
  for (const SyntaxLine& line : context.syntax.statements()) {
    if (count == nullptr && line.keyword() == Keyword::Items) count = &line;
    if (line.keyword() == Keyword::Seqend) excused = false;
    if (isItemLine(line)) {
      checkItemLine(context, line);
      ++items;
      excused = true;
    } else if (line.keyword() == Keyword::Class && !std::exchange(excused, true)) {
      context.report("outside-item", context.inScript(line.at.line),
                     "this class is lost: no 'ITEM:' line stands between it and the last SEQEND");
    } else if (!excused && line.info->scopes.has(scopes::anyClass)) {
      context.report("misplaced-keyword", context.inScript(line.at.line),
                     "the game skips this line, which stands outside every item");
    }
    if (context.isDarkForces() && line.is("CLASS")) {
      context
          .report("keyword-colon", context.inScript(line, line.word(0)),
                  "write 'CLASS:'; this passes only because the line contains the word")
          .suggest(context.syntax.rangeOf(line.word(0)), "CLASS:");
    }
  }
  if (count != nullptr && context.isDarkForces() && leadingInteger(count->word(1)) > items) {
    context
        .report("item-count-high", context.inScript(*count, count->word(1)),
                "ITEMS says {}, but the file has {}", fromLatin1(count->word(1)), items)
        .suggest(context.syntax.rangeOf(count->word(1)), std::to_string(items));
  }
}

void checkLastComment(const CheckContext& context) {
  if (context.syntax.openComment().empty()) return;
  const auto lines = context.syntax.statements();
  context
      .report("open-comment", context.inScript(lines.empty() ? 1 : lines.back().at.line),
              "nothing after this line is read: a comment opens with /* and never closes")
      .range = context.syntax.openComment();
}

void checkLineLengths(const CheckContext& context) {
  constexpr std::size_t maxOutlawsLength = 254;
  for (const SyntaxLine& line : context.syntax.statements()) {
    if (context.isDarkForces() || line.at.column - 1 + line.text.size() <= maxOutlawsLength)
      continue;
    context.report("long-line", context.inScript(line.at.line),
                   "the game takes at most {} characters on a line", maxOutlawsLength);
  }
}

void checkWaits(const CheckContext& context, const ElevatorDef& elevator) {
  for (const SyntaxLine& line : context.directivesOf(elevator.listening)) {
    if (line.keyword() != Keyword::Stop) continue;
    const Location location = context.inScript(line, line.word(3), elevator.listening.address);
    const std::string extra = upperCase(line.word(3));
    if (line.words.size() == 2) {
      context.report("omitted-wait", location,
                     "with no wait, the elevator stays here for 4 s and then moves on");
    } else if (extra == "HOLD" || extra == "TERMINATE" || extra == "COMPLETE") {
      context.report("second-wait", location, "a stop has one wait, here '{}', so {} is ignored",
                     fromLatin1(line.word(2)), extra);
    }
  }
}

void checkAngles(const CheckContext& context, const ElevatorDef& elevator) {
  if (elevator.drive != Drive::Spin) return;
  for (const SyntaxLine& line : context.directivesOf(elevator.listening)) {
    if (line.keyword() != Keyword::Stop && line.keyword() != Keyword::Speed) continue;
    const double written = leadingDecimal(line.word(1)).value_or(0);
    const double stored = context.dialect.storedAngle(written);
    if (std::abs(stored - written) < 1) continue;
    context.report("misread-number",
                   context.inScript(line, line.word(1), elevator.listening.address),
                   "the game keeps an angle within 720 degrees either way, so {} is read as {:.0f}",
                   written, stored);
  }
}

/// What only a trigger on a wall takes.
void checkSectorTrigger(const CheckContext& context, const TriggerDef& trigger) {
  if (trigger.listening.address.wall || trigger.listening.line == 0) return;
  const SyntaxLine& opening = *context.syntax.statementOn(trigger.listening.line);
  if (opening.words.size() > 2 && !sameIgnoringCase(opening.word(2), "STANDARD")) {
    context.report("unknown-trigger",
                   context.inScript(opening, opening.word(2), trigger.listening.address),
                   "on a sector, '{}' makes a STANDARD trigger", fromLatin1(opening.word(2)));
  }
  const SyntaxLine* sound = context.directive(trigger.listening, Keyword::Sound);
  if (context.isDarkForces() && sound != nullptr &&
      !context.dialect.soundFile(sound->word(1)).empty()) {
    context.report("misplaced-keyword", context.atDirective(trigger.listening, Keyword::Sound),
                   "a trigger on a sector ignores 'SOUND:'");
  }
}

void checkAddon(const CheckContext& context, const ElevatorDef& elevator) {
  const auto directives = context.directivesOf(elevator.listening);
  const bool isLowerHalf = elevator.className == "DOOR_MID" && elevator.drive == Drive::Floor;
  if (!isLowerHalf || directives.empty()) return;
  if (context.directive(elevator.listening, Keyword::Addon) != nullptr) return;
  // Either half can speak for both.
  const auto setting = std::ranges::find_if(directives, [](const SyntaxLine& line) {
    return line.keyword() != Keyword::Message && line.keyword() != Keyword::Page &&
           line.keyword() != Keyword::Sound;
  });
  if (setting == directives.end()) return;
  context.report("no-addon", context.inScript(setting->at.line, elevator.listening.address),
                 "without ADDON: this sets only the door's bottom half");
}

void checkMessageLines(const CheckContext& context, const TriggerDef& trigger) {
  const SyntaxLine* last = context.directive(trigger.listening, Keyword::Message);
  if (last == nullptr) return;
  if (trigger.clients.empty() && trigger.toSystem.empty() && !trigger.text) {
    context.report("no-client", context.inScript(last->at.line, trigger.listening.address),
                   "the trigger has no CLIENT: to send this to");
    return;
  }
  for (const SyntaxLine& line : context.directivesOf(trigger.listening)) {
    if (context.dialect.messagePerClient || line.keyword() != Keyword::Message) continue;
    if (std::ranges::equal(line.words, last->words, sameIgnoringCase)) continue;
    context
        .report("several-messages", context.inScript(line.at.line, trigger.listening.address),
                "never sent: every client gets the trigger's last MESSAGE:, on line {}",
                last->at.line)
        .related.push_back(context.related(context.inScript(last->at.line), "the last MESSAGE:"));
  }
}

} // namespace

void checkScriptText(const CheckContext& context) {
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
