#pragma once

#include "formats/core/ranges.hpp"
#include "script/commands/statement.hpp"
#include "world/scheduler.hpp"

#include <functional>
#include <memory>

namespace adjoin {

struct World;
namespace retro {
class RetroWorld;
}

/// Is given a line for each message in a level, or for each command in a 2D game.
using TraceSink = std::function<void(const std::string&)>;

/// A running level or 2D game, with pause, step, speed, seeking and replay.
class Playback {
public:
  using Clock = std::chrono::steady_clock;

  /// How `at` and `wait` let time pass: over the frames to come, or before they return. Only the
  /// first can go back.
  enum class Pace : bool { InFrames, AtOnce };

  virtual ~Playback() = default;

  [[nodiscard]] virtual Ticks now() const = 0;
  [[nodiscard]] virtual GameTime time() const = 0;
  [[nodiscard]] virtual TickRate tickRate() const = 0;
  /// The present state, for drawing.
  [[nodiscard]] virtual std::variant<const World*, const retro::RetroWorld*> simulation() const = 0;
  [[nodiscard]] virtual CommandSet commands() const = 0;
  /// The ticks of the recorded commands that a timeline marks.
  [[nodiscard]] virtual std::vector<Ticks> commandMarks() const = 0;
  /// Nothing when the expectation holds, or else what was expected and found. Throws CommandError.
  [[nodiscard]] virtual std::optional<std::string>
  check(const statements::Expect& expect) const = 0;
  /// The faults that the simulation has reported since output was last taken.
  [[nodiscard]] virtual std::vector<Diagnostic> takeFaults() = 0;
  /// For drawing between ticks. What is paused is shown exactly as it is.
  [[nodiscard]] virtual double blend() const = 0;

  [[nodiscard]] bool isPaused() const { return paused_; }
  [[nodiscard]] bool isRunning() const { return !paused_ && !fastForward_; }
  /// After a rewind, until the recorded future has run or been dropped.
  [[nodiscard]] bool isInThePast() const { return now() < horizon(); }
  /// The end of the timeline, which outlasts a reload.
  [[nodiscard]] Ticks horizon() const { return std::max(latestRun(), formerHorizon_); }
  /// The present, or else the moment that a seek or a replay is on its way to.
  [[nodiscard]] Ticks destination() const { return tickRate().ticksAt(momentToKeep()); }
  /// From 0 to 1 during a fast-forward.
  [[nodiscard]] std::optional<double> progress() const;
  [[nodiscard]] double speed() const { return speed_; }
  void setSpeed(double speed);
  void setPaused(bool paused);

  /// Call this every frame. Never works for much longer than `budget`.
  void advance(GameTime realTime, Clock::duration budget = std::chrono::milliseconds{10});
  /// Throws CommandError during a fast-forward.
  void requireCaughtUp() const;
  /// Parses a command, runs it and records it. Throws CommandError.
  virtual void executeLine(std::string_view line) = 0;
  /// Carries out any statement but `open`, for scenarios and the console alike. Returns why an
  /// `expect` has failed. Throws CommandError.
  std::optional<std::string> perform(const Statement& statement, Pace pace);
  void step();
  /// Whatever is not reached within `budget` is left to `advance`, as a fast-forward.
  void seek(Ticks tick, Clock::duration budget = std::chrono::milliseconds{25});
  /// Leaves the work to `advance`.
  void runTo(GameTime time);
  /// Returns only when `time` has been reached.
  void runAtOnceTo(GameTime time);
  virtual void restart() = 0;
  /// Makes `lines` the recording that plays from now on. No time may have passed yet.
  virtual void play(std::span<const Recorded<std::string>> lines, GameTime length) = 0;

protected:
  /// A run at full speed, a slice in each frame.
  struct FastForward {
    enum class Until : std::uint8_t { Goal, Breakpoint, Message };
    GameTime goal;
    Until until = Until::Goal;
  };
  /// Whether the output has happened for the first time, or again after a rewind.
  enum class IsReplay : bool { No, Yes };

  [[nodiscard]] virtual Ticks latestRun() const = 0;
  virtual bool runUntil(GameTime goal, const std::function<bool()>& pause) = 0;
  virtual void jumpTo(Ticks tick, const std::function<bool()>& pause) = 0;
  /// Takes and clears the simulation's output. Returns whether the run should pause here.
  virtual bool collect(IsReplay isReplay) = 0;
  /// What was collected after `tick` will not happen after all.
  virtual void forgetAfter(Ticks /*tick*/) {}

