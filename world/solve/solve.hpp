#pragma once

#include "world/scheduler.hpp"
#include "world/world.hpp"

#include <functional>

namespace adjoin {

enum class SolveResult : std::uint8_t {
  Finished, // on foot
  Planned,  // but some move is a `goto`
  Stuck,    // no way was found, which does not prove that there is none
  NoEnding,
};

/// One sentence about the level, and the line of a file that it rests on.
struct SolveRemark {
  std::string text;
  Address target;
  std::string file;
  std::uint32_t line = 0; // 0 when the level's flags imply it
};

struct WalkthroughStep {
  SolveRemark remark;
  Ticks time;          // when the act is done; the walk to it comes before
  glm::dvec3 place{0}; // of the player's feet then
  SectorIndex sector;  // that the player is in then
};

struct Solution {
  SolveResult result = SolveResult::Stuck;
  bool wasStopped = false; // before the search had tried all that it can
  std::vector<WalkthroughStep> steps;
  std::vector<SolveRemark> blockers;       // when stuck
  std::vector<Recorded<Command>> commands; // to give to the starting world. Empty when stuck.
  Ticks end;                               // when the level is complete
};

struct SolveProgress {
  std::size_t sectorsReached = 0;
  std::size_t actsTried = 0;
  bool hasFinished = false; // on foot, so that the way is only being shortened
};

/// Each round does acts in another order and makes other random trials. Only round 0 may use
/// `goto`.
using SolveRound = Index<struct SolveRoundTag>;

/// Looks for a way from `start`, at any moment of a run, to the level's end, by the player's own
/// acts and without dying. `keepGoing` is called many times a second. Unless that stops the search,
/// the same world and round give the same solution. Throws CommandError when the world has no
/// player.
[[nodiscard]] Solution solve(const World& start,
                             const std::function<bool(const SolveProgress&)>& keepGoing,
                             SolveRound round = SolveRound{0});

} // namespace adjoin
