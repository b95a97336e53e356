#include "world/inf/deferral.hpp"
#include "world/inf/drives.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// The order of two elevators' moves matters where both change one number or one vertex.
class SharedValues {
public:
  explicit SharedValues(const World& world) : level_{world.geometry.level()} {
    const InfProgram& program = world.loadedLevel->program;
    for (const ElevatorDef& def : program.elevators) {
      for (const Stop& stop : def.stops) {
        for (const auto& [first, second] : stop.adjoins) {
          laterMirrors_.emplace(first.sector, second);
          laterMirrors_.emplace(second.sector, first);
        }
      }
    }
    for (const ElevatorIndex index : program.elevators.indices()) {
      const ElevatorDef& def = program.elevators[index];
      forEachDriven(def, def.slaves, [&](Slave at) { add(index, def.drive, at.sector); });
    }
    std::ranges::sort(uses_);
  }

  /// Gives `visit` the elevators that change each value. One that drives a number twice is named
  /// twice.
  void forEachValue(auto visit) const {
    std::vector<ElevatorIndex> users;
    for (auto use = uses_.begin(); use != uses_.end(); users.clear()) {
      for (const void* value = use->value; use != uses_.end() && use->value == value; ++use) {
        if (!use->isVertex || users.empty() || users.back() != use->elevator)
          users.push_back(use->elevator);
      }
      visit(users);
    }
  }

private:
  struct Use {
    const void* value; // in the level as it was loaded
    ElevatorIndex elevator;
    bool isVertex = false;

    auto operator<=>(const Use&) const = default;
  };

  void add(ElevatorIndex index, Drive drive, SectorIndex sector) {
    const Sector& loaded = level_.sectors[sector];
    // A sector's heights and slopes count as one, because the objects in it depend on them all.
    const bool isVertical = isHeight(drive) || drive == Drive::SecondAltitude ||
                            drive == Drive::FloorSlope || drive == Drive::CeilingSlope;
    if (const double* number = drivenNumber(loaded, isVertical ? Drive::Floor : drive))
      uses_.push_back({number, index});
    if (!isMorph(drive)) return;
    // A message may flag any wall, so every wall counts.
    const auto addVertexOf = [&](WallRef ref) {
      if (!ref) return;
      const VertexIndex vertex = level_.wallsOf(ref.sector)[ref.wall.slot()].left;
      uses_.push_back({&level_.verticesOf(ref.sector)[vertex.slot()], index, true});
    };
    const auto walls = level_.wallsOf(sector);
    for (const WallIndex wall : indicesBelow<WallIndex>(walls.size())) {
      addVertexOf({sector, wall});
      addVertexOf(walls[wall.slot()].adjoin);
      addVertexOf(walls[wall.slot()].lowerAdjoin);
    }
    const auto [first, last] = laterMirrors_.equal_range(sector);
    for (auto each = first; each != last; ++each) addVertexOf(each->second);
  }

  const Level& level_;
  std::multimap<SectorIndex, WallRef> laterMirrors_;
  std::vector<Use> uses_;
};

bool isSilentLoop(const ElevatorDef& def) {
  const bool hasSounds = !def.sounds.start.empty() || !def.sounds.stop.empty();
  return std::ranges::all_of(def.stops, [&](const Stop& stop) {
    return stop.wait.endsByItself() && (!hasSounds || stop.wait.kind == Wait::Kind::None) &&
           stop.sends.empty() && stop.adjoins.empty() && !stop.floorTexture &&
           !stop.ceilingTexture && stop.page.empty();
  });
}

Deferral deferralOf(const Geometry& geometry, const ElevatorDef& def, const Elevator& elevator) {
  const auto isExactIn = [&](SectorIndex sector) {
    const double* number = drivenNumber(geometry.sector(sector), def.drive);
    return number == nullptr || sumsExactly(*number);
  };
  // A negative speed runs away from a stop, or makes a light flicker.
  const bool isStraight = def.speed >= 0 || (def.stops.empty() && def.drive != Drive::Light);
  if (!isStraight || !isExactIn(def.sector) ||
      !std::ranges::all_of(def.slaves, isExactIn, &Slave::sector) ||
      !std::ranges::all_of(elevator.stopValues, sumsExactly)) {
    return Deferral::Never;
  }
  return !def.stops.empty() && def.drive != Drive::Slide && isSilentLoop(def)
             ? Deferral::PastStops
             : Deferral::BetweenStops;
}

} // namespace

void chooseDeferrals(World& world) {
  for (const ElevatorIndex index : world.elevators.indices()) {
    Elevator& elevator = world.elevators[index];
    elevator.deferral =
        deferralOf(world.geometry, world.loadedLevel->program.elevators[index], elevator);
  }
  SharedValues{world}.forEachValue([&](const std::vector<ElevatorIndex>& users) {
    constexpr std::size_t maxUsers = 8; // every pair is listed
    for (const ElevatorIndex index : users) {
      Elevator& elevator = world.elevators[index];
      if (users.size() > maxUsers || std::ranges::count(users, index) > 1)
        elevator.deferral = Deferral::Never;
      if (users.size() > maxUsers) continue;
      for (const ElevatorIndex other : users) {
        if (other != index && std::ranges::count(elevator.coDrivers, other) == 0)
          elevator.coDrivers.push_back(other);
      }
    }
  });
}

} // namespace adjoin
