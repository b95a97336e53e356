#include "world/player/aiming.hpp"

#include "world/geometry/map_line.hpp"
#include "world/geometry/ray.hpp"
#include "world/player/player.hpp"

namespace adjoin {
namespace {

/// A wall with a sign responds only on the sign. Any other wall responds everywhere.
bool respondsAt(const World& world, WallRef ref, const glm::dvec3& point) {
  constexpr double margin = 0.5;
  const auto size = signSize(world, ref);
  if (!size) return true;
  const SignPlace sign = signPlace(world.geometry, ref);
  const Segment wall = segmentOf(world.geometry, ref);
  const glm::dvec2 corner{sign.along, sign.bottom};
  return Bounds{corner - margin, corner + *size + margin}.contains(
      {glm::dot(onMap(point) - wall.left, wall.direction()), point.y});
}

/// The mirrors of a wall. If `open` is a sector, only the mirror in that sector.
std::vector<WallRef> mirrorsAt(const Geometry& geometry, WallRef ref, SectorIndex open) {
  const Wall& wall = geometry.wall(ref);
  std::vector<WallRef> mirrors;
  for (const WallRef mirror : {wall.adjoin, wall.lowerAdjoin}) {
    if (mirror && (!open || mirror.sector == open)) mirrors.push_back(mirror);
  }
  return mirrors;
}

SectorIndex openingAt(const Geometry& geometry, WallRef ref, const glm::dvec3& point) {
  for (const WallRef mirror : mirrorsAt(geometry, ref, {})) {
    if (point.y > floorAt(geometry, mirror.sector, onMap(point)) &&
        point.y < ceilingAt(geometry, mirror.sector, onMap(point))) {
      return mirror.sector;
    }
  }
  return {};
}

void addWallEvents(const World& world, WallRef ref, const glm::dvec3& point, EventBits event,
                   Actor actor, std::vector<WorldEvent>& out) {
  if (respondsAt(world, ref, point)) out.push_back({event, Address::of(ref), actor});
  const Geometry& geometry = world.geometry;
  for (const WallRef mirror : mirrorsAt(geometry, ref, openingAt(geometry, ref, point))) {
    if (respondsAt(world, mirror, point)) {
      out.push_back({onMirror(event), Address::of(mirror), actor});
    }
  }
}

double nudgeReach(const Geometry& geometry) {
  return geometry.dialect().game == Game::Outlaws ? 5 : 4;
}

bool stopsShots(const Geometry& geometry, const RayExit& exit) {
  if (!exit.next) return true;
  if (!exit.surface.wall) return false;
  const Wall& wall = geometry.wall(exit.surface.wallRef());
  const PassageFlags& passage = geometry.dialect().passage;
  const WallBits flags = wall.flags.at(passage.word);
  // That a visible fence in Outlaws stops shots unless flagged to let them by is a guess.
  const bool isVisibleFence = !passage.passesShots.none() && flags.has(passage.blocksWalking) &&
                              wall.has(geometry.dialect().wall.midOverOpening);
  return flags.has(passage.blocksShots) || (isVisibleFence && !flags.has(passage.passesShots));
}

/// How far along a ray it enters the upright cylinder of an object. Infinite when it misses.
double distanceInto(const World& world, ObjectIndex object, const glm::dvec3& from,
                    const glm::dvec3& direction) {
  constexpr double tiny = 1e-12; // keeps a level or upright ray from dividing by zero
  const double radius = world.defOf(object).radius;
  const Body& body = world.bodies[object];
  if (radius <= 0 || body.passable || object == world.player.body) return HUGE_VAL;
  const MapPoint offset = onMap(body.position - from);
  const double flat = std::max(glm::dot(onMap(direction), onMap(direction)), tiny);
  const double closest = glm::dot(offset, onMap(direction)) / flat;
  const double chord = closest * closest - (glm::dot(offset, offset) - radius * radius) / flat;
  if (chord < 0) return HUGE_VAL;

  const auto [bottom, top] = world.heightRangeOf(object);
  const double rise = std::abs(direction.y) < tiny ? tiny : direction.y;
  const double atBottom = (bottom - from.y) / rise;
  const double atTop = (top - from.y) / rise;
  const double entry = std::max(closest - std::sqrt(chord), std::min(atBottom, atTop));
  const double exit = std::min(closest + std::sqrt(chord), std::max(atBottom, atTop));
  // The player can stand inside an enemy, and then hits it only when facing its axis.
  return entry > exit || exit < 0 || (entry < 0 && closest < 0) ? HUGE_VAL : std::max(entry, 0.0);
}

} // namespace

std::optional<glm::dvec2> signSize(const World& world, WallRef wall) {
  const TextureSet& textures = world.levelAssets().textures;
  const PictureIndex picture =
      textures.pictureOf(world.geometry.wall(wall).mapping(WallPart::Sign));
  if (!picture) return std::nullopt;
  const auto& image = textures.pictures[picture].image;
  return image ? glm::dvec2{image->width, image->height} / texelsPerUnit
               : glm::dvec2{missingSignSize};
}

Pose playerHand(const World& world) {
  constexpr double outlawsHandHeight = 0.75; // fraction of the body's height
  Pose hand = playerEye(world);
  if (world.geometry.dialect().game == Game::Outlaws) {
    const Body& body = playerBody(world);
    hand.eye.y = body.position.y + body.height * outlawsHandHeight;
  }
  return hand;
}

std::vector<WorldEvent> nudgeEvents(const World& world, const Pose& hand) {
  const Geometry& geometry = world.geometry;
  std::vector<WorldEvent> out{{events::nudge, Address::of(hand.sector), Actor::Player}};
  const Segment line{hand.onMap(), hand.onMap() + headingOf(hand.yaw) * nudgeReach(geometry)};
  followWalls(geometry, hand.sector, line, [&](const WallHit& hit) {
    const glm::dvec3 point = atHeight(hit.point, hand.eye.y);
    addWallEvents(world, hit.wall, point, events::nudge, Actor::Player, out);
    const SectorIndex open = openingAt(geometry, hit.wall, point);
    for (const WallRef mirror : mirrorsAt(geometry, hit.wall, open)) {
      out.push_back({events::nudgeBack, Address::of(mirror.sector), Actor::Player});
    }
    return open;
  });
  return out;
}

ObjectIndex propWithinReach(const World& world, const Pose& hand) {
  constexpr double stoop = 6; // how far above or below the hand a prop may be is a guess
  double nearest = nudgeReach(world.geometry);
  ObjectIndex found;
  for (const SectorIndex sector :
       sectorsWithin(world.geometry, hand.sector, hand.onMap(), nearest)) {
    world.bodies.forEachIn(sector, [&](ObjectIndex object) {
      if (world.defOf(object).as<Prop>() == nullptr) return;
      const auto [bottom, top] = world.heightRangeOf(object);
      const double middle = (bottom + top) / 2;
      const double distance = distanceInto(world, object, atHeight(hand.onMap(), middle),
                                           atHeight(headingOf(hand.yaw), 0));
      const glm::dvec3 touched = atHeight(onMap(world.bodies[object].position),
                                          std::clamp(hand.eye.y, std::min(bottom + 0.1, top), top));
      if (distance < nearest && std::abs(touched.y - hand.eye.y) < stoop &&
          hasClearLine(world.geometry, hand.sector, hand.eye, sector, touched)) {
        nearest = distance;
        found = object;
      }
    });
  }
  return found;
}

Shot shotFrom(const World& world, const Pose& eye) {
  constexpr double range = 10'000;
  constexpr double shortOfHit = 0.01;
  const Geometry& geometry = world.geometry;
  const PassageFlags& passage = geometry.dialect().passage;
  const glm::dvec3 forward = eye.forward();
  Shot shot{{}, eye.sector, eye.eye};
  // An object can reach into the next sector, so the nearest is kept until the ray gets that far.
  std::pair<double, ObjectIndex> nearest{HUGE_VAL, {}};
  Ray ray{geometry, eye.sector, eye.eye, eye.eye + forward * range};
  while (const auto exit = ray.next()) {
    shot.sector = exit->surface.sector;
    world.bodies.forEachIn(shot.sector, [&](ObjectIndex object) {
      nearest = std::min(nearest, {distanceInto(world, object, eye.eye, forward), object});
    });
    const double travelled = exit->fraction * range;
    if (nearest.first <= travelled) {
      shot.object = nearest.second;
      shot.end = eye.eye + forward * (nearest.first - shortOfHit);
      if (!encloses(geometry, shot.sector, onMap(shot.end)))
        shot.end = world.bodies[shot.object].position + glm::dvec3{0, shortOfHit, 0};
      break;
    }
    shot.end = exit->point - forward * shortOfHit;
    if (!exit->surface.wall) continue;
    const WallRef wall = exit->surface.wallRef();
    if (stopsShots(geometry, *exit)) {
      addWallEvents(world, wall, exit->point, events::shot, Actor::Projectile, shot.events);
      break;
    }
    const WallBits flags = geometry.wall(wall).flags.at(passage.word);
    if (flags.has(passage.blocksWalking) && flags.has(passage.passesShots)) {
      shot.events.push_back(
          {events::shot | events::crossFront, Address::of(wall), Actor::Projectile});
    }
  }
  return shot;
}

std::vector<WorldEvent> explosionEvents(const World& world, SectorIndex sector,
                                        const glm::dvec3& centre, double range) {
  const Geometry& geometry = world.geometry;
  const bool isOutlaws = geometry.dialect().game == Game::Outlaws;
  // Dark Forces uses an eighth of the blast's range. That Outlaws uses the whole, for both of its
  // events, is a guess.
  const double reach = isOutlaws ? range : range / 8;
  const Actor actor = isOutlaws ? Actor::Projectile : Actor::Nobody;
  const EventBits onSector = isOutlaws ? events::explosion | events::blast : events::explosion;

  std::vector<WorldEvent> out;
  for (const SectorIndex here : sectorsWithin(geometry, sector, onMap(centre), reach)) {
    out.push_back({onSector, Address::of(here), actor});
    if (!isOutlaws) continue;
    for (const WallIndex index : indicesBelow<WallIndex>(geometry.walls(here).size())) {
      if (contactWith(segmentOf(geometry, {here, index}), onMap(centre), reach))
        out.push_back({events::blast, Address::of({here, index}), actor});
    }
  }
  return out;
}

std::vector<SectorIndex> sectorsWithin(const Geometry& geometry, SectorIndex sector,
                                       MapPoint centre, double reach) {
  std::vector<SectorIndex> reached{sector};
  for (std::size_t next = 0; next < reached.size();) {
    const SectorIndex here = reached[next++];
    for (const WallIndex index : indicesBelow<WallIndex>(geometry.walls(here).size())) {
      const WallRef wall{here, index};
      if (!contactWith(segmentOf(geometry, wall), centre, reach)) continue;
      for (const WallRef mirror : mirrorsAt(geometry, wall, {})) addOnce(reached, mirror.sector);
    }
  }
  return reached;
}

bool hasClearLine(const Geometry& geometry, SectorIndex fromSector, const glm::dvec3& from,
                  SectorIndex toSector, const glm::dvec3& to) {
  constexpr double onWall = 0.001; // objects often stand exactly on one
  Ray ray{geometry, fromSector, from, to};
  while (const auto exit = ray.next()) {
    if (stopsShots(geometry, *exit))
      return exit->surface.sector == toSector && glm::distance(exit->point, to) < onWall;
  }
  const SectorIndex end = ray.sector();
  return end == toSector ||
         (end &&
          std::ranges::count(sectorsWithin(geometry, end, onMap(to), onWall), toSector) != 0);
}

} // namespace adjoin
