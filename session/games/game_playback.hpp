#pragma once

#include "session/games/retro_world.hpp"
#include "session/playback/playback.hpp"

#include <utility>

namespace adjoin::retro {

/// A 2D game being played.
class GamePlayback : public PlaybackOf<RetroWorld> {
public:
  explicit GamePlayback(const RetroWorld& start) : PlaybackOf{start}, start_{start} {}

  [[nodiscard]] const RetroWorld& run() const { return scheduler().state(); }
  [[nodiscard]] const RetroWorld& start() const { return start_; }
  /// The sounds and faults since the last call.
  [[nodiscard]] SimOutput takeOutput() { return std::exchange(pending_, {}); }

  /// Starts the level that the game has reached afresh.
  void restart() override;
  void startOver(RetroWorld start);
  /// Replays the recording from `start`, up to the same moment.
  void replaceStart(RetroWorld start);
  /// Goes to where a scenario ends, played from `start`. Returns false when it does not end as the
  /// file expects. Throws InputError, having changed nothing.
  bool resume(const File& scenario, RetroWorld start);

protected:
  bool collect(IsReplay isReplay) override;

private:
  RetroWorld start_;
  SimOutput pending_;
};

} // namespace adjoin::retro
