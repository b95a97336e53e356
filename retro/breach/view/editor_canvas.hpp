#pragma once

#include "retro/breach/view/editor_layout.hpp"

#include <utility>

namespace adjoin::breach {

/// The editor's map, tools and palettes, for the mouse, the keyboard and a gamepad.
class EditorCanvas {
public:
  /// Throws InputError when saving fails.
  void control(const retro::Controls& controls, retro::Point canvasSize, Editor& editor,
               retro::Host& host);
  void draw(const Editor& editor, const TileSet& tiles, retro::Canvas& canvas) const;
  /// Returns the arrow keys' focus to the map. Returns whether a button had the focus.
  bool leaveBars() { return std::exchange(focus_, std::nullopt).has_value(); }

private:
  void handleKeys(const retro::Controls& controls, Editor& editor, retro::Host& host);
  void moveFocus(const retro::Controls& controls, std::span<const BarButton> buttons,
                 Editor& editor);
  void handleButtons(const retro::Controls& controls, const EditorLayout& layout, Editor& editor,
                     retro::Host& host);
  void scroll(const retro::Controls& controls, const EditorLayout& layout, Editor& editor);
  void followPointer(const retro::Controls& controls, const EditorLayout& layout, Editor& editor);
  void useTool(const retro::Controls& controls, const EditorLayout& layout, Editor& editor,
               retro::Host& host);

  /// The top left of a cell on the canvas.
  [[nodiscard]] retro::Point cornerOf(Cell cell, const EditorLayout& layout) const;
  void drawMap(const Editor& editor, const TileSet& tiles, const EditorLayout& layout,
               retro::Canvas& canvas) const;
  void drawGesture(const Editor& editor, const TileSet& tiles, const EditorLayout& layout,
                   retro::Canvas& canvas) const;
  void drawMinimap(const Editor& editor, const TileSet& tiles, const EditorLayout& layout,
                   retro::Canvas& canvas) const;
  void drawBars(const Editor& editor, const TileSet& tiles, const EditorLayout& layout,
                retro::Canvas& canvas) const;

  glm::dvec2 scroll_{0}; // of the map's top left, in pixels
  std::size_t page_ = 0;
  std::optional<std::size_t> focus_; // the button with keyboard focus
  retro::Point pointer_{-1};
  bool followsPointer_ = false; // until a direction is pressed
  retro::Button pressed_ = retro::Button::Primary;
  std::string hint_; // about what the pointer is on
};

/// A swatch's name, and what it does in play.
[[nodiscard]] std::string describe(Swatch swatch);
[[nodiscard]] Swatch swatchOf(const Editor& editor);

} // namespace adjoin::breach
