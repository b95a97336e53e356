#include "world/flight.hpp"

#include "formats/core/portable_math.hpp"
#include "world/geometry/ray.hpp"
#include "world/geometry/shapes.hpp"
#include "world/player/aiming.hpp"

#include <glm/trigonometric.hpp>

namespace adjoin {
namespace {

/// Collects event commands. Events with no listener are dropped, as they would clutter a recording.
class EventCollector {
public:
  EventCollector(const World& world, Actor actor, std::optional<ItemId> item = std::nullopt)
      : world_{world}, actor_{actor}, item_{item} {}

  void raise(EventBits event, Address address) {
    if (address.sector && !world_.loadedLevel->program.listenersAt(address).empty())
      raiseAlways(event, address);
  }
  void raiseOnBothSides(EventBits event, WallRef wall) {
    const Wall& front = world_.geometry.wall(wall);
    raise(event, Address::of(wall));
    raise(onMirror(event), Address::of(front.adjoin));
    raise(onMirror(event), Address::of(front.lowerAdjoin));
  }
  void changeSector(SectorIndex from, SectorIndex to) {
    if (from == to) return;
    raise(events::leave, Address::of(from));
    raise(events::enter, Address::of(to));
  }

  std::vector<Command> take() { return std::move(commands_); }
  /// With no event collected, raises `event` anyway, so that the log says that nothing listened.
  std::vector<Command> takeOr(EventBits event, Address address) {
    if (commands_.empty()) raiseAlways(event, address);
    return take();
  }

private:
  void raiseAlways(EventBits event, Address address) {
    commands_.emplace_back(
        commands::Event{event, world_.levelAssets().addresses.describe(address), actor_, item_});
  }

  const World& world_;
  Actor actor_;
  std::optional<ItemId> item_;
  std::vector<Command> commands_;
};

double headroomOf(const Geometry& geometry, SectorIndex index) {
  const Sector& sector = geometry.sector(index);
  return sector.ceiling.height - sector.floor.height;
}

Pose poseFacing(const Geometry& geometry, WallRef wall) {
  constexpr double viewDistance = 12;
  const Segment segment = segmentOf(geometry, wall);
  const MapPoint inwards = rightOf(segment.direction());
  const glm::dvec3 near =
      standingEye(geometry, wall.sector, (segment.left + segment.right) / 2.0 + inwards * 0.01);
  const glm::dvec3 back = atHeight(inwards * viewDistance, 0);
  double clear = 1;
  for (Ray ray{geometry, wall.sector, near, near + back}; const auto exit = ray.next();) {
    if (!exit->next) clear = exit->fraction * 0.8;
  }
  return {near + back * clear, glm::degrees(portable::atan2(-inwards.x, -inwards.y)), 0,
          wall.sector};
}

} // namespace

glm::dvec3 standingEye(const Geometry& geometry, SectorIndex sector, MapPoint place) {
  const double floor = floorAt(geometry, sector, place);
  const double room = ceilingAt(geometry, sector, place) - floor;
  return atHeight(
      place, floor + std::min(playerDimensionsOf(geometry.dialect().game).eyeHeight, room * 0.75));
}

FlightPath traceFlight(const World& world, const Pose& from, const glm::dvec3& to) {
  EventCollector collector{world, Actor::Player};
  Ray ray{world.geometry, from.sector, from.eye, to};
  while (const auto exit = ray.next()) {
    if (exit->next && exit->surface.wall)
      collector.raiseOnBothSides(events::crossFront, exit->surface.wallRef());
    collector.changeSector(exit->surface.sector, exit->next);
  }
  return {ray.sector(), collector.take()};
}

std::vector<Command> arrivalEvents(const World& world, SectorIndex from, SectorIndex to) {
  EventCollector collector{world, Actor::Player};
  collector.changeSector(from, to);
  return collector.take();
}

std::vector<Command> cameraNudgeEvents(const World& world, Surface surface, SectorIndex eye,
                                       std::optional<ItemId> item) {
  EventCollector collector{world, Actor::Player, item};
  collector.raise(events::nudge, Address::of(eye));
  if (!surface.wall) {
    if (surface.sector != eye) collector.raise(events::nudgeBack, Address::of(surface.sector));
    return collector.takeOr(surface.sector == eye ? events::nudge : events::nudgeBack,
                            addressOf(surface));
  }
  const Wall& wall = world.geometry.wall(surface.wallRef());
  collector.raiseOnBothSides(events::nudge, surface.wallRef());
  const bool isLower = wall.lowerAdjoin && surface.part == WallPart::Bottom;
  collector.raise(events::nudgeBack,
                  Address::of((isLower ? wall.lowerAdjoin : wall.adjoin).sector));
  return collector.takeOr(events::nudge, addressOf(surface));
}

std::optional<Command> objectCommand(const ObjectDef& def, EventBits event) {
  const bool isShot = event == events::shot;
  if (isShot && def.as<Mortal>() != nullptr) return commands::Kill{def.number()};
  if (const auto* prop = def.as<Prop>(); prop != nullptr && (prop->takesShots || !isShot))
    return commands::Nudge{def.number()};
  return std::nullopt;
}

std::vector<Command> cameraShotEvents(const World& world, const Pose& eye) {
  if (!eye.sector) throw CommandError{"fly into the level to shoot"};
  EventCollector collector{world, Actor::Projectile};
  const Shot shot = shotFrom(world, eye);
  for (const WorldEvent& event : shot.events) collector.raise(event.event, event.address);
  if (!shot.object && !shot.events.empty())
    return collector.takeOr(shot.events.back().event, shot.events.back().address);
  std::vector<Command> caused = collector.take();
  if (!shot.object) return caused;
  if (const auto command = objectCommand(world.defOf(shot.object), events::shot))
    caused.push_back(*command);
  return caused;
}

glm::dvec3 centreOf(const Geometry& geometry, Address address) {
  MapPoint place = geometry.bounds(address.sector).centre();
  if (address.wall) {
    const auto [left, right] = segmentOf(geometry, address.wallRef());
    place = (left + right) / 2.0;
  }
  return standingEye(geometry, address.sector, place);
}

Pose viewpointOf(const Geometry& geometry, Address address) {
  constexpr double standingRoom = 4;
  constexpr double smallArea = 400;
  const bool hasRoom = headroomOf(geometry, address.sector) >= standingRoom;
  if (address.wall && hasRoom) return poseFacing(geometry, address.wallRef());

  // A door or a lift is best seen from next door, and a room from within.
  const bool fromOutside = !hasRoom || geometry.bounds(address.sector).area() < smallArea;
  WallRef best;
  double bestScore = 0;
  for (const WallIndex index : indicesBelow<WallIndex>(geometry.walls(address.sector).size())) {
    const WallRef own{address.sector, index};
    const WallRef mirror = geometry.wall(own).adjoin;
    const bool usable =
        fromOutside && mirror && headroomOf(geometry, mirror.sector) >= standingRoom;
    const double score = segmentOf(geometry, own).length() * (usable ? 1000 : 1);
    if (score > bestScore) {
      best = usable ? mirror : own;
      bestScore = score;
    }
  }
  return best ? poseFacing(geometry, best) : Pose{centreOf(geometry, address)};
}

} // namespace adjoin
