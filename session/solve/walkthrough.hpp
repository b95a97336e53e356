#pragma once

#include "session/reload/content.hpp"
#include "world/solve/solve.hpp"

namespace adjoin {

inline constexpr std::chrono::seconds defaultSolveTime{60};

/// A run up to the moment that a search starts from. An empty one is the level's start.
struct RunSoFar {
  std::vector<Recorded<Command>> commands;
  Ticks now;
};

/// A solution, and the run that comes before it.
struct Walkthrough {
  RunSoFar before;
  Solution solution;

  [[nodiscard]] bool endsLevel() const {
    return solution.result == SolveResult::Finished || solution.result == SolveResult::Planned;
  }
  /// Every command from the level's start on.
  [[nodiscard]] std::vector<Recorded<Command>> commands() const;
  /// The position of the step that is under way at `tick`: after the last, the number of steps.
  [[nodiscard]] std::size_t stepAt(Ticks tick) const;
};

struct SolveOptions {
  RunSoFar from;
  /// For the search and the replay together.
  std::chrono::steady_clock::duration timeLimit = defaultSolveTime;
  std::function<void(const SolveProgress&)> onProgress; // may be empty
  std::stop_token stop;
  /// When later rounds begin on a second thread, which gives the same answer sooner.
  std::optional<std::chrono::seconds> secondThreadAfter;
};

/// Searches the 3D level of `content`, and returns the result `confirmed`. Throws CommandError when
/// the level has no player.
[[nodiscard]] Walkthrough solveLevel(const Content& content, const SolveOptions& options);

/// Replays the walkthrough's scenario on a fresh load of the files. Unless the player's own acts
/// complete the level alive, the result becomes `Planned`, or `Stuck` with the cause as a blocker.
[[nodiscard]] Walkthrough confirmed(Walkthrough walkthrough, const Content& content);

/// "finished", "planned", "stuck" or "no-ending".
[[nodiscard]] std::string_view nameOf(SolveResult result);
/// The result in a sentence or two.
[[nodiscard]] std::string summaryOf(const Walkthrough& walkthrough, TickRate rate);
/// "12 sectors reached, 3 acts tried".
[[nodiscard]] std::string describe(const SolveProgress& progress);

} // namespace adjoin
