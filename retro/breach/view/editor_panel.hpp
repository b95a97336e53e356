#pragma once

#include "retro/breach/view/editor.hpp"

namespace adjoin::retro::breach {

/// The editor's side panel: the file, the orders, inventories, transporters and problems.
class EditorPanel {
public:
  /// Throws InputError when saving fails.
  void draw(Editor& editor, Host& host);

private:
  /// Returns how the user wants to save, if at all.
  std::optional<Overwrite> drawFile(Editor& editor, Host& host);
  void drawBriefing(Editor& editor);

  std::optional<decltype(Level::briefing)> syncedBriefing_; // what the text box matches
  RecordIndex shownFigure_;
  bool asksToDiscard_ = false;
};

} // namespace adjoin::retro::breach
