#pragma once

#include "session/games/retro_world.hpp"
#include "session/playback/playback.hpp"

#include <utility>

namespace adjoin::retro {

/// A 2D game being played.
class GamePlayback : public PlaybackOf<RetroWorld> {
public:
  explicit GamePlayback(const RetroWorld& start, TraceSink trace = {})
      : PlaybackOf{start}, start_{start}, trace_{std::move(trace)} {}

  [[nodiscard]] const RetroWorld& world() const { return scheduler().state(); }
  [[nodiscard]] const RetroWorld& start() const { return start_; }
  [[nodiscard]] CommandSet commands() const override { return {start_.campaign->type->verbs}; }
  [[nodiscard]] std::optional<std::string> check(const statements::Expect& expect) const override;
  [[nodiscard]] std::vector<Diagnostic> takeFaults() override { return takeOutput().faults; }
  /// The sounds and faults since the last call.
  [[nodiscard]] GameOutput takeOutput() { return std::exchange(pending_, {}); }

  void executeLine(std::string_view line) override;
  /// Starts the level that the game has reached afresh.
  void restart() override;
  void startOver(RetroWorld start);
  /// Replays the recording from `start`, up to the same moment.
  void replaceStart(RetroWorld start);
  /// Goes to where a scenario ends, played from `start`. Returns false when it does not end as the
  /// file expects. Throws InputError, having changed nothing.
  bool resume(const File& scenario, RetroWorld start);

protected:
  [[nodiscard]] Command parse(std::string_view line) const override { return {std::string{line}}; }
  bool collect(IsReplay isReplay) override;

private:
  RetroWorld start_;
  TraceSink trace_;
  GameOutput pending_;
};

} // namespace adjoin::retro
