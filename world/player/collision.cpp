#include "world/player/collision.hpp"

#include "world/player/player.hpp"
#include "world/player/rails.hpp"

namespace adjoin {
namespace {

void raiseFloorTo(Surroundings& found, double floor, SectorIndex sector) {
  if (floor <= found.gap.floor) return;
  found.gap.floor = floor;
  found.floorSector = sector;
}

/// A quick test that rules out most walls.
bool isToOneSideOf(const Bounds& area, const Segment& wall) {
  const auto& [left, right] = wall;
  return std::max(left.x, right.x) < area.low.x || std::min(left.x, right.x) > area.high.x ||
         std::max(left.y, right.y) < area.low.y || std::min(left.y, right.y) > area.high.y;
}

/// Adds the neighbours that could move the sector's walls.
void addMorphingNeighbours(const Geometry& geometry, SectorIndex sector, Surroundings& found) {
  if (!geometry.mayHaveMorphingWalls(sector)) return;
  const WallBits morphs = geometry.dialect().wall.morphs;
  for (const Wall& wall : geometry.walls(sector)) {
    if (!wall.has(morphs)) continue;
    for (const WallRef mirror : {wall.adjoin, wall.lowerAdjoin}) {
      if (mirror) addOnce(found.morphing, mirror.sector);
    }
  }
}

/// Keeps the deepest overlap. `offset` runs from the nearest point of a solid to the body's axis.
/// `outwards` is the direction to use when `offset` is zero.
void recordOverlap(Surroundings& found, double radius, MapPoint offset, MapPoint outwards) {
  const double distance = glm::length(offset);
  if (radius - distance <= found.deepestOverlap.depth) return;
  found.deepestOverlap = {radius - distance,
                          distance > contactTolerance ? offset / distance : outwards};
}

} // namespace

bool adjoinsBelow(const Geometry& geometry, SectorIndex sector) {
  const SectorIndex other = geometry.level().info[sector].verticalAdjoin;
  return other && geometry.sector(other).floor.height < geometry.sector(sector).floor.height;
}

bool isOpenPit(const Geometry& geometry, SectorIndex sector) {
  const LevelDialect& dialect = geometry.dialect();
  return dialect.game == Game::DarkForces && geometry.sector(sector).has(dialect.sector.pit);
}

Gap gapIn(const Geometry& geometry, SectorIndex sector, const glm::dvec3& feet) {
  constexpr double skyAllowance = 100; // Dark Forces' figure, and a guess for Outlaws
  constexpr double platformReach = 2;
  SectorIndex lower = sector;
  SectorIndex upper = sector;
  if (const SectorIndex other = geometry.level().info[sector].verticalAdjoin) {
    (adjoinsBelow(geometry, sector) ? lower : upper) = other;
  }
  const Sector& own = geometry.sector(sector);
  const Sector& below = lower == sector ? own : geometry.sector(lower);
  const Sector& above = upper == sector ? own : geometry.sector(upper);
  const double drawnFloor = heightAt(geometry, below.floor, onMap(feet));
  Gap gap{drawnFloor, heightAt(geometry, above.ceiling, onMap(feet))};
  if (isOpenPit(geometry, lower)) gap.floor -= skyAllowance;
  if (above.has(geometry.dialect().sector.sky)) gap.ceiling += skyAllowance;

  const double second = own.secondAltitude;
  if (second >= 0) return {gap.floor - second, gap.ceiling};
  const double platform = drawnFloor - second;
  if (feet.y >= platform - platformReach) return {platform, gap.ceiling};
  return {gap.floor, std::min(platform, gap.ceiling)};
}

BodyPosition playerPosition(const World& world) {
  const Body& body = playerBody(world);
  return {body.sector, body.position};
}

CollisionQuery::CollisionQuery(const World& world, const Geometry& geometry)
    : world_{world}, geometry_{geometry}, dimensions_{world.levelAssets().physics.dimensions},
      height_{world.player.motion.eyeHeight + dimensions_.headroom},
      stepHeight_{std::max(playerPhy(world).stepHeight, 0.0)} {}

double CollisionQuery::highestStep(const BodyPosition& position) const {
  double from = position.feet.y;
  // That a swimmer whose head is above water climbs from the surface is a guess.
  if (adjoinsBelow(geometry_, position.sector)) {
    from = std::max(from, floorAt(geometry_, position.sector, onMap(position.feet)));
  }
  return from + stepHeight_ + heightTolerance;
}

WallRef CollisionQuery::passableMirror(WallRef ref, MapPoint point,
                                       const BodyPosition& position) const {
  const Wall& wall = geometry_.wall(ref);
  const PassageFlags& passage = geometry_.dialect().passage;
  const WallBits flags = wall.flags.at(passage.word);
  if (!wall.adjoin || flags.has(passage.blocksWalking)) return {};
  if (world_.player.motion.railHeading && guidesRail(geometry_, ref)) return {};

  const glm::dvec3 feet = atHeight(point, position.feet.y);
  // The Force Engine wants less room above a step, to match DOS at a higher frame rate. A jump
  // into a low vent depends on it, because the player straightens up in the air.
  const double allowanceOnStep = geometry_.dialect().game == Game::DarkForces ? 0.5 : 0;
  const double ownCeiling = gapIn(geometry_, ref.sector, feet).ceiling;
  const auto& overlapped = world_.player.overlapped;
  for (const WallRef mirror : {wall.lowerAdjoin, wall.adjoin}) {
    if (!mirror) continue;
    const Gap beyond = gapIn(geometry_, mirror.sector, feet);
    if (beyond.floor > highestStep(position) && !flags.has(passage.ignoresStep)) continue;
    // A closing sector that the body already overlaps squeezes the player. The sector blocks like a
    // wall only when it is well past crushing height.
    const bool isIn = std::ranges::find(overlapped, mirror.sector) != overlapped.end();
    const double needed = (isIn ? dimensions_.crouchedRoom() / 2 : height_) - heightTolerance;
    if (beyond.ceiling - feet.y < needed) continue;
    if (beyond.floor <= feet.y + contactTolerance ||
        std::min(ownCeiling, beyond.ceiling) - beyond.floor >= needed - allowanceOnStep)
      return mirror;
  }
  return {};
}

void CollisionQuery::collideWithWalls(SectorIndex sector, const BodyPosition& position,
                                      Surroundings& found) const {
  const MapPoint place = onMap(position.feet);
  const double reach = dimensions_.radius + contactTolerance;
  const Bounds near{place - reach, place + reach};
  forEachWallNear(geometry_, sector, near, [&](WallIndex index, const Segment& segment) {
    if (isToOneSideOf(near, segment)) return;
    const auto contact = contactWith(segment, place, dimensions_.radius);
    if (!contact || cross(segment.right - segment.left, place - segment.left) > 0) return;

    const SectorIndex next = passableMirror({sector, index}, *contact, position).sector;
    if (!next) {
      recordOverlap(found, dimensions_.radius, place - *contact, rightOf(segment.direction()));
      return;
    }
    addOnce(found.overlapped, next);
    const Gap atWall = gapIn(geometry_, next, atHeight(*contact, position.feet.y));
    // Using the lower of the two floor heights keeps a ramp of several sectors smooth.
    raiseFloorTo(found, std::min(atWall.floor, gapIn(geometry_, next, position.feet).floor), next);
    found.gap.ceiling = std::min(found.gap.ceiling, atWall.ceiling);
  });
}

void CollisionQuery::collideWithObject(ObjectIndex object, const BodyPosition& position,
                                       Surroundings& found) const {
  const ObjectDef& def = world_.levelAssets().objects.defs[object];
  const Body& body = world_.bodies[object];
  if (!def.solid || def.radius <= 0 || body.passable) return;
  const MapPoint fromCentre = onMap(position.feet - body.position);
  const MapPoint fromBox = fromCentre - glm::clamp(fromCentre, -def.radius, def.radius);
  if (glm::length(fromBox) >= dimensions_.radius) return;

  const auto [bottom, top] = world_.heightRangeOf(object);
  if (top <= highestStep(position)) {
    raiseFloorTo(found, top, body.sector);
  } else if (bottom >= position.feet.y + height_ - heightTolerance) {
    found.gap.ceiling = std::min(found.gap.ceiling, bottom);
  } else {
    recordOverlap(found, dimensions_.radius, fromBox, {std::copysign(1.0, fromCentre.x), 0});
  }
}

Surroundings CollisionQuery::around(const BodyPosition& position) const {
  Surroundings found{.gap = gapIn(geometry_, position.sector, position.feet),
                     .floorSector = position.sector,
                     .overlapped = {position.sector}};
  // `collideWithWalls` appends to the list during this loop.
  for (std::size_t next = 0; next < found.overlapped.size();) {
    const SectorIndex sector = found.overlapped[next++];
    addMorphingNeighbours(geometry_, sector, found);
    collideWithWalls(sector, position, found);
    const SectorIndex stacked = geometry_.level().info[sector].verticalAdjoin;
    for (const SectorIndex holder : {sector, stacked}) {
      world_.bodies.forEachIn(
          holder, [&](ObjectIndex object) { collideWithObject(object, position, found); });
    }
  }
  return found;
}

SectorIndex CollisionQuery::sectorUnder(const BodyPosition& position) const {
  const MapPoint place = onMap(position.feet);
  if (encloses(geometry_, position.sector, place)) return position.sector;
  for (const SectorIndex sector : world_.player.overlapped) {
    for (const WallIndex index : indicesBelow<WallIndex>(geometry_.walls(sector).size())) {
      const SectorIndex next = passableMirror({sector, index}, place, position).sector;
      if (next && encloses(geometry_, next, place)) return next;
    }
  }
  return {};
}

} // namespace adjoin
