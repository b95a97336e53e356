#include "session/solve/walkthrough.hpp"

#include "formats/core/text.hpp"
#include "session/job.hpp"
#include "session/scenario/scenario_writer.hpp"

#include <atomic>
#include <future>

namespace adjoin {
namespace {

using Clock = std::chrono::steady_clock;

bool isGoto(const Recorded<Command>& recorded) {
  return std::holds_alternative<commands::Goto>(recorded.command);
}

bool isPlayersOwn(const Command& command) {
  if (const auto* explode = std::get_if<commands::Explode>(&command)) return !explode->place;
  return std::holds_alternative<commands::Walk>(command) ||
         std::holds_alternative<commands::Use>(command) ||
         std::holds_alternative<commands::Shoot>(command);
}

/// Why the walkthrough proves nothing, or nothing when it completes the level.
std::optional<std::string> faultOf(const Walkthrough& walkthrough, const Content& content) {
  for (const Recorded<Command>& each : walkthrough.solution.commands) {
    if (!isPlayersOwn(each.command) && !isGoto(each))
      return fmt::format("a player cannot '{}'", describe(each.command));
  }
  try {
    const File file{"walkthrough.scenario", scenarioOf(walkthrough, content, ".")};
    const ScenarioResult replay = runScenario(file, {content.options.demo});
    if (replay.passed()) return std::nullopt;
    return replay.failures.front().message;
  } catch (const CommandError& error) {
    return error.what();
  }
}

/// Whether one search succeeds is partly luck, so there are several. The earliest round that
/// finishes on foot counts, or else the first.
Solution solveInRounds(const World& start, const SolveOptions& options,
                       Clock::time_point deadline) {
  constexpr std::size_t rounds = 4;
  std::array<Solution, rounds> solutions;
  std::array<std::atomic<bool>, rounds> isFinal{};
  std::atomic<std::size_t> next = 0;
  const auto isNeeded = [&](std::size_t round) {
    return std::ranges::none_of(std::span{isFinal}.first(round), std::identity{});
  };
  const auto work = [&](const auto& onProgress) {
    for (std::size_t round = next++; round < rounds && isNeeded(round); round = next++) {
      const auto keepGoing = [&](const SolveProgress& progress) {
        if (progress.hasFinished) isFinal.at(round) = true;
        onProgress(progress);
        return isNeeded(round) && !options.stop.stop_requested() && Clock::now() < deadline;
      };
      const Solution& solution = solutions.at(round) = solve(start, keepGoing, SolveRound{round});
      isFinal.at(round) =
          solution.result == SolveResult::Finished || solution.result == SolveResult::NoEnding;
      if (solution.wasStopped) return;
    }
  };
  // Two searches of a larger level could take more than a gigabyte.
  constexpr std::size_t maxSectorsForTwo = 5000;
  const bool mayUseTwo =
      options.secondThreadAfter && start.geometry.level().sectors.size() <= maxSectorsForTwo;
  const auto begun = Clock::now();
  std::future<void> second;
  SolveProgress latest;
  work([&](const SolveProgress& progress) {
    latest = progress;
    if (options.onProgress) options.onProgress(progress);
    if (mayUseTwo && !second.valid() && Clock::now() >= begun + *options.secondThreadAfter)
      second = std::async(std::launch::async, [&] { work([](const SolveProgress&) {}); });
  });
  while (second.valid()) {
    if (options.onProgress) options.onProgress(latest);
    if (second.wait_for(std::chrono::milliseconds{100}) == std::future_status::ready) second.get();
  }

  for (std::size_t round = 0; round < rounds; ++round) {
    if (isFinal.at(round)) return std::move(solutions.at(round));
  }
  solutions[0].wasStopped = std::ranges::any_of(solutions, &Solution::wasStopped);
  return std::move(solutions[0]);
}

} // namespace

std::vector<Recorded<Command>> Walkthrough::commands() const {
  std::vector<Recorded<Command>> all = before.commands;
  all.insert(all.end(), solution.commands.begin(), solution.commands.end());
  return all;
}

std::size_t Walkthrough::stepAt(Ticks tick) const {
  const auto& steps = solution.steps;
  return std::ranges::lower_bound(steps, tick, {}, &WalkthroughStep::time) - steps.begin();
}

Walkthrough solveLevel(const Content& content, const SolveOptions& options) {
  const auto timeForReplay =
      std::min<Clock::duration>(options.timeLimit / 10, std::chrono::seconds{2});
  const auto deadline = Clock::now() + options.timeLimit - timeForReplay;

  SimOutput unused;
  Scheduler<World> run{World{content.loadedLevel}, options.from.commands, unused};
  run.seek(options.from.now, [&] { return options.stop.stop_requested(); });
  throwIfCancelled(options.stop);
  Walkthrough walkthrough{{{run.past().begin(), run.past().end()}, options.from.now}};
  std::erase_if(walkthrough.before.commands, [](const auto& each) { return each.failed; });

  walkthrough.solution = solveInRounds(run.state(), options, deadline);
  throwIfCancelled(options.stop);
  return confirmed(std::move(walkthrough), content);
}

Walkthrough confirmed(Walkthrough walkthrough, const Content& content) {
  if (!walkthrough.endsLevel()) return walkthrough;
  Solution& solution = walkthrough.solution;
  if (std::ranges::any_of(solution.commands, isGoto)) solution.result = SolveResult::Planned;
  if (const auto fault = faultOf(walkthrough, content)) {
    solution = {
        .result = SolveResult::Stuck,
        .wasStopped = solution.wasStopped,
        .blockers = {{"The search's answer failed when replayed from a fresh load: " + *fault}}};
  }
  return walkthrough;
}

std::string_view nameOf(SolveResult result) {
  constexpr auto names =
      std::to_array<std::string_view>({"finished", "planned", "stuck", "no-ending"});
  return names.at(static_cast<std::size_t>(result));
}

std::string summaryOf(const Walkthrough& walkthrough, TickRate rate) {
  const Solution& solution = walkthrough.solution;
  const std::string steps = counted(solution.steps.size(), "step");
  const std::string timeRanOut = solution.wasStopped ? " before time ran out" : "";
  switch (solution.result) {
  case SolveResult::Finished:
    return fmt::format("Played to the end on foot, in {} and {:.0f} s of play.{}", steps,
                       inSeconds(rate.timeOf(solution.end - walkthrough.before.now)),
                       solution.wasStopped ? " Time ran out, so some steps may be needless." : "");
  case SolveResult::Planned:
    return fmt::format("The level ends after {}, but no way on foot was found for {}{}.", steps,
                       counted(std::ranges::count_if(solution.commands, isGoto), "move"),
                       timeRanOut);
  case SolveResult::Stuck:
    return fmt::format("No way to the end was found{}. There may still be one.", timeRanOut);
  case SolveResult::NoEnding: break;
  }
  return "The level has nothing that could end it.";
}

std::string describe(const SolveProgress& progress) {
  return fmt::format("{} reached, {} tried", counted(progress.sectorsReached, "sector"),
                     counted(progress.actsTried, "act"));
}

} // namespace adjoin
