#include "session/lsp/meanings.hpp"

#include "script/words.hpp"
#include "world/explain/element.hpp"
#include "world/geometry/shapes.hpp"

#include <fmt/format.h>

#include <bit>

namespace adjoin::lsp {
namespace {

struct BitName {
  Role role;
  std::uint32_t bit;
  std::string_view name;
  std::string_view onWall; // where that differs
};

// clang-format off
constexpr auto bitNames = std::to_array<BitName>({
  {Role::Events, events::crossFront.raw, "crossed from the front"},
  {Role::Events, events::crossBack.raw, "crossed from the back"},
  {Role::Events, events::enter.raw, "entered"},
  {Role::Events, events::leave.raw, "left"},
  {Role::Events, events::nudge.raw, "nudged from inside", "nudged from the front"},
  {Role::Events, events::nudgeBack.raw, "nudged from outside", "nudged from the back"},
  {Role::Events, events::explosion.raw, "explosion"},
  {Role::Events, events::shot.raw, "shot"},
  {Role::Events, events::land.raw, "landed", "shot from the back"},
  {Role::ItemRule, ItemRule::required.raw, "locked"},
  {Role::ItemRule, ItemRule::endsOnUse.raw, "using the item unlocks it for good"},
  {Role::ItemRule, ItemRule::flipsOnUse.raw, "using the item locks and unlocks it in turn"},
  {Role::ItemRule, ItemRule::consumes.raw, "the item is used up"},
  {Role::Carries, carries::floor.raw, "carries what is on the floor"},
  {Role::Carries, carries::secondAltitude.raw, "carries what is on the second altitude"},
  {Role::Carries, carries::ceiling.raw, "carries what is on the ceiling"},
});
constexpr auto outlawsBitNames = std::to_array<BitName>({
  {Role::Events, events::animation.raw, "for an ATX"},
  {Role::Events, events::prop.raw, "from a prop"},
  {Role::Events, events::blast.raw, "full blast"},
});
// clang-format on

std::string joined(const std::vector<std::string>& parts, std::string_view between = ", ") {
  return fmt::format("{}", fmt::join(parts, between));
}

std::string nameOfBit(const DocumentView& view, const Word& word, std::uint32_t bit) {
  const bool onWall = word.subject.kind == Address::Kind::Wall;
  const auto matches = [&](const BitName& row) { return row.role == word.role && row.bit == bit; };
  if (const auto* row = std::ranges::find_if(bitNames, matches); row != bitNames.end())
    return std::string{onWall && !row->onWall.empty() ? row->onWall : row->name};
  if (const auto* row = std::ranges::find_if(outlawsBitNames, matches);
      row != outlawsBitNames.end() && view.game == Game::Outlaws)
    return std::string{row->name};
  for (const Actor actor : {Actor::Player, Actor::Projectile, Actor::Enemy}) {
    if (word.role != Role::Entities || !view.dialect().entityOf(actor).has({bit})) continue;
    const bool isGuess = actor == Actor::Enemy && view.game == Game::Outlaws;
    return fmt::format("{}{}", nameIn(actorNames, actor), isGuess ? " (a guess)" : "");
  }
  constexpr std::uint32_t firstCustomEvent = 65536;
  if (word.role == Role::Events && bit >= firstCustomEvent) return fmt::format("custom {}", bit);
  if (word.role == Role::FlagBits && onWall)
    return flagNames(view.game, WallBits{bit}, word.flagWord).front();
  if (word.role == Role::FlagBits && word.flagWord == 0 && word.subject.sector)
    return flagNames(view.game, SectorBits{bit}).front();
  return fmt::format("bit {}", std::countr_zero(bit));
}

std::string describeMask(const DocumentView& view, Role role, Address subject, std::uint32_t bits) {
  return fmt::format("{} ({})", bits == ~0U ? "*" : std::to_string(bits),
                     describeBits(view, {.role = role, .subject = subject}, bits));
}

/// The value that the class of the keyword's line has without that line. Empty if it is unknown.
std::string defaultOf(const DocumentView& view, const SyntaxLine& line) {
  const auto block = view.inf->classAt(line.at.line);
  const Address address = addressOf(view, view.inf->itemAt(line.at.line));
  const InfDialect& dialect = view.dialect();
  const ElevatorClass* kind = elevatorClassOf(view, block);
  if (kind == nullptr && scopeAt(view, line.at.line) != scopes::trigger) return {};
  const bool isSwitch =
      address.wall && enumNamed<TriggerKind>(triggerKindNames, block.front().word(2))
                              .value_or(TriggerKind::Standard) != TriggerKind::Standard;
  if (line.keyword() == Keyword::EventMask) {
    const EventBits trigger = isSwitch ? dialect.switchEvents : EventBits::all();
    return describeMask(view, Role::Events, address,
                        (kind != nullptr ? kind->events : trigger).raw);
  }
  if (line.keyword() == Keyword::EntityMask) {
    const EntityBits trigger = isSwitch ? dialect.switchEntities : dialect.entityOf(Actor::Player);
    return describeMask(view, Role::Entities, {}, (kind != nullptr ? kind->entities : trigger).raw);
  }
  if (kind == nullptr) return {};
  if (line.keyword() == Keyword::Flags) return std::to_string(kind->carries.raw);
  return line.keyword() == Keyword::Speed ? shortNumber(kind->speed) : "";
}

std::string describeKeyword(const DocumentView& view, const Word& word) {
  if (view.syntax() == nullptr) return {};
  const KeywordHelp* help = helpFor(keywordOf(word.text, view.syntax()->language()),
                                    view.inf ? scopeAt(view, word.line) : scopes::atxFile);
  if (help == nullptr) return {};
  const std::string usual = view.inf ? defaultOf(view, *view.inf->statementOn(word.line)) : "";
  return fmt::format("{} {}\n\n{}{}", help->name, help->usage, help->text,
                     usual.empty() ? "" : fmt::format(" Default here: {}.", usual));
}

/// "stop 2" or "instruction 2", for a line that others refer to by its number.
std::string numberOfLine(const DocumentView& view, std::uint32_t line) {
  if (view.atx) {
    const auto& all = view.atx->instructions;
    const auto found = std::ranges::lower_bound(all, line, {}, &AtxInstruction::line);
    return found == all.end() || found->line != line ? "" : std::to_string(found - all.begin());
  }
  if (!view.inf || view.inf->statementOn(line)->keyword() != Keyword::Stop) return {};
  const auto stops = stopsOf(view, view.inf->classAt(line));
  const auto found = std::ranges::find(stops, view.inf->statementOn(line));
  return found == stops.end() ? "" : fmt::format("stop {}", found - stops.begin());
}

std::string describeNamed(const DocumentView& view, Address address) {
  const Level& level = view.level();
  std::vector<std::string> lines{view.addresses().describe(address) + ": "};
  std::vector<std::string> flags;
  if (address.wall) {
    lines[0] += describeWall(view, address.wallRef());
    const Wall& wall = level.wallsOf(address.sector)[address.wall.slot()];
    for (std::size_t word = 0; word < wall.flags.size(); ++word)
      std::ranges::copy(flagNames(view.game, wall.flags.at(word), word), std::back_inserter(flags));
  } else {
    lines[0] += describeSector(view, address.sector);
    flags = flagNames(view.game, level.sectors[address.sector].flags[0]);
    if (view.game == Game::DarkForces) lines.emplace_back("Heights point up, unlike the LEV's.");
  }
  if (!flags.empty()) lines.push_back("Flags: " + joined(flags));
  return joined(lines, "\n\n");
}

std::string describeFile(const DocumentView& view, const Word& word) {
  const std::string written = upperCase(fromLatin1(word.text));
  const std::string name = word.role == Role::Sound ? view.dialect().soundFile(written) : written;
  if (name.empty()) return "Silence.";
  const Source* source = view.files.sourceOf(name);
  return source != nullptr ? source->pathOf(name) : name + " is not among the files given.";
}

std::string describeNumbered(const DocumentView& view, const Word& word) {
  const auto number = leadingInteger(word.text).value_or(-1);
  if (view.atx) {
    const InstructionIndex index{number};
    if (number == 0 || !view.atx->instructions.has(index)) return "the last instruction";
    return wordsOf(*view.syntax()->statementOn(view.atx->instructions[index].line));
  }
  const auto stops = stopsOf(view, word);
  return stops.has(StopIndex{number}) ? wordsOf(*stops[StopIndex{number}]) : "";
}

std::string fixedHelpFor(const DocumentView& view, const Word& word) {
  const auto message = word.role == Role::Message ? messageNamed(word.text) : std::nullopt;
  const std::string_view name = message ? nameIn(messageNames, *message) : word.text;
  for (const WordHelp& row : wordHelp()) {
    if (row.role == word.role && sameIgnoringCase(row.name, name) &&
        row.only.value_or(view.game) == view.game)
      return std::string{row.text};
  }
  return {};
}

} // namespace

std::string describeBits(const DocumentView& view, const Word& word, std::uint32_t bits) {
  constexpr std::array roles{Role::Events, Role::Entities, Role::FlagBits, Role::ItemRule,
                             Role::Carries};
  if (std::ranges::count(roles, word.role) == 0) return {};
  if (bits == 0 || bits == ~0U) return bits == 0 ? "none" : "all";
  std::vector<std::string> names;
  for (std::uint32_t bit = 1; bit != 0; bit <<= 1) {
    if ((bits & bit) == 0) continue;
    std::string name = nameOfBit(view, word, bit);
    if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
  }
  return joined(names);
}

std::string describeSector(const DocumentView& view, SectorIndex sector) {
  const Sector& drawn = view.level().sectors[sector];
  return fmt::format("floor {}, ceiling {}, light {}", shortNumber(drawn.floor.height),
                     shortNumber(drawn.ceiling.height), drawn.light);
}

std::string describeWall(const DocumentView& view, WallRef ref) {
  const Level& level = view.level();
  const Wall& wall = level.wallsOf(ref.sector)[ref.wall.slot()];
  const Segment segment = segmentOf(wall, level.verticesOf(ref.sector));
  const MapPoint out = -rightOf(segment.direction());
  const bool isSideways = std::abs(out.x) > std::abs(out.y);
  const auto* side = isSideways ? (out.x > 0 ? "east" : "west") : (out.y > 0 ? "north" : "south");
  std::string text = fmt::format("{} wall, {} long", side, shortNumber(segment.length()));
  if (wall.adjoin) text += ", to " + view.addresses().describe(Address::of(wall.adjoin.sector));
  if (const TextureIndex sign = wall.mapping(WallPart::Sign).texture)
    text += ", sign " + level.textures[sign];
  return text;
}

std::string describeClass(const DocumentView& view, const ElevatorClass& kind) {
  constexpr std::array<std::string_view, 3> modes{
      "starts it when it is resting", "sends it to its last stop", "sends it to its next stop"};
  return fmt::format("{}. M_TRIGGER {}.{} Defaults: SPEED: {}, EVENT_MASK: {}.",
                     describe(kind.drive), nameIn(modes, kind.mode),
                     kind.stops == BuiltInStops::None ? "" : " Stops 0 and 1 come with it.",
                     kind.speed, describeMask(view, Role::Events, {}, kind.events.raw));
}

std::string wordsOf(const SyntaxLine& line) {
  return fromLatin1(fmt::format("{}", fmt::join(line.words, " ")));
}

std::string wallNumberOf(const Level& level, WallRef ref) {
  const auto walls = level.wallsOf(ref.sector);
  const Id id = walls[ref.wall.slot()].id;
  const bool identifies = level.dialect->hasIds && std::ranges::count(walls, id, &Wall::id) == 1;
  return identifies ? hexOf(id) : std::to_string(ref.wall.value());
}

std::string shortNumber(double value) { return fmt::format("{}", roundedForScript(value)); }

std::string hintFor(const DocumentView& view, const Word& word) {
  if (word.role == Role::Keyword) return numberOfLine(view, word.line);
  const auto number = word.text == "*" ? -1 : leadingInteger(word.text);
  const bool isItemsOwn = view.inf && isItemLine(*view.inf->statementOn(word.line));
  if (isItemsOwn && word.named &&
      addressOf(view, {view.inf->statementOn(word.line), 1}) == word.named)
    return word.named.wall ? describeWall(view, word.named.wallRef())
                           : describeSector(view, word.named.sector);
  if (!number) return {};
  if (word.role == Role::Instruction) return describeNumbered(view, word);
  if (word.role == Role::SoundSlot) return fixedHelpFor(view, word);
  if (word.role == Role::Item) {
    const auto item = view.items.find(static_cast<ItemId>(*number));
    return item != view.items.end() ? item->second : "";
  }
  if (word.role == Role::Text && view.loaded) {
    const auto text = view.loaded->texts.find(static_cast<TextId>(*number));
    return text != view.loaded->texts.end() ? '"' + text->second + '"' : "";
  }
  return describeBits(view, word, static_cast<std::uint32_t>(*number));
}

std::string hoverFor(const DocumentView& view, const Word& word) {
  if (word.named.sector) return describeNamed(view, word.named);
  switch (word.role) {
  case Role::Keyword: return describeKeyword(view, word);
  case Role::Sound:
  case Role::Picture: return describeFile(view, word);
  case Role::OwnStop:
  case Role::ReceiverStop: return describeNumbered(view, word);
  case Role::ElevatorClass: {
    const ElevatorClass* kind = elevatorClassOf(view, view.inf->classAt(word.line));
    return kind != nullptr ? describeClass(view, *kind) : "";
  }
  default: break;
  }
  const std::string help = fixedHelpFor(view, word);
  return help.empty() ? hintFor(view, word) : help;
}

} // namespace adjoin::lsp
