#pragma once

#include "formats/core/diagnostics.hpp"
#include "script/commands/codes.hpp"
#include "script/commands/tokens.hpp"
#include "script/time.hpp"

#include <algorithm>
#include <concepts>

namespace adjoin {

/// Anything that advances in fixed ticks and whose copy is a snapshot. It names its own types for
/// the commands that go in and the output that comes out. It may also have an `advance` and a
/// `byteSize`, as `World` has.
template <typename S>
concept Simulation = std::copyable<S> && requires(S simulation, S::Command command, S::Output out) {
  { describe(command) } -> std::convertible_to<std::string>;
  { out.faults } -> std::convertible_to<std::vector<Diagnostic>>;
  out.clear();
  { simulation.now } -> std::convertible_to<Ticks>;
  { simulation.tickRate() } -> std::same_as<TickRate>;
  simulation.tick(out);
  simulation.execute(command, out);
};

/// What the snapshots of one run may take together, unless two of them take more.
inline constexpr std::size_t maxHistoryBytes = std::size_t{200} << 20;

/// A command, given after `tick` had run.
template <typename Command> struct Recorded {
  Ticks tick;
  Command command;
  bool failed = false; // when it was last replayed, because the level has changed
};

/// Runs a simulation against time, records its commands, and can go back to any moment.
template <Simulation S> class Scheduler {
public:
  using Command = S::Command;
  using Output = S::Output;

  explicit Scheduler(S start)
      : state_{std::move(start)},
        snapshotInterval_{state_.tickRate().ticksAt(std::chrono::seconds{2})} {
    snapshots_.push_back({state_, 0});
  }
  /// The commands of `recording` are given again as their ticks come round.
  Scheduler(S start, std::vector<Recorded<Command>> recording, Output& out)
      : Scheduler{std::move(start)} {
    recording_ = std::move(recording);
    replayDue(out);
  }

  [[nodiscard]] const S& state() const { return state_; }
  [[nodiscard]] GameTime time() const { return time_; }
  /// The latest tick that has run, which after a rewind lies ahead.
  [[nodiscard]] Ticks horizon() const { return horizon_; }
  [[nodiscard]] const std::vector<Recorded<Command>>& recording() const { return recording_; }
  /// The part of the recording that led to the present state.
  [[nodiscard]] std::span<const Recorded<Command>> past() const {
    return std::span{recording_}.first(executed_);
  }

  /// How far, from 0 to 1, time has gone from the latest tick towards the next.
  [[nodiscard]] double blend() const {
    const TickRate rate = state_.tickRate();
    const GameTime last = rate.timeOf(state_.now);
    return inSeconds(time_ - last) / inSeconds(rate.timeOf(state_.now + Ticks{1}) - last);
  }

  /// Runs every tick that is due by `time`, but stops after a span for which `pause()` is true.
  /// Returns whether it got there. An earlier time does nothing.
  template <typename Pause> bool runUntil(GameTime time, Output& out, Pause pause) {
    const TickRate rate = state_.tickRate();
    for (const Ticks goal = rate.ticksAt(time); state_.now < goal;) {
      runSpan(goal, out);
      if (pause()) {
        time_ = rate.timeOf(state_.now);
        return false;
      }
    }
    time_ = std::max(time_, time);
    return true;
  }
  void runUntil(GameTime time, Output& out) {
    runUntil(time, out, [] { return false; });
  }

  /// Records the command and drops any future. Throws CommandError, having done neither.
  void execute(const Command& command, Output& out) {
    state_.execute(command, out);
    recording_.erase(recording_.begin() + static_cast<std::ptrdiff_t>(executed_), recording_.end());
    recording_.push_back({state_.now, command});
    ++executed_;
    while (snapshots_.back().state.now > state_.now) snapshots_.pop_back();
    horizon_ = state_.now;
  }

  /// Goes to just after `tick` and its commands, backwards or forwards, silently. Returns the
  /// faults met on the way, since the simulation will not report them again. It stops short, at an
  /// earlier tick, once `pause()` is true.
  template <typename Pause> std::vector<Diagnostic> seek(Ticks tick, Pause pause) {
    tick = std::max(tick, Ticks{});
    const Snapshot& nearest = *std::prev(std::ranges::upper_bound(
        snapshots_, tick, {}, [](const Snapshot& snapshot) { return snapshot.state.now; }));
    Output discarded;
    if (tick < state_.now || nearest.state.now > state_.now) {
      state_ = nearest.state;
      executed_ = nearest.commandCount;
      replayDue(discarded);
    }
    while (state_.now < tick && !pause()) {
      runSpan(tick, discarded);
      auto faults = std::move(discarded.faults);
      discarded.clear();
      discarded.faults = std::move(faults);
    }
    time_ = state_.tickRate().timeOf(state_.now);
    return std::move(discarded.faults);
  }
  std::vector<Diagnostic> seek(Ticks tick) {
    return seek(tick, [] { return false; });
  }

private:
  struct Snapshot {
    S state; // before the commands of its tick
    std::size_t commandCount = 0;
  };

  /// Runs one tick, or as many towards `goal` as the simulation can take at once.
  void runSpan(Ticks goal, Output& out) {
    const Ticks snapshotDue = snapshots_.back().state.now + snapshotInterval_;
    if constexpr (requires { state_.advance(goal, out); }) {
      if (executed_ < recording_.size()) goal = std::min(goal, recording_[executed_].tick);
      state_.advance(std::min(goal, snapshotDue), out);
    } else {
      state_.tick(out);
    }
    horizon_ = std::max(horizon_, state_.now);
    if (state_.now >= snapshotDue) takeSnapshot();
    replayDue(out);
  }

  void replayDue(Output& out) {
    for (; executed_ < recording_.size() && recording_[executed_].tick <= state_.now; ++executed_) {
      try {
        recording_[executed_].failed = false;
        state_.execute(recording_[executed_].command, out);
      } catch (const CommandError& error) {
        recording_[executed_].failed = true;
        // The level has been edited since this was recorded.
        out.faults.push_back({Severity::Warning,
                              codes::unknownName,
                              {},
                              {},
                              fmt::format("'{}' cannot be replayed: {}",
                                          describe(recording_[executed_].command), error.what())});
      }
    }
  }

  /// Memory stays bounded however long the run: when full, every other snapshot goes.
  void takeSnapshot() {
    std::size_t room = 32;
    if constexpr (requires { state_.byteSize(); })
      room = std::clamp<std::size_t>(maxHistoryBytes / state_.byteSize(), 2, room);
    if (snapshots_.size() >= room) snapshotInterval_ = snapshotInterval_ + snapshotInterval_;
    while (snapshots_.size() >= room) {
      std::size_t position = 0;
      std::erase_if(snapshots_, [&](const Snapshot&) { return position++ % 2 == 1; });
    }
    snapshots_.push_back({state_, executed_});
  }

  S state_;
  GameTime time_{};
  Ticks horizon_;
  std::vector<Recorded<Command>> recording_;
  std::size_t executed_ = 0;
  std::vector<Snapshot> snapshots_;
  Ticks snapshotInterval_;
};

} // namespace adjoin
