#include "script/inf/directives.hpp"

#include "formats/core/text.hpp"
#include "script/codes.hpp"
#include "script/commands/tokens.hpp"
#include "script/words.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// What some class of one game or the other takes.
constexpr auto classKeywords = std::to_array<std::string_view>(
    {"STOP:",           "MESSAGE:",    "SPEED:",       "START:",       "ANGLE:",
     "CENTER:",         "SLAVE:",      "SOUND:",       "FLAGS:",       "KEY:",
     "ADDON:",          "ADJOIN:",     "TEXTURE:",     "PAGE:",        "CLIENT:",
     "EVENT:",          "TEXT:",       "TARGET:",      "MOVE:",        "OBJECT:",
     "OBJECT_EXCLUDE:", "EVENT_MASK:", "ENTITY_MASK:", "OBJECT_MASK:", "MASTER:"});

bool anyWordContains(const WordLine& line, std::string_view text) {
  return std::ranges::any_of(line.words, [&](std::string_view word) {
    for (; word.size() >= text.size(); word.remove_prefix(1)) {
      if (sameIgnoringCase(word.substr(0, text.size()), text)) return true;
    }
    return false;
  });
}

} // namespace

bool isClassKeyword(std::string_view word) {
  return enumNamed<int>(classKeywords, word).has_value();
}

bool startsClass(const WordLine& line, const InfDialect& dialect) {
  return dialect.findsClassAnywhere ? anyWordContains(line, "CLASS") : line.is("CLASS:");
}

File withoutCommentsInHashLines(File file) {
  for (const std::string_view line : linesOf(file)) {
    const auto first = line.find_first_not_of(" \t");
    if (first == std::string_view::npos || line[first] != '#') continue;
    for (auto at = line.find("/*"); at != std::string_view::npos; at = line.find("/*", at)) {
      file.bytes[static_cast<std::size_t>(line.data() - file.bytes.data()) + ++at] = ' ';
    }
  }
  return file;
}

Directives::Directives(const File& file, const Level& level, const AddressBook& addresses,
                       const FileReport& report)
    : level_{level}, dialect_{infDialectOf(level.dialect->game)}, addresses_{addresses},
      report_{report}, file_{dialect_.hashStartsComment ? withoutCommentsInHashLines(file) : file},
      lines_{file_, Comments::Slashes} {}

bool Directives::next() {
  const std::span lines{lines_.begin(), lines_.end()};
  while (nextLine_ < lines.size()) {
    line_ = &lines[nextLine_++];
    at_ = line_->at;
    if (!dialect_.hashStartsComment || !line_->text.starts_with('#')) return true;
  }
  line_ = nullptr;
  return false;
}

bool Directives::nextInClass() {
  if (!next()) {
    report_.error(codes::missingSeqend, at_, "the file ends before SEQEND");
    return false;
  }
  if (startsClass()) return false;
  readArguments();
  return !is("SEQEND");
}

std::string Directives::text() const {
  std::string text;
  for (const auto word : line_->words) text += (text.empty() ? "" : " ") + fromLatin1(word);
  return text;
}

bool Directives::is(std::string_view keyword) const { return !atEnd() && line_->is(keyword); }

bool Directives::contains(std::string_view upperCaseText) const {
  return !atEnd() && anyWordContains(*line_, upperCaseText);
}

bool Directives::startsClass() const { return !atEnd() && adjoin::startsClass(*line_, dialect_); }

void Directives::readArguments() {
  for (std::size_t i = 0; i < arguments_.size() && has(i); ++i) {
    arguments_.at(i) = fromLatin1(line_->word(i + 1));
  }
}

bool Directives::has(std::size_t argument) const { return argument + 1 < line_->words.size(); }

Position Directives::at(std::size_t argument) const {
  if (!has(argument)) return at_;
  const auto offset = line_->word(argument + 1).data() - line_->word(0).data();
  return {at_.line, at_.column + static_cast<std::uint32_t>(offset)};
}

const std::string& Directives::word(std::size_t argument) const {
  const std::string& word = arguments_.at(argument);
  if (!has(argument)) {
    report_.warn(codes::missingArgument, at_,
                 "argument {} is missing; the game takes '{}', left over from an earlier line",
                 argument + 1, word);
  }
  return word;
}

double Directives::decimal(std::size_t argument, std::size_t skipped) const {
  const auto& text = word(argument);
  const auto digits = std::string_view{text}.substr(skipped);
  const double number = leadingDecimal(digits).value_or(0);
  if (has(argument) && exactNumber(digits) != number) {
    report_.warn(codes::misreadNumber, at(argument), "'{}' is read as {}{}", text, number,
                 text.find(',') != std::string::npos ? "; write decimals with a point" : "");
  }
  return number;
}

std::int32_t Directives::integer(std::size_t argument) const {
  const auto& text = word(argument);
  const auto number = static_cast<std::int32_t>(leadingInteger(text).value_or(0));
  const auto meant = exactNumber(text);
  if (has(argument) && meant != number && meant != static_cast<std::uint32_t>(number)) {
    report_.warn(codes::misreadNumber, at(argument), "'{}' is read as {}", text, number);
  }
  return number;
}

std::uint32_t Directives::mask(std::size_t argument) const {
  return arguments_.at(argument).starts_with('*') ? ~0U
                                                  : static_cast<std::uint32_t>(integer(argument));
}

EventBits Directives::event(std::size_t argument) const {
  return {dialect_.eventTakesStar ? mask(argument) : static_cast<std::uint32_t>(integer(argument))};
}

