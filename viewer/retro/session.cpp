#include "viewer/retro/session.hpp"

namespace adjoin::retro {

void Session::startOver(Run start) {
  start_ = std::move(start);
  restart();
}

void Session::replaceStart(Run start) {
  start_ = std::move(start);
  replayOn(start_);
}

bool Session::resume(const File& scenario) {
  Scheduler<Run> trial{start_};
  Happenings unheard;
  bool asExpected = true;
  const auto runTo = [&](GameTime time) {
    trial.runUntil(std::min(time, longestRun), unheard, [&] {
      unheard.clear();
      return false;
    });
  };
  const Overloaded perform{
      [](const statements::Open&) {}, [&](const statements::At& at) { runTo(at.time); },
      [&](const statements::Wait& wait) { runTo(trial.time() + wait.length); },
      [&](const statements::Expect& expect) { asExpected &= !check(trial.state().game(), expect); },
      [&](const Command& command) { trial.give(command, unheard); }};

  std::uint32_t line = 0;
  try {
    for (const auto text : linesOf(scenario)) {
      ++line;
      if (const auto statement = parseStatement(text, start_.pack->kind->verbs))
        std::visit(perform, *statement);
    }
  } catch (const CommandError& error) {
    throw InputError{{Severity::Error,
                      codes::badLine,
                      scenario.name,
                      {line},
                      fmt::format("does not fit the level as it is now: {}", error.what())}};
  }
  replay(start_, trial.recording(), trial.time());
  return asExpected;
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
