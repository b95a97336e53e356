#include "formats/core/text.hpp"
#include "formats/outlaws/itm.hpp"
#include "world/check/checks.hpp"
#include "world/geometry/shapes.hpp"

#include <algorithm>

/// Where a level's objects stand, and what they bring to its script.
namespace adjoin {
namespace {

using Kind = PlacedObject::Kind;
using RosterIndex = Index<PlacedObject>;

/// A point on a wall is as good as inside, so these are tried too.
constexpr double hair = 0.01;
const std::array<glm::dvec3, 4> nudges{
    {{hair, 0, hair}, {hair, 0, -hair}, {-hair, 0, hair}, {-hair, 0, -hair}}};

void placeThoseOnWalls(const Level& level, Roster& roster) {
  std::vector<RosterIndex> owners;
  std::vector<glm::dvec3> points;
  for (const RosterIndex index : roster.objects.indices()) {
    if (roster.sectors[index] || roster.objects[index].sector) continue;
    for (const glm::dvec3& nudge : nudges) {
      owners.push_back(index);
      points.push_back(roster.objects[index].position + nudge);
    }
  }
  const auto found = sectorsAt(Geometry{level}, points);
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (found[i]) roster.sectors[owners[i]] = found[i];
  }
}

std::string nameOf(const PlacedObject& object) {
  if (object.kind == Kind::Player) return "the player";
  if (!object.name.empty()) return object.name;
  return object.kind == Kind::OtherStart ? "this respawn point" : "this object";
}

void checkInsideOwnSector(const Review& review, const Geometry& geometry, const Roster& roster,
                          RosterIndex index) {
  constexpr double leeway = 1; // feet sink into slopes, and lamps into ceilings
  const PlacedObject& object = roster.objects[index];
  const SectorIndex sector = roster.sectors[index];
  const MapPoint place = onMap(object.position);
  const auto isInside = [&](const glm::dvec3& nudge) {
    return encloses(geometry, sector, place + onMap(nudge));
  };
  const bool hasSky = geometry.sector(sector).has(geometry.dialect().sector.sky);
  std::string_view where;
  if (object.position.y < floorAt(geometry, sector, place) - leeway) where = "below the floor of";
  if (!hasSky && object.position.y > ceilingAt(geometry, sector, place) + leeway) {
    where = "above the ceiling of";
  }
  if (std::ranges::none_of(nudges, isInside)) where = "outside";
  if (where.empty()) return;
  review.report(rules::objectOutside, roster.spotOf(index), "{} is {} its sector, {}",
                nameOf(object), where, review.nameOf(sector));
}

void checkObjectAddresses(const Review& review, const Roster& roster) {
  std::set<Id> ids;
  for (const PlacedObject& object : roster.objects) ids.insert(object.id);
  for (const auto& [send, from, trigger] : review.postings()) {
    if (send->to.kind != Address::Kind::Object) continue;
    if (!review.isDarkForces() && (roster.file.empty() || ids.contains(send->to.object))) continue;
    review.report(rules::unknownReceiver, review.inScript(send->line, from),
                  "nothing receives this: no object has the id {}", review.nameOf(send->to));
  }
}

void checkStart(const Review& review, const Roster& roster) {
  if (roster.file.empty()) {
    review.report(rules::noObjectFile, {review.level.file},
                  "there is no {}.{}, and so no player start", review.level.name,
                  review.isDarkForces() ? "O" : "OBT");
    return;
  }
  const auto isStart = [&](RosterIndex index) {
    const Kind kind = roster.objects[index].kind;
    const bool isArenaStart = kind == Kind::OtherStart && !review.isDarkForces();
    return roster.sectors[index] && (kind == Kind::Player || isArenaStart);
  };
  if (std::ranges::none_of(roster.objects.indices(), isStart)) {
    review.report(rules::noPlayerStart, {roster.file}, "no {} stands in a sector",
                  review.isDarkForces() ? "object with LOGIC: PLAYER" : "PLAYER or STARTPOS");
  }
}

/// What the words of a logic mean to the script: "ITEM RED", "GENERATOR I_OFFICERB", "KELL".
void noteLogic(const Scenery& scenery, std::string_view logic, Population& population) {
  constexpr std::array<std::string_view, 3> keyBearers{"I_OFFICERR", "I_OFFICERY", "I_OFFICERB"};
  constexpr std::array keys{ItemId::Red, ItemId::Yellow, ItemId::Blue};
  const auto tell = [&](std::string_view name) {
    if (const SectorIndex sector = scenery.addresses.sectorNamed(name)) {
      population.toldByGame.push_back(sector);
    }
  };
  for (const auto word : {logic.substr(0, logic.find(' ')), logic.substr(logic.find(' ') + 1)}) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (word == keyBearers.at(i)) population.items->insert(keys.at(i));
    }
    if (const auto item = itemNamed(word); item && *item < ItemId{0}) {
      population.items->insert(*item);
      if (std::ranges::count(keys, *item) == 0) tell("complete");
    }
    if (word == "KELL" || word == "BOBA_FETT" || word.starts_with("D_TROOP")) tell("boss");
    if (word == "D_TROOP3") tell("mohc");
  }
}

