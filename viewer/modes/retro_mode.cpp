#include "viewer/modes/retro_mode.hpp"

#include "formats/core/text.hpp"
#include "session/scenario/scenario_writer.hpp"
#include "viewer/options.hpp"
#include "viewer/platform.hpp"

namespace adjoin {
namespace {

/// The other paths stay, since they may hold art.
OpenOptions withOnTop(const std::filesystem::path& file, const OpenOptions& opened) {
  OpenOptions options{.paths = opened.paths, .demo = opened.demo};
  std::erase(options.paths, file);
  options.paths.push_back(file);
  return options;
}

} // namespace

RetroMode::RetroMode(const Services& services, CarriedState& carried, Content content)
    : PlayMode{services, std::move(content), carried.showsGameWorkbench},
      gameToContinue_{carried.gameToContinue},
      host_{*content_->game,
            {services.dataFolder, platform::contentFolder(), platform::lockFile},
            content_->assetFindings} {
  openAudio();
  carried.hidesInterface = false;
  const bool continuesSave = std::exchange(gameToContinue_, {}) == game().listing().file;
  if (content_->showsPicker) {
    host_.showPicker();
  } else if (continuesSave) {
    services_.notices.reportErrors([&] { loadGame(); });
  } else if (!std::exchange(carried.hasHintedAtGameKeys, true)) {
    notify(fmt::format("Esc levels     P pause     , rewind     {} restart     F1 all keys",
                       bindingOf(Action::Restart).keyName),
           Notice::Kind::Hint);
  }
  if (!host_.progress().problem().empty())
    notify(host_.progress().problem(), Notice::Kind::Problem);
  printFindings(content_->assetFindings, Severity::Warning);
  playScenario();
}

void RetroMode::openAudio() {
  Mode::openAudio();
  music_.clear();
  const retro::GameViewType& type = retro::viewTypeOf(gameType());
  const FileStack files = content().files();
  Diagnostics found;
  for (const retro::SoundEffect& effect : type.sounds) {
    const auto users =
        type.usersSound != nullptr ? type.usersSound(effect.name, files, found) : std::nullopt;
    services_.audio.provide(effect.name, users ? *users : retro::synthesise(effect.tones));
  }
  // One damaged file may hold many sounds.
  std::vector<Diagnostic> faults = found.all();
  faults.erase(std::ranges::unique(faults, {}, &Diagnostic::file).begin(), faults.end());
  takeFaults(std::move(faults));
}

void RetroMode::followMusic() {
  const retro::GameViewType& type = retro::viewTypeOf(gameType());
  if (type.usersMusic == nullptr) return;
  const std::string name =
      host_.showsPicker() ? std::string{type.pickerMusic} : host_.view().music(host_.game());
  if (std::exchange(music_, name) != name) {
    const retro::MusicDecoder silence = [](Diagnostics&) { return std::nullopt; };
    services_.audio.playMusic(name.empty() ? silence : type.usersMusic(name, content().files()));
  }
  Diagnostics found;
  services_.audio.followMusic(found);
  services_.ui.needsFrame |= services_.audio.isDecodingMusic();
  takeFaults(found.all());
}

void RetroMode::reload(Content fresh) {
  Mode::reload(std::move(fresh));
  host_.reload(*content_->game, content_->assetFindings);
}

void RetroMode::relist(Content fresh, const Paths& changed) {
  Mode::relist(std::move(fresh), changed);
  host_.view().reload(content_->game->campaign->gameFiles, content_->assetFindings);
  if (content_->inputs->includesAny(changed)) notify("Reloaded"); // the view has found new art
}

std::string RetroMode::title() const {
  const retro::Listing& level = content().game->campaign->levels()[host_.level()];
  return printable(level.title.empty() ? level.name : level.title);
}

std::vector<retro::NoticeText> RetroMode::noticesOnCanvas() {
  std::vector<retro::NoticeText> texts;
  // With tools open, the status bar has the notices.
  if (showsWorkbench() || (host_.view().hasSidePanel() && !host_.showsPicker())) return texts;
  if (!host_.showsPicker() && playback().isPaused()) {
    texts.push_back({"Paused. P plays on, and the menus are at the top edge"});
  } else if (!host_.showsPicker() && playback().speed() != 1) {
    texts.push_back({fmt::format("Speed {}x", playback().speed())});
  }
  for (const Notice& notice : services_.notices.all())
    texts.push_back({notice.text, notice.kind == Notice::Kind::Problem});
  return texts;
}

void RetroMode::loadGame() {
  const std::string warning = host_.loadGame();
  notify("Game loaded; P carries on");
  if (!warning.empty()) notify(warning, Notice::Kind::Problem);
}

void RetroMode::play(const retro::Controls& controls, retro::Point canvasSize) {
  host_.showNotices(noticesOnCanvas());
  services_.notices.reportErrors([&] { host_.frame(controls, canvasSize); });
  retro::RetroHost::Requests requests = host_.takeRequests();
  for (const std::string& sound : requests.output.sounds) playSound({sound});
  followMusic();
  for (std::string& text : requests.texts) notify(std::move(text));
  services_.ui.needsFrame |= !requests.texts.empty();
  takeFaults(std::move(requests.output.faults));
  if (requests.level) openGameLevel(requests.level, requests.continuesSave);
  if (!requests.file.empty()) open(withOnTop(requests.file, content().options));
  if (!requests.savedAs.empty())
    services_.loader.reloadFrom(withOnTop(requests.savedAs, content().options));
  services_.notices.reportErrors([&] { host_.progress().store(); });
}

void RetroMode::handle(Action action) {
  // In the picker, what is typed is for finding a level, and must not touch the game behind.
  constexpr std::array typed{Action::Pause, Action::Step, Action::Rewind, Action::Slower,
                             Action::Faster};
  if (host_.showsPicker() && std::ranges::count(typed, action) != 0) return;
  switch (action) {
  case Action::SaveGame:
    host_.saveGame(content());
    notify("Game saved; F9 goes back to it");
    host_.progress().store();
    break;
  case Action::LoadGame: loadGame(); break;
  case Action::Rewind:
    if (!host_.undoOrder()) PlayMode::handle(action);
    break;
  case Action::Back: asksAboutUnsavedWork() ? answer(Answer::Cancel) : host_.back(); break;
  default: PlayMode::handle(action);
  }
}

void RetroMode::leave(const std::function<void()>& then) {
  if (!host_.view().hasUnsavedWork()) return then();
  afterAnswer_ = then;
}

void RetroMode::answer(Answer answer) {
  const auto then = std::exchange(afterAnswer_, {});
  if (!then || answer == Answer::Cancel) return;
  retro::GameView& view = host_.view();
  answer == Answer::Save ? view.save(host_) : view.discardWork();
  if (answer == Answer::Discard || !view.hasUnsavedWork()) then();
}

void RetroMode::openGameLevel(retro::LevelIndex level, bool continuesSave) {
  gameToContinue_ = continuesSave ? content().game->campaign->levels()[level].file : "";
  openLevel(content().project->levelOf(*content().game->campaign, level));
}

void RetroMode::stepLevel(int direction) {
  const auto& campaign = content().game->campaign;
  const auto count = std::ssize(campaign->levels());
  const retro::LevelIndex next{(host_.level().value() + direction + count) % count};
  Diagnostics found;
  const retro::LevelIndex level = firstPlayable(campaign, next, direction, found).level;
  if (level != next) notify("Passed over " + describe(found.all().front()), Notice::Kind::Problem);
  openGameLevel(level);
}

std::string RetroMode::scenarioIn(const std::filesystem::path& folder) const {
  host_.requireSavedLevel();
  return scenarioOf(host_.playback(), content(), folder);
}

std::vector<std::string> RetroMode::viewArguments() const {
  return openingWords(content(), game());
}

} // namespace adjoin
