#pragma once

#include "world/world.hpp"

namespace adjoin::solver {

/// What a message to an address could set off, through any number of other messages.
struct Effects {
  struct Reshaped {
    SectorIndex sector;
    int hops = 0; // messages between the address and this
  };

  std::vector<ElevatorIndex> elevators;
  std::vector<Reshaped> reshaped; // sectors whose shape or passability could change
  std::vector<Address> addresses; // all that get a message
  bool endsLevel = false;

  [[nodiscard]] bool matters() const { return endsLevel || !reshaped.empty(); }
};

/// How a level's script connects its listeners, and which sectors it can reshape.
class Wiring {
public:
  explicit Wiring(const World& start);

  [[nodiscard]] const Effects& effectsOf(Address address) const;
  /// Where the sector can change, or nothing if it cannot.
  [[nodiscard]] const std::optional<Bounds>& changingArea(SectorIndex sector) const {
    return areas_[sector];
  }
  /// The sectors that an elevator itself reshapes, or opens by changing a wall's flags.
  [[nodiscard]] const std::vector<SectorIndex>& sectorsOf(ElevatorIndex elevator) const {
    return reshapedBy_[elevator];
  }
  /// The elevators that reshape the sector themselves.
  [[nodiscard]] const std::vector<ElevatorIndex>& driversOf(SectorIndex sector) const {
    return drivers_[sector];
  }
  /// The sectors that a script can adjoin to this one.
  [[nodiscard]] const std::vector<SectorIndex>& adjoinableTo(SectorIndex sector) const {
    return adjoinable_[sector];
  }
  /// Whether an elevator that goes on for ever reshapes the sector.
  [[nodiscard]] bool neverRests(SectorIndex sector) const;
  /// Whether the sector is a platform that slides or spins for as long as it is switched on.
  [[nodiscard]] bool isEndlessPlatform(SectorIndex sector) const {
    return endlessPlatforms_[sector] != 0;
  }
  /// Whether every elevator of the sector wants a key that the player lacks.
  [[nodiscard]] bool isLocked(const World& world, SectorIndex sector) const;
  /// Whether the sector's floor is taking a player anywhere, or will without being asked.
  [[nodiscard]] bool carries(const World& world, SectorIndex floor) const;
  /// The elevators whose stops could lead to a change in the sector, or a message to the address.
  [[nodiscard]] std::vector<ElevatorIndex> causesOf(SectorIndex sector) const;
  [[nodiscard]] std::vector<ElevatorIndex> causesOf(Address address) const;
  /// Whether any script or boss can end the level.
  [[nodiscard]] bool hasEnding() const { return hasEnding_; }

private:
  void addElevator(const World& start, ElevatorIndex index);
  void include(SectorIndex sector, const Bounds& area);
  void includeWall(WallRef wall);
  [[nodiscard]] bool changesPassage(const Send& send) const;
  [[nodiscard]] std::vector<Send> sendsOf(const Listener& listener) const;

  std::shared_ptr<const LoadedLevel> loaded_;
  const Level& level_ = loaded_->levelAssets->level;
  const InfProgram& program_ = loaded_->program;
  IndexedVector<SectorIndex, std::optional<Bounds>> areas_;
  IndexedVector<SectorIndex, std::vector<ElevatorIndex>> drivers_;
  IndexedVector<SectorIndex, std::vector<ElevatorIndex>> conveyors_;
  IndexedVector<SectorIndex, std::vector<SectorIndex>> adjoinable_;
  IndexedVector<ElevatorIndex, std::vector<SectorIndex>> reshapedBy_;
  IndexedVector<SectorIndex, std::uint8_t> endlessPlatforms_;
  std::set<Address> openedWithoutKey_; // by some message of the script
  mutable std::map<Address, Effects> effects_;
  bool hasEnding_ = false;
};

/// Whether a morph moves every wall of the sector, and not only a door or a hole in it.
[[nodiscard]] bool movesWhole(const Geometry& geometry, SectorIndex sector);

/// Whether the elevator will do something with no further message.
[[nodiscard]] bool isBusy(const World& world, ElevatorIndex elevator);
[[nodiscard]] bool isAnyBusy(const World& world, std::span<const ElevatorIndex> elevators);

/// A number that differs whenever the sector's shape or passability does.
enum class Shape : std::uint64_t {};
[[nodiscard]] Shape shapeOf(const World& world, SectorIndex sector);
/// Adds a value to a hash.
[[nodiscard]] std::uint64_t mixed(std::uint64_t hash, double value);

} // namespace adjoin::solver
