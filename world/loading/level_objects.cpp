#include "world/loading/level_objects.hpp"

#include "world/geometry/shapes.hpp"
#include "world/loading/object_classifier.hpp"
#include "world/player/physics.hpp"

#include <algorithm>
#include <unordered_map>

namespace adjoin {
namespace {

using Kind = PlacedObject::Kind;

/// The objects that the game keeps: those that exist on the difficulty and lie in a sector.
std::vector<ObjectDef> objectsInSectors(const Geometry& geometry,
                                        const std::vector<PlacedObject>& objects,
                                        ObjectOptions options) {
  const std::vector<SectorIndex> sectors = sectorsOf(geometry.level(), objects);
  std::vector<ObjectDef> defs;
  for (std::size_t i = 0; i < objects.size(); ++i) {
    const PlacedObject& object = objects[i];
    const bool isStart = object.kind == Kind::Player || object.kind == Kind::OtherStart;
    if (!isStart && (!options.withObjects || !object.existsOn(options.difficulty))) continue;
    if (sectors[i]) defs.push_back({object, sectors[i]});
  }
  return defs;
}

/// The last player for the difficulty, else any start, else the largest sector. This is a guess.
ObjectDef choosePlayerStart(const std::vector<ObjectDef>& defs, const Geometry& geometry,
                            Difficulty difficulty) {
  const ObjectDef* best = nullptr;
  int bestRank = 0;
  for (const ObjectDef& def : defs) {
    const PlacedObject& object = def.placed;
    const int rank = object.kind == Kind::Player
                         ? (object.existsOn(difficulty) ? 3 : 2)
                         : static_cast<int>(object.kind == Kind::OtherStart);
    if (rank > bestRank || (rank == bestRank && rank > 1)) {
      best = &def;
      bestRank = rank;
    }
  }
  if (best != nullptr) return *best;

  const auto usableArea = [&](SectorIndex index) {
    const Sector& sector = geometry.sector(index);
    const bool usable =
        sector.ceiling.height > sector.floor.height && !geometry.walls(index).empty();
    return usable ? geometry.bounds(index).area() : 0;
  };
  const SectorIndex largest = std::ranges::max(geometry.level().sectors.indices(), {}, usableArea);
  const MapPoint location = pointInside(geometry, largest);
  return {{.position = atHeight(location, floorAt(geometry, largest, location))}, largest};
}

} // namespace

std::vector<SectorIndex> sectorsOf(const Level& level, const std::vector<PlacedObject>& objects) {
  if (level.dialect->game == Game::DarkForces) {
    std::vector<glm::dvec3> positions(objects.size());
    std::ranges::transform(objects, positions.begin(), &PlacedObject::position);
    return sectorsAt(Geometry{level}, positions);
  }
  std::unordered_map<Id, SectorIndex> byId;
  for (const SectorIndex sector : level.info.indices()) {
    byId.try_emplace(level.info[sector].id, sector);
  }
  std::vector<SectorIndex> sectors(objects.size());
  std::ranges::transform(objects, sectors.begin(), [&](const PlacedObject& object) {
    return object.sector ? byId[*object.sector] : SectorIndex{};
  });
  return sectors;
}

LevelObjects levelObjectsOf(const Level& level, const std::vector<PlacedObject>& objects,
                            ObjectOptions options, ObjectArtLoader& artLoader) {
  const Geometry geometry{level};
  const PlayerDimensions dimensions = playerDimensionsOf(level.dialect->game);
  const std::vector<ObjectDef> defs = objectsInSectors(geometry, objects, options);

  ObjectDef player = choosePlayerStart(defs, geometry, options.difficulty);
  player.placed.kind = Kind::Player;
  player.radius = dimensions.radius;
  player.height = dimensions.height;

  LevelObjects result;
  glm::dvec3 eye = player.placed.position;
  const double floor = floorAt(geometry, player.sector, onMap(eye));
  const double ceiling = ceilingAt(geometry, player.sector, onMap(eye));
  constexpr double headroom = 0.1;
  eye.y =
      std::min(std::max(eye.y, floor) + dimensions.eyeHeight, std::max(ceiling - headroom, floor));
  result.start = {eye, player.placed.angles.y, 0, player.sector};
  if (!options.withObjects) return result;

  ObjectClassifier classifier{level.dialect->game, artLoader};
  result.player = result.defs.add(player);
  for (const ObjectDef& def : defs) {
    if (def.placed.kind != Kind::Player && def.placed.existsOn(options.difficulty)) {
      classifier.classify(result.defs[result.defs.add(def)]);
    }
  }
  return result;
}

} // namespace adjoin
