#pragma once

#include "retro/breach/drawing/tiles.hpp"
#include "retro/breach/view/editor.hpp"

/// Where the editor's map, bars and palettes lie on the canvas, and what they offer.
namespace adjoin::retro::breach {

using Swatch = std::variant<Tile, Kind>;

struct PalettePage {
  std::string_view name;
  std::vector<Swatch> swatches;
};

[[nodiscard]] std::span<const PalettePage> palettePages();

struct ToolButton {
  std::string_view label;
  char key;
  std::string_view help;
};

/// In the order of Tool.
inline constexpr std::array<ToolButton, 7> toolButtons{{
    {"Brush", 'B', "Paint or place. The right button erases"},
    {"Line", 'L', "Drag a line"},
    {"Box", 'R', "Drag a rectangle, hollow for walls"},
    {"Fill", 'F', "Fill an area; Shift+F fills the floor"},
    {"Move", 'M', "Drag an item or enemy; a click shows its inventory"},
    {"Link", 'T', "A transporter: choose its pad, then where it leads"},
    {"Erase", 'K', "Remove things, or else make plain floor"},
}};

enum class EditorAction : std::uint8_t { Undo, Redo, Save, Play };
struct ShowPage {
  std::size_t page = 0;
};
struct ShowFloor {
  int floor = 0;
};

struct BarButton {
  Box box;
  std::string label;
  std::variant<Tool, EditorAction, ShowPage, ShowFloor> action;
  bool chosen = false;
  bool enabled = true; // a disabled button is only dimmed
};

struct EditorLayout {
  static constexpr Point minSize{436, 280};

  explicit EditorLayout(Point canvasSize);

  /// The tools come first, in their order. `page` is the palette's.
  [[nodiscard]] std::vector<BarButton> buttons(const Editor& editor, std::size_t page) const;
  [[nodiscard]] Box floor(int number) const;
  [[nodiscard]] Box swatch(std::size_t index) const;

  Box map;
  Box minimap; // a pixel a cell
  Point status{0};
};

} // namespace adjoin::retro::breach
