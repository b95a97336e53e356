#pragma once

#include "session/playback/breakpoints.hpp"
#include "session/playback/message_log.hpp"
#include "session/playback/transport.hpp"
#include "session/scenario/user_effects.hpp"

#include <utility>

namespace adjoin {

/// A level being played under the debugger.
class Session : public TransportOf<World> {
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

  [[nodiscard]] const World& world() const { return scheduler().state(); }
  [[nodiscard]] const Stage& stage() const { return *world().stage; }
  [[nodiscard]] const MessageLog& log() const { return log_; }
  [[nodiscard]] const UserEffects& effects() const { return effects_; }
  [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }
  /// The one-shot sounds up to now.
  [[nodiscard]] std::vector<std::string> soundsSoFar() const;
  [[nodiscard]] News takeNews() { return std::exchange(news_, {}); }

  /// Looks up to ten minutes ahead.
  void runToNextMessage();
  void restart() override;
  /// Replays the recording on `stage`, up to the same moment.
  void replaceStage(std::shared_ptr<const Stage> stage);

protected:
  bool collect(Novelty novelty) override;
  void forgetAfter(Ticks tick) override;

private:
  MessageLog log_;
  UserEffects effects_;
  std::vector<std::pair<Ticks, std::string>> sounds_;
  Breakpoints breakpoints_;
  News news_;
};

} // namespace adjoin
