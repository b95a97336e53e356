#include "world/stage/cast.hpp"

#include "world/geometry/shapes.hpp"
#include "world/player/build.hpp"
#include "world/stage/roles.hpp"

#include <algorithm>
#include <unordered_map>

namespace adjoin {
namespace {

using Kind = PlacedObject::Kind;

/// The objects that the game keeps: those that exist on the difficulty and lie in a sector.
std::vector<Prop> place(const Geometry& geometry, const std::vector<PlacedObject>& objects,
                        CastOptions options) {
  const Level& level = geometry.level();
  std::unordered_map<Id, SectorIndex> byId;
  if (level.dialect->game == Game::Outlaws) {
    for (const SectorIndex sector : level.info.indices())
      byId.try_emplace(level.info[sector].id, sector);
  }

  std::vector<Prop> props;
  for (const PlacedObject& object : objects) {
    const bool isStart = object.kind == Kind::Player || object.kind == Kind::OtherStart;
    if (!isStart && (!options.withObjects || !object.existsOn(options.difficulty))) continue;
    SectorIndex sector;
    if (!object.sector) {
      sector = sectorAt(geometry, object.position);
    } else if (const auto found = byId.find(*object.sector); found != byId.end()) {
      sector = found->second;
    }
    if (sector) props.push_back({object, sector});
  }
  return props;
}

/// The last player for the difficulty, else any start, else the largest sector. This is a guess.
Prop playerAmong(const std::vector<Prop>& props, const Geometry& geometry, Difficulty difficulty) {
  const Prop* best = nullptr;
  int bestRank = 0;
  for (const Prop& prop : props) {
    const PlacedObject& object = prop.placed;
    const int rank = object.kind == Kind::Player
                         ? (object.existsOn(difficulty) ? 3 : 2)
                         : static_cast<int>(object.kind == Kind::OtherStart);
    if (rank > bestRank || (rank == bestRank && rank > 1)) {
      best = &prop;
      bestRank = rank;
    }
  }
  if (best != nullptr) return *best;

  const auto roominess = [&](SectorIndex index) {
    const Sector& sector = geometry.sector(index);
    const bool usable =
        sector.ceiling.height > sector.floor.height && !geometry.walls(index).empty();
    return usable ? geometry.bounds(index).area() : 0;
  };
  const SectorIndex largest = std::ranges::max(geometry.level().sectors.indices(), {}, roominess);
  const MapPoint spot = pointInside(geometry, largest);
  return {{.position = atHeight(spot, floorAt(geometry, largest, spot))}, largest};
}

} // namespace

Cast castOf(const Level& level, const std::vector<PlacedObject>& objects, CastOptions options,
            Wardrobe& wardrobe) {
  const Geometry geometry{level};
  const PlayerBuild build = playerBuildOf(level.dialect->game);
  const std::vector<Prop> props = place(geometry, objects, options);

  Prop player = playerAmong(props, geometry, options.difficulty);
  player.placed.kind = Kind::Player;
  player.radius = build.radius;
  player.height = build.height;

  Cast cast;
  glm::dvec3 eye = player.placed.position;
  const double floor = floorAt(geometry, player.sector, onMap(eye));
  const double ceiling = ceilingAt(geometry, player.sector, onMap(eye));
  constexpr double headroom = 0.1;
  eye.y = std::min(std::max(eye.y, floor) + build.eyeHeight, std::max(ceiling - headroom, floor));
  cast.start = {eye, player.placed.angles.y, 0, player.sector};
  if (!options.withObjects) return cast;

  Roles roles{level.dialect->game, wardrobe};
  cast.player = cast.props.add(player);
  for (const Prop& prop : props) {
    if (prop.placed.kind != Kind::Player && prop.placed.existsOn(options.difficulty)) {
      roles.assign(cast.props[cast.props.add(prop)]);
    }
  }
  return cast;
}

} // namespace adjoin
