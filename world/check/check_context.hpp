#pragma once

#include "script/inf/syntax.hpp"
#include "world/check/codes.hpp"
#include "world/check/fields.hpp"
#include "world/check/misread_lines.hpp"
#include "world/loading/loaded_level.hpp"

#include <set>

namespace adjoin {

struct World;

/// Where a finding points.
struct Location {
  std::string_view file;
  Position at;
  Subject subject;
  ByteRange range;
  bool isMisread = false; // a finding here would only repeat the finding that says so
  std::string_view field; // narrows `at` when a finding is made; see FieldFinder
};

/// Reports what breaks a rule. Each finding is returned as by `Diagnostics::add`.
// NOLINTBEGIN(modernize-use-nodiscard): most callers add nothing to the finding
class Reporter {
public:
  Reporter(const FileStack& files, Diagnostics& sink) : fields{files}, sink_{&sink} {}

  template <typename... Args>
  Diagnostic& report(Rule rule, const Location& location, fmt::format_string<Args...> text,
                     const Args&... args) const {
    return add(rule, location, text, fmt::make_format_args(args...));
  }
  [[nodiscard]] Place placeOf(const Location& location) const;
  [[nodiscard]] RelatedPlace related(const Location& location, std::string label) const {
    return {std::string{location.file}, placeOf(location), std::move(label)};
  }
  [[nodiscard]] const std::vector<Diagnostic>& reported() const { return sink_->all(); }

  mutable FieldFinder fields;

private:
  Diagnostic& add(Rule rule, const Location& location, fmt::string_view text,
                  fmt::format_args args) const;

  Diagnostics* sink_;
  mutable Diagnostic dropped_;
};
// NOLINTEND(modernize-use-nodiscard)

/// A level's objects on every difficulty.
struct PlacedObjects {
  std::string file; // empty when the level has none
  IndexedVector<Index<PlacedObject>, PlacedObject> objects;
  IndexedVector<Index<PlacedObject>, SectorIndex> sectors;
  /// The objects that the game drops or misplaces since the sector that they stand in shares its
  /// id, by that id. `sectors` has where they were meant to be.
  std::map<Id, std::vector<Index<PlacedObject>>> misplacedBySharedId;

  [[nodiscard]] Location locationOf(Index<PlacedObject> index, std::string_view field = {}) const {
    return {file, {objects[index].line}, {sectors[index], {}, index}, {}, false, field};
  }
};

/// What a level's objects bring to its script, on any difficulty.
struct ObjectFacts {
  std::optional<std::set<ItemId>> items;    // nothing when there is no telling
  std::vector<SectorIndex> triggeredByGame; // when a boss dies or a goal item is picked up
  std::set<SectorIndex> occupied;
  std::vector<MapPoint> strays; // where the first objects that are in no sector stand
  std::set<SectorIndex> generators;
  bool followsPaths = false;
  bool hasFinalBoss = false; // whose death ends the level

  [[nodiscard]] bool offers(ItemId item) const { return !items || items->contains(item); }
};

[[nodiscard]] PlacedObjects placedObjectsOf(const LevelAssets& levelAssets);
[[nodiscard]] ObjectFacts objectFactsOf(const LevelAssets& levelAssets,
                                        const PlacedObjects& placed);

/// A message as the script has it, and who sends it.
struct SentMessage {
  const Send* send;
  Address from;
  const TriggerDef* trigger = nullptr; // null for a stop's
};

/// What every check looks at.
class CheckContext : public Reporter {
public:
  CheckContext(std::shared_ptr<const LoadedLevel> loaded, Diagnostics& sink);

  [[nodiscard]] bool isDarkForces() const { return dialect.game == Game::DarkForces; }
  [[nodiscard]] std::string nameOf(Address address) const {
    return assets.addresses.describe(address);
  }
  [[nodiscard]] std::string nameOf(SectorIndex sector) const { return nameOf(Address::of(sector)); }
  [[nodiscard]] std::string nameOf(WallRef wall) const { return nameOf(Address::of(wall)); }
  [[nodiscard]] const Wall& wall(WallRef ref) const {
    return level.wallsOf(ref.sector)[ref.wall.slot()];
  }

