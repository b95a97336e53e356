#include "world/player/aiming.hpp"

#include "world/geometry/map_line.hpp"
#include "world/geometry/ray.hpp"

namespace adjoin {
namespace {

/// A wall with a sign responds only on the sign. Any other wall responds everywhere.
bool respondsAt(const World& world, WallRef ref, const glm::dvec3& point) {
  constexpr double margin = 0.5;
  const TextureSet& textures = world.levelAssets().textures;
  const PictureIndex picture = textures.pictureOf(world.geometry.wall(ref).mapping(WallPart::Sign));
  if (!picture) return true;
  const auto& image = textures.pictures[picture].image;
  const glm::dvec2 size =
      image ? glm::dvec2{image->width, image->height} / texelsPerUnit : glm::dvec2{missingSignSize};

  const SignPlace sign = signPlace(world.geometry, ref);
  const Segment wall = segmentOf(world.geometry, ref);
  const glm::dvec2 corner{sign.along, sign.bottom};
  return Bounds{corner - margin, corner + size + margin}.contains(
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

} // namespace

std::vector<WorldEvent> nudgeEvents(const World& world, const Pose& hand) {
  const Geometry& geometry = world.geometry;
  const double reach = geometry.dialect().game == Game::Outlaws ? 5 : 4;
  std::vector<WorldEvent> out{{events::nudge, Address::of(hand.sector), Actor::Player}};
  const Segment line{hand.onMap(), hand.onMap() + headingOf(hand.yaw) * reach};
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

Shot shotFrom(const World& world, const Pose& eye) {
  constexpr double range = 10'000;
  constexpr double shortOfHit = 0.01;
  const Geometry& geometry = world.geometry;
  const PassageFlags& passage = geometry.dialect().passage;
  Shot shot{{}, eye.sector, eye.eye};
  Ray ray{geometry, eye.sector, eye.eye, eye.eye + eye.forward() * range};
  while (const auto exit = ray.next()) {
    shot.sector = exit->surface.sector;
    shot.end = exit->point - eye.forward() * shortOfHit;
    if (!exit->surface.wall) continue;
    const WallRef wall = exit->surface.wallRef();
    const WallBits flags = geometry.wall(wall).flags.at(passage.word);
    // That Outlaws' fences stop shots unless flagged to let them by is a guess.
    const bool isFence = !passage.passesShots.none() && flags.has(passage.blocksWalking);
    if (!exit->next || flags.has(passage.blocksShots) ||
        (isFence && !flags.has(passage.passesShots))) {
      addWallEvents(world, wall, exit->point, events::shot, Actor::Projectile, shot.events);
      break;
    }
    if (isFence) {
      shot.events.push_back(
          {events::shot | events::crossFront, Address::of(wall), Actor::Projectile});
    }
  }
  return shot;
}

std::vector<WorldEvent> explosionEvents(const World& world, SectorIndex sector,
                                        const glm::dvec3& centre) {
  const Geometry& geometry = world.geometry;
  const bool isOutlaws = geometry.dialect().game == Game::Outlaws;
  // Dark Forces uses an eighth of a weapon's blast range, here a thermal detonator's. Outlaws'
  // range, and that it is the same for both of its events, are guesses.
  const double reach = isOutlaws ? 10 : 30.0 / 8;
  const Actor actor = isOutlaws ? Actor::Projectile : Actor::Nobody;
  const EventBits onSector = isOutlaws ? events::explosion | events::blast : events::explosion;

  std::vector<WorldEvent> out;
  std::vector<SectorIndex> reached{sector};
  for (std::size_t next = 0; next < reached.size();) {
    const SectorIndex here = reached[next++];
    out.push_back({onSector, Address::of(here), actor});
    for (const WallIndex index : indicesBelow<WallIndex>(geometry.walls(here).size())) {
      const WallRef wall{here, index};
      if (!contactWith(segmentOf(geometry, wall), onMap(centre), reach)) continue;
      if (isOutlaws) out.push_back({events::blast, Address::of(wall), actor});
      for (const WallRef mirror : mirrorsAt(geometry, wall, {})) addOnce(reached, mirror.sector);
    }
  }
  return out;
}

} // namespace adjoin
