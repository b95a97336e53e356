#pragma once

#include "world/solve/probe.hpp"
#include "world/solve/wiring.hpp"

#include <unordered_map>

namespace adjoin::solver {

struct Place;
using PlaceIndex = Index<Place>;

/// The shapes that the changing sectors near a move had when it was found to work.
using Condition = std::vector<std::pair<SectorIndex, Shape>>;
using ConditionIndex = Index<Condition>;

/// A way from one place to another that a probe has made.
struct Move {
  enum class Kind : std::uint8_t { Walk, Fall, Jump, Ride };

  PlaceIndex from;
  PlaceIndex to;
  ConditionIndex condition; // "none" where nothing nearby ever changes
  Kind kind = Kind::Walk;
  bool needsCrouch = false;
  bool isAtEdge = false;       // of the lift, in a ride
  bool boardsPlatform = false; // from firm ground; see `Wiring::isEndlessPlatform`
  Pace pace = Pace::Run;       // of a jump
  std::uint8_t failures = 0;   // of the real player
  float runUp = 0;
  MapPoint aim{0};
};
using MoveIndex = Index<Move>;

/// A place that is one move away. A route search passes over most moves by these fields alone,
/// since fetching each `Move` would take most of its time.
struct Neighbour {
  MoveIndex move;
  PlaceIndex place;
  float effort = 0; // in units of plain walking
};

struct Place {
  Footing footing;
  Shape floorShape{}; // when the place was found
  std::vector<SectorIndex> changingNearby;
  std::vector<ConditionIndex> exploredUnder;
  std::vector<Neighbour> out;
  std::vector<Neighbour> in;
  int emptyExplorations = 0; // that found no new place, beside something that never rests
  bool isExact =
      false; // it was made for one purpose, and is explored only once the player is there
};

/// A list whose items stay where they are as it grows, which it can do in any tick.
template <typename T> class StableList {
public:
  T& operator[](Index<T> index) {
    return blocks_[index.slot() / blockSize][index.slot() % blockSize];
  }
  const T& operator[](Index<T> index) const {
    return blocks_[index.slot() / blockSize][index.slot() % blockSize];
  }
  [[nodiscard]] std::size_t size() const { return size_; }
  Index<T> add(T item) {
    if (size_ % blockSize == 0) blocks_.emplace_back().reserve(blockSize);
    blocks_.back().push_back(std::move(item));
    return Index<T>{size_++};
  }

private:
  static constexpr std::size_t blockSize = 4096; // std::deque's are too small to be quick
  std::vector<std::vector<T>> blocks_;
  std::size_t size_ = 0;
};

/// Every place where the player has been found able to stand, in any state of the level so far,
/// and the moves between them. It grows outwards from the player, a few units at a time.
class Places {
public:
  /// Is shown each place as it is explored, while the probe still has the level in that state.
  using Visitor = std::function<void(PlaceIndex, ConditionIndex)>;

  Places(const World& start, const Wiring& wiring, Probe& probe, Visitor visitor);

  const Place& operator[](PlaceIndex place) const { return places_[place]; }
  Move& operator[](MoveIndex move) { return moves_[move]; }
  const Move& operator[](MoveIndex move) const { return moves_[move]; }
  const Condition& operator[](ConditionIndex condition) const { return conditions_[condition]; }
  [[nodiscard]] std::size_t size() const { return places_.size(); }
  [[nodiscard]] std::size_t moveCount() const { return moves_.size(); }
  [[nodiscard]] std::size_t conditionCount() const { return conditions_.size(); }
  [[nodiscard]] std::size_t sectorsReached() const { return sectorsReached_; }
  [[nodiscard]] const std::vector<PlaceIndex>& in(SectorIndex sector) const {
    return bySector_[sector];
  }
  /// The places whose surroundings include a sector that can change.
  [[nodiscard]] const std::vector<PlaceIndex>& near(SectorIndex sector) const {
    return nearSector_[sector];
  }
  /// The places within `reach` of a point on the map, and perhaps some more.
  [[nodiscard]] std::vector<PlaceIndex> around(MapPoint point, double reach) const;

  /// The player's place in `world`, explored.
  PlaceIndex locate(const World& world);
  /// Explores again round those sectors, if `world` has them in a new shape.
  void update(const World& world, std::span<const SectorIndex> sectors);
  /// The move from a place to the end of a walk that the probe has just made, to that very point.
  MoveIndex addExact(PlaceIndex from, const Walked& walked, ConditionIndex condition);
  /// Adds, as failed moves, the ways into unreached sectors that look open though no probe got in.
  void addUnmadeMoves(const World& world);
  /// Adds a jump that the probe has made in `world`, and explores from where it lands.
  void addJump(const World& world, PlaceIndex from, const Jump& jump, const Footing& landing);

private:
  enum class Grid : std::uint8_t { Coarse, Fine, Exact };

  [[nodiscard]] double spacingIn(SectorIndex sector) const;
  [[nodiscard]] std::uint64_t keyOf(const Footing& footing, Grid grid) const;
  [[nodiscard]] std::vector<SectorIndex> changingNear(const Footing& footing) const;
  [[nodiscard]] std::vector<MapPoint> targetsFrom(const Footing& footing) const;
  [[nodiscard]] bool isBesideStoppedPlatform(const World& world, const Place& place) const;
  [[nodiscard]] bool isInMotion(const World& world, SectorIndex sector) const;
  [[nodiscard]] bool isInMotion(const World& world, const Place& place) const;
  PlaceIndex placeAt(const Footing& footing, Grid grid);
  ConditionIndex conditionOf(const World& world, std::span<const SectorIndex> sectors);
  ConditionIndex narrowed(ConditionIndex condition, const Footing& from, const Walked& walked);
  ConditionIndex indexOf(Condition condition);
  MoveIndex add(const Move& move);
  void addWalk(PlaceIndex from, Walked walked, ConditionIndex condition);
  void addRide(const World& world, PlaceIndex from, const Footing& end);
  void explore(const World& world, PlaceIndex index);
  void exploreWaiting(const World& world);

  const Wiring& wiring_;
  Probe& probe_;
  Visitor visitor_;
  const Level& level_;
  StableList<Place> places_;
  StableList<Move> moves_;
  StableList<Condition> conditions_;
  std::map<Condition, ConditionIndex> conditionIndices_;
  std::unordered_map<std::uint64_t, PlaceIndex> byKey_;
  std::map<std::pair<int, int>, std::vector<PlaceIndex>> byTile_;
  IndexedVector<SectorIndex, std::vector<PlaceIndex>> bySector_;
  IndexedVector<SectorIndex, std::vector<PlaceIndex>> nearSector_;
  std::map<SectorIndex, Shape> shapes_; // in the world being explored
  std::vector<PlaceIndex> waiting_;
  std::size_t sectorsReached_ = 0;
};

} // namespace adjoin::solver
