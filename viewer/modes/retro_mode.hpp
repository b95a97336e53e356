#pragma once

#include "retro/common/view/retro_host.hpp"
#include "viewer/modes/play_mode.hpp"

namespace adjoin {

/// A 2D game.
class RetroMode final : public PlayMode {
public:
  enum class Answer : std::uint8_t { Save, Discard, Cancel };

  RetroMode(const Services& services, CarriedState& carried, Content content);

  /// A game reads its controls, paints its canvas and draws its side panel through the host.
  [[nodiscard]] retro::RetroHost& host() { return host_; }
  [[nodiscard]] const Playback& playback() const override { return host_.playback(); }
  [[nodiscard]] Playback& playback() override { return host_.playback(); }
  [[nodiscard]] const retro::GameType& gameType() const { return *content().game->campaign->type; }
  [[nodiscard]] bool asksAboutUnsavedWork() const { return afterAnswer_ != nullptr; }
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] const char* consoleHint() const override {
    return "Tab lists this game's commands, Up recalls, Esc leaves";
  }
  [[nodiscard]] bool canReload(const Content& fresh) const override {
    return fresh.game && fresh.game->campaign->type == &gameType();
  }

  void reload(Content fresh) override;
  void relist(Content fresh, const Paths& changed) override;
  void handle(Action action) override;
  void leave(const std::function<void()>& then) override;

  /// Plays one frame, and does what the game has asked for.
  void play(const retro::Controls& controls, retro::Point canvasSize);
  void showPicker() { host_.showPicker(); }
  /// Answers the question about unsaved work.
  void answer(Answer answer);

protected:
  [[nodiscard]] std::string fileStem() const override { return game().listing().name; }
  [[nodiscard]] std::string scenarioIn(const std::filesystem::path& folder) const override;
  [[nodiscard]] std::vector<std::string> viewArguments() const override;
  void stepLevel(int direction) override;
  void openAudio() override;

private:
  void followMusic();
  [[nodiscard]] const retro::RetroWorld& game() const { return host_.playback().world(); }
  void openGameLevel(retro::LevelIndex level, bool continuesSave = false);
  void loadGame();
  [[nodiscard]] std::vector<retro::NoticeText> noticesOnCanvas();

  std::string& gameToContinue_;
  retro::RetroHost host_;
  std::function<void()> afterAnswer_;
  std::string music_; // the name of what is playing
};

} // namespace adjoin
