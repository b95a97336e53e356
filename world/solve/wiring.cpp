#include "world/solve/wiring.hpp"

#include "world/geometry/map_line.hpp"
#include "world/player/carrying.hpp"

#include <bit>

namespace adjoin::solver {
namespace {

Bounds grown(Bounds bounds, double margin) { return {bounds.low - margin, bounds.high + margin}; }

bool isBreakable(const ObjectDef& def) {
  const auto* mortal = def.as<Mortal>();
  const auto* prop = def.as<Prop>();
  return def.solid && def.radius > 0 &&
         ((mortal != nullptr && mortal->kind == Mortal::Kind::Barrel) || prop != nullptr);
}

bool isEndless(const ElevatorDef& def) {
  return std::ranges::none_of(def.stops, [](const Stop& stop) {
    return stop.wait.kind == Wait::Kind::Hold || stop.wait.isFinal();
  });
}

/// All that a morph's moving walls sweep over.
Bounds sweptArea(const Geometry& geometry, const ElevatorDef& def, SectorIndex sector) {
  Bounds walls;
  for (const Wall& wall : geometry.walls(sector)) {
    if (!wall.has(geometry.dialect().wall.morphs)) continue;
    const Segment segment = segmentOf(wall, geometry.vertices(sector));
    walls.include(segment.left);
    walls.include(segment.right);
  }
  if (walls.low.x > walls.high.x) return walls;
  const MapPoint setting = def.directionOrCentre;
  if (def.drive == Drive::Spin) {
    const double reach = glm::length(glm::max(walls.high - setting, setting - walls.low));
    return grown({setting, setting}, reach);
  }
  Bounds swept = walls;
  for (const Stop& stop : def.stops) {
    const MapPoint offset = setting * (stop.value.offset - def.stops.front().value.offset);
    swept.include(Bounds{walls.low + offset, walls.high + offset});
    swept.include(Bounds{walls.low - offset, walls.high - offset});
  }
  return swept;
}

} // namespace

Wiring::Wiring(const World& start)
    : loaded_{start.loadedLevel}, areas_(level_.sectors.size()), drivers_(level_.sectors.size()),
      conveyors_(level_.sectors.size()), adjoinable_(level_.sectors.size()),
      reshapedBy_(program_.elevators.size()), endlessPlatforms_(level_.sectors.size()) {
  const auto addSends = [&](const Listener& listener) {
    for (const Send& send : sendsOf(listener)) {
      hasEnding_ |= send.message.kind == MessageKind::EndLevel;
      if (send.message.event == events::passesKeys) openedWithoutKey_.insert(send.to);
      if (!changesPassage(send)) continue;
      includeWall(send.to.wallRef());
      if (const auto* elevator = std::get_if<ElevatorIndex>(&listener))
        addOnce(reshapedBy_[*elevator], send.to.sector);
    }
  };
  for (const ElevatorIndex index : program_.elevators.indices()) {
    addElevator(start, index);
    addSends(index);
  }
  for (const TriggerIndex index : program_.triggers.indices()) {
    addSends(index);
    const TriggerDef& def = program_.triggers[index];
    if (def.kind == TriggerKind::Glass) includeWall(def.listening.address.wallRef());
  }
  for (const ObjectDef& def : loaded_->levelAssets->objects.defs) {
    const MapPoint place = onMap(def.placed.position);
    if (isBreakable(def)) include(def.sector, grown({place, place}, def.radius));
    const auto* mortal = def.as<Mortal>();
    hasEnding_ |= mortal != nullptr && mortal->trigger == DeathTrigger::EndOfLevel;
  }
}

void Wiring::addElevator(const World& start, ElevatorIndex index) {
  const ElevatorDef& def = program_.elevators[index];
  const auto drive = [&](SectorIndex sector) {
    addOnce(reshapedBy_[index], sector);
    if (std::ranges::count(drivers_[sector], index) == 0) drivers_[sector].push_back(index);
  };
  const std::vector<SectorIndex> sectors = drivenSectors(def);
  const bool tilts = def.drive == Drive::FloorSlope || def.drive == Drive::CeilingSlope;
  for (const SectorIndex sector : sectors) {
    if (scrollsFlat(def.drive) && !def.carries.none()) conveyors_[sector].push_back(index);
    if (reshapes(def.drive) == Reshapes::Nothing && !tilts) continue;
    drive(sector);
    if (isMorph(def.drive) && isEndless(def) && movesWhole(start.geometry, sector))
      endlessPlatforms_[sector] = 1;
    include(sector, isMorph(def.drive) ? sweptArea(start.geometry, def, sector)
                                       : start.geometry.bounds(sector));
  }
  for (const Stop& stop : def.stops) {
    hasEnding_ |= stop.wait.kind == Wait::Kind::Complete;
    for (const auto& [first, second] : stop.adjoins) {
      addOnce(adjoinable_[first.sector], second.sector);
      addOnce(adjoinable_[second.sector], first.sector);
      for (const WallRef wall : {first, second}) {
        drive(wall.sector);
        includeWall(wall);
      }
    }
  }
}

void Wiring::include(SectorIndex sector, const Bounds& area) {
  if (!areas_[sector]) areas_[sector].emplace();
  areas_[sector]->include(area);
}

void Wiring::includeWall(WallRef wall) {
  const Segment segment =
      segmentOf(level_.wallsOf(wall.sector)[wall.wall.slot()], level_.verticesOf(wall.sector));
  include(wall.sector, Bounds::around(std::array{segment.left, segment.right}));
}

bool Wiring::changesPassage(const Send& send) const {
  const PassageFlags& passage = level_.dialect->passage;
  return traitsOf(send.message.kind).changesFlags && send.to.wall &&
         send.message.number == static_cast<int>(passage.word) + 1 &&
         (passage.blocksWalking | passage.ignoresStep | passage.blocksShots)
             .has({send.message.bits});
}

std::vector<Send> Wiring::sendsOf(const Listener& listener) const {
  std::vector<Send> sends;
  if (const auto* elevator = std::get_if<ElevatorIndex>(&listener)) {
    for (const Stop& stop : program_.elevators[*elevator].stops)
      sends.insert(sends.end(), stop.sends.begin(), stop.sends.end());
  } else if (const auto* trigger = std::get_if<TriggerIndex>(&listener)) {
    sends = program_.triggers[*trigger].toSystem;
    for (const Client& client : program_.triggers[*trigger].clients) sends.push_back(client.send);
  }
  return sends;
}

const Effects& Wiring::effectsOf(Address address) const {
  const auto [known, isNew] = effects_.try_emplace(address);
  Effects& effects = known->second;
  if (!isNew) return effects;
  std::map<Address, int> hops{{address, 0}};
  std::set<SectorIndex> seen;
  const auto reshape = [&](SectorIndex sector, int count) {
    if (seen.insert(sector).second) effects.reshaped.push_back({sector, count});
  };
  effects.addresses = {address};
  for (std::size_t next = 0; next < effects.addresses.size(); ++next) {
    const Address here = effects.addresses[next];
    for (const Listener& listener : program_.listenersAt(here)) {
      if (const auto* elevator = std::get_if<ElevatorIndex>(&listener)) {
        effects.elevators.push_back(*elevator);
        for (const SectorIndex sector : reshapedBy_[*elevator]) reshape(sector, hops[here]);
        effects.endsLevel |=
            std::ranges::any_of(program_.elevators[*elevator].stops, [](const Stop& stop) {
              return stop.wait.kind == Wait::Kind::Complete;
            });
      }
      const auto* trigger = std::get_if<TriggerIndex>(&listener);
      if (trigger != nullptr && program_.triggers[*trigger].kind == TriggerKind::Glass)
        reshape(here.sector, hops[here]);
      for (const Send& send : sendsOf(listener)) {
        const MessageKind kind = send.message.kind;
        effects.endsLevel |= kind == MessageKind::EndLevel;
        if (changesPassage(send)) reshape(send.to.sector, hops[here] + 1);
        const bool setsOff = kind != MessageKind::Done && !traitsOf(kind).changesFlags;
        if (setsOff && hops.try_emplace(send.to, hops[here] + 1).second)
          effects.addresses.push_back(send.to);
      }
    }
  }
  return effects;
}

bool Wiring::neverRests(SectorIndex sector) const {
  return std::ranges::any_of(
      drivers_[sector], [&](ElevatorIndex index) { return isEndless(program_.elevators[index]); });
}

bool Wiring::isLocked(const World& world, SectorIndex sector) const {
  const auto wantsKey = [&](ElevatorIndex index) {
    const ElevatorDef& def = program_.elevators[index];
    return def.key && !world.carries(*def.key) &&
           !openedWithoutKey_.contains(def.listening.address);
  };
  return !drivers_[sector].empty() && std::ranges::all_of(drivers_[sector], wantsKey);
}

bool Wiring::carries(const World& world, SectorIndex floor) const {
  const auto isRunning = [&](ElevatorIndex index) {
    return isBusy(world, index) ||
           (world.elevators[index].enabled && !world.elevators[index].target);
  };
  const auto moves = [&](ElevatorIndex index) {
    return program_.elevators[index].drive != Drive::Ceiling && isRunning(index);
  };
  return std::ranges::any_of(drivers_[floor], moves) ||
         std::ranges::any_of(conveyors_[floor], isRunning);
}

std::vector<ElevatorIndex> Wiring::causesOf(SectorIndex sector) const {
  std::vector<ElevatorIndex> causes;
  for (const ElevatorIndex index : program_.elevators.indices()) {
    const auto& reshaped = effectsOf(program_.elevators[index].listening.address).reshaped;
    if (std::ranges::count(reshaped, sector, &Effects::Reshaped::sector) != 0)
      causes.push_back(index);
  }
  return causes;
}

std::vector<ElevatorIndex> Wiring::causesOf(Address address) const {
  std::vector<ElevatorIndex> causes;
  for (const ElevatorIndex index : program_.elevators.indices()) {
    if (std::ranges::count(effectsOf(program_.elevators[index].listening.address).addresses,
                           address) != 0)
      causes.push_back(index);
  }
  return causes;
}

bool movesWhole(const Geometry& geometry, SectorIndex sector) {
  return std::ranges::all_of(geometry.walls(sector), [&](const Wall& wall) {
    return wall.has(geometry.dialect().wall.morphs);
  });
}

bool isBusy(const World& world, ElevatorIndex elevator) {
  const Elevator& state = world.elevators[elevator];
  return state.enabled && !state.removed && state.target && state.wake != Ticks::never();
}

bool isAnyBusy(const World& world, std::span<const ElevatorIndex> elevators) {
  return !world.queue.empty() ||
         std::ranges::any_of(elevators, [&](ElevatorIndex each) { return isBusy(world, each); });
}

std::uint64_t mixed(std::uint64_t hash, double value) {
  hash = (hash ^ std::bit_cast<std::uint64_t>(std::round(value * 16) + 0.0)) * 0x9E3779B97F4A7C15;
  return hash ^ hash >> 29;
}

Shape shapeOf(const World& world, SectorIndex sector) {
  const Geometry& geometry = world.geometry;
  const Sector& state = geometry.sector(sector);
  std::uint64_t hash = 1;
  for (const double value : {state.floor.height, state.ceiling.height, state.secondAltitude,
                             state.floor.slope, state.ceiling.slope}) {
    hash = mixed(hash, value);
  }
  const PassageFlags& passage = geometry.dialect().passage;
  const WallBits mask = passage.blocksWalking | passage.ignoresStep | passage.blocksShots;
  for (const Wall& wall : geometry.walls(sector))
    hash = mixed(mixed(hash, wall.adjoin.sector.value()), (wall.flags.at(passage.word) & mask).raw);
  for (const MapPoint vertex : geometry.vertices(sector))
    hash = mixed(mixed(hash, vertex.x), vertex.y);
  int breakable = 0;
  world.bodies.forEachIn(sector, [&](ObjectIndex object) {
    breakable +=
        static_cast<int>(isBreakable(world.defOf(object)) && !world.bodies[object].passable);
  });
  return Shape{mixed(hash, breakable)};
}

} // namespace adjoin::solver
