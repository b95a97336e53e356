#include "retro/breach/view/view.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "retro/breach/rules/campaign.hpp"
#include "retro/breach/rules/mission.hpp"
#include "retro/breach/view/editor_canvas.hpp"
#include "retro/breach/view/editor_panel.hpp"
#include "retro/breach/view/play_view.hpp"
#include "retro/breach/view/sounds.hpp"
#include "retro/breach/view/widgets.hpp"

namespace adjoin::retro::breach {
namespace {

class BreachView final : public GameView {
public:
  BreachView(const GameFiles& gameFiles, Diagnostics& diagnostics)
      : gameFiles_{gameFiles}, tiles_{gameFiles.files, diagnostics},
        play_{makePlayView(tiles_, {.open = [this](Host& host) { openEditor(host); },
                                    .isUnsaved = [this] { return hasUnsavedWork(); }})} {}
  BreachView(const BreachView&) = delete;
  BreachView& operator=(const BreachView&) = delete;
  // Leaving can still fail after the user has chosen to discard, so the draft lasts until now.
  ~BreachView() override {
    if (recovery_ && (!hasUnsavedWork() || discarded_ == editor_->unsavedWork()))
      recovery_->remove();
  }

  [[nodiscard]] Point minSize() const override {
    return isEditing() ? EditorLayout::minSize : play_->minSize();
  }

  void control(const Controls& controls, Point canvasSize, const FrameInfo& frameInfo,
               Host& host) override {
    if (isEditing()) {
      canvas_.control(controls, canvasSize, *editor_, host);
      if (controls.pressed(editorKey) && !controls.control) editor_->play(host);
    } else {
      play_->control(controls, canvasSize, frameInfo, host);
      if (editor_) editor_->followTrial(host);
    }
  }

  void draw(const GameLogic& game, const FrameInfo& frameInfo, Canvas& canvas) override {
    if (isEditing()) return canvas_.draw(*editor_, tiles_, canvas);
    play_->draw(game, frameInfo, canvas);
  }

  [[nodiscard]] Canvas overview(const GameLogic& game) override { return play_->overview(game); }

  [[nodiscard]] std::string music(const GameLogic& game) const override {
    const Ending ending = isEditing() ? Ending::NotYet : game.status().ending;
    if (ending == Ending::NotYet) return {};
    return ending == Ending::Won ? "success" : "fail";
  }

  void reload(const GameFiles& gameFiles, Diagnostics& diagnostics) override {
    gameFiles_ = gameFiles;
    tiles_ = TileSet{gameFiles.files, diagnostics};
    if (editor_) editor_->reload();
  }

  bool back() override {
    return isEditing() ? canvas_.leaveBars() || editor_->cancel() : play_->back();
  }
  [[nodiscard]] Box noticeBox(Point canvasSize) const override { return Layout{canvasSize}.bottom; }
  [[nodiscard]] bool isTurnBased() const override { return true; }
  [[nodiscard]] bool isOrder(std::string_view command) const override {
    return command != commandFor({Verb::Skip});
  }
  [[nodiscard]] bool suspendsGame() const override { return isEditing(); }
  [[nodiscard]] bool hasSidePanel() const override { return isEditing(); }
  void drawSidePanel(Host& host) override { panel_.draw(*editor_, host); }
  [[nodiscard]] bool hasUnsavedWork() const override { return editor_ && editor_->isUnsaved(); }
  void save(Host& host) override {
    if (editor_) editor_->save(host);
  }
  void discardWork() override {
    if (editor_) discarded_ = editor_->unsavedWork();
  }

  void writeRecoveryDraft(const Listing& level, Host& host) override {
    if (!recovery_) recover(level, host);
    if (!hasUnsavedWork()) return recovery_->remove();
    // A stroke changes the level in every frame, and each write waits for the disk.
    constexpr std::chrono::milliseconds periodInStroke{250};
    const auto now = std::chrono::steady_clock::now();
    if (editor_->isPressed() && now - lastDraftWrite_ < periodInStroke) return;
    lastDraftWrite_ = now;
    UnsavedWork work = editor_->unsavedWork();
    work.opened = realPath(toPath(level.file));
    work.openedFingerprint = fingerprintOf(missionOf(host.savedLevel()).level());
    recovery_->write(work);
  }

private:
  [[nodiscard]] bool isEditing() const { return editor_ && editor_->isOpen; }

  void openEditor(Host& host) {
    // An untouched draft with no saved file is never reloaded, so it may be out of date.
    const bool isUntouched =
        editor_ && editor_->draft().savedPath().empty() && editor_->isUntouched();
    if (!editor_ || (isUntouched && editor_->level() != missionOf(host.game()).level())) {
      editor_.emplace(missionOf(host.game()), gameFiles_, host.storage().shippedFolder);
    }
    editor_->isOpen = true;
  }

