#include "session/games/game_playback.hpp"

#include "session/scenario/saved_game.hpp"

namespace adjoin::retro {

void GamePlayback::restart() {
  const LevelIndex reached = run().game().status().level;
  Diagnostics ignored;
  startOver(reached && reached != start_.level ? RetroWorld{start_.campaign, reached, ignored}
                                               : start_);
}

void GamePlayback::startOver(RetroWorld start) {
  start_ = std::move(start);
  replay(start_, {}, {});
}

void GamePlayback::replaceStart(RetroWorld start) {
  start_ = std::move(start);
  replayOn(start_);
}

bool GamePlayback::resume(const File& scenario, RetroWorld start) {
  ResumedGame resumed = resumeGame(scenario, start);
  start_ = std::move(start);
  takeOver(std::move(resumed.scheduler));
  return resumed.isAsSaved;
}

bool GamePlayback::collect(IsReplay isReplay) {
  if (isReplay == IsReplay::No) std::ranges::move(out_.faults, std::back_inserter(pending_.faults));
  // At speed, one sound is asked for many times in a frame.
  for (SoundCue& cue : out_.sounds) {
    if (!fastForward_ && std::ranges::count(pending_.sounds, cue.file, &SoundCue::file) == 0)
      pending_.sounds.push_back(std::move(cue));
  }
  out_.clear();
  return false;
}

} // namespace adjoin::retro
