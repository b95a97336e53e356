#include "viewer/modes/play_mode.hpp"

#include "formats/core/path.hpp"
#include "formats/core/text.hpp"
#include "viewer/platform.hpp"

namespace adjoin {

void PlayMode::startPlayback(Playback& playback) {
  playback_ = &playback;
  if (!content().scenario) return;
  const ScenarioRecording& recording = content().scenario->recording;
  playback.play(recording.commands, recording.length);
  notify(fmt::format("Playing {}: {} in {} s", content().scenario->file.string(),
                     counted(recording.commands.size(), "command"), describe(recording.length)));
  takeFaults(recording.failures);
}

void PlayMode::takeFaults(std::vector<Diagnostic> found) {
  for (Diagnostic& fault : found) {
    notify(describe(fault), Notice::Kind::Problem);
    faults_.add(std::move(fault));
  }
}

void PlayMode::handle(Action action) {
  Playback& run = *playback_;
  switch (action) {
  case Action::Pause: run.setPaused(!run.isPaused()); break;
  case Action::Step: run.step(); break;
  case Action::Slower: run.setSpeed(run.speed() / 2); break;
  case Action::Faster: run.setSpeed(run.speed() * 2); break;
  case Action::Rewind:
    scrubTo(run.destination() - run.tickRate().ticksAt(std::chrono::seconds{1}));
    break;
  case Action::Restart: run.restart(); break;
  case Action::Workbench:
    setShowsWorkbench(!showsWorkbench());
    services_.frontend.releaseMouse();
    break;
  case Action::Console:
    showTab("Console");
    services_.frontend.focusConsole();
    services_.frontend.releaseMouse();
    break;
  case Action::NextLevel: stepLevel(1); break;
  case Action::PreviousLevel: stepLevel(-1); break;
  case Action::SaveScenario: saveScenario(); break;
  case Action::CopyView: copyView(); break;
  default: break;
  }
}

void PlayMode::showTab(std::string_view name) {
  setShowsWorkbench(true);
  services_.frontend.showTab(name);
}

void PlayMode::scrubTo(Ticks tick) {
  playback_->setPaused(true);
  playback_->seek(tick);
}

std::optional<ConsoleReply> PlayMode::runConsoleLine(const std::string& line) {
  try {
    return interpret(line);
  } catch (const CommandError& error) {
    return ConsoleReply{error.what(), ConsoleReply::Kind::Failure};
  }
}

std::optional<ConsoleReply> PlayMode::interpret(const std::string& line) {
  if (const auto statement = parseStatement(line, playback_->commands())) perform(*statement);
  return std::exchange(reply_, {});
}

void PlayMode::performOpen(const statements::Open& open) {
  startOpening({toPaths(open.paths), open.level, {open.withObjects, open.difficulty}});
}

void PlayMode::report(const std::optional<std::string>& failure) {
  reply_ = {failure.value_or("holds"),
            failure ? ConsoleReply::Kind::Failure : ConsoleReply::Kind::Success};
}

void PlayMode::saveScenario() {
  const std::filesystem::path path = freeFileName("scenario");
  requireFreePath(path, Overwrite::No);
  writeFile(path, scenarioIn(path.parent_path()));
  notify("Saved " + path.string());
  if (services_.loader.rejected()) {
    notify("The scenario describes the last good version, and not the files as they are now",
           Notice::Kind::Problem);
  }
}

void PlayMode::copyView() {
  std::string line = "adjoin";
  for (const std::string& word : viewArguments())
    line += " " + quoteForShell(word, platform::userShell());
  services_.frontend.setClipboard(line);
  notify("Copied: " + line);
}

} // namespace adjoin