  void recover(const Listing& level, Host& host) {
    recovery_.emplace(host.storage().dataFolder / "drafts" / toPath(gameType.name),
                      host.storage().lockFile);
    const auto [work, notices] = recovery_->recover(
        realPath(toPath(level.file)), fingerprintOf(missionOf(host.savedLevel()).level()));
    for (const std::string& notice : notices) host.notify(notice);
    if (!work) return;
    openEditor(host);
    editor_->restore(*work);
    if (editor_->isUnsaved())
      host.notify("Restored unsaved edits. Ctrl+S saves them, and Ctrl+Z undoes them");
  }

  GameFiles gameFiles_;
  TileSet tiles_;
  std::unique_ptr<GameView> play_;
  std::optional<Editor> editor_; // from the first time that it is opened
  EditorCanvas canvas_;
  EditorPanel panel_;
  std::optional<RecoveryDraft> recovery_; // from the first frame with the level in view
  std::chrono::steady_clock::time_point lastDraftWrite_;
  std::optional<UnsavedWork> discarded_;
};

std::unique_ptr<GameView> makeView(const GameFiles& gameFiles, Diagnostics& diagnostics) {
  return std::make_unique<BreachView>(gameFiles, diagnostics);
}

constexpr auto keys = std::to_array<KeyHelp>({
    {"Click, Enter", "Move, shoot, open or take at the cursor; skip the enemies' turn"},
    {"Right click, Backspace", "Put away what is being aimed, or close a page"},
    {"Arrows", "Move the cursor, or go from button to button"},
    {"W A S D, right drag", "Scroll"},
    {"Q, E, 1 to 0", "Select a commando, and bring him in"},
    {"X", "Go to the pack and the buttons, and back"},
    {"Z, twice", "End the round"},
    {"Ctrl+Z, comma", "Take back the last order"},
    {"T, G, O", "Take, drop, open or close a door"},
    {"U, Y", "Take the lift, beam out"},
    {"B, M", "Briefing and orders, map"},
    {"V", "Open the level editor, or go back to the game"},
    {"B L R F M T K", "Editor: brush, line, box, fill, move, transporter, erase"},
    {"Q, E, Z", "Editor: previous and next in the palette, pick from the map"},
    {"X", "Editor: go to the buttons, and back"},
    {"0 to 4, H", "Editor: change floor, play from the cursor"},
    {"Ctrl+Z, Y, S", "Editor: undo, redo, save"},
});

using namespace std::chrono_literals;
using enum Wave;
constexpr auto sounds = std::to_array<SoundEffect>({
    {"click", {{{Square, 900, 900, 20ms, 0.15}}}},
    {"refuse", {{{Square, 160, 120, 110ms, 0.2}}}},
    {"step", {{{Noise, 500, 250, 30ms, 0.12}}}},
    {"beam", {{{Triangle, 300, 1500, 160ms, 0.35}, {Triangle, 900, 2200, 140ms, 0.2}}}},
    {"transport", {{{Triangle, 1500, 300, 130ms, 0.3}, {Triangle, 300, 1500, 130ms, 0.3}}}},
    {"lift", {{{Triangle, 110, 220, 220ms, 0.4}, {Triangle, 880, 880, 120ms, 0.3}}}},
    {"door", {{{Noise, 1800, 600, 120ms, 0.2}, {Square, 90, 70, 50ms, 0.25}}}},
    {"take", {{{Square, 660, 660, 40ms, 0.2}, {Square, 990, 990, 60ms, 0.2}}}},
    {"use", {{{Triangle, 440, 660, 90ms, 0.4}, {Triangle, 660, 990, 130ms, 0.4}}}},
    {"laser", {{{Square, 1700, 220, 150ms, 0.25}}}},
    {"strike", {{{Noise, 2600, 500, 100ms, 0.35}}}},
    {"pistol", {{{Square, 2100, 500, 100ms, 0.2}}}},
    {"robot", {{{Square, 240, 700, 110ms, 0.25}}}},
    {"alien", {{{Triangle, 1400, 300, 140ms, 0.35}}}},
    {"quills", {{{Noise, 5000, 1500, 90ms, 0.3}}}},
    {"claws", {{{Noise, 1400, 3000, 110ms, 0.35}}}},
    {"reload", {{{Noise, 3000, 2000, 30ms, 0.3}, {Square, 440, 880, 90ms, 0.2}}}},
    {"throw", {{{Triangle, 350, 800, 110ms, 0.25}, {Triangle, 800, 400, 130ms, 0.2}}}},
    {"rocket", {{{Noise, 900, 3200, 230ms, 0.35}}}},
    {"blast", {{{Noise, 900, 60, 550ms, 0.7}}}},
    {"flash", {{{Square, 2400, 90, 350ms, 0.3}}}},
    {"smoke", {{{Noise, 5000, 2500, 380ms, 0.2}}}},
    {"death", {{{Square, 330, 60, 260ms, 0.3}}}},
    {"splash", {{{Noise, 3000, 300, 350ms, 0.35}}}},
    {"round", {{{Triangle, 392, 392, 80ms, 0.3}, {Triangle, 523, 523, 140ms, 0.3}}}},
});

} // namespace

constinit const GameViewType viewType{&gameType, keys,      sounds, makeView,
                                      portSound, portMusic, "title"};

} // namespace adjoin::retro::breach
