#include "session/scenario/user_effects.hpp"

#include "session/scenario/properties.hpp"

#include <algorithm>
#include <ranges>

namespace adjoin {
namespace {

using PropertyRefs = std::vector<PropertyRef>;

bool isAct(const Origin& origin) {
  return origin.kind == Origin::Kind::Direct || origin.kind == Origin::Kind::Event;
}

bool flickers(const LoadedLevel& loadedLevel, const ElevatorDef& def) {
  return def.drive == Drive::Light && def.speed < 0 &&
         loadedLevel.dialect().negativeLightSpeedFlickers;
}

bool hasRandomLight(const LoadedLevel& loadedLevel, SectorIndex sector) {
  return std::ranges::any_of(loadedLevel.program.elevators, [&](const ElevatorDef& def) {
    return flickers(loadedLevel, def) &&
           (def.sector == sector || std::ranges::count(def.slaves, sector, &Slave::sector) != 0);
  });
}

void addDriven(const World& world, SectorIndex sector, Drive drive, PropertyRefs& properties) {
  const auto add = [&](std::string name) {
    properties.push_back({Address::of(sector), std::move(name)});
  };
  switch (drive) {
  case Drive::Floor: return add("floor");
  case Drive::Ceiling: return add("ceiling");
  case Drive::FloorAndCeiling: add("floor"); return add("ceiling");
  case Drive::SecondAltitude: return add("second");
  case Drive::ScrollFloor: return add("floor_offset");
  case Drive::ScrollCeiling: return add("ceiling_offset");
  case Drive::VelocityX: return add("velocity_x");
  case Drive::VelocityY: return add("velocity_y");
  case Drive::VelocityZ: return add("velocity_z");
  case Drive::FloorSlope: return add("floor_slope");
  case Drive::CeilingSlope: return add("ceiling_slope");
  case Drive::Friction: return add("friction");
  case Drive::Light:
    if (!hasRandomLight(*world.loadedLevel, sector)) add("light");
    return;
  case Drive::Slide:
  case Drive::Spin:
    for (std::size_t i = 0; i < world.geometry.vertices(sector).size(); ++i)
      add(fmt::format("v{}", i));
    return;
  case Drive::ScrollWalls:
  case Drive::WallLight:
    for (const auto wall :
         indicesBelow<WallIndex>(world.levelAssets().level.wallsOf(sector).size()))
      properties.push_back(
          {Address::of({sector, wall}), drive == Drive::WallLight ? "light" : "mid_offset"});
  }
}

PropertyRefs drivenBy(const World& world, const ElevatorDef& def) {
  PropertyRefs properties;
  addDriven(world, def.sector, def.drive, properties);
  for (const Slave& slave : def.slaves) addDriven(world, slave.sector, def.drive, properties);
  return properties;
}

/// The properties of its own address that a message changes at once.
std::vector<std::string> changedBy(const World& world, const TraceEntry& entry) {
  if (entry.outcome == Outcome::Applied) return {"flags1", "flags2", "flags3"};
  if (entry.outcome == Outcome::Resumed) {
    if (entry.posted.to.wall) return {"texture", "sign_texture"};
    return {"floor_texture", "ceiling_texture"};
  }
  const auto* index = entry.listener ? std::get_if<TriggerIndex>(&*entry.listener) : nullptr;
  if (index == nullptr || wasIgnored(entry.outcome) || !entry.posted.to.wall) return {};
  const TriggerDef& def = world.loadedLevel->program.triggers[*index];
  if (def.kind == TriggerKind::Glass) return {"flags1"};
  if (def.signFrames > 0) return {"frame"};
  return {};
}

} // namespace

PropertyValue PropertyRef::valueIn(const World& world) const {
  return readProperty({world, {}}, world.levelAssets().addresses.describe(address), name);
}

bool UserEffects::isFromUser(MessageId id) const {
  const auto number = static_cast<std::size_t>(id);
  return number < fromUser_.size() && fromUser_[number];
}

bool UserEffects::isFromUser(const PostedMessage& posted) const {
  const Origin& origin = posted.origin;
  return isAct(origin) || isFromUser(origin.cause) || enabled_.contains(origin.elevator);
}

void UserEffects::add(const World& world, const SimOutput& output) {
  latest_ = world.now;
  // A command may have changed what was sampled earlier in its tick.
  for (Sample& each : samples_ | std::views::reverse) {
    if (each.tick != world.now) break;
    each.value = each.property.valueIn(world);
  }
  for (const TraceEntry& entry : output.trace) {
    const ElevatorIndex sender = entry.posted.origin.elevator;
    const bool fromUser =
        isFromUser(entry.posted) &&
        !(sender && flickers(*world.loadedLevel, world.loadedLevel->program.elevators[sender]));
    // Numbers are used again after a rewind, so each is set or cleared.
    const auto number = static_cast<std::size_t>(entry.posted.id);
    if (fromUser && number >= fromUser_.size()) fromUser_.resize(number + 1);
    if (entry.posted.id != MessageId::None && number < fromUser_.size())
      fromUser_[number] = fromUser;
    if (fromUser && entry.posted.to.sector) addMessage(world, entry);
  }
  for (const Arrival arrival : output.arrivals) addArrival(world, arrival);
}

void UserEffects::addMessage(const World& world, const TraceEntry& entry) {
  const PostedMessage& posted = entry.posted;
  if (isAct(posted.origin) && !wasIgnored(entry.outcome)) {
    seenMessages_.clear();
    seenArrivals_.clear();
  }
  if (!seenMessages_.emplace(posted.to, entry.listener, entry.outcome, posted.origin.line).second)
    return;
  if (const auto* index = entry.listener ? std::get_if<ElevatorIndex>(&*entry.listener) : nullptr)
    return addElevatorMessage(world, *index, entry.outcome);
  PropertyRefs properties;
  for (std::string& name : changedBy(world, entry))
    properties.push_back({posted.to, std::move(name)});
  sample(world, properties);
}

void UserEffects::addElevatorMessage(const World& world, ElevatorIndex index, Outcome outcome) {
  const ElevatorDef& def = world.loadedLevel->program.elevators[index];
  const Elevator& elevator = world.elevators[index];
  if (outcome == Outcome::Enabled) enabled_.try_emplace(index, world.now);
  // That a door stays shut is worth expecting, but not where a lift has got to by itself.
  const bool rests = elevator.wake == Ticks::never() || !elevator.enabled || elevator.removed;
  if (wasIgnored(outcome) && !(isHeight(def.drive) && rests)) return;
  for (const PropertyRef& property : drivenBy(world, def))
    affected_.try_emplace(property, world.now);
}

void UserEffects::addArrival(const World& world, Arrival arrival) {
  const auto [index, reached] = arrival;
  if (!isFromUser(world.elevators[index].cause) && !enabled_.contains(index)) return;
  const ElevatorDef& def = world.loadedLevel->program.elevators[index];
  if (flickers(*world.loadedLevel, def) || !seenArrivals_.emplace(index, reached).second) return;
  PropertyRefs properties = drivenBy(world, def);
  const Stop& stop = def.stops[reached];
  if (stop.floorTexture) properties.push_back({Address::of(def.sector), "floor_texture"});
  if (stop.ceilingTexture) properties.push_back({Address::of(def.sector), "ceiling_texture"});
  for (const auto& [first, second] : stop.adjoins) {
    for (const WallRef wall : {first, second}) properties.push_back({Address::of(wall), "adjoin"});
  }
  sample(world, properties);
}

void UserEffects::sample(const World& world, const PropertyRefs& properties) {
  for (const PropertyRef& property : properties) {
    affected_.try_emplace(property, world.now);
    samples_.push_back({world.now, property, property.valueIn(world)});
  }
}

void UserEffects::dropAfter(Ticks tick) {
  if (latest_ <= tick) return;
  latest_ = tick;
  const auto isLater = [&](const auto& item) { return item.second > tick; };
  std::erase_if(enabled_, isLater);
  std::erase_if(affected_, isLater);
  while (!samples_.empty() && samples_.back().tick > tick) samples_.pop_back();
  seenMessages_.clear();
  seenArrivals_.clear();
}

} // namespace adjoin
