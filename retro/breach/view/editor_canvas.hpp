#pragma once

#include "retro/breach/drawing/field.hpp"
#include "retro/breach/view/editor_layout.hpp"

#include <utility>

namespace adjoin::retro::breach {

/// The editor's map, tools and palettes, for the mouse, the keyboard and a gamepad.
class EditorCanvas {
public:
  /// Throws InputError when saving fails.
  void control(const Controls& controls, Point canvasSize, Editor& editor, Host& host);
  void draw(const Editor& editor, const TileSet& tiles, Canvas& canvas) const;
  /// Returns the arrow keys' focus to the map. Returns whether a button had the focus.
  bool leaveBars() { return std::exchange(focus_, std::nullopt).has_value(); }

private:
  void handleKeys(const Controls& controls, Editor& editor, Host& host);
  void moveFocus(const Controls& controls, std::span<const BarButton> buttons, Editor& editor);
  void handleButtons(const Controls& controls, const EditorLayout& layout, Editor& editor,
                     Host& host);
  void scroll(const Controls& controls, const EditorLayout& layout, Editor& editor);
  void followPointer(const Controls& controls, const EditorLayout& layout, Editor& editor);
  void useTool(const Controls& controls, const EditorLayout& layout, Editor& editor, Host& host);

  [[nodiscard]] Viewport viewportOf(const EditorLayout& layout, const Editor& editor) const {
    return {layout.map, Point{scroll_}, editor.cursor().floor};
  }
  void drawBars(const Editor& editor, const TileSet& tiles, const EditorLayout& layout,
                Canvas& canvas) const;

  glm::dvec2 scroll_{0}; // of the map's top left, in pixels
  std::size_t page_ = 0;
  std::optional<std::size_t> focus_; // the button with keyboard focus
  Point pointer_{-1};
  bool followsPointer_ = false; // until a direction is pressed
  Button pressed_ = Button::Primary;
  std::string hint_; // about what the pointer is on
};

/// A swatch's name, and what it does in play.
[[nodiscard]] std::string describe(Swatch swatch);
[[nodiscard]] Swatch swatchOf(const Editor& editor);

} // namespace adjoin::retro::breach
