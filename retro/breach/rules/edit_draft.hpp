#pragma once

#include "retro/breach/files/level.hpp"

#include <deque>

namespace adjoin::retro::breach {

/// A level being edited, with its history and the file that it is saved to.
class Draft {
public:
  static constexpr std::size_t maxSteps = 1000;

  /// `savedPath` is a full level file that holds `level`, or empty if there is no such file.
  explicit Draft(const Level& level, std::filesystem::path savedPath = {})
      : level_{level}, saved_{level}, savedPath_{std::move(savedPath)} {}

  [[nodiscard]] const Level& level() const { return level_; }
  /// Changes until the next `endStep` are undone together. If `edit` throws, nothing has changed.
  void change(const std::function<void(Level&)>& edit);
  void endStep() { stepIsOpen_ = false; }
  [[nodiscard]] bool canUndo() const { return !undoStack_.empty(); }
  [[nodiscard]] bool canRedo() const { return !redoStack_.empty(); }
  void undo() { moveInHistory(undoStack_, redoStack_); }
  void redo() { moveInHistory(redoStack_, undoStack_); }

  [[nodiscard]] bool isUnsaved() const { return level_ != saved_; }
  /// The level as it was last read or written.
  [[nodiscard]] const Level& saved() const { return saved_; }
  [[nodiscard]] const std::filesystem::path& savedPath() const { return savedPath_; }
  /// Whether saving to `path` would replace anything but what this draft last read or wrote there.
  [[nodiscard]] bool wouldOverwrite(const std::filesystem::path& path) const;
  /// Writes a full level atomically, and makes `path` the saved path. Throws InputError, also when
  /// `wouldOverwrite` holds and overwriting is not allowed, or the name is not a level's.
  void save(const std::filesystem::path& path, Overwrite overwrite);
  /// Loads outside changes to the saved file as one undo step, unless there is unsaved work.
  void reload();

private:
  void moveInHistory(std::deque<Level>& from, std::deque<Level>& to);

  Level level_;
  Level saved_;
  std::filesystem::path savedPath_;
  std::deque<Level> undoStack_;
  std::deque<Level> redoStack_;
  bool stepIsOpen_ = false;
};

/// Nothing unless the file is a full level.
[[nodiscard]] std::optional<Level> fullLevelAt(const std::filesystem::path& path);

/// `STEM.breach` in `folder`, with a number added if that name is taken.
[[nodiscard]] std::filesystem::path unusedLevelPath(const std::filesystem::path& folder,
                                                    std::string_view stem);

} // namespace adjoin::retro::breach
