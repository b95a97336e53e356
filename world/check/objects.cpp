#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "formats/outlaws/itm.hpp"
#include "formats/text/word_lines.hpp"
#include "world/check/checks.hpp"
#include "world/geometry/shapes.hpp"
#include "world/loading/dark_forces_logics.hpp"
#include "world/loading/object_classifier.hpp"
#include "world/world.hpp"

#include <algorithm>

/// Where a level's objects stand, and what they bring to its script.
namespace adjoin {
namespace {

using Kind = PlacedObject::Kind;
using PlacedObjectIndex = Index<PlacedObject>;

constexpr std::string_view positionField = "X: * * * * *";

/// An object exactly on a wall counts as inside, so points just beside it are tried too.
constexpr double wallTolerance = 0.01;
const std::array<glm::dvec3, 4> offsetsFromWall{{{wallTolerance, 0, wallTolerance},
                                                 {wallTolerance, 0, -wallTolerance},
                                                 {-wallTolerance, 0, wallTolerance},
                                                 {-wallTolerance, 0, -wallTolerance}}};

void locateObjectsOnWalls(const Level& level, PlacedObjects& placed) {
  std::vector<PlacedObjectIndex> owners;
  std::vector<glm::dvec3> points;
  for (const PlacedObjectIndex index : placed.objects.indices()) {
    if (placed.sectors[index] || placed.objects[index].sector) continue;
    for (const glm::dvec3& offset : offsetsFromWall) {
      owners.push_back(index);
      points.push_back(placed.objects[index].position + offset);
    }
  }
  const auto found = sectorsAt(Geometry{level}, points);
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (found[i]) placed.sectors[owners[i]] = found[i];
  }
}

/// Puts right what two sectors with one id upset, so that only the id is reported.
void locateObjectsOfSharedIds(const Level& level, PlacedObjects& placed) {
  if (!level.dialect->hasIds) return;
  std::map<Id, int> uses;
  for (const SectorInfo& info : level.info) ++uses[info.id];
  if (uses.size() == level.info.size()) return;
  const auto positions = transformed(placed.objects, &PlacedObject::position);
  const Geometry geometry{level};
  const auto standsIn = sectorsAt(geometry, positions);
  std::map<Id, SectorIndex> formerIds;
  for (const PlacedObjectIndex index : placed.objects.indices()) {
    const SectorIndex sector = standsIn[index.slot()];
    const auto id = placed.objects[index].sector;
    if (id && sector && uses[level.info[sector].id] > 1 &&
        (!placed.sectors[index] ||
         (*id == level.info[sector].id && sector != placed.sectors[index])))
      formerIds.try_emplace(*id, sector);
  }
  for (const PlacedObjectIndex index : placed.objects.indices()) {
    const PlacedObject& object = placed.objects[index];
    SectorIndex& sector = placed.sectors[index];
    if (!object.sector || !formerIds.contains(*object.sector) ||
        (sector && encloses(geometry, sector, onMap(object.position))))
      continue;
    sector = formerIds.at(*object.sector);
    placed.misplacedBySharedId[level.info[sector].id].push_back(index);
  }
}

std::string nameOf(const PlacedObject& object) {
  if (object.kind == Kind::Player) return "the player";
  if (!object.name.empty()) return object.name;
  return object.kind == Kind::OtherStart ? "this respawn point" : "this object";
}

/// Offers the id of the sector that an Outlaws object was meant for: the one at the position that
/// it gives for an id, or else the one that it stands in.
void suggestSectorId(const CheckContext& context, PlacedObjectIndex index, SectorIndex standsIn,
                     Diagnostic& finding) {
  const PlacedObject& object = context.placed.objects[index];
  const std::string digits =
      fmt::format("{:X}", static_cast<std::uint32_t>(object.sector.value_or(Id{})));
  const auto& info = context.level.info;
  SectorIndex meant{leadingInteger(digits).value_or(-1)};
  const bool isNumbered =
      std::to_string(meant.value()) == digits && info.has(meant) &&
      (!standsIn || encloses(context.started().geometry, meant, onMap(object.position)));
  if (!isNumbered) meant = standsIn;
  if (!meant || meant == context.placed.sectors[index]) return;
  const std::string id = fmt::format("{:X}", static_cast<std::uint32_t>(info[meant].id));
  finding.message +=
      isNumbered ? fmt::format("; sector number {} has the id {}", digits, id)
                 : fmt::format("; it stands in {}, which has the id {}", context.nameOf(meant), id);
  finding.suggest(context.placeOf(context.placed.locationOf(index, "SECTOR: *")).range, id);
}

void checkDifficulty(const CheckContext& context, PlacedObjectIndex index) {
  const PlacedObject& object = context.placed.objects[index];
  const bool isStart = object.kind == Kind::Player || object.kind == Kind::OtherStart;
  if (isStart || !object.multiplayerGames.none() ||
      std::ranges::count(object.onDifficulty, true) != 0)
    return;
  context.report("no-difficulty", context.placed.locationOf(index, "DIFF: * | FLAGS: _ *"),
                 "{} is in no difficulty, so it never appears; for all three, {}", nameOf(object),
                 context.isDarkForces() ? "write DIFF: 1"
                                        : "make the second FLAGS word 4026531840");
}

void checkInsideOwnSector(const CheckContext& context, const Geometry& geometry,
                          const PlacedObjects& placed, PlacedObjectIndex index,
                          SectorIndex standsIn) {
  constexpr double heightTolerance = 1; // feet sink into slopes, and lamps into ceilings
  const PlacedObject& object = placed.objects[index];
  const SectorIndex sector = placed.sectors[index];
  const MapPoint place = onMap(object.position);
  const auto isInside = [&](const glm::dvec3& offset) {
    return encloses(geometry, sector, place + onMap(offset));
  };
  const bool hasSky = geometry.sector(sector).has(geometry.dialect().sector.sky);
  std::string_view where;
  if (object.position.y < floorAt(geometry, sector, place) - heightTolerance)
    where = "below the floor of";
  if (!hasSky && object.position.y > ceilingAt(geometry, sector, place) + heightTolerance) {
    where = "above the ceiling of";
  }
  if (std::ranges::none_of(offsetsFromWall, isInside)) where = "outside";
  if (where.empty()) return;
  Diagnostic& finding =
      context.report("object-outside", placed.locationOf(index, positionField),
                     "{} is {} its sector, {}", nameOf(object), where, context.nameOf(sector));
  if (standsIn) suggestSectorId(context, index, standsIn, finding);
}

void checkObjectAddresses(const CheckContext& context, const PlacedObjects& placed) {
  std::set<Id> ids;
  for (const PlacedObject& object : placed.objects) ids.insert(object.id);
  for (const auto& [send, from, trigger] : context.sentMessages()) {
    if (send->to.kind != Address::Kind::Object) continue;
    if (!context.isDarkForces() && (placed.file.empty() || ids.contains(send->to.object))) continue;
    context.report("unknown-receiver", context.inScript(send->line, from),
                   "nothing receives this: no object has the id {}", context.nameOf(send->to));
  }
}

void checkStart(const CheckContext& context, const PlacedObjects& placed) {
  if (placed.file.empty()) {
    context.report("no-object-file", {context.level.file},
                   "there is no {}.{}, and so no player start", context.level.name,
                   context.isDarkForces() ? "O" : "OBT");
    return;
  }
  const auto isStart = [&](PlacedObjectIndex index) {
    const Kind kind = placed.objects[index].kind;
    const bool isArenaStart = kind == Kind::OtherStart && !context.isDarkForces();
    return placed.sectors[index] && (kind == Kind::Player || isArenaStart);
  };
  if (std::ranges::none_of(placed.objects.indices(), isStart)) {
    context.report("no-player-start", {placed.file}, "no {} stands in a sector",
                   context.isDarkForces() ? "object with LOGIC: PLAYER" : "PLAYER or STARTPOS");
  }
}

void addTriggeredSector(const LevelAssets& levelAssets, std::string_view name, ObjectFacts& facts) {
  if (const SectorIndex sector = levelAssets.addresses.sectorNamed(name))
    facts.triggeredByGame.push_back(sector);
}

/// What a Dark Forces object is, drops and triggers.
void addLogicFacts(const LevelAssets& levelAssets, const PlacedObject& object, ObjectFacts& facts) {
  const auto addPickup = [&](const PickupLogic* pickup) {
    const auto item = pickup != nullptr ? pickup->item() : std::nullopt;
    if (!item) return;
    facts.items->insert(*item);
    if (*item != ItemId::Red && *item != ItemId::Yellow && *item != ItemId::Blue)
      addTriggeredSector(levelAssets, "complete", facts);
  };
  addPickup(pickupLogicOf(object));
  const auto mortal = mortalLogicOf(object, levelAssets.mod);
  if (!mortal) return;
  for (const std::string_view drop : mortal->drops) addPickup(pickupLogicNamed(drop));
  if (object.isBoss && !object.generator)
    addTriggeredSector(levelAssets, sectorNameOf(mortal->asBoss), facts);
}

/// Follows every word of an ITM that names another, as a guess at how things are dropped. Nothing
/// when an object could be or drop an item whose file is not here.
std::optional<std::set<ItemId>> outlawsItems(const LevelAssets& levelAssets,
                                             const PlacedObjects& placed) {
  const FileStack& files = levelAssets.files.stack();
  const std::string player = "CIDJAMES";
  const bool hasGameItems = files.has(player + ".ITM");
  std::set<std::string> seen;
  std::vector<std::string> waiting;
  const auto follow = [&](const std::string& name) {
    if (seen.insert(name).second && files.has(name + ".ITM")) waiting.push_back(name);
  };
  follow(player);
  follow(levelAssets.level.name);
  for (const PlacedObject& object : placed.objects) {
    if (object.kind != Kind::Sprite && object.kind != Kind::Model) continue;
    if (!hasGameItems && !files.has(object.name + ".ITM")) return std::nullopt;
    follow(object.name);
  }

  std::set<ItemId> items;
  Diagnostics reportedAlready;
  const auto read = [&](const File& file) { return readItm(file, reportedAlready); };
  while (!waiting.empty()) {
    const auto item = files.load(waiting.back() + ".ITM", reportedAlready, read);
    waiting.pop_back();
    if (!item) return std::nullopt;
    const bool isInert = item->function.empty() || item->function.starts_with("INV_");
    if (!isInert && !hasGameItems) return std::nullopt;
    if (const auto id = item->number("USE_ID"); id && !item->isGroundItem())
      items.insert(static_cast<ItemId>(*id));
    for (const auto& [key, value] : item->data) follow(std::string{stemOf(value.text)});
  }
  return items;
}

bool hasOutlawsBoss(const FileStack& files, const PlacedObjects& placed) {
  std::set<std::string> names;
  for (const auto index : placed.objects.indices()) {
    if (placed.sectors[index]) names.insert(placed.objects[index].name);
  }
  Diagnostics reportedAlready;
  const auto isBoss = [&](const File& file) {
    return isOutlawsBoss(readItm(file, reportedAlready));
  };
  return std::ranges::any_of(names, [&](const std::string& name) {
    return files.load(name + ".ITM", reportedAlready, isBoss).value_or(false);
  });
}

} // namespace