  [[nodiscard]] Location inLevel(SectorIndex sector, std::string_view field) const;
  [[nodiscard]] Location inLevel(WallRef ref, std::string_view field = {}) const;
  [[nodiscard]] Location inScript(std::uint32_t line, Address about = {}) const;
  [[nodiscard]] Location inScript(const Listening& listening) const {
    return inScript(listening.line, listening.address);
  }
  /// At a line of the script, but covering only `part` of it, unless that is empty.
  [[nodiscard]] Location inScript(const SyntaxLine& line, std::string_view part,
                                  Address about = {}) const;

  /// The lines after a class's CLASS: line. None for what the level's flags imply.
  [[nodiscard]] std::span<const SyntaxLine> directivesOf(const Listening& listening) const;
  /// The last of them with that keyword, or null.
  [[nodiscard]] const SyntaxLine* directive(const Listening& listening, Keyword keyword) const;
  /// That line, or else the class's first.
  [[nodiscard]] Location atDirective(const Listening& listening, Keyword keyword) const;

  /// Covers the value of a stop that the script writes.
  [[nodiscard]] Location atStop(const ElevatorDef& elevator, StopIndex stop) const;

  /// Every message in the script, whether or not it is ever sent.
  [[nodiscard]] std::span<const SentMessage> sentMessages() const { return sentMessages_; }
  /// Every event that the script's messages bring to an address.
  [[nodiscard]] EventBits eventsSentTo(Address address) const { return incomingAt(address).events; }
  [[nodiscard]] bool isAddressed(Address address) const { return incoming_.contains(address); }
  /// Whether a bit of the first flag word is set as drawn, or by any SET_BITS.
  [[nodiscard]] bool mayHave(SectorIndex sector, SectorBits bits) const;
  [[nodiscard]] bool mayHave(WallRef ref, WallBits bits) const;
  /// How many elevators move a sector's floor or ceiling, as master or slave.
  [[nodiscard]] int heightDrivers(SectorIndex sector) const { return heightDrivers_[sector]; }
  /// Whether a sector is another's slave, or is sent a message from elsewhere that could move it.
  [[nodiscard]] bool isMovedByOthers(SectorIndex sector) const {
    return movedByOthers_.contains(sector);
  }

  /// The level as the script's start-up leaves it, which works out the stops' values.
  [[nodiscard]] const World& started() const { return *started_; }
  /// Whether nothing leads into a sector and nothing is in it. It only keeps time for the script.
  [[nodiscard]] bool isSealed(SectorIndex sector) const;
  /// Whether a sector starts as a shut door does: too low, too high up or too solid to enter.
  [[nodiscard]] bool isShut(SectorIndex sector) const;

  std::shared_ptr<const LoadedLevel> loadedLevel;
  const LevelAssets& assets = *loadedLevel->levelAssets;
  const Level& level = assets.level;
  const InfProgram& program = loadedLevel->program;
  const InfDialect& dialect = loadedLevel->dialect();
  const InfSyntax& syntax = *program.syntax;
  PlacedObjects placed = placedObjectsOf(assets);
  ObjectFacts objectFacts = objectFactsOf(assets, placed);
  MisreadLines misread = misreadLinesOf(*loadedLevel);

private:
  /// The sum of the messages to one address. A level script may send any message.
  struct Incoming {
    EventBits events;
    std::uint32_t bitsSet = 0; // of the first flag word
  };

  [[nodiscard]] Incoming incomingAt(Address address) const;

  std::vector<SentMessage> sentMessages_;
  std::map<Address, Incoming> incoming_;
  IndexedVector<SectorIndex, int> heightDrivers_;
  std::set<SectorIndex> movedByOthers_;
  std::set<SectorIndex> entered_; // by a teleporter, a script's ADJOIN: or an object
  std::shared_ptr<const World> started_;
};

/// The pictures of a wall, or of a sector's floor and ceiling.
[[nodiscard]] std::vector<TextureMapping> picturesAt(const Level& level, Address address);

[[nodiscard]] inline bool hasActions(const Stop& stop) {
  return !stop.sends.empty() || !stop.adjoins.empty() || stop.floorTexture || stop.ceilingTexture ||
         !stop.page.empty() || stop.callsScript;
}

} // namespace adjoin
