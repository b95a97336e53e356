#pragma once

#include "viewer/session/breakpoints.hpp"
#include "viewer/session/message_log.hpp"
#include "world/scheduler.hpp"
#include "world/world.hpp"

#include <utility>

namespace adjoin {

/// A level being played under the debugger. It knows nothing of windows.
class Session {
public:
  /// What the user should hear or be told. Whoever shows it takes it.
  struct News {
    std::vector<SoundCue> sounds;
    std::vector<TextId> texts;
    std::vector<Diagnostic> faults;
    std::optional<Breakpoint> breakpoint;
    std::optional<TraceEntry> message; // the one that it was asked to run to
  };

  explicit Session(std::shared_ptr<const Stage> stage);

  [[nodiscard]] const World& world() const { return scheduler_.state(); }
  [[nodiscard]] const Stage& stage() const { return *world().stage; }
  [[nodiscard]] const Scheduler<World>& scheduler() const { return scheduler_; }
  [[nodiscard]] const MessageLog& log() const { return log_; }
  [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }
  /// The one-shot sounds up to now.
  [[nodiscard]] std::vector<std::string> soundsSoFar() const;
  /// For drawing between ticks. A paused world is shown exactly as it is.
  [[nodiscard]] double blend() const { return isRunning() ? scheduler_.blend() : 1; }

  [[nodiscard]] bool isPaused() const { return paused_; }
  [[nodiscard]] bool isRunning() const { return !paused_ && !dash_; }
  /// After a rewind, until the recorded future has run or been dropped.
  [[nodiscard]] bool isInThePast() const { return world().now < horizon(); }
  /// The end of the timeline, which outlasts a reload.
  [[nodiscard]] Ticks horizon() const { return std::max(scheduler_.horizon(), formerHorizon_); }
  /// From 0 to 1 while it is hurrying to some moment.
  [[nodiscard]] std::optional<double> progress() const;
  [[nodiscard]] double speed() const { return speed_; }
  void setSpeed(double speed);
  void setPaused(bool paused);

  /// Call it every frame. It never works for much longer than `budget`.
  void advance(GameTime realTime, std::chrono::steady_clock::duration budget);
  [[nodiscard]] News takeNews() { return std::exchange(news_, {}); }

  /// Throws CommandError.
  void give(const Command& command);
  void step();
  void seek(Ticks tick);
  void runTo(GameTime time);
  /// Looks up to ten minutes ahead.
  void runToNextMessage();
  void restart();
  /// Replays the recording on `stage`, up to the same moment.
  void replaceStage(std::shared_ptr<const Stage> stage);

private:
  /// Running as fast as it can, a slice in each frame.
  struct Dash {
    enum class Until : std::uint8_t { Goal, Breakpoint, Message };
    GameTime goal;
    Until until = Until::Goal;
  };

  void reset(World start, std::vector<Recorded> recording, GameTime moment);
  /// Files away what has happened, and returns whether the run should pause here.
  bool collect(bool isNew);

  Scheduler<World> scheduler_;
  Happenings out_{.tracing = true};
  MessageLog log_;
  Ticks formerHorizon_;
  Ticks logged_; // the log has everything up to here
  std::vector<std::pair<Ticks, std::string>> sounds_;
  Breakpoints breakpoints_;
  News news_;
  std::optional<Dash> dash_;
  bool paused_ = false;
  double speed_ = 1;
};

} // namespace adjoin
