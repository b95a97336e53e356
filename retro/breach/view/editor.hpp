#pragma once

#include "retro/breach/rules/check.hpp"
#include "retro/breach/rules/edit_draft.hpp"
#include "retro/breach/view/recovery.hpp"
#include "retro/common/view/game_view.hpp"

namespace adjoin::breach {

class Mission;

enum class Tool : std::uint8_t { Brush, Line, Box, Fill, Move, Link, Erase };

/// What the editor's map and side panel share: the draft, the tool in hand, and the file to save.
/// What cannot be done is explained in `status`.
class Editor {
public:
  /// Edits the level that `mission` started from, and finds its file on `gameFiles`.
  Editor(const Mission& mission, const retro::GameFiles& gameFiles);

  [[nodiscard]] const Level& level() const { return draft_.level(); }
  [[nodiscard]] const Draft& draft() const { return draft_; }
  [[nodiscard]] const std::vector<Finding>& findings();
  /// Joins the step that is under way.
  void change(const std::function<void(Level&)>& edit);
  /// Ends that step, unless a gesture is still adding to it.
  void endStep();
  void undo();
  void redo();

  [[nodiscard]] Tool tool() const { return tool_; }
  [[nodiscard]] Tile tile() const { return tile_; }
  /// While there is one, the brush places this and not the tile.
  [[nodiscard]] std::optional<Kind> chosenKind() const { return chosenKind_; }
  void choose(Tool tool);
  void choose(Tile tile);
  void choose(Kind chosenKind);
  /// Takes up what is under the cursor.
  void pick();
  void fillFloor();

  [[nodiscard]] Cell cursor() const { return cursor_; }
  /// Stops at the map's edges, and drags any gesture along.
  void moveCursor(Cell cell);
  /// A gesture starts at the cursor. A link stays open after a click, so that it can end anywhere.
  void press(Tool tool);
  void release();
  /// Returns whether there was a gesture or a question to give up.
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
  /// To `fileName`, which the game then follows. Rather than destroy a file it sets
  /// `asksToReplace`. Throws InputError.
  void save(retro::Host& host, Overwrite overwrite = Overwrite::No);
  void reload();
  /// Drops the draft, unsaved or not.
  void startNewLevel();
  /// Leaves the level that is open for the caller to fill in.
  [[nodiscard]] UnsavedWork unsavedWork() const;
  /// Takes the work as one step. Saving asks first if its file has changed meanwhile.
  void restore(const UnsavedWork& work);

  /// Goes back to the game, which starts afresh if the level has changed.
  void play(retro::Host& host);
  void playFromCursor(retro::Host& host);
  /// For a button, since the cursor follows the mouse on its way there.
  void askWhereToPlay();
  [[nodiscard]] bool asksWhereToPlay() const { return asksWhereToPlay_; }
  /// Opens the editor again once a game that it started has ended. A trial from the entry becomes
  /// an ordinary game as soon as the level's own file holds that level.
  void followTrial(retro::Host& host);

  bool isOpen = true;
  std::string status;
  std::string fileName;
  bool asksToReplace = false;
  std::string typedBriefing;
  /// Why the briefing that has been typed is not in the level, if it is not.
  std::string briefingProblem;
  /// Whose inventory the panel shows. After an undo it may be no figure any more.
  RecordIndex figure;
  /// A cell for the map to scroll to.
  std::optional<Cell> scrollTarget;

private:
  enum class Trial : std::uint8_t { None, FromEntry, FromCursor };
  struct Gesture {
    Tool tool = Tool::Brush;
    Cell start;
    bool held = true;
    bool onRecords = false; // it places or erases things, and leaves the terrain alone
  };

  void stroke(Cell from, Cell to);
  void paint(std::span<const Cell> cells, Tile tile);
  void complete(const Gesture& gesture);
  void selectFigureAt(Cell cell);
  void startTrial(retro::Host& host);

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

} // namespace adjoin::breach
