#include "world/player/surroundings.hpp"

#include "world/player/player.hpp"

namespace adjoin {
namespace {

void standOn(Surroundings& found, double floor, SectorIndex sector) {
  if (floor <= found.gap.floor) return;
  found.gap.floor = floor;
  found.footing = sector;
}

/// `offset` runs from the nearest point of something solid to the body's axis. When the axis
/// touches it, `outwards` says which way is out.
void bump(Surroundings& found, double radius, MapPoint offset, MapPoint outwards) {
  const double distance = glm::length(offset);
  if (radius - distance <= found.maxDepth.depth) return;
  found.maxDepth = {radius - distance, distance > contactSlack ? offset / distance : outwards};
}

} // namespace

bool adjoinsBelow(const Geometry& geometry, SectorIndex sector) {
  const SectorIndex other = geometry.level().info[sector].verticalAdjoin;
  return other && geometry.sector(other).floor.height < geometry.sector(sector).floor.height;
}

Gap gapIn(const Geometry& geometry, SectorIndex sector, const glm::dvec3& feet) {
  constexpr double skyAllowance = 100; // Dark Forces' figure, and a guess for Outlaws
  constexpr double platformReach = 2;
  SectorIndex lower = sector;
  SectorIndex upper = sector;
  if (const SectorIndex other = geometry.level().info[sector].verticalAdjoin) {
    (adjoinsBelow(geometry, sector) ? lower : upper) = other;
  }
  const SectorFlags& flags = geometry.dialect().sector;
  const double drawnFloor = floorAt(geometry, lower, onMap(feet));
  Gap gap{drawnFloor, ceilingAt(geometry, upper, onMap(feet))};
  if (geometry.sector(lower).has(flags.pit)) gap.floor -= skyAllowance;
  if (geometry.sector(upper).has(flags.sky)) gap.ceiling += skyAllowance;

  const double second = geometry.sector(sector).secondAltitude;
  if (second >= 0) return {gap.floor - second, gap.ceiling};
  const double platform = drawnFloor - second;
  if (feet.y >= platform - platformReach) return {platform, gap.ceiling};
  return {gap.floor, std::min(platform, gap.ceiling)};
}

Stance playerStance(const World& world) {
  const Body& body = playerBody(world);
  return {body.sector, body.position};
}

Surveyor::Surveyor(const World& world, const Geometry& geometry)
    : world_{world}, geometry_{geometry}, build_{world.levelAssets().physics.build},
      height_{world.player.motion.stature + build_.headroom},
      stepHeight_{std::max(playerPhy(world).stepHeight, 0.0)} {}

double Surveyor::highestStep(const Stance& stance) const {
  double from = stance.feet.y;
  // That a swimmer with its head out climbs from the surface is a guess.
  if (adjoinsBelow(geometry_, stance.sector)) {
    from = std::max(from, floorAt(geometry_, stance.sector, onMap(stance.feet)));
  }
  return from + stepHeight_ + heightSlack;
}

WallRef Surveyor::wayThrough(WallRef ref, MapPoint point, const Stance& stance) const {
  const Wall& wall = geometry_.wall(ref);
  const PassageFlags& passage = geometry_.dialect().passage;
  const WallBits flags = wall.flags.at(passage.word);
  if (!wall.adjoin || flags.has(passage.blocksWalking)) return {};

  const glm::dvec3 feet = atHeight(point, stance.feet.y);
  const double ownCeiling = gapIn(geometry_, ref.sector, feet).ceiling;
  const auto& overlapped = world_.player.overlapped;
  for (const WallRef mirror : {wall.lowerAdjoin, wall.adjoin}) {
    if (!mirror) continue;
    const Gap beyond = gapIn(geometry_, mirror.sector, feet);
    if (beyond.floor > highestStep(stance) && !flags.has(passage.ignoresStep)) continue;
    // A gap that closes on the player's shoulder squeezes, and turns into a wall only when it is
    // well past crushing.
    const bool isIn = std::ranges::find(overlapped, mirror.sector) != overlapped.end();
    const double needed = (isIn ? build_.crouchedRoom() / 2 : height_) - heightSlack;
    if (beyond.ceiling - std::max(beyond.floor, feet.y) < needed) continue;
    if (beyond.floor <= feet.y + contactSlack || ownCeiling - beyond.floor >= needed) return mirror;
  }
  return {};
}

void Surveyor::meetWalls(SectorIndex sector, const Stance& stance, Surroundings& found) const {
  const MapPoint place = onMap(stance.feet);
  const WallBits morphs = geometry_.dialect().wall.morphs;
  const auto walls = geometry_.walls(sector);
  const auto vertices = geometry_.vertices(sector);
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const Wall& wall = walls[index.slot()];
    if (wall.has(morphs)) {
      for (const WallRef mirror : {wall.adjoin, wall.lowerAdjoin}) {
        if (mirror) addOnce(found.morphing, mirror.sector);
      }
    }
    const Segment segment = segmentOf(wall, vertices);
    const auto contact = contactWith(segment, place, build_.radius);
    if (!contact || cross(segment.right - segment.left, place - segment.left) > 0) continue;

    const SectorIndex next = wayThrough({sector, index}, *contact, stance).sector;
    if (!next) {
      bump(found, build_.radius, place - *contact, rightOf(segment.direction()));
      continue;
    }
    addOnce(found.overlapped, next);
    const Gap atWall = gapIn(geometry_, next, atHeight(*contact, stance.feet.y));
    // Taking the lower of the two keeps a ramp of several sectors smooth.
    standOn(found, std::min(atWall.floor, gapIn(geometry_, next, stance.feet).floor), next);
    found.gap.ceiling = std::min(found.gap.ceiling, atWall.ceiling);
  }
}

