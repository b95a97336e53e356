#pragma once

#include "retro/breach/rules/check.hpp"
#include "retro/breach/rules/edit_draft.hpp"
#include "retro/breach/view/recovery.hpp"
#include "retro/common/view/game_view.hpp"

namespace adjoin::retro::breach {

class Mission;

enum class Tool : std::uint8_t { Brush, Line, Box, Fill, Move, Link, Erase };

/// The state that the editor's map and side panel share: the draft, the current tool, and the file
/// to save. A failed action is explained in `status`.
class Editor {
public:
  /// Edits the level that `mission` started from, and finds its file on `gameFiles`.
  Editor(const Mission& mission, const GameFiles& gameFiles,
         const std::filesystem::path& shippedFolder);

  [[nodiscard]] const Level& level() const { return draft_.level(); }
  [[nodiscard]] const Draft& draft() const { return draft_; }
  [[nodiscard]] const std::vector<Finding>& findings();
  /// Applies `edit` as part of the current undo step.
  void change(const std::function<void(Level&)>& edit);
  /// Ends the current undo step, unless a gesture is still adding to it.
  void endStep();
  void undo();
  void redo();

  [[nodiscard]] Tool tool() const { return tool_; }
  [[nodiscard]] Tile tile() const { return tile_; }
  /// The item or enemy that the brush places in place of the tile, if any.
  [[nodiscard]] std::optional<Kind> chosenKind() const { return chosenKind_; }
  void choose(Tool tool);
  void choose(Tile tile);
  void choose(Kind chosenKind);
  /// Chooses the item, enemy or tile under the cursor.
  void pick();
  void fillFloor();

  [[nodiscard]] Cell cursor() const { return cursor_; }
  /// Moves the cursor, clamped to the map, and continues any gesture.
  void moveCursor(Cell cell);
  /// A gesture starts at the cursor. A link stays open after a click, so that it can end anywhere.
  void press(Tool tool);
  void release();
  /// Returns whether there was a gesture or a prompt to cancel.
  bool cancel();
  [[nodiscard]] bool isPressed() const { return gesture_ && gesture_->held; }
  /// Where the move or link that is under way began.
  [[nodiscard]] std::optional<Cell> anchor() const;
  /// What a line or box would paint if it ended now.
  [[nodiscard]] std::vector<Cell> outline() const;

  [[nodiscard]] bool isUnsaved() const { return draft_.isUnsaved() || !briefingProblem.empty(); }
  [[nodiscard]] bool isUntouched() const {
    return !isUnsaved() && !draft_.canUndo() && !draft_.canRedo();
  }
  /// Saves to `fileName`, which becomes the game's level. Sets `asksToReplace` rather than
  /// overwrite other contents. Throws InputError.
  void save(Host& host, Overwrite overwrite = Overwrite::No);
  void reload();
  /// Drops the draft, unsaved or not.
  void startNewLevel();
  /// The caller fills in `opened` and `openedFingerprint`.
  [[nodiscard]] UnsavedWork unsavedWork() const;
  /// Applies `work` as one undo step. Saving asks first if its file has changed meanwhile.
  void restore(const UnsavedWork& work);

  /// Goes back to the game, which starts afresh if the level has changed.
  void play(Host& host);
  void playFromCursor(Host& host);
  /// Prompts for a start cell, since the cursor follows the mouse on its way to the button.
  void askWhereToPlay();
  [[nodiscard]] bool asksWhereToPlay() const { return asksWhereToPlay_; }
  /// Opens the editor again once a game that it started has ended. A trial from the entry becomes
  /// an ordinary game as soon as the level's own file holds that level.
  void followTrial(Host& host);

  bool isOpen = true;
  std::string status;
  std::string fileName;
  bool asksToReplace = false;
  std::string typedBriefing;
  /// Why the briefing that has been typed is not in the level, if it is not.
  std::string briefingProblem;
  /// The figure whose inventory the panel shows. After an undo the record may not be a figure.
  RecordIndex figure;
  /// A cell for the map to scroll to.
  std::optional<Cell> scrollTarget;

private:
  enum class Trial : std::uint8_t { None, FromEntry, FromCursor };
  struct Gesture {
    Tool tool = Tool::Brush;
    Cell start;
    bool held = true;
    bool onRecords = false; // places or erases items and enemies, and leaves the terrain alone
  };

  void stroke(Cell from, Cell to);
  void paint(std::span<const Cell> cells, Tile tile);
  void complete(const Gesture& gesture);
  void selectFigureAt(Cell cell);
  void startTrial(Host& host);

  Draft draft_;
  std::string title_;
  std::optional<Level> checked_;
  std::vector<Finding> findings_;
  Tool tool_ = Tool::Brush;
  Tile tile_ = Tile::ThinWall;
  std::optional<Kind> chosenKind_;
  Cell cursor_;
  std::optional<Gesture> gesture_;
  bool asksWhereToPlay_ = false;
  Trial trial_ = Trial::None;
};

} // namespace adjoin::retro::breach