  /// Where a replay on changed files should get to.
  [[nodiscard]] GameTime momentToKeep() const;
  /// Call this after replacing the scheduler, to fast-forward to `moment`.
  void catchUp(GameTime moment, Ticks horizon);
  /// Call this after replacing the scheduler with one that needs no replay.
  void finishTakeOver();
  void collectCommand();

  std::optional<FastForward> fastForward_;

private:
  void goTo(GameTime goal, Pace pace);
  /// Returns whether it got there.
  bool runCollecting(GameTime goal, Clock::time_point deadline = Clock::time_point::max());

  Ticks formerHorizon_;
  Ticks collected_; // output up to this tick has been collected before
  bool paused_ = false;
  double speed_ = 1;
};

template <Simulation S> class PlaybackOf : public Playback {
public:
  using Command = S::Command;

  explicit PlaybackOf(S start) : scheduler_{std::move(start)} {}

  [[nodiscard]] const Scheduler<S>& scheduler() const { return scheduler_; }
  [[nodiscard]] Ticks now() const final { return scheduler_.state().now; }
  [[nodiscard]] GameTime time() const final { return scheduler_.time(); }
  [[nodiscard]] TickRate tickRate() const final { return scheduler_.state().tickRate(); }
  [[nodiscard]] std::variant<const World*, const retro::RetroWorld*> simulation() const final {
    return &scheduler_.state();
  }
  [[nodiscard]] const std::vector<Recorded<Command>>& recording() const {
    return scheduler_.recording();
  }
  /// The part of the recording that led to the present state.
  [[nodiscard]] std::span<const Recorded<Command>> past() const { return scheduler_.past(); }
  [[nodiscard]] std::vector<Ticks> commandMarks() const final {
    std::vector<Ticks> ticks;
    for (const auto& each : recording()) {
      if (isMarked(each.command)) ticks.push_back(each.tick);
    }
    return ticks;
  }
  [[nodiscard]] double blend() const final { return isRunning() ? scheduler_.blend() : 1; }

  /// Throws CommandError.
  void execute(const Command& command) {
    requireCaughtUp();
    scheduler_.execute(command, out_);
    collectCommand();
  }
  void play(std::span<const Recorded<std::string>> lines, GameTime length) final {
    const auto parsed = [&](auto& each) {
      return Recorded<Command>{each.tick, parse(each.command)};
    };
    replay(scheduler_.state(), transformed(lines, parsed), {}, tickRate().ticksAt(length));
  }
  void executeLine(std::string_view line) override { execute(parse(line)); }

  /// If set, is given each run that has been replaced, whose snapshots can take long to free.
  std::function<void(std::shared_ptr<const void>)> onDiscard;
  /// Hands the run to `onDiscard`, after which this may only be destroyed.
  void discardRun() {
    if (onDiscard) onDiscard(std::make_shared<Scheduler<S>>(std::move(scheduler_)));
  }

protected:
  [[nodiscard]] virtual Command parse(std::string_view line) const = 0;
  [[nodiscard]] virtual bool isMarked(const Command& /*command*/) const { return true; }

  /// Starts from `start`, and fast-forwards through `commands` to `moment`.
  void replay(S start, std::vector<Recorded<Command>> commands, GameTime moment, Ticks end = {}) {
    Scheduler<S> fresh{std::move(start), std::move(commands), out_};
    discardRun();
    scheduler_ = std::move(fresh);
    catchUp(moment, end);
  }
  /// Carries on from where `scheduler` has got to.
  void takeOver(Scheduler<S> scheduler) {
    scheduler_ = std::move(scheduler);
    finishTakeOver();
  }
  /// Replays the recording from another start, up to the same moment.
  void replayOn(S start) {
    replay(std::move(start), scheduler_.recording(), momentToKeep(), horizon());
  }

  [[nodiscard]] Ticks latestRun() const final { return scheduler_.horizon(); }
  bool runUntil(GameTime goal, const std::function<bool()>& pause) final {
    return scheduler_.runUntil(goal, out_, std::cref(pause));
  }
  void jumpTo(Ticks tick, const std::function<bool()>& pause) final {
    scheduler_.seek(tick, std::cref(pause));
  }

  S::Output out_;

private:
  Scheduler<S> scheduler_;
};

} // namespace adjoin
