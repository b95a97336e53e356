#include "script/inf/directives.hpp"

#include "formats/core/text.hpp"
#include "script/codes.hpp"
#include "script/commands/tokens.hpp"
#include "script/words.hpp"

#include <utility>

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
    if (keyword() == Keyword::Item) {
      reportJoinedItem();
    } else {
      reportIgnored(scope);
    }
  }
  report_.error(codes::missingSeqend, place_, "the file ends before SEQEND")
      .fixes.push_back(lineAfter(syntax_.statements().back(), "SEQEND"));
  return false;
}

TextEdit Directives::lineAfter(const SyntaxLine& statement, std::string_view text) const {
  const std::string_view whole = syntax_.lineText(statement.at.line);
  const bool mayOpenComment = whole.find("/*") != std::string_view::npos;
  const std::uint32_t end = syntax_.rangeOf(mayOpenComment ? statement.text : whole).end;
  const std::string& bytes = syntax_.file().bytes;
  const auto lineFeed = bytes.rfind('\n', end);
  const bool hasCr = lineFeed != std::string::npos && lineFeed != 0 && bytes[lineFeed - 1] == '\r';
  return {{end, end}, fmt::format("{}{}", hasCr ? "\r\n" : "\n", text)};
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
  if (!has(argument) && std::exchange(lastShortLine_, line()) != line()) {
    report().warn(codes::missingArgument, place_,
                  "argument {} is missing; the game takes '{}', left over from an earlier line",
                  argument + 1, word);
  }
  return word;
}

double Directives::decimal(std::size_t argument, std::size_t skipped) const {
  const auto& text = word(argument);
  const auto digits = std::string_view{text}.substr(skipped);
  const double number = leadingDecimal(digits).value_or(0);
  if (has(argument) && !digits.empty() && exactNumber(digits) != number) { // a bare @ means @0
    report().warn(codes::misreadNumber, at(argument), "'{}' is read as {}{}", text, number,
                  text.find(',') != std::string::npos ? "; write decimals with a point" : "");
  }
  return number;
}

