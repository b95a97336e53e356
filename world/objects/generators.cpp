#include "formats/core/limits.hpp"
#include "world/geometry/map_line.hpp"
#include "world/geometry/shapes.hpp"
#include "world/objects/objects.hpp"
#include "world/player/aiming.hpp"
#include "world/player/player.hpp"

#include <algorithm>

namespace adjoin {
namespace {

const Generator& generatorAt(const World& world, ObjectIndex object) {
  return *world.defOf(object).as<Generator>();
}

bool isInUse(const Body& body) { return body.sector && body.life != Life::Dead; }

std::ptrdiff_t aliveOf(const World& world, ObjectIndex generator) {
  return std::ranges::count_if(world.defOf(generator).offspring,
                               [&](ObjectIndex made) { return isInUse(world.bodies[made]); });
}

void tryAt(World& world, ObjectIndex object, Ticks due) {
  Ticks& kept = world.objects.generators[object].due;
  world.objects.timers.erase({kept, object, ObjectTimer::Kind::Generate});
  kept = schedule(world, {due, object, ObjectTimer::Kind::Generate});
}

void restartInterval(World& world, ObjectIndex object) {
  const GeneratorRules& rules = generatorAt(world, object).rules;
  const double share =
      static_cast<double>(world.objects.random()) / std::minstd_rand::max() * 2 - 1;
  tryAt(world, object, ticksFromNow(world, rules.interval + rules.variation * share));
}

/// Dark Forces' generators keep time while they are off or full, so the next try is a whole number
/// of intervals after the last.
void resumeInterval(World& world, ObjectIndex object) {
  const Ticks late = world.now - world.objects.generators[object].due;
  if (late < Ticks{}) return;
  const Ticks next = ticksFromNow(world, generatorAt(world, object).rules.interval);
  const Ticks interval = std::max(next - world.now, Ticks{1});
  tryAt(world, object, next - Ticks{late.count % interval.count});
}

/// Dark Forces looks from above the generator at the player's feet and eye. It tests heights only
/// at walls, and sees through a wall that stops shots.
bool isInSightInDarkForces(const World& world, const Body& body) {
  constexpr double lookoutHeight = 7;
  const double from = body.position.y + lookoutHeight;
  const Geometry& geometry = world.geometry;
  const Body& player = playerBody(world);
  const Segment line{onMap(body.position), onMap(player.position)};
  return std::ranges::any_of(std::array{player.position.y, playerEye(world).eye.y}, [&](double to) {
    const auto pass = [&](const WallHit& hit) {
      const double height = from + (to - from) * hit.fraction;
      const auto holds = [&](SectorIndex sector) {
        return height >= floorAt(geometry, sector, hit.point) &&
               height <= ceilingAt(geometry, sector, hit.point);
      };
      const SectorIndex next = geometry.wall(hit.wall).adjoin.sector;
      return next && holds(hit.wall.sector) && holds(next) ? next : SectorIndex{};
    };
    return followWalls(geometry, body.sector, line, pass) == player.sector;
  });
}

bool suitsPlayer(const World& world, const Body& body, const GeneratorRules& rules) {
  constexpr double headHeight = 6;
  const glm::dvec3 apart = playerBody(world).position - body.position;
  const double distance = glm::length(onMap(apart)) + std::abs(apart.y);
  if (distance < rules.minDistance || distance > rules.maxDistance) return false;
  if (!rules.needsCover) return true;
  if (world.geometry.dialect().game == Game::DarkForces) return !isInSightInDarkForces(world, body);
  // Which points Outlaws tests for sight is a guess.
  const Pose eye = playerEye(world);
  return std::ranges::none_of(std::array{1.0, headHeight}, [&](double height) {
    return hasClearLine(world.geometry, eye.sector, eye.eye, body.sector,
                        body.position + glm::dvec3{0, height, 0});
  });
}

void generate(TickContext& context, ObjectIndex object) {
  World& world = context.world;
  const Generator& generator = generatorAt(world, object);
  const Body& body = world.bodies[object];
  const bool isOutdoors =
      world.geometry.sector(playerBody(world).sector).has(world.geometry.dialect().sector.sky);
  if (generator.kind == Generator::Kind::IndoorSound && isOutdoors) return;
  if (!generator.sound.empty()) {
    context.play(generator.sound);
    SoundCue& cue = context.out.sounds.back();
    cue.gain = generator.gain;
    if (generator.kind == Generator::Kind::PointSound) cue.position = body.position;
    if (generator.kind == Generator::Kind::AmbientSound && !isOutdoors) cue.gain /= 2;
  }
  if (const auto& spare = world.defOf(object).offspring; !spare.empty()) {
    // A corpse is replaced only when there is no other room.
    const ObjectIndex made = std::ranges::min(spare, {}, [&](ObjectIndex each) {
      return std::pair{isInUse(world.bodies[each]), static_cast<bool>(world.bodies[each].sector)};
    });
    if (isInUse(world.bodies[made])) return;
    spawn(world, made, body.sector, body.position);
    world.bodies[made].yaw = body.yaw;
  }
  ++world.objects.generators[object].made;
}

bool receiveAsGenerator(TickContext& context, ObjectIndex object, const PostedMessage& posted) {
  World& world = context.world;
  GeneratorState& state = world.objects.generators[object];
  const bool isOutlaws = context.dialect.game == Game::Outlaws;
  switch (posted.message.kind) {
  case MessageKind::MasterOn:
    state.enabled = true;
    context.trace(posted, Outcome::Enabled);
    if (isOutlaws) {
      tryAt(world, object, state.due);
    } else {
      resumeInterval(world, object);
    }
    return true;
  case MessageKind::MasterOff:
    state.enabled = false;
    context.trace(posted, Outcome::Disabled);
    return true;
  case MessageKind::Trigger:
    if (!isOutlaws) return false;
    context.trace(posted, Outcome::Fired);
    interruptPhysical(context);
    generate(context, object); // whatever its limits, its master and the player's place
    return true;
  default: return false;
  }
}

} // namespace

void startGenerator(World& world, ObjectIndex object) {
  const GeneratorRules& rules = generatorAt(world, object).rules;
  world.objects.generators[object].enabled = rules.enabled;
  const bool waitsFirst = world.geometry.dialect().game == Game::DarkForces;
  tryAt(world, object,
        ticksFromNow(world, waitsFirst ? rules.delay + rules.interval : rules.delay));
}

void runGenerator(TickContext& context, const ObjectTimer& timer) {
  World& world = context.world;
  const GeneratorRules& rules = generatorAt(world, timer.object).rules;
  const GeneratorState& state = world.objects.generators[timer.object];
  if (!state.enabled || state.made >= rules.maxMade.value_or(INT32_MAX) ||
      aliveOf(world, timer.object) >= std::min(rules.maxAlive, limits::generated)) {
    return;
  }
  restartInterval(world, timer.object);
  if (suitsPlayer(world, world.bodies[timer.object], rules)) generate(context, timer.object);
}

void releaseFromGenerator(World& world, ObjectIndex object) {
  const ObjectIndex owner = world.defOf(object).owner;
  const auto* generator = owner ? world.defOf(owner).as<Generator>() : nullptr;
  if (generator == nullptr) return;
  if (world.geometry.dialect().game == Game::DarkForces) return resumeInterval(world, owner);
  if (generator->kind == Generator::Kind::Item) return restartInterval(world, owner);
  if (world.objects.generators[owner].due <= world.now) tryAt(world, owner, world.now);
}

bool deliverToGenerators(TickContext& context, const PostedMessage& posted) {
  World& world = context.world;
  bool understood = false;
  const auto offer = [&](ObjectIndex object) {
    if (world.defOf(object).as<Generator>() != nullptr && world.bodies[object].sector)
      understood |= receiveAsGenerator(context, object, posted);
  };
  if (world.objects.generators.empty()) return false;
  if (context.dialect.game == Game::DarkForces) {
    if (posted.to.kind == Address::Kind::Sector) world.bodies.forEachIn(posted.to.sector, offer);
  } else if (posted.to.kind == Address::Kind::Object) {
    const auto& byId = world.levelAssets().objects.generatorsById;
    if (const auto found = byId.find(posted.to.object); found != byId.end()) offer(found->second);
  }
  return understood;
}

} // namespace adjoin
