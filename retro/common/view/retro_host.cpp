#include "retro/common/view/retro_host.hpp"

namespace adjoin::retro {

RetroHost::RetroHost(const RetroWorld& start, Storage storage, Diagnostics& diagnostics)
    : storage_{std::move(storage)}, savedLevel_{start}, playback_{start},
      view_{viewTypeOf(*campaign().type).make(campaign().gameFiles, diagnostics)},
      progress_{storage_.dataFolder, start} {}

bool RetroHost::isPlaying() const {
  return playback_.isRunning() && !picker_ && !result_ && !view_->suspendsGame();
}

bool RetroHost::isGameMoving() const {
  return isPlaying() && (!game().isAtRest() || playback_.isInThePast());
}

bool RetroHost::isAnimating() const {
  return changed_ || isGameMoving() || playback_.progress() ||
         (!picker_ && !result_ && view_->isAnimating());
}

LevelIndex RetroHost::level() const {
  const LevelIndex reached = game().status().level;
  return campaign().levels().has(reached) ? reached : savedLevel_.level;
}

LevelIndex RetroHost::nextLevel() const {
  const LevelIndex next{level().value() + 1};
  // A game that moves on by itself ends only when there is nowhere left to go.
  const bool hasNext = !isTrial_ && !game().status().level && campaign().levels().has(next);
  return hasNext ? next : LevelIndex{};
}

void RetroHost::requireSavedLevel() const {
  if (isTrial_) throw CommandError{"this is a trial of an edited level: save the level first"};
}

void RetroHost::requireGameInView() const {
  requireSavedLevel();
  if (picker_) throw CommandError{"choose a level first"};
  playback_.requireCaughtUp();
}

FrameInfo RetroHost::frameInfo() const {
  return {isPlaying() ? playback_.blend() : 1, playback_.isPaused(), playback_.speed(),
          progress_.highScore(), playback_.isInThePast()};
}

void RetroHost::choose(ResultScreen::Choice choice) {
  switch (choice) {
  case ResultScreen::Choice::Next: requests_.level = nextLevel(); break;
  case ResultScreen::Choice::Levels: showPicker(); break;
  case ResultScreen::Choice::Again:
    playback_.startOver(playback_.start());
    playback_.setSpeed(1);
    playback_.setPaused(false);
    break;
  }
}

void RetroHost::control(const Controls& controls, Point canvasSize) {
  Controls inMenu = controls;
  inMenu.presses |= controls.stickPresses;
  if (playback_.progress()) result_.reset(); // the replay may have another ending
  if (picker_) {
    if (const auto choice = picker_->control(inMenu, canvasSize, progress_)) {
      requests_.level = choice->level;
      requests_.continuesSave = choice->continuesSave;
    }
  } else if (controls.control && controls.pressed('Z') && undoOrder()) {
    return;
  } else if (result_) {
    if (const auto choice = result_->control(inMenu, canvasSize)) choose(*choice);
  } else if (!playback_.progress()) {
    view_->control(controls, canvasSize, frameInfo(), *this);
  }
}

void RetroHost::updateProgressAndResult(std::chrono::duration<double> elapsed) {
  // The delay shows the last moments, and keeps a click meant for the game off the buttons.
  constexpr std::chrono::milliseconds resultDelay{800};
  const GameStatus status = game().status();
  const auto& levels = campaign().levels();
  if (!isTrial_) {
    if (status.score) progress_.noteScore(*status.score);
    if (levels.has(status.cleared)) progress_.noteWin(levels[status.cleared]);
    // A game that moves on by itself has said, as `cleared`, whether its last level counts.
    if (status.ending == Ending::Won && !status.level) progress_.noteWin(levels[level()]);
  }
  if (status.ending == Ending::NotYet || view_->suspendsGame()) {
    result_.reset();
    sinceEnding_ = {};
  } else if (sinceEnding_ += elapsed; !result_ && sinceEnding_ >= resultDelay) {
    result_.emplace(status, nextLevel() ? &levels[nextLevel()] : nullptr);
  }
}

void RetroHost::showNotices(std::vector<NoticeText> notices) {
  // An older notice that expires does not send the reader back to the first page.
  if (notices.empty() || notices_.empty() || notices.back() != notices_.back())
    noticesShownFor_ = {};
  notices_ = std::move(notices);
}

void RetroHost::draw(Point canvasSize) {
  std::swap(canvas_, previous_);
  if (canvas_.size() != canvasSize) canvas_ = Canvas{canvasSize, rgb(0)};
  canvas_.clipTo(canvas_.bounds());
  if (picker_) {
    picker_->draw(progress_, canvas_);
  } else {
    view_->draw(game(), frameInfo(), canvas_);
    canvas_.clipTo(canvas_.bounds());
    if (result_) result_->draw(canvas_);
  }
  const Box bar = picker_ ? Picker::bottomBar(canvasSize) : view_->noticeBox(canvasSize);
  const bool turnsPages = drawNotices(notices_, noticesShownFor_, bar, canvas_);
  const bool awaitsResult = sinceEnding_.count() > 0 && !result_;
  changed_ = awaitsResult || turnsPages ||
             (!isGameMoving() && canvas_.image().pixels != previous_.image().pixels);
}

void RetroHost::frame(const Controls& controls, Point canvasSize) {
  const Point minimum = minSize();
  std::exception_ptr failure;
  const auto attempt = [&](const auto& work) {
    try {
      work();
    } catch (const std::runtime_error&) {
      failure = std::current_exception();
    }
  };
  attempt([&] { control(controls, canvasSize); });
  if (!picker_) attempt([&] { view_->writeRecoveryDraft(savedLevel_.listing(), *this); });
  if (isPlaying() || playback_.progress())
    playback_.advance(std::chrono::duration_cast<GameTime>(controls.elapsed));
  updateProgressAndResult(controls.elapsed);
  noticesShownFor_ += controls.elapsed;
  // A screen that has just opened may need another canvas size, which the next frame gives it.
  if (minSize() == minimum || canvas_.size() != canvasSize) draw(canvasSize);
  if (failure) std::rethrow_exception(failure);
}

RetroHost::Requests RetroHost::takeRequests() {
  GameOutput output = playback_.takeOutput();
  std::ranges::move(output.sounds, std::back_inserter(requests_.output.sounds));
  requests_.output.faults = std::move(output.faults);
  return std::exchange(requests_, {});
}

void RetroHost::back() {
  if (picker_) {
    picker_.reset();
  } else if (result_ || !view_->back()) {
    showPicker();
  }
}

bool RetroHost::undoOrder() {
  if (picker_ || !view_->isTurnBased() || view_->suspendsGame()) return false;
  playback_.requireCaughtUp();
  std::vector<Recorded<std::string>> kept;
  for (const auto& each : playback_.past()) kept.push_back({each.tick, each.command.line});
  while (!kept.empty() && !view_->isOrder(kept.back().command)) kept.pop_back();
  if (kept.empty()) {
    notify("There is no order to take back");
    return true;
  }
  const GameTime moment = playback_.tickRate().timeOf(kept.back().tick);
  notify("Took back: " + kept.back().command);
  kept.pop_back();
  // Seeking would not do, since several orders may share a tick.
  playback_.startOver(playback_.start());
  playback_.play(kept, moment);
  playback_.runAtOnceTo(moment);
  result_.reset();
  return true;
}

void RetroHost::saveGame(const Content& content) {
  requireGameInView();
  retro::saveGame(playback_, level(), progress_, content);
}

std::string RetroHost::loadGame() {
  requireGameInView();
  std::string warning = retro::loadGame(playback_, level(), progress_);
  result_.reset();
  setPaused(true);
  return warning;
}

RetroWorld RetroHost::startAfterReload(const RetroWorld& opened) const {
  if (playback_.start().level == savedLevel_.level) return opened;
  Diagnostics ignored;
  return {opened.campaign, opened.campaign->counterpart(playback_.start().listing()), ignored};
}

void RetroHost::reload(const RetroWorld& start, Diagnostics& diagnostics) {
  try {
    if (!isTrial_) playback_.replaceStart(startAfterReload(start));
  } catch (const InputError& error) {
    notify(fmt::format("Back at {}: {}", start.listing().name, error.what()));
    playback_.startOver(start);
  }
  savedLevel_ = start;
  progress_.follow(start);
  view_->reload(campaign().gameFiles, diagnostics);
  result_.reset();
  if (picker_) showPicker();
}

bool RetroHost::execute(const std::string& command) {
  try {
    playback_.executeLine(command);
    return true;
  } catch (const CommandError& error) {
    notify(error.what());
    return false;
  }
}

void RetroHost::startTrial(std::unique_ptr<GameLogic> trial) {
  isTrial_ = true;
  playback_.startOver({playback_.world().campaign, playback_.world().level, std::move(trial)});
  playback_.setPaused(false);
}

void RetroHost::endTrial() {
  if (std::exchange(isTrial_, false)) playback_.replaceStart(savedLevel_);
}

} // namespace adjoin::retro