Hints Directives::hints() const {
  // A script for the wrong level misses every name, and must not take quadratic time to say so.
  constexpr int maxHints = 100;
  return missedNames_ < maxHints ? Hints::On : Hints::Off;
}

SectorIndex Directives::sectorNamed(std::string_view name, Position at,
                                    std::string_view loss) const {
  const SectorIndex sector = addresses_.sectorNamed(name);
  if (sector) return sector;
  report_.error(codes::unknownSector, at, "{}: {}", loss,
                addresses_.unknownSector(name, hints()).problem);
  ++missedNames_;
  return {};
}

SectorIndex Directives::sector(std::size_t argument) const {
  return sectorNamed(word(argument), at(argument), "line dropped");
}

void Directives::reportMisread(const Lookup& found, Position at) const {
  if (!found.address || found.problem.empty()) return;
  report_.warn(codes::misreadNumber, at, "{}; the game reads {}", found.problem,
               addresses_.describe(found.address));
}

WallRef Directives::wall(SectorIndex sector, std::string_view number, Position at,
                         std::string_view loss) const {
  if (!sector) return {};
  const Lookup found = addresses_.findWall(sector, number);
  if (!found.address) report_.error(codes::unknownWall, at, "{}: {}", loss, found.problem);
  reportMisread(found, at);
  return found.address.wallRef();
}

Address Directives::receiver(std::size_t argument) const {
  const Lookup found = addresses_.findInScript(word(argument), hints());
  if (!found.address) {
    report_.warn(codes::unknownReceiver, at(argument), "nothing receives this: {}", found.problem);
    ++missedNames_;
  }
  reportMisread(found, at(argument));
  return found.address;
}

Message Directives::message(std::size_t argument) const {
  const auto& name = word(argument);
  const auto kind = messageNamed(name);
  Message message;
  if (kind && dialect_.knows(*kind)) {
    message.kind = *kind;
  } else {
    const std::string hint = kind                    ? "; it belongs to the other game"
                             : name.starts_with('(') ? "; put no space before a wall's bracket"
                                                     : suggestion(name, messageNames);
    report_.warn(name.starts_with('(') ? codes::spaceBeforeBracket : codes::unknownMessage,
                 at(argument), "'{}' is not a message, so M_TRIGGER is sent{}", name, hint);
  }

  const std::size_t count = traitsOf(message.kind).numbers;
  if (count >= 1) message.number = integer(argument + 1);
  if (count >= 2) message.bits = static_cast<std::uint32_t>(integer(argument + 2));
  // After an unknown name there is usually more of the same mistake, which needs no second warning.
  const bool hasEvent = count == 0 && has(argument + 1) && !traitsOf(message.kind).takesName &&
                        (kind || leadingInteger(word(argument + 1)));
  if (hasEvent) message.event = event(argument + 1);
  return message;
}

ItemRule Directives::itemRule() const {
  ItemRule rule{.item = ItemId{integer(0)}};
  if (!has(1)) rule.rules = ItemRule::required;
  for (std::size_t i = 1; i <= 2 && has(i); ++i) {
    rule.carryingCounts |= sameIgnoringCase(word(i), "AUTO");
    rule.rules.set({static_cast<std::uint32_t>(leadingInteger(word(i)).value_or(0))});
  }
  return rule;
}

bool Directives::readListening(Listening& listening) const {
  const bool hasLocks = dialect_.game == Game::Outlaws;
  listening.lastLine = at_.line;
  if (is("EVENT_MASK:")) {
    listening.events = {mask(0)};
  } else if (is("ENTITY_MASK:") || is("OBJECT_MASK:")) {
    listening.entities = {mask(0)};
  } else if (is("MASTER:")) {
    listening.enabled = false;
    if (has(0) && sameIgnoringCase(word(0), "ON")) {
      report_.warn(codes::masterOn, at_, "MASTER: starts it disabled, even with ON after it");
    }
  } else if (hasLocks && is("OBJECT:")) {
    listening.lock = itemRule();
  } else if (hasLocks && is("OBJECT_EXCLUDE:")) {
    listening.exclusion = itemRule();
  } else {
    return false;
  }
  return true;
}

void Directives::reportIgnored(std::string_view owner,
                               std::span<const std::string_view> keywords) const {
  const auto keyword = fromLatin1(line_->word(0));
  if (keyword.starts_with('#') || is("SEQ")) return;
  if (is("ITEM:")) {
    report_.error(codes::missingSeqend, at_,
                  "SEQEND is missing above, so this item's classes join the item before it");
    return;
  }
  std::vector<std::string_view> known{"EVENT_MASK:", "ENTITY_MASK:", "MASTER:", "SEQEND"};
  known.insert(known.end(), keywords.begin(), keywords.end());
  const auto colon = keyword.find(':');
  const bool glued = colon != std::string::npos && colon + 1 < keyword.size();
  const auto ignore = [&](Code code, std::string_view advice) {
    report_.warn(code, at_, "{} ignores '{}'{}", owner, keyword, advice);
  };
  if (isClassKeyword(keyword)) {
    ignore(codes::misplacedKeyword, ", which is for another kind of class or the other game");
  } else if (glued) {
    ignore(codes::keywordColon, "; put a space after the colon");
  } else {
    ignore(enumNamed<int>(known, keyword + ":") ? codes::keywordColon : codes::unknownKeyword,
           suggestion(keyword, known));
  }
}

} // namespace adjoin
