#pragma once

#include "world/solve/moving.hpp"
#include "world/solve/routes.hpp"
#include "world/solve/trials.hpp"

namespace adjoin::solver {

/// Takes the player to an act and does it. Where a door or a lift bars the route, it waits, or
/// first does the acts that the script connects to that door.
class Traveller {
public:
  Traveller(Attempt& attempt, Places& places, Probe& probe, Routes& routes, Acts& acts,
            const Wiring& wiring)
      : attempt_{attempt}, places_{places}, probe_{probe}, routes_{routes}, acts_{acts},
        wiring_{wiring}, mover_{attempt, places, probe} {}

  /// On failure the attempt is as it was.
  bool perform(ActIndex index);
  /// Lets a floor that is carrying the player come to rest, and returns the player's place.
  PlaceIndex locate();
  /// Looks for approaches to an act that has none of its own from exploring.
  void findApproaches(ActIndex act);

  static constexpr std::uint64_t usualWork = 60'000;
  /// The ticks that one act may take, with all that is tried and gone back over for it.
  std::uint64_t workForOneAct = usualWork;
  /// What may be tried where steering fails.
  enum class Resort : std::uint8_t { None, Trials, Goto };
  Resort resort = Resort::None;

private:
  /// Goes to the start of any of the approaches and makes it, or else just goes to `place`.
  bool travel(std::span<const MoveIndex> approaches, PlaceIndex place = {});
  bool ruleOut(MoveIndex failed, const Attempt::Mark& start, std::set<MoveIndex>& driftedPast);
  /// Returns the move that could not be made, or "none".
  MoveIndex followRoute(std::span<const MoveIndex> route);
  std::size_t getPast(std::span<const MoveIndex> route);
  bool overcome(const Move& move);
  bool waitAndMake(const Move& move, std::span<const SectorIndex> barriers);
  bool actAndMake(ActIndex act, const Move& move, std::span<const SectorIndex> barriers);
  [[nodiscard]] Course courseAlong(std::span<const MoveIndex> route);
  void startPlatforms(const Course& course, PlaceIndex start);
  std::size_t cross(std::span<const MoveIndex> route);
  bool returnTo(PlaceIndex place, ActIndex act);
  std::size_t skipOver(std::span<const MoveIndex> route);
  bool take(ObjectIndex item);
  [[nodiscard]] bool hasEntered(const Act& act, const Attempt::Mark& since) const;
  bool drift();
  bool catchLift(const Footing& lift);
  bool rideTo(PlaceIndex place, ConditionIndex condition);
  [[nodiscard]] std::vector<ActIndex> actsThatOpen(std::span<const SectorIndex> barriers);
  std::optional<Aim> waitForAim(const Act& act);
  bool doHere(ActIndex index);
  [[nodiscard]] bool isOutOfWork() const { return attempt_.work() > workLimit_; }

  Attempt& attempt_;
  Places& places_;
  Probe& probe_;
  Routes& routes_;
  Acts& acts_;
  const Wiring& wiring_;
  Mover mover_;
  std::vector<ActIndex> underWay_; // each is being done in order to get to the one before
  std::map<SectorIndex, ActIndex> openedBy_;
  std::map<std::pair<SectorIndex, SectorIndex>, int> timesBlocked_;
  std::map<std::pair<SectorIndex, SectorIndex>, int> failedCrossings_;
  std::uint64_t failedTrialWork_ = 0;
  std::uint64_t workLimit_ = 0;
};

} // namespace adjoin::solver
