#include "world/geometry/shapes.hpp"
#include "world/loading/dark_forces_logics.hpp"
#include "world/objects/objects.hpp"
#include "world/player/aiming.hpp"
#include "world/player/collision.hpp"
#include "world/player/player.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// Whether a line from `from` reaches the object's feet or its top.
bool isExposed(const World& world, ObjectIndex object, SectorIndex sector, const glm::dvec3& from) {
  constexpr double inset = 0.05; // clear of the floor or ceiling that it touches
  const Body& body = world.bodies[object];
  const auto [bottom, top] = world.heightRangeOf(object);
  return std::ranges::any_of(std::array{bottom + inset, top - inset}, [&](double y) {
    return hasClearLine(world.geometry, sector, from, body.sector,
                        atHeight(onMap(body.position), y));
  });
}

/// The games put a dropped item a little to the north-east. Here it never leaves the sector,
/// because an enemy that cannot walk would otherwise lose it over the same ledge every time.
void drop(World& world, const Body& from, ObjectIndex item) {
  const Geometry& geometry = world.geometry;
  if (geometry.sector(from.sector).secondAltitude > 0) return; // Dark Forces' water swallows it
  const double offset = geometry.dialect().game == Game::Outlaws ? 1.5 : 2;
  glm::dvec3 place = from.position + glm::dvec3{offset, 0, offset};
  if (!encloses(geometry, from.sector, onMap(place))) place = from.position;
  place.y = gapIn(geometry, from.sector, place).floor;
  spawn(world, item, from.sector, place);
}

/// Sanchez and Two Feathers appear once more than four enemies in five are dead, at the nearest of
/// their places that the player cannot see.
void revealBoss(World& world) {
  const LevelObjects& objects = world.levelAssets().objects;
  if (objects.bossPlaces.empty() || world.objects.bossHasAppeared ||
      world.objects.kills * 5 <= objects.enemyCount * 4) {
    return;
  }
  const Pose eye = playerEye(world);
  const ObjectIndex boss = std::ranges::min(objects.bossPlaces, {}, [&](ObjectIndex each) {
    const ObjectDef& def = objects.defs[each];
    const glm::dvec3 middle = def.placed.position + glm::dvec3{0, def.height / 2, 0};
    return std::pair{hasClearLine(world.geometry, eye.sector, eye.eye, def.sector, middle),
                     glm::distance(eye.onMap(), onMap(middle))};
  });
  world.objects.bossHasAppeared = true;
  spawn(world, boss, objects.defs[boss].sector, objects.defs[boss].placed.position);
}

void leaveRemains(World& world, ObjectIndex object, const Mortal& mortal) {
  Body& body = world.bodies[object];
  if (!world.defOf(object).hasAction(mortal.corpse)) {
    if (mortal.kind != Mortal::Kind::Scenery) removeObject(world, object);
    return;
  }
  if (world.geometry.dialect().game == Game::DarkForces) {
    body.action = mortal.corpse;
    body.actionStart.reset();
  }
  if (!mortal.isLiving()) return;
  body.height = 0;
  body.position.y = gapIn(world.geometry, body.sector, body.position).floor;
}

} // namespace

void hit(TickContext& context, ObjectIndex object) {
  World& world = context.world;
  const ObjectDef& def = world.defOf(object);
  if (const auto* prop = def.as<Prop>(); prop != nullptr && prop->takesShots)
    nudgeProp(world, object);
  const auto* mortal = def.as<Mortal>();
  Body& body = world.bodies[object];
  if (mortal == nullptr || body.life != Life::Alive || !body.sector) return;

  context.trace(object, Outcome::Killed);
  body.life = Life::Dying;
  body.passable = mortal->kind != Mortal::Kind::Scenery;
  world.player.wake(); // the player may have stood on it
  if (def.hasAction(mortal->dying)) playAction(world, object, mortal->dying);
  if (mortal->isLiving()) context.play(mortal->sound, body.position);
  if (mortal->blastRange > 0)
    schedule(world, {ticksFromNow(world, mortal->fuse), object, ObjectTimer::Kind::Explode});
  schedule(world, {ticksFromNow(world, mortal->dyingTime), object, ObjectTimer::Kind::FinishDying});
}

std::size_t explode(TickContext& context, SectorIndex sector, const glm::dvec3& centre,
                    double range) {
  constexpr double mineRange = 10;
  constexpr double offFloor = 0.05;
  World& world = context.world;
  const glm::dvec3 from = centre + glm::dvec3{0, offFloor, 0};
  std::size_t lookedAt = 0;
  // Objects come first, so that a wall which this explosion opens still shelters them.
  for (const SectorIndex near : sectorsWithin(world.geometry, sector, onMap(centre), range)) {
    world.bodies.forEachIn(near, [&](ObjectIndex object) {
      ++lookedAt;
      const Body& body = world.bodies[object];
      if (body.life != Life::Alive) return;
      const auto* mortal = world.defOf(object).as<Mortal>();
      if (mortal == nullptr && world.defOf(object).as<Prop>() == nullptr) return;
      const bool isMine = mortal != nullptr && mortal->kind == Mortal::Kind::Mine;
      if (glm::distance(body.position, centre) < (isMine ? mineRange : range) &&
          isExposed(world, object, sector, from)) {
        hit(context, object);
      }
    });
  }
  for (const auto& [event, address, actor] : explosionEvents(world, sector, centre, range))
    raise(context, event, address, actor);
  return lookedAt;
}

void finishDying(TickContext& context, ObjectIndex object) {
  World& world = context.world;
  const ObjectDef& def = world.defOf(object);
  const Mortal& mortal = *def.as<Mortal>();
  world.bodies[object].life = Life::Dead;
  for (const ObjectIndex item : def.offspring) drop(world, world.bodies[object], item);
  leaveRemains(world, object, mortal);
  releaseFromGenerator(world, object);
  if (mortal.kind == Mortal::Kind::Enemy) {
    ++world.objects.kills;
    revealBoss(world);
  }
  world.complete |= mortal.trigger == DeathTrigger::EndOfLevel;
  if (const SectorIndex sector =
          world.levelAssets().addresses.sectorNamed(sectorNameOf(mortal.trigger))) {
    raise(context, {}, Address::of(sector), Actor::Nobody);
  }
}

void tripMines(TickContext& context) {
  constexpr double reach = 20;
  const World& world = context.world;
  for (const ObjectIndex mine : world.levelAssets().objects.mines) {
    const Body& body = world.bodies[mine];
    const glm::dvec3 apart = playerBody(world).position - body.position;
    if (body.life != Life::Alive || !body.sector || std::abs(apart.y) > reach ||
        glm::length(onMap(apart)) > reach) {
      continue;
    }
    const Pose eye = playerEye(world);
    if (isExposed(world, mine, eye.sector, eye.eye)) hit(context, mine);
  }
}

} // namespace adjoin
