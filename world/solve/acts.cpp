#include "world/solve/acts.hpp"

#include "formats/core/portable_math.hpp"
#include "world/explain/player_events.hpp"
#include "world/inf/trace_text.hpp"
#include "world/loading/dark_forces_logics.hpp"
#include "world/player/aiming.hpp"
#include "world/player/pickups.hpp"
#include "world/player/player.hpp"

#include <glm/trigonometric.hpp>

namespace adjoin::solver {
namespace {

constexpr std::size_t maxApproachesFromSector = 3;

MapPoint closestOn(const Segment& wall, MapPoint point, double margin) {
  margin = std::min(margin, wall.length() / 2);
  return wall.left + wall.direction() * std::clamp(glm::dot(point - wall.left, wall.direction()),
                                                   margin, wall.length() - margin);
}

/// The middle of a wall's sign, if it has one.
std::optional<glm::dvec3> signCentre(const World& world, WallRef ref) {
  const auto size = signSize(world, ref);
  if (!size) return std::nullopt;
  const SignPlace sign = signPlace(world.geometry, ref);
  const Segment wall = segmentOf(world.geometry, ref);
  const double first = std::max(sign.along, 0.0);
  const double last = std::min(sign.along + size->x, wall.length());
  return atHeight(wall.left + wall.direction() * ((first + last) / 2), sign.bottom + size->y / 2);
}

/// Points on the act's target that are worth aiming at from `from`, the best first.
std::vector<glm::dvec3> targetsOf(const World& world, const Act& act, const glm::dvec3& from) {
  const Geometry& geometry = world.geometry;
  std::vector<glm::dvec3> points;
  if (act.object) {
    const auto [bottom, top] = world.heightRangeOf(act.object);
    for (const double share : {0.6, 0.95})
      points.push_back(
          atHeight(onMap(world.bodies[act.object].position), bottom + (top - bottom) * share));
    return points;
  }
  const SectorIndex sector = act.address.sector;
  const auto addWall = [&](WallRef ref) {
    const MapPoint point = closestOn(segmentOf(geometry, ref), onMap(from), 1);
    const double floor = floorAt(geometry, sector, point);
    const double ceiling = ceilingAt(geometry, sector, point);
    points.push_back(atHeight(point, std::max(std::min(from.y, ceiling - 0.5), floor + 0.5)));
  };
  if (act.address.wall) {
    if (const auto sign = signCentre(world, act.address.wallRef())) points.push_back(*sign);
    addWall(act.address.wallRef());
    return points;
  }
  for (const WallIndex wall : indicesBelow<WallIndex>(geometry.walls(sector).size())) {
    if (geometry.wall({sector, wall}).adjoin) addWall({sector, wall});
  }
  if (points.empty() || act.kind == Act::Kind::Explode) {
    const MapPoint middle = pointInside(geometry, sector);
    points.push_back(atHeight(middle, floorAt(geometry, sector, middle)));
  }
  std::ranges::stable_sort(points, {},
                           [&](const glm::dvec3& point) { return glm::distance(point, from); });
  points.resize(std::min<std::size_t>(points.size(), 3));
  return points;
}

/// The sector and two rings round it, since a thin one may lie between the player and a target.
std::vector<SectorIndex> sectorsBeside(const Geometry& geometry, SectorIndex sector) {
  std::vector sectors{sector};
  for (std::size_t next = 0, ring = 0; ring < 2; ++ring) {
    for (const std::size_t end = sectors.size(); next < end; ++next) {
      for (const Wall& wall : geometry.walls(sectors[next])) {
        for (const WallRef mirror : {wall.adjoin, wall.lowerAdjoin}) {
          if (mirror) addOnce(sectors, mirror.sector);
        }
      }
    }
  }
  return sectors;
}

bool raises(const Act& act, std::span<const WorldEvent> events) {
  return std::ranges::any_of(events, [&](const WorldEvent& each) {
    return each.address == act.address && each.event.has(act.events);
  });
}

bool works(const World& world, const Act& act, const Pose& pose, const glm::dvec3& target) {
  if (act.kind == Act::Kind::Use)
    return act.object ? propWithinReach(world, pose) == act.object
                      : raises(act, nudgeEvents(world, pose));
  const Shot shot = shotFrom(world, pose);
  if (act.kind == Act::Kind::Explode)
    return raises(act, explosionEvents(world, shot.sector, shot.end,
                                       blastRangeOf(world.geometry.dialect().game)));
  if (act.object ? shot.object == act.object : raises(act, shot.events)) return true;
  // An enemy in the way takes the first shot.
  const auto* inTheWay = shot.object ? world.defOf(shot.object).as<Mortal>() : nullptr;
  const SectorIndex sector = act.object ? world.bodies[act.object].sector : act.address.sector;
  return inTheWay != nullptr && inTheWay->isLiving() &&
         hasClearLine(world.geometry, pose.sector, pose.eye, sector, target);
}

bool isListening(const World& world, const Listener& listener) {
  if (const auto* index = std::get_if<ElevatorIndex>(&listener)) {
    const auto& key = world.loadedLevel->program.elevators[*index].key;
    return world.elevators[*index].enabled && !world.elevators[*index].removed &&
           (!key || world.carries(*key));
  }
  const auto* index = std::get_if<TriggerIndex>(&listener);
  return index != nullptr && world.triggers[*index].enabled;
}

bool hasRoomFor(const Places& places, const Act& act, SectorIndex sector, double height,
                ConditionIndex condition) {
  return std::ranges::count_if(act.approaches, [&](MoveIndex move) {
           const Footing& footing = places[places[move].from].footing;
           return footing.sector == sector && std::abs(footing.feet.y - height) < 1 &&
                  places[move].condition == condition;
         }) < std::ptrdiff_t{maxApproachesFromSector};
}

/// Walks the probe from a place towards the act, and records the move if the act can be done there.
bool tryApproach(Places& places, Probe& probe, Act& act, PlaceIndex from, ConditionIndex condition,
                 MapPoint target) {
  const auto walked = probe.walk(places[from].footing, target);
  if (!walked) return false;
  bool succeeds = false;
  if (act.kind == Act::Kind::Walk) {
    succeeds = std::ranges::any_of(probe.events(), [&](const auto& event) {
      const EventBits heard =
          event.first == events::enter ? events::enter | events::land : event.first;
      return event.second == act.address && heard.has(act.events);
    });
  } else if (probe.stand(walked->end)) {
    succeeds = act.kind == Act::Kind::Take
                   ? playerTouches(probe.world(), probe.world().bodies[act.object])
                   : aimFor(probe.world(), act).has_value();
    if (!succeeds && act.kind == Act::Kind::Use) {
      probe.crouch();
      succeeds = aimFor(probe.world(), act).has_value();
    }
  }
  if (!succeeds) return false;
  const MoveIndex move = places.addExact(from, *walked, condition);
  if (std::ranges::count(act.approaches, move) == 0) act.approaches.push_back(move);
  return true;
}

} // namespace

Acts::Acts(const World& start, const Wiring& wiring)
    : nearSector_(start.geometry.level().sectors.size()), reshaping_(nearSector_.size()) {
  const InfProgram& program = start.loadedLevel->program;
  for (const ElevatorDef& def : program.elevators)
    addListener(def.listening, wiring, start.loadedLevel->dialect());
  for (const TriggerDef& def : program.triggers)
    addListener(def.listening, wiring, start.loadedLevel->dialect());
  for (const ObjectIndex object : start.levelAssets().objects.defs.indices())
    addObject(start, object, wiring);

  for (const ActIndex index : acts_.indices()) {
    const Act& act = acts_[index];
    if (act.kind == Act::Kind::Clear)
      reshaping_[start.defOf(act.object).sector].emplace_back(index, 0);
    if (!act.address) continue;
    for (const auto& [sector, hops] : wiring.effectsOf(act.address).reshaped)
      reshaping_[sector].emplace_back(index, hops);
    if (act.object || (act.kind != Act::Kind::Use && act.kind != Act::Kind::Walk)) continue;
    for (const SectorIndex sector : sectorsBeside(start.geometry, act.address.sector))
      nearSector_[sector].push_back(index);
  }
}

void Acts::addListener(const Listening& listening, const Wiring& wiring,
                       const InfDialect& dialect) {
  const Effects& effects = wiring.effectsOf(listening.address);
  if (!listening.address.sector || !effects.matters()) return;
  for (const auto& [deed, events] : playerEventsOf(listening, dialect)) {
    constexpr std::array kinds{Act::Kind::Use, Act::Kind::Walk, Act::Kind::Shoot,
                               Act::Kind::Explode};
    const Act::Kind kind = kinds.at(static_cast<std::size_t>(deed));
    const bool needsItem = kind == Act::Kind::Use && listening.lock;
    const Act act{.kind = kind,
                  .address = listening.address,
                  .events = events,
                  .item = needsItem ? std::optional{listening.lock->item} : std::nullopt,
                  .listening = &listening,
                  .isForEnding = effects.endsLevel};
    const bool isKnown = std::ranges::any_of(acts_, [&](const Act& other) {
      return other.address == act.address && other.events == act.events && other.item == act.item;
    });
    if (!isKnown) acts_.add(act);
  }
}

void Acts::addObject(const World& start, ObjectIndex object, const Wiring& wiring) {
  const LevelAssets& assets = start.levelAssets();
  const ObjectDef& def = start.defOf(object);
  const auto givesItem = [&](ObjectIndex each) {
    const auto* pickup = start.defOf(each).as<Pickup>();
    return pickup != nullptr && !pickup->gifts.empty();
  };
  const auto triggered = [&](std::string_view name) {
    const SectorIndex sector = assets.addresses.sectorNamed(name);
    return sector ? Address::of(sector) : Address{};
  };
  if (givesItem(object)) {
    const bool isGoal = isGoalItem(def.as<Pickup>()->gifts.front().item);
    acts_.add({.kind = Act::Kind::Take,
               .address = isGoal ? triggered("complete") : Address{},
               .object = object,
               .isForEnding = true});
  } else if (const auto* mortal = def.as<Mortal>()) {
    const bool summonsBoss =
        mortal->kind == Mortal::Kind::Enemy && !assets.objects.bossPlaces.empty() && !def.owner;
    if (mortal->trigger != DeathTrigger::None || summonsBoss ||
        std::ranges::any_of(def.offspring, givesItem)) {
      acts_.add({.kind = Act::Kind::Kill,
                 .address = triggered(sectorNameOf(mortal->trigger)),
                 .object = object,
                 .isForEnding = true});
    } else if (wiring.changingArea(def.sector) && mortal->kind != Mortal::Kind::Scenery &&
               def.radius > 0) {
      acts_.add({.kind = Act::Kind::Clear, .object = object}); // it may block a door or the way
    }
  } else if (const auto* prop = def.as<Prop>()) {
    const Effects& effects = wiring.effectsOf(Address::of(def.sector));
    const bool hasCues = def.sprite() != nullptr &&
                         std::ranges::any_of(def.sprite()->actions, [](const SpriteAction& action) {
                           return !action.cues.empty();
                         });
    if (hasCues)
      acts_.add({.kind = prop->takesShots ? Act::Kind::Kill : Act::Kind::Use,
                 .address = Address::of(def.sector),
                 .events = events::prop,
                 .object = object,
                 .isForEnding = effects.endsLevel});
  }
}

void Acts::findApproachesFrom(Places& places, Probe& probe, PlaceIndex place,
                              ConditionIndex condition) {
  constexpr double reach = 14;
  const Footing footing = places[place].footing;
  const World& world = probe.world();
  const double radius = world.levelAssets().physics.dimensions.radius;
  for (const ActIndex index : nearSector_[footing.sector]) {
    Act& act = acts_[index];
    if (!hasRoomFor(places, act, footing.sector, footing.feet.y, condition)) continue;
    const bool worksAnywhere = act.kind == Act::Kind::Use &&
                               act.address == Address::of(footing.sector) &&
                               act.events.has(events::nudge);
    if (worksAnywhere) {
      tryApproach(places, probe, act, place, condition, footing.point());
      continue;
    }
    for (const glm::dvec3& target : targetsOf(world, act, footing.feet)) {
      const MapPoint offset = onMap(target) - footing.point();
      const double distance = glm::length(offset);
      if (distance > reach || distance == 0) continue;
      const bool goesIn =
          act.kind == Act::Kind::Walk || (!act.address.wall && !act.events.has(events::nudgeBack));
      const double travel = goesIn ? distance + radius : std::max(distance - radius - 0.7, 0.0);
      if (tryApproach(places, probe, act, place, condition,
                      footing.point() + offset * (travel / distance)))
        break;
      // A thin sector is easily walked right through.
      if (goesIn && tryApproach(places, probe, act, place, condition,
                                footing.point() + offset * ((distance + 0.4) / distance)))
        break;
    }
  }
}

void Acts::findWaysInto(const Places& places, ActIndex index) {
  Act& act = acts_[index];
  for (const PlaceIndex place : places.in(act.address.sector)) {
    for (const Neighbour& neighbour : places[place].in) {
      if (places[neighbour.place].footing.sector != act.address.sector)
        act.approaches.push_back(neighbour.move);
    }
  }
}

void Acts::findApproachesTo(Places& places, Probe& probe, ActIndex index) {
  constexpr std::size_t maxLooks = 300;
  Act& act = acts_[index];
  const World& world = probe.world();
  const bool isClose = act.kind == Act::Kind::Take || act.kind == Act::Kind::Use;
  const glm::dvec3 target =
      targetsOf(
          world, act,
          atHeight(world.geometry
                       .bounds(act.object ? world.bodies[act.object].sector : act.address.sector)
                       .centre(),
                   0))
          .front();
  const std::vector<MoveIndex> earlier = std::exchange(act.approaches, {});
  const auto lookRound = [&](const glm::dvec3& centre, double reach, std::size_t wanted) {
    std::vector<std::pair<double, PlaceIndex>> candidates;
    for (const PlaceIndex place : places.around(onMap(centre), reach)) {
      const double distance = glm::distance(places[place].footing.feet, centre);
      if (distance < reach) candidates.emplace_back(distance, place);
    }
    std::ranges::sort(candidates);
    // The further places are sampled more and more thinly.
    const std::size_t thinning = candidates.size() / maxLooks + 1;
    for (std::size_t i = 0; i < candidates.size() && act.approaches.size() < wanted;
         i += i < maxLooks / 3 ? 1 : thinning) {
      const PlaceIndex place = candidates[i].second;
      const Footing footing = places[place].footing;
      if (!hasRoomFor(places, act, footing.sector, footing.feet.y, {})) continue;
      if (!isClose) {
        if (probe.stand(footing) && aimFor(world, act))
          tryApproach(places, probe, act, place, {}, footing.point());
      } else if (!tryApproach(places, probe, act, place, {}, onMap(target))) {
        // Right at the object the body may be up on the edge of something beside it.
        tryApproach(places, probe, act, place, {},
                    onMap(target) - Segment{footing.point(), onMap(target)}.direction() * 3.0);
      }
    }
  };
  // A switch may have to be shot from the very lift or bridge that it moves.
  if (!act.object) lookRound(glm::dvec3{playerBody(world).position}, 50, 3);
  lookRound(target, isClose ? 24 : 300, 9);
  // What hides a switch now may be about to open.
  if (act.approaches.empty() && !act.object) act.approaches = earlier;
}

bool isPossible(const World& world, const Act& act) {
  if (act.object)
    return world.bodies[act.object].sector && world.bodies[act.object].life == Life::Alive;
  const InfProgram& program = world.loadedLevel->program;
  if (act.item && act.listening->requiredItem() && !world.carries(*act.item)) {
    // A lock that has been opened for good needs its item no longer.
    const bool isLocked =
        std::ranges::any_of(program.listenersAt(act.address), [&](const Listener& listener) {
          if (const auto* index = std::get_if<ElevatorIndex>(&listener))
            return world.elevators[*index].locked;
          const auto* index = std::get_if<TriggerIndex>(&listener);
          return index != nullptr && world.triggers[*index].locked;
        });
    if (isLocked) return false;
  }
  return std::ranges::any_of(program.listenersAt(act.address), [&](const Listener& listener) {
    return isListening(world, listener) && listeningOf(program, listener)->events.has(act.events);
  });
}

std::optional<Aim> aimFor(const World& world, const Act& act) {
  Pose pose = act.kind == Act::Kind::Use ? playerHand(world) : playerEye(world);
  for (const glm::dvec3& target : targetsOf(world, act, pose.eye)) {
    const double pitch = glm::degrees(
        portable::atan2(target.y - pose.eye.y, glm::distance(onMap(target), pose.onMap())));
    pose.yaw = yawTowards(pose.onMap(), onMap(target));
    pose.pitch = act.kind == Act::Kind::Use ? 0 : std::round(pitch * 10) / 10;
    if (works(world, act, pose, target)) return Aim{pose.yaw, pose.pitch};
  }
  return std::nullopt;
}

} // namespace adjoin::solver
