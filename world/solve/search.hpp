#pragma once

#include "world/solve/jumps.hpp"
#include "world/solve/travel.hpp"

namespace adjoin::solver {

/// Plays a level as a thorough player would: it does whatever is new and near, and turns to slower
/// means only when nothing is. Its functions throw SearchStopped.
class Search {
public:
  Search(const World& start, SolveRound round, std::function<bool(const SolveProgress&)> keepGoing);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  /// Returns whether the level was completed.
  bool run();
  /// Plays the level again with fewer acts, for as long as that still completes it.
  void shorten();

  /// The shortest playing that has completed the level.
  [[nodiscard]] const std::optional<Playing>& best() const { return best_; }
  /// The playing that has got furthest.
  [[nodiscard]] const Playing& playing() const;
  [[nodiscard]] const Wiring& wiring() const { return wiring_; }
  [[nodiscard]] const Places& places() const { return places_; }
  [[nodiscard]] const Acts& acts() const { return acts_; }

private:
  struct Goal {
    ActIndex act;
    bool waitsAfter = false; // until what it set off has come to rest
    /// The ticks of work that the act took. The default serves an act that ends the level, since
    /// the search then stops before it can be measured.
    std::uint64_t work = 15'000;
  };
  struct Checkpoint {
    Attempt::Mark mark;
    std::size_t goals = 0;
  };
  static constexpr std::size_t maxCheckpoints = 128;
  /// A playing with how it came about.
  struct History {
    Playing playing;
    std::vector<Goal> goals;
    std::vector<Checkpoint> checkpoints;
  };
  enum class Scope : std::uint8_t { Near, FromAfar, NoWayBack, Obstacles };

  void poll();
  void onArrival(Arrival arrival);
  void updatePlaces();
  [[nodiscard]] bool couldBeNew(const Act& act) const;
  [[nodiscard]] bool isWorthTrying(ActIndex index, Scope scope) const;
  bool perform(Goal& goal);
  void repeatWithNewKeys(const World& before);
  bool pursue(Goal goal);
  [[nodiscard]] std::vector<std::size_t>
  checkpointsFor(const Act& act, std::span<const Checkpoint> checkpoints) const;
  void resume(const History& history);
  void observe(const Act& act);

  // Each returns whether it has made any progress.
  bool tryNearestAct(Scope scope);
  bool clearObstacles();
  bool findJumps(std::size_t tries);
  bool exploreRepeats();
  bool repeatAnAct();
  bool tryLockAtHand();
  bool tryAllCombinations();
  bool tryCombinations(std::span<const ElevatorIndex> elevators, double reach);
  bool comesIntoSight();
  bool waitForChange();
  bool waitForLatestAct();
  bool retryFailures();
  bool forgetFailures();
  bool returnToFurthest();
  bool goBack();
  bool allowTrials();
  bool startOver();
  bool tryOpenings();
  bool tryHarder();
  bool allowGoto();

  void keepAsBest();
  bool replay(std::vector<Goal> goals, std::size_t firstChanged, std::uint64_t spareWork);

  SolveRound round_;
  std::function<bool(const SolveProgress&)> keepGoing_;
  Wiring wiring_;
  Probe probe_;
  Acts acts_;
  Places places_;
  Routes routes_;
  JumpFinder jumps_{places_, routes_, probe_};
  Playing start_;
  Attempt attempt_;
  Traveller traveller_{attempt_, places_, probe_, routes_, acts_, wiring_};

  std::vector<Goal> goals_; // that the present playing has met
  std::vector<Checkpoint> checkpoints_;
  std::optional<Playing> best_;
  std::optional<History> furthest_; // of those that were left in order to go back
  std::set<ActIndex> failed_;
  std::map<ActIndex, int> retries_; // since the latest act that worked
  std::set<ActIndex> toRepeat_;
  std::set<ActIndex> locksTried_; // by the act after which each was tried
  std::map<ActIndex, int> timesGoneBackFor_;
  std::map<ActIndex, std::size_t> placesWhenSought_;
  std::set<std::tuple<ElevatorIndex, StopIndex, std::size_t>> explored_;
  std::map<std::pair<ElevatorIndex, StopIndex>, int> jumpSearches_;
  std::map<SectorIndex, std::pair<Shape, std::size_t>> lastUpdated_;
  std::map<std::string_view, std::size_t> progressWhenTried_;
  std::uint64_t workGoingBack_ = 0; // in ticks
  std::size_t progress_ = 0;
  std::size_t actsTried_ = 0;
  PlaceIndex here_;
  bool seeksJumps_ = false; // also whenever an elevator arrives
  Traveller::Resort startedOverWith_ = Traveller::Resort::None;
  bool explores_ = true;
};

} // namespace adjoin::solver