std::int32_t Directives::integer(std::size_t argument) const {
  const auto& text = word(argument);
  const auto number = static_cast<std::int32_t>(leadingInteger(text).value_or(0));
  const auto meant = exactNumber(text);
  if (has(argument) && meant != number && meant != static_cast<std::uint32_t>(number)) {
    report().warn(codes::misreadNumber, at(argument), "'{}' is read as {}", text, number);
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
  report()
      .error(codes::unknownSector, at, "{}: {}", loss, missed.problem)
      .suggest(written, asWritten(missed.meant));
  ++missedNames_;
  return {};
}

SectorIndex Directives::sector(std::size_t argument) const {
  return sectorNamed(word(argument), at(argument), rangeOf(argument), "line dropped");
}

void Directives::reportMisread(const Lookup& found, Place at, std::optional<TextEdit> fix) const {
  if (!found.address || found.problem.empty()) return;
  Diagnostic& finding = report().warn(codes::misreadNumber, at, "{}; the game reads {}",
                                      found.problem, addresses_.describe(found.address));
  if (fix) finding.suggest(fix->range, fix->text);
}

/// The edit for a wall's id that is written without its #.
std::optional<TextEdit> Directives::hashFix(SectorIndex sector, std::string_view number,
                                            ByteRange written) const {
  const std::string id = fmt::format("#{}", number);
  if (!sector || !addresses_.findWall(sector, id).problem.empty()) return std::nullopt;
  return TextEdit{written, id};
}

/// The same within a receiver as the file has it, where the id may be an object's too.
std::optional<TextEdit> Directives::hashFix(std::string_view receiver) const {
  if (level_.dialect->hasIds && receiver.size() > 1 && receiver[0] == '!' &&
      receiver.find_first_not_of("0123456789ABCDEFabcdef", 1) == std::string_view::npos) {
    return TextEdit{syntax_.rangeOf(receiver), fmt::format("!#{}", receiver.substr(1))};
  }
  const auto bracket = receiver.find('(');
  if (bracket == std::string_view::npos) return std::nullopt;
  const std::string_view number = receiver.substr(bracket + 1, receiver.find(')') - bracket - 1);
  return hashFix(addresses_.sectorNamed(fromLatin1(receiver.substr(0, bracket))), number,
                 syntax_.rangeOf(number));
}

WallRef Directives::wall(SectorIndex sector, std::string_view number, Place at, ByteRange written,
                         std::string_view loss) const {
  if (!sector) return {};
  const Lookup found = addresses_.findWall(sector, number);
  if (found.problem.empty()) return found.address.wallRef();
  const auto fix = hashFix(sector, number, written);
  if (!found.address) {
    Diagnostic& finding = report().error(codes::unknownWall, at, "{}: {}", loss, found.problem);
    if (fix) finding.suggest(fix->range, fix->text);
  }
  reportMisread(found, at, fix);
  return found.address.wallRef();
}

std::string Directives::sound(std::size_t argument) const {
  std::string file = dialect_.soundFile(word(argument));
  const std::string extension = extensionOf(word(argument));
  if (file.empty() && has(argument) && (extension == "WAV" || extension == "VOC")) {
    report().warn(codes::badSoundSlot, at(argument),
                  "a name that starts with a digit means silence, so rename {}", word(argument));
  }
  return file;
}

Address Directives::receiver(std::size_t argument) const {
  const Lookup found = addresses_.findInScript(word(argument), hints());
  if (found.problem.empty()) return found.address;
  const std::string_view written = line_->word(argument + 1);
  const auto fix = hashFix(written);
  // The item that has this address is lost too, and its finding gives the cause.
  const auto isItsItem = [&](InfSyntax::Block block) {
    const ItemLine item{block.front()};
    return sameIgnoringCase(written, item.isOnWall() ? fmt::format("{}({})", item.name, item.wall)
                                                     : std::string{item.name});
  };
  if (!found.address && !fix && found.meant.empty() && hints() == Hints::On &&
      std::ranges::any_of(syntax_.items(), isItsItem)) {
    ++missedNames_;
  } else if (!found.address) {
    const bool isObject = fix && written.starts_with('!');
    Diagnostic& finding =
        report().warn(codes::unknownReceiver, at(argument), "nothing receives this: {}",
                      isObject ? "for an object, write " + fix->text : found.problem);
    const TextEdit edit = fix.value_or(
        TextEdit{syntax_.rangeOf(written.substr(0, written.find('('))), asWritten(found.meant)});
    finding.suggest(edit.range, edit.text);
    ++missedNames_;
  }
  reportMisread(found, at(argument), fix);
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
        report().warn(isBracket ? codes::spaceBeforeBracket : codes::unknownMessage, at(argument),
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
      report().warn(codes::masterOn, place_, "MASTER: starts it disabled, even with ON after it");
    }
    break;
  default: break;
  }
}

void Directives::reportJoinedItem() {
  lastJoinedItem_ = line();
  Diagnostic& finding =
      report_.error(codes::missingSeqend, place_,
                    "SEQEND is missing above, so this item's classes join the item before it");
  finding.fixes.push_back(lineAfter(*std::prev(line_), "SEQEND"));
  if (const auto item = syntax_.itemAt(line()); !item.empty())
    finding.related.push_back(
        {report_.file(), syntax_.placeOf(item[0].at.line), "the item before it"});
}

void Directives::reportIgnored(Scopes scope) {
  const std::string word = fromLatin1(line_->word(0));
  if (word.starts_with('#') || keyword() == Keyword::Seq) return;
  const Place place = syntax_.placeOf(*line_, line_->word(0));
  const auto* owner = scope == scopes::elevator  ? "an elevator"
                      : scope == scopes::trigger ? "a trigger"
                                                 : "a teleporter";
  const auto ignore = [&](Code code, std::string_view advice) -> Diagnostic& {
    return report().warn(code, place, "{} ignores '{}'{}", owner, word, advice);
  };
  const auto colon = word.find(':');
  if (sameIgnoringCase(word.substr(0, colon), "STOP")) lastIgnoredStop_ = line();
  if (line_->info->scopes.has(scopes::anyClass)) {
    ignore(codes::misplacedKeyword, ", which is for another kind of class or the other game");
  } else if (colon != std::string::npos && colon + 1 < word.size()) {
    ignore(codes::keywordColon, "; put a space after the colon")
        .suggest(place.range, asWritten(std::string{word}.insert(colon + 1, " ")));
  } else {
    const auto known = suggestedKeywords(scope, syntax_.language());
    const std::string_view meant = nearest(word, known);
    if (meant == "STOP:") lastIgnoredStop_ = line();
    ignore(enumNamed<int>(known, word + ":") ? codes::keywordColon : codes::unknownKeyword,
           didYouMean(meant))
        .suggest(place.range, meant);
  }
}

} // namespace adjoin
