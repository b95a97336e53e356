#include "retro/breach/view/editor_view.hpp"

#include "formats/core/path.hpp"
#include "retro/breach/rules/campaign.hpp"
#include "retro/breach/rules/mission.hpp"
#include "retro/breach/view/editor_canvas.hpp"
#include "retro/breach/view/editor_panel.hpp"
#include "retro/breach/view/play_view.hpp"
#include "retro/breach/view/widgets.hpp"
#include "session/games/campaign_record.hpp"

namespace adjoin::retro::breach {
namespace {

class EditorView final : public GameView {
public:
  EditorView(const GameFiles& gameFiles, Diagnostics& diagnostics)
      : gameFiles_{gameFiles},
        play_{makePlayView(gameFiles, diagnostics,
                           {.open = [this](Host& host) { openEditor(host); },
                            .isUnsaved = [this] { return hasUnsavedWork(); }})} {}
  EditorView(const EditorView&) = delete;
  EditorView& operator=(const EditorView&) = delete;
  // Leaving can still fail after the user has chosen to discard, so the draft lasts until now.
  ~EditorView() override {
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
    if (isEditing()) return canvas_.draw(*editor_, *tiles_, canvas);
    play_->draw(game, frameInfo, canvas);
  }

  [[nodiscard]] Canvas overview(const GameLogic& game) override { return play_->overview(game); }

  void reload(const GameFiles& gameFiles, Diagnostics& diagnostics) override {
    gameFiles_ = gameFiles;
    play_->reload(gameFiles, diagnostics);
    if (!editor_) return;
    loadTiles();
    editor_->reload();
  }

  bool back() override {
    return isEditing() ? canvas_.leaveBars() || editor_->cancel() : play_->back();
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

  void loadTiles() {
    Diagnostics reportedByPlay;
    tiles_.emplace(gameFiles_.files, reportedByPlay);
  }

  void openEditor(Host& host) {
    // An untouched draft with no saved file is never reloaded, so it may be out of date.
    const bool isUntouched =
        editor_ && editor_->draft().savedPath().empty() && editor_->isUntouched();
    if (!editor_ || (isUntouched && editor_->level() != missionOf(host.game()).level())) {
      loadTiles();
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
  std::unique_ptr<GameView> play_;
  std::optional<TileSet> tiles_;
  std::optional<Editor> editor_; // from the first time that it is opened
  EditorCanvas canvas_;
  EditorPanel panel_;
  std::optional<RecoveryDraft> recovery_; // from the first frame with the level in view
  std::chrono::steady_clock::time_point lastDraftWrite_;
  std::optional<UnsavedWork> discarded_;
};

std::unique_ptr<GameView> makeView(const GameFiles& gameFiles, Diagnostics& diagnostics) {
  return std::make_unique<EditorView>(gameFiles, diagnostics);
}

std::vector<KeyHelp> allKeys() {
  std::vector keys(playKeys().begin(), playKeys().end());
  keys.insert(keys.end(),
              {{"V", "Open the level editor, or go back to the game"},
               {"B L R F M T K", "Editor: brush, line, box, fill, move, transporter, erase"},
               {"Q, E, Z", "Editor: previous and next in the palette, pick from the map"},
               {"X", "Editor: go to the buttons, and back"},
               {"0 to 4, H", "Editor: change floor, play from the cursor"},
               {"Ctrl+Z, Y, S", "Editor: undo, redo, save"}});
  return keys;
}

} // namespace

const GameViewType& viewType() {
  static const std::vector<KeyHelp> keys = allKeys();
  static const GameViewType type{&gameType, keys, playSounds(), makeView};
  return type;
}

} // namespace adjoin::retro::breach
