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
  const std::vector<SectorIndex> sectors = sectorsOf(geometry.level(), objects);
  std::vector<Prop> props;
  for (std::size_t i = 0; i < objects.size(); ++i) {
    const PlacedObject& object = objects[i];
    const bool isStart = object.kind == Kind::Player || object.kind == Kind::OtherStart;
    if (!isStart && (!options.withObjects || !object.existsOn(options.difficulty))) continue;
    if (sectors[i]) props.push_back({object, sectors[i]});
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