PlacedObjects placedObjectsOf(const LevelAssets& levelAssets) {
  const std::string name = levelAssets.files.objectsName();
  const FileStack& files = levelAssets.files.stack();
  if (!files.has(name)) return {};
  Diagnostics reportedAlready;
  auto objects = levelAssets.placedObjects;
  auto sectors = sectorsOf(levelAssets.level, objects);
  PlacedObjects placed{
      files.load(name, reportedAlready, [](const File& file) { return file.name; }).value_or(name)};
  placed.objects.swap(objects);
  placed.sectors.swap(sectors);
  locateObjectsOnWalls(levelAssets.level, placed);
  locateObjectsOfSharedIds(levelAssets.level, placed);
  return placed;
}

ObjectFacts objectFactsOf(const LevelAssets& levelAssets, const PlacedObjects& placed) {
  ObjectFacts objectFacts{.items = std::set<ItemId>{}};
  for (const PlacedObjectIndex index : placed.objects.indices()) {
    const PlacedObject& object = placed.objects[index];
    if (!placed.sectors[index]) { // the game drops it
      constexpr std::size_t maxStrays = 1000;
      if (objectFacts.strays.size() < maxStrays)
        objectFacts.strays.push_back(onMap(object.position));
      continue;
    }
    objectFacts.occupied.insert(placed.sectors[index]);
    objectFacts.followsPaths |= !object.paths.empty();
    addLogicFacts(levelAssets, object, objectFacts);
    if (object.generator) objectFacts.generators.insert(placed.sectors[index]);
  }
  if (levelAssets.level.dialect->game == Game::Outlaws) {
    objectFacts.items = outlawsItems(levelAssets, placed);
    objectFacts.hasFinalBoss = hasOutlawsBoss(levelAssets.files.stack(), placed);
  }
  if (placed.file.empty()) { // a level that has no objects yet may come to have any
    for (const auto* name : {"complete", "boss", "mohc"}) {
      if (levelAssets.level.dialect->game == Game::DarkForces)
        addTriggeredSector(levelAssets, name, objectFacts);
    }
    objectFacts.items.reset();
  }
  return objectFacts;
}