void Surveyor::meetObject(ObjectIndex object, const Stance& stance, Surroundings& found) const {
  const ObjectDef& def = world_.levelAssets().objects.defs[object];
  if (def.radius <= 0 || def.pickup || object == world_.player.body) return;
  const Body& body = world_.bodies[object];
  const MapPoint fromCentre = onMap(stance.feet - body.position);
  const MapPoint fromBox = fromCentre - glm::clamp(fromCentre, -def.radius, def.radius);
  if (glm::length(fromBox) >= build_.radius) return;

  const double bottom = body.position.y + std::min(body.height, 0.0); // it may hang
  const double top = bottom + std::abs(body.height);
  if (top <= highestStep(stance)) {
    standOn(found, top, body.sector);
  } else if (bottom >= stance.feet.y + height_ - heightSlack) {
    found.gap.ceiling = std::min(found.gap.ceiling, bottom);
  } else {
    bump(found, build_.radius, fromBox, {std::copysign(1.0, fromCentre.x), 0});
  }
}

Surroundings Surveyor::around(const Stance& stance) const {
  Surroundings found{.gap = gapIn(geometry_, stance.sector, stance.feet),
                     .footing = stance.sector,
                     .overlapped = {stance.sector}};
  // Meeting walls adds to the list.
  for (std::size_t next = 0; next < found.overlapped.size();) {
    const SectorIndex sector = found.overlapped[next++];
    meetWalls(sector, stance, found);
    const SectorIndex stacked = geometry_.level().info[sector].verticalAdjoin;
    for (const SectorIndex holder : {sector, stacked}) {
      world_.bodies.forEachIn(holder,
                              [&](ObjectIndex object) { meetObject(object, stance, found); });
    }
  }
  return found;
}

SectorIndex Surveyor::sectorUnder(const Stance& stance) const {
  const MapPoint place = onMap(stance.feet);
  if (encloses(geometry_, stance.sector, place)) return stance.sector;
  for (const SectorIndex sector : world_.player.overlapped) {
    for (const WallIndex index : indicesBelow<WallIndex>(geometry_.walls(sector).size())) {
      const SectorIndex next = wayThrough({sector, index}, place, stance).sector;
      if (next && encloses(geometry_, next, place)) return next;
    }
  }
  return {};
}

} // namespace adjoin
