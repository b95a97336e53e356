#pragma once

#include "world/scheduler.hpp"

#include <functional>

namespace adjoin {

/// Pause, step, speed, seeking and replay, for a level and a 2D game alike. It knows nothing of
/// windows.
class Playback {
public:
  virtual ~Playback() = default;

  [[nodiscard]] virtual Ticks now() const = 0;
  [[nodiscard]] virtual GameTime time() const = 0;
  [[nodiscard]] virtual TickRate tickRate() const = 0;
  [[nodiscard]] virtual std::span<const Recorded> recording() const = 0;
  /// The part of the recording that led to the present state.
  [[nodiscard]] virtual std::span<const Recorded> past() const = 0;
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
  /// From 0 to 1 while it is hurrying to some moment.
  [[nodiscard]] std::optional<double> progress() const;
  [[nodiscard]] double speed() const { return speed_; }
  void setSpeed(double speed);
  void setPaused(bool paused);

  /// Call it every frame. It never works for much longer than `budget`.
  void advance(GameTime realTime,
               std::chrono::steady_clock::duration budget = std::chrono::milliseconds{10});
  /// Throws CommandError while it is hurrying to some moment.
  void requireCaughtUp() const;
  /// Throws CommandError.
  void give(const Command& command);
  void step();
  /// What it cannot reach within `budget` is left for `advance` to hurry to.
  void seek(Ticks tick, std::chrono::steady_clock::duration budget = std::chrono::milliseconds{25});
  void runTo(GameTime time);
  virtual void restart() = 0;
  /// Before any time has passed, makes `commands` the future that playing on repeats.
  virtual void play(std::vector<Recorded> commands, GameTime length) = 0;

protected:
  /// Running as fast as it can, a slice in each frame.
  struct FastForward {
    enum class Until : std::uint8_t { Goal, Breakpoint, Message };
    GameTime goal;
    Until until = Until::Goal;
  };
  /// Whether what is in `out_` has happened for the first time, or again after a rewind.
  enum class IsReplay : bool { No, Yes };

  [[nodiscard]] virtual Ticks latestRun() const = 0;
  virtual bool runUntil(GameTime goal, const std::function<bool()>& pause) = 0;
  virtual void record(const Command& command) = 0;
  virtual void jumpTo(Ticks tick, const std::function<bool()>& pause) = 0;
  /// Takes and clears `out_`. Returns whether the run should pause here.
  virtual bool collect(IsReplay isReplay) = 0;
  /// What was collected after `tick` will not happen after all.
  virtual void forgetAfter(Ticks /*tick*/) {}

  /// Where a replay on changed files should get to.
  [[nodiscard]] GameTime momentToKeep() const;
  /// Call it after replacing the scheduler.
  void catchUp(GameTime moment, Ticks horizon);
  /// The same for one that has got there already.
  void arrive();

  SimOutput out_;
  std::optional<FastForward> fastForward_;

private:
  bool collectTick();
  [[nodiscard]] bool isOverdue(std::chrono::steady_clock::time_point deadline) const;

  Ticks formerHorizon_;
  Ticks collected_; // everything up to here has been new once
  bool paused_ = false;
  double speed_ = 1;
};

template <Simulation S> class PlaybackOf : public Playback {
public:
  explicit PlaybackOf(S start) : scheduler_{std::move(start)} {}

  [[nodiscard]] const Scheduler<S>& scheduler() const { return scheduler_; }
  [[nodiscard]] Ticks now() const final { return scheduler_.state().now; }
  [[nodiscard]] GameTime time() const final { return scheduler_.time(); }
  [[nodiscard]] TickRate tickRate() const final { return scheduler_.state().tickRate(); }
  [[nodiscard]] std::span<const Recorded> recording() const final { return scheduler_.recording(); }
  [[nodiscard]] std::span<const Recorded> past() const final { return scheduler_.past(); }
  [[nodiscard]] double blend() const final { return isRunning() ? scheduler_.blend() : 1; }
  void play(std::vector<Recorded> commands, GameTime length) final {
    replay(scheduler_.state(), std::move(commands), {}, tickRate().ticksAt(length));
  }

protected:
  /// Starts from `start`, and hurries through `commands` to `moment`.
  void replay(S start, std::vector<Recorded> commands, GameTime moment, Ticks end = {}) {
    scheduler_ = Scheduler<S>{std::move(start), std::move(commands), out_};
    catchUp(moment, end);
  }
  /// Carries on from where `scheduler` has got to.
  void takeOver(Scheduler<S> scheduler) {
    scheduler_ = std::move(scheduler);
    arrive();
  }
  /// Replays the recording from another start, up to the same moment.
  void replayOn(S start) {
    replay(std::move(start), scheduler_.recording(), momentToKeep(), horizon());
  }

  [[nodiscard]] Ticks latestRun() const final { return scheduler_.horizon(); }
  bool runUntil(GameTime goal, const std::function<bool()>& pause) final {
    return scheduler_.runUntil(goal, out_, std::cref(pause));
  }
  void record(const Command& command) final { scheduler_.give(command, out_); }
  void jumpTo(Ticks tick, const std::function<bool()>& pause) final {
    scheduler_.seek(tick, std::cref(pause));
  }

private:
  Scheduler<S> scheduler_;
};

} // namespace adjoin
