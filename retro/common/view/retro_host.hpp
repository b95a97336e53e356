#pragma once

#include "retro/common/view/notice_lines.hpp"
#include "retro/common/view/picker.hpp"
#include "retro/common/view/result_screen.hpp"
#include "session/games/saves.hpp"

namespace adjoin::retro {

/// Retro mode: one game and its view, with the picker, result screen and progress that all games
/// share. The host does not depend on a window.
class RetroHost : public Host {
public:
  /// Pending requests to the viewer, which takes them after each frame.
  struct Requests {
    GameOutput output;
    std::vector<std::string> texts;
    LevelIndex level;              // to open
    bool continuesSave = false;    // of `level`
    std::filesystem::path file;    // to open
    std::filesystem::path savedAs; // to reload the level from
  };

  RetroHost(const RetroWorld& start, Storage storage, Diagnostics& diagnostics);

  [[nodiscard]] GamePlayback& playback() { return playback_; }
  [[nodiscard]] const GamePlayback& playback() const { return playback_; }
  [[nodiscard]] GameView& view() { return *view_; }
  [[nodiscard]] Progress& progress() { return progress_; }
  [[nodiscard]] const Canvas& canvas() const { return canvas_; }
  [[nodiscard]] Point minSize() const { return picker_ ? Picker::minSize : view_->minSize(); }
  [[nodiscard]] bool showsPicker() const { return picker_.has_value(); }
  /// Whether the game is running, with no picker, result screen or editor in front.
  [[nodiscard]] bool isPlaying() const;
  /// Whether the next frame could differ from this one without any input.
  [[nodiscard]] bool isAnimating() const;
  /// The level that is being played, which a game may have moved on to by itself.
  [[nodiscard]] LevelIndex level() const;
  /// Throws CommandError during a trial, whose level no file holds.
  void requireSavedLevel() const;
  /// Also throws while the picker or a replay hides what a save or a load would replace.
  void requireGameInView() const;

  /// Acts on the controls, lets time pass and draws. Throws InputError, with the canvas drawn.
  void frame(const Controls& controls, Point canvasSize);
  [[nodiscard]] Requests takeRequests();
  /// The notices that frames draw from now on, the latest last.
  void showNotices(std::vector<NoticeText> notices);
  /// Takes back the last order of a turn-based game. Returns false when no such game is in view.
  bool undoOrder();
  void showPicker() { picker_.emplace(savedLevel_.campaign, level()); }
  /// Closes what is in front, or else opens the picker.
  void back();
  /// Saves the level in view. Throws InputError or CommandError, as does `loadGame`.
  void saveGame(const Content& content);
  /// Returns why the game may not be as it was saved, or else an empty text.
  std::string loadGame();
  /// Replays the game on files that have changed.
  void reload(const RetroWorld& start, Diagnostics& diagnostics);

  [[nodiscard]] const Storage& storage() const override { return storage_; }
  [[nodiscard]] const GameLogic& game() const override { return playback_.world().game(); }
  bool execute(const std::string& command) override;
  void setPaused(bool paused) override { playback_.setPaused(paused); }
  void setSpeed(double speed) override { playback_.setSpeed(speed); }
  void startTrial(std::unique_ptr<GameLogic> trial) override;
  [[nodiscard]] const GameLogic& savedLevel() const override { return savedLevel_.game(); }
  void endTrial() override;
  void open(const std::filesystem::path& path) override { requests_.file = path; }
  void moveTo(const std::filesystem::path& path) override { requests_.savedAs = path; }
  void notify(const std::string& text) override { requests_.texts.push_back(text); }
  void play(std::string_view sound) override { requests_.output.sounds.emplace_back(sound); }

private:
  [[nodiscard]] bool isGameMoving() const;
  [[nodiscard]] const LoadedCampaign& campaign() const { return *savedLevel_.campaign; }
  [[nodiscard]] FrameInfo frameInfo() const;
  [[nodiscard]] LevelIndex nextLevel() const;
  void control(const Controls& controls, Point canvasSize);
  void choose(ResultScreen::Choice choice);
  /// `opened`, unless a restart or a load has made the game start on another level.
  [[nodiscard]] RetroWorld startAfterReload(const RetroWorld& opened) const;
  void updateProgressAndResult(std::chrono::duration<double> elapsed);
  void draw(Point canvasSize);

  Storage storage_;
  RetroWorld savedLevel_;
  GamePlayback playback_;
  std::unique_ptr<GameView> view_;
  Progress progress_;
  std::optional<Picker> picker_;
  std::optional<ResultScreen> result_;
  std::chrono::duration<double> sinceEnding_{0};
  bool isTrial_ = false;
  Requests requests_;
  std::vector<NoticeText> notices_;
  std::chrono::duration<double> noticesShownFor_{0};
  Canvas canvas_;
  Canvas previous_;
  bool changed_ = true;
};

} // namespace adjoin::retro
