#include "session/games/session.hpp"

#include "session/scenario/saved_game.hpp"

namespace adjoin::retro {

void Session::restart() {
  const LevelIndex reached = run().game().standing().level;
  Diagnostics ignored;
  startOver(reached && reached != start_.level ? Run{start_.pack, reached, ignored} : start_);
}

void Session::startOver(Run start) {
  start_ = std::move(start);
  replay(start_, {}, {});
}

void Session::replaceStart(Run start) {
  start_ = std::move(start);
  replayOn(start_);
}

bool Session::resume(const File& scenario, Run start) {
  ResumedGame resumed = resumeGame(scenario, start);
  start_ = std::move(start);
  takeOver(std::move(resumed.scheduler));
  return resumed.isAsSaved;
}

bool Session::collect(Novelty novelty) {
  if (novelty == Novelty::New) std::ranges::move(out_.faults, std::back_inserter(news_.faults));
  // At speed, one sound is asked for many times in a frame.
  for (SoundCue& cue : out_.sounds) {
    if (!dash_ && std::ranges::count(news_.sounds, cue.file, &SoundCue::file) == 0)
      news_.sounds.push_back(std::move(cue));
  }
  out_.clear();
  return false;
}

} // namespace adjoin::retro
