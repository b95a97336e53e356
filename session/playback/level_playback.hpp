#pragma once

#include "session/playback/breakpoints.hpp"
#include "session/playback/message_log.hpp"
#include "session/playback/playback.hpp"
#include "session/scenario/user_effects.hpp"

#include <utility>

namespace adjoin {

/// A level being played.
class LevelPlayback : public PlaybackOf<World> {
public:
  /// What the user has still to hear or be told.
  struct PendingOutput {
    std::vector<SoundCue> sounds;
    std::vector<TextId> texts;
    std::vector<Diagnostic> faults;
    bool foundSecret = false;
    std::optional<Breakpoint> breakpoint;
    std::optional<TraceEntry> message; // where `runToNextMessage` has stopped
  };

  /// Runs under the debugger, with the message log and breakpoints.
  explicit LevelPlayback(std::shared_ptr<const LoadedLevel> loadedLevel);
  /// Runs without the debugger, which is faster. `trace` may be empty.
  LevelPlayback(std::shared_ptr<const LoadedLevel> loadedLevel, TraceSink trace);

  [[nodiscard]] const World& world() const { return scheduler().state(); }
  [[nodiscard]] const LoadedLevel& loadedLevel() const { return *world().loadedLevel; }
  [[nodiscard]] const MessageLog& log() const { return log_; }
  [[nodiscard]] const UserEffects& effects() const { return effects_; }
  [[nodiscard]] const std::set<Breakpoint>& breakpoints() const { return breakpoints_; }
  [[nodiscard]] CommandSet commands() const override { return levelCommands; }
  [[nodiscard]] std::optional<std::string> check(const statements::Expect& expect) const override;
  [[nodiscard]] std::vector<Diagnostic> takeFaults() override { return takeOutput().faults; }
  [[nodiscard]] PendingOutput takeOutput() { return std::exchange(pending_, {}); }

  void toggle(const Breakpoint& breakpoint) {
    if (breakpoints_.erase(breakpoint) == 0) breakpoints_.insert(breakpoint);
    out_.everyTick = !breakpoints_.empty();
  }
  /// Looks up to ten minutes ahead.
  void runToNextMessage();
  void restart() override;
  /// Starts again with `commands` as a recording that lasts until `end`, and goes to `moment`.
  void restartWith(std::vector<Recorded<Command>> commands, Ticks moment, Ticks end);
  /// Replays the recording on `loadedLevel`, up to the same moment.
  void replaceLevel(std::shared_ptr<const LoadedLevel> loadedLevel);

protected:
  [[nodiscard]] Command parse(std::string_view line) const override { return parseCommand(line); }
  [[nodiscard]] bool isMarked(const Command& command) const override {
    return !std::holds_alternative<commands::Walk>(command);
  }
  bool collect(IsReplay isReplay) override;
  void forgetAfter(Ticks tick) override;

private:
  /// Returns whether the run should pause here.
  bool debug(IsReplay isReplay);

  bool hasDebugger_ = false;
  TraceSink trace_;
  MessageLog log_;
  UserEffects effects_;
  std::vector<std::string> sounds_; // the one-shot sounds, for `expect`
  std::vector<Ticks> soundTicks_;
  std::set<Breakpoint> breakpoints_;
  PendingOutput pending_;
};

} // namespace adjoin
