// The desk's part in retro mode.

#include "viewer/desk.hpp"

#include "retro/common/view/saves.hpp"

namespace adjoin {
namespace {

/// The other paths stay, since they may hold art.
OpenOptions withOnTop(const std::filesystem::path& file, const OpenOptions& opened) {
  OpenOptions options{opened.paths};
  std::erase(options.paths, file);
  options.paths.push_back(file);
  return options;
}

} // namespace

void Desk::adoptGame(bool carriesOn) {
  const retro::RetroWorld& start = *content->game;
  for (const retro::SoundRecipe& recipe : retro::viewKindOf(*start.pack->kind).sounds)
    audio.provide(recipe.name, retro::synthesise(recipe.tones));
  if (carriesOn) return retroHost->reload(start, content->assetFindings);

  retroHost.emplace(start, platform::dataFolder(), content->assetFindings);
  if (content->showsPicker) {
    retroHost->showPicker();
  } else if (!std::exchange(hasHintedAtGameKeys_, true)) {
    tell("Esc levels     P pause     , rewind     F5 restart     F1 all keys", Notice::Kind::Hint);
  }
  if (!retroHost->progress().problem().empty())
    tell(retroHost->progress().problem(), Notice::Kind::Problem);
  printFindings(content->assetFindings, Severity::Warning);
}

void Desk::openLevel(retro::LevelIndex level) {
  openLevel(content->project->levelOf(*content->game->pack, level));
}

void Desk::stepGameLevel(int direction) {
  const auto& pack = content->game->pack;
  const auto count = std::ssize(pack->campaign->levels);
  const retro::LevelIndex next{(retroHost->level().value() + direction + count) % count};
  Diagnostics found;
  const retro::LevelIndex level = firstPlayable(pack, next, direction, found).level;
  if (level != next) tell("Passed over " + describe(found.all().front()), Notice::Kind::Problem);
  openLevel(level);
}

void Desk::takeGameOutput() {
  retro::RetroHost::Requests requests = retroHost->takeRequests();
  for (const SoundCue& cue : requests.output.sounds) audio.play(cue, faults);
  for (std::string& text : requests.texts) tell(std::move(text));
  takeFaults(std::move(requests.output.faults));
  if (requests.level) openLevel(requests.level);
  if (!requests.file.empty()) open(withOnTop(requests.file, content->options));
  if (!requests.newHome.empty()) loader.reloadFrom(withOnTop(requests.newHome, content->options));
  attempt([&] { retroHost->progress().store(); });
}

void Desk::saveGame() {
  retro::saveGame(*retroHost, *content);
  attempt([&] { retroHost->progress().store(); });
  tell("Game saved; F9 goes back to it");
}

void Desk::loadGame() {
  const bool asSaved = retro::loadGame(*retroHost);
  tell("Game loaded; P carries on");
  if (!asSaved) tell("The level has changed since it was saved", Notice::Kind::Problem);
}

void Desk::leave(std::function<void()> then) {
  if (retroHost && retroHost->view().hasUnsavedWork()) {
    pendingConfirmation = std::move(then);
  } else {
    then();
  }
}

} // namespace adjoin