/// Follows every word of an ITM that names another, as a guess at how things are dropped. Nothing
/// when an object could be or drop an item whose file is not here.
std::optional<std::set<ItemId>> outlawsItems(const Scenery& scenery, const Roster& roster) {
  const FileStack& files = scenery.files.stack();
  const std::string player = "CIDJAMES";
  const bool hasGameItems = files.has(player + ".ITM");
  std::set<std::string> seen;
  std::vector<std::string> waiting;
  const auto follow = [&](const std::string& name) {
    if (seen.insert(name).second && files.has(name + ".ITM")) waiting.push_back(name);
  };
  follow(player);
  follow(scenery.level.name);
  for (const PlacedObject& object : roster.objects) {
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
    if (const auto id = item->number("USE_ID")) items.insert(static_cast<ItemId>(*id));
    for (const auto& [key, value] : item->data) follow(std::string{stemOf(value)});
  }
  return items;
}

} // namespace

Roster rosterOf(const Scenery& scenery) {
  const std::string name = scenery.files.objectsName();
  const FileStack& files = scenery.files.stack();
  if (!files.has(name)) return {};
  Diagnostics reportedAlready;
  auto objects = scenery.files.readObjects(reportedAlready);
  auto sectors = sectorsOf(scenery.level, objects);
  const auto pathOf = [](const File& file) { return file.name; };
  Roster roster{files.load(name, reportedAlready, pathOf).value_or(name)};
  roster.objects.swap(objects);
  roster.sectors.swap(sectors);
  placeThoseOnWalls(scenery.level, roster);
  return roster;
}

Population populationOf(const Scenery& scenery, const Roster& roster) {
  Population population{.items = std::set<ItemId>{}};
  for (const RosterIndex index : roster.objects.indices()) {
    const PlacedObject& object = roster.objects[index];
    if (!roster.sectors[index]) continue; // the game drops it
    population.occupied.insert(roster.sectors[index]);
    population.followsPaths |= !object.paths.empty();
    for (const std::string& logic : object.logics) {
      noteLogic(scenery, logic, population);
      if (logic.starts_with("GENERATOR")) population.generators.insert(roster.sectors[index]);
    }
  }
  if (scenery.level.dialect->game == Game::Outlaws)
    population.items = outlawsItems(scenery, roster);
  if (roster.file.empty()) { // a level that has no objects yet may come to have any
    for (const auto* logic : {"PLANS", "D_TROOP3"}) {
      if (scenery.level.dialect->game == Game::DarkForces) noteLogic(scenery, logic, population);
    }
    population.items.reset();
  }
  return population;
}

void checkObjects(const Review& review, const Roster& roster) {
  const Geometry geometry{review.level};
  for (const RosterIndex index : roster.objects.indices()) {
    const PlacedObject& object = roster.objects[index];
    if (roster.sectors[index]) {
      if (object.sector) checkInsideOwnSector(review, geometry, roster, index);
    } else if (object.sector) {
      review.report(rules::objectSector, roster.spotOf(index),
                    "no sector has the id {:X}, so the game drops {}",
                    static_cast<std::uint32_t>(*object.sector), nameOf(object));
    } else {
      review.report(rules::objectOutside, roster.spotOf(index),
                    "{} is between the floor and ceiling of no sector, so the game drops it",
                    nameOf(object));
    }
  }
  checkObjectAddresses(review, roster);
  checkStart(review, roster);
}

} // namespace adjoin
