#include "script/inf/directives.hpp"

#include "formats/core/text.hpp"
#include "script/codes.hpp"
#include "script/commands/tokens.hpp"
#include "script/words.hpp"

namespace adjoin {
namespace {

/// A level's names are held as UTF-8, but a script is Latin-1.
std::string asWritten(std::string_view name) { return toLatin1(name).value_or(""); }

} // namespace

Directives::Directives(const InfSyntax& syntax, const Level& level, const AddressBook& addresses,
                       const FileReport& report)
    : level_{level}, dialect_{infDialectOf(level.dialect->game)}, addresses_{addresses},
      report_{report}, syntax_{syntax} {}

bool Directives::next() {
  const auto lines = syntax_.statements();
  line_ = nextLine_ < lines.size() ? &lines[nextLine_++] : nullptr;
  if (!atEnd()) place_ = {line_->at, syntax_.rangeOf(line_->text)};
  return !atEnd();
}

bool Directives::nextInClass(Scopes scope) {
  for (lastInClass_ = line(); next(); lastInClass_ = line()) {
    if (startsClass()) return false;
    readArguments();
    if (keyword() == Keyword::Seqend) return false;
    if (line_->info->isTakenIn(scope, syntax_.language())) return true;
    reportIgnored(scope);
  }
  report_.error(codes::missingSeqend, place_, "the file ends before SEQEND");
  return false;
}

void Directives::readArguments() {
  for (std::size_t i = 0; i < arguments_.size() && has(i); ++i) {
    arguments_.at(i) = fromLatin1(line_->word(i + 1));
  }
}

bool Directives::has(std::size_t argument) const { return argument + 1 < line_->words.size(); }

Place Directives::at(std::size_t argument) const {
  return has(argument) ? syntax_.placeOf(*line_, line_->word(argument + 1)) : place_;
}

ByteRange Directives::rangeOf(std::size_t argument) const {
  return syntax_.rangeOf(line_->word(argument + 1));
}

void Directives::suggest(Diagnostic& finding, std::size_t argument,
                         std::span<const std::string_view> candidates) const {
  const std::string_view meant = nearest(arguments_.at(argument), candidates);
  finding.suggest(rangeOf(argument), meant).message += didYouMean(meant);
}

const std::string& Directives::word(std::size_t argument) const {
  const std::string& word = arguments_.at(argument);
  if (!has(argument)) {
    report_.warn(codes::missingArgument, place_,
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

SectorIndex Directives::sectorNamed(std::string_view name, Place at, ByteRange written,
                                    std::string_view loss) const {
  const SectorIndex sector = addresses_.sectorNamed(name);
  if (sector) return sector;
  const Lookup missed = addresses_.unknownSector(name, hints());
  report_.error(codes::unknownSector, at, "{}: {}", loss, missed.problem)
      .suggest(written, asWritten(missed.meant));
  ++missedNames_;
  return {};
}

SectorIndex Directives::sector(std::size_t argument) const {
  return sectorNamed(word(argument), at(argument), rangeOf(argument), "line dropped");
}

void Directives::reportMisread(const Lookup& found, Place at) const {
  if (!found.address || found.problem.empty()) return;
  report_.warn(codes::misreadNumber, at, "{}; the game reads {}", found.problem,
               addresses_.describe(found.address));
}

WallRef Directives::wall(SectorIndex sector, std::string_view number, Place at,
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
    const std::string_view written = line_->word(argument + 1);
    report_.warn(codes::unknownReceiver, at(argument), "nothing receives this: {}", found.problem)
        .suggest(syntax_.rangeOf(written.substr(0, written.find('('))), asWritten(found.meant));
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
    const bool isBracket = name.starts_with('(');
    Diagnostic& finding =
        report_.warn(isBracket ? codes::spaceBeforeBracket : codes::unknownMessage, at(argument),
                     "'{}' is not a message, so M_TRIGGER is sent", name);
    if (kind) finding.message += "; it belongs to the other game";
    if (isBracket) finding.message += "; put no space before a wall's bracket";
    if (!kind && !isBracket) suggest(finding, argument, messageNames);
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

void Directives::readListening(Listening& listening) const {
  switch (keyword()) {
  case Keyword::EventMask: listening.events = {mask(0)}; break;
  case Keyword::EntityMask: listening.entities = {mask(0)}; break;
  case Keyword::Object: listening.lock = itemRule(); break;
  case Keyword::ObjectExclude: listening.exclusion = itemRule(); break;
  case Keyword::Master:
    listening.enabled = false;
    if (has(0) && sameIgnoringCase(word(0), "ON")) {
      report_.warn(codes::masterOn, place_, "MASTER: starts it disabled, even with ON after it");
    }
    break;
  default: break;
  }
}

void Directives::reportIgnored(Scopes scope) const {
  const std::string word = fromLatin1(line_->word(0));
  if (word.starts_with('#') || keyword() == Keyword::Seq) return;
  if (keyword() == Keyword::Item) {
    Diagnostic& finding =
        report_.error(codes::missingSeqend, place_,
                      "SEQEND is missing above, so this item's classes join the item before it");
    if (const auto item = syntax_.itemAt(line()); !item.empty())
      finding.related.push_back(
          {report_.file(), syntax_.placeOf(item[0].at.line), "the item before it"});
    return;
  }
  const Place place = syntax_.placeOf(*line_, line_->word(0));
  const auto* owner = scope == scopes::elevator  ? "an elevator"
                      : scope == scopes::trigger ? "a trigger"
                                                 : "a teleporter";
  const auto ignore = [&](Code code, std::string_view advice) -> Diagnostic& {
    return report_.warn(code, place, "{} ignores '{}'{}", owner, word, advice);
  };
  const auto colon = word.find(':');
  if (line_->info->scopes.has(scopes::anyClass)) {
    ignore(codes::misplacedKeyword, ", which is for another kind of class or the other game");
  } else if (colon != std::string::npos && colon + 1 < word.size()) {
    ignore(codes::keywordColon, "; put a space after the colon")
        .suggest(place.range, asWritten(std::string{word}.insert(colon + 1, " ")));
  } else {
    const auto known = suggestedKeywords(scope, syntax_.language());
    const std::string_view meant = nearest(word, known);
    ignore(enumNamed<int>(known, word + ":") ? codes::keywordColon : codes::unknownKeyword,
           didYouMean(meant))
        .suggest(place.range, meant);
  }
}

} // namespace adjoin