void checkObjects(const CheckContext& context) {
  const PlacedObjects& placed = context.placed;
  const Geometry geometry{context.level};
  std::vector<SectorIndex> standsIn;
  if (!context.isDarkForces() && !placed.objects.empty())
    standsIn = sectorsAt(geometry, transformed(placed.objects, &PlacedObject::position));
  for (const PlacedObjectIndex index : placed.objects.indices()) {
    const PlacedObject& object = placed.objects[index];
    checkDifficulty(context, index);
    if (object.generator && !mortalLogicOf(object, context.assets.mod)) {
      context.report("generator-logic", placed.locationOf(index),
                     "GENERATOR is not followed by an enemy's logic, such as STORM1, so it makes "
                     "nothing");
    }
    if (placed.sectors[index]) {
      if (object.sector)
        checkInsideOwnSector(context, geometry, placed, index, standsIn.at(index.slot()));
    } else if (object.sector) {
      Diagnostic& finding =
          context.report("object-sector", placed.locationOf(index, "SECTOR: *"),
                         "no sector has the id {:X}, so the game drops {}",
                         static_cast<std::uint32_t>(*object.sector), nameOf(object));
      suggestSectorId(context, index, standsIn.at(index.slot()), finding);
    } else {
      context.report("object-outside", placed.locationOf(index, positionField),
                     "{} is between the floor and ceiling of no sector, so the game drops it",
                     nameOf(object));
    }
  }
  checkObjectAddresses(context, placed);
  checkStart(context, placed);
}

} // namespace adjoin
