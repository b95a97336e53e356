#include "formats/core/limits.hpp"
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

bool suitsPlayer(const World& world, const Body& body, const GeneratorRules& rules) {
  constexpr double headHeight = 6;
  const glm::dvec3 apart = playerBody(world).position - body.position;
  const double distance = glm::length(onMap(apart)) + std::abs(apart.y);
  if (distance < rules.minDistance || distance > rules.maxDistance) return false;
  if (!rules.needsCover) return true;
  // Which points the games test for sight is a guess.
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
    } else if (world.now >= state.due) {
      restartInterval(world, object);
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
  const bool isOverdue = world.objects.generators[owner].due <= world.now;
  if (generator->kind == Generator::Kind::Item) return restartInterval(world, owner);
  if (!isOverdue) return;
  if (world.geometry.dialect().game == Game::Outlaws) return tryAt(world, owner, world.now);
  restartInterval(world, owner);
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
