#pragma once

#include "session/playback/breakpoints.hpp"
#include "session/playback/message_log.hpp"
#include "session/playback/playback.hpp"
#include "session/scenario/user_effects.hpp"

#include <utility>

namespace adjoin {

/// A level being played under the debugger.
class LevelPlayback : public PlaybackOf<World> {
public:
  /// What the user should hear or be told. Whoever shows it takes it.
  struct PendingOutput {
    std::vector<SoundCue> sounds;
    std::vector<TextId> texts;
    std::vector<Diagnostic> faults;
    std::optional<Breakpoint> breakpoint;
    std::optional<TraceEntry> message; // the one that it was asked to run to
  };

  explicit LevelPlayback(std::shared_ptr<const LoadedLevel> loadedLevel);

  [[nodiscard]] const World& world() const { return scheduler().state(); }
  [[nodiscard]] const LoadedLevel& loadedLevel() const { return *world().loadedLevel; }
  [[nodiscard]] const MessageLog& log() const { return log_; }
  [[nodiscard]] const UserEffects& effects() const { return effects_; }
  [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }
  [[nodiscard]] const Breakpoints& breakpoints() const { return breakpoints_; }
  /// The one-shot sounds up to now.
  [[nodiscard]] std::vector<std::string> soundsSoFar() const;
  [[nodiscard]] PendingOutput takeOutput() { return std::exchange(pending_, {}); }

  /// Looks up to ten minutes ahead.
  void runToNextMessage();
  void restart() override;
  /// Replays the recording on `loadedLevel`, up to the same moment.
  void replaceLevel(std::shared_ptr<const LoadedLevel> loadedLevel);

protected:
  bool collect(IsReplay isReplay) override;
  void forgetAfter(Ticks tick) override;

private:
  MessageLog log_;
  UserEffects effects_;
  std::vector<std::pair<Ticks, std::string>> sounds_;
  Breakpoints breakpoints_;
  PendingOutput pending_;
};

} // namespace adjoin
