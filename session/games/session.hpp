#pragma once

#include "session/playback/transport.hpp"
#include "session/games/run.hpp"

#include <utility>

namespace adjoin::retro {

/// A 2D game being played.
class Session : public TransportOf<Run> {
public:
  explicit Session(const Run& start) : TransportOf{start}, start_{start} {}

  [[nodiscard]] const Run& run() const { return scheduler().state(); }
  [[nodiscard]] const Run& start() const { return start_; }
  /// The sounds and faults since the last call.
  [[nodiscard]] Happenings takeNews() { return std::exchange(news_, {}); }

  /// Starts the level that the game has reached afresh.
  void restart() override;
  void startOver(Run start);
  /// Replays the recording from `start`, up to the same moment.
  void replaceStart(Run start);
  /// Goes to where a scenario ends, played from `start`. Returns false when it does not end as the
  /// file expects. Throws InputError, having changed nothing.
  bool resume(const File& scenario, Run start);

protected:
  bool collect(Novelty novelty) override;

private:
  Run start_;
  Happenings news_;
};

} // namespace adjoin::retro
