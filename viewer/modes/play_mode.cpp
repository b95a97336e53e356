#include "viewer/modes/play_mode.hpp"

#include "formats/core/path.hpp"
#include "formats/core/text.hpp"
#include "viewer/platform.hpp"

namespace adjoin {

void PlayMode::playScenario() {
  if (!content().scenario) return;
  const OpenedScenario& scenario = *content().scenario;
  playback().play(scenario.result.commands, scenario.length);
  notify(fmt::format("Playing {}: {} in {} s", scenario.file.string(),
                     counted(scenario.result.commands.size(), "command"),
                     describe(scenario.length)));
  takeFaults(scenario.result.failures);
}

void PlayMode::takeFaults(std::vector<Diagnostic> found) {
  for (Diagnostic& fault : found) {
    notify(describe(fault), Notice::Kind::Problem);
    faults_.add(std::move(fault));
  }
}

void PlayMode::handle(Action action) {
  Playback& running = playback();
  switch (action) {
  case Action::Pause: running.setPaused(!running.isPaused()); break;
  case Action::Step: running.step(); break;
  case Action::Slower: running.setSpeed(running.speed() / 2); break;
  case Action::Faster: running.setSpeed(running.speed() * 2); break;
  case Action::Rewind:
    scrubTo(running.destination() - running.tickRate().ticksAt(std::chrono::seconds{1}));
    break;
  case Action::Restart: running.restart(); break;
  case Action::Workbench:
    showsWorkbench_ = !showsWorkbench_;
    services_.ui.releasesMouse = true;
    break;
  case Action::Console:
    showTab("Console");
    services_.ui.focusesConsole = true;
    services_.ui.releasesMouse = true;
    break;
  case Action::NextLevel: stepLevel(1); break;
  case Action::PreviousLevel: stepLevel(-1); break;
  case Action::SaveScenario: saveScenario(); break;
  case Action::CopyView: copyView(); break;
  default: break;
  }
}

void PlayMode::showTab(std::string_view name) {
  showsWorkbench_ = true;
  services_.ui.tabs.emplace_back(name);
}

void PlayMode::scrubTo(Ticks tick) {
  playback().setPaused(true);
  playback().seek(tick);
}

std::optional<ConsoleReply> PlayMode::runConsoleLine(const std::string& line) {
  try {
    return interpret(line);
  } catch (const CommandError& error) {
    return ConsoleReply{error.what(), ConsoleReply::Kind::Failure};
  }
}

std::optional<ConsoleReply> PlayMode::interpret(const std::string& line) {
  using enum ConsoleReply::Kind;
  const auto statement = parseStatement(line, playback().commands());
  if (!statement) return std::nullopt;
  if (const auto* open = std::get_if<statements::Open>(&*statement)) {
    startOpening({toPaths(open->paths),
                  open->level,
                  {open->withObjects, open->difficulty, open->multiplayer}});
  } else if (const auto* act = std::get_if<statements::Act>(&*statement)) {
    performAct(act->line);
  } else if (const auto failure = playback().perform(*statement, Playback::Pace::InFrames)) {
    return ConsoleReply{*failure, Failure};
  } else if (std::holds_alternative<statements::Expect>(*statement)) {
    return ConsoleReply{"holds", Success};
  }
  return std::nullopt;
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
  if constexpr (platform::isBrowser) {
    auto words = viewArguments();
    // The game's folder beneath a mission is not the author's to upload.
    if (content().options.paths.size() > 1)
      for (const auto& [kind, folder] : services_.settings.installs) std::erase(words, folder);
    const platform::Link link =
        platform::linkTo(words, describe(playback().time()), playback().isPaused());
    copy(link.address);
    if (!link.missingFiles.empty())
      notify(fmt::format("The link needs {} uploaded beside this page", link.missingFiles));
  } else {
    std::string line = "adjoin";
    for (const std::string& word : viewArguments())
      line += " " + quoteForShell(word, platform::userShell());
    copy(line);
  }
}

} // namespace adjoin
