#pragma once

#include "retro/breach/view/intent.hpp"
#include "retro/common/drawing/canvas.hpp"
#include "retro/common/view/controls.hpp"

#include <variant>

/// Where everything is on the screen, and what each button does.
namespace adjoin::retro::breach {

enum class Page : std::uint8_t { Field, Briefing, Map, Abort };

/// Interface state, which is not part of the game's state.
struct UiState {
  Page page = Page::Field;
  ItemSelection selection;
  int mapFloor = 0;
};

struct Layout {
  explicit Layout(Point canvasSize);

  Box top;
  Box field;
  Box bottom;
  Box side;
  Box pageBox; // for a page over the field
  Box floorMap;
  Box edit;       // the button in the top bar
  Point squad{0}; // corners in the side bar
  Point pack{0};
  Point buttons{0};
};

inline constexpr int floorMapScale = 6;
inline constexpr int squadRows = 10;
inline constexpr int squadRowHeight = 12;

struct ShowMapFloor {
  int floor = 0;
};

struct OpenEditor {};
inline constexpr char editorKey = 'V';

struct Widget {
  enum class Style : std::uint8_t { Button, Commando, Item };
  using Action = std::variant<Order, ItemSelection, Page, ShowMapFloor, OpenEditor>;

  Box box;
  std::string label;
  std::string hint;
  Action action;
  char key = 0;
  bool enabled = true;
  bool chosen = false;
  Style style = Style::Button;
  Kind item = Kind::DataPack; // with Style::Item
};

/// The widgets on the current page. The first is the default button.
[[nodiscard]] std::vector<Widget> widgetsFor(const Battle& battle, const UiState& uiState,
                                             const Layout& layout);
/// The direction of the arrow keys that have just been pressed.
[[nodiscard]] Point directionOf(const Controls& controls);
/// The index of the box nearest to box `from` in `direction`, or `from` when there is none.
[[nodiscard]] std::size_t nearestBox(std::span<const Box> boxes, std::size_t from, Point direction);
/// `nearestBox` for any buttons that have a `box`.
[[nodiscard]] std::size_t nearestButton(const auto& buttons, std::size_t from, Point direction) {
  std::vector<Box> boxes;
  boxes.reserve(buttons.size());
  for (const auto& button : buttons) boxes.push_back(button.box);
  return nearestBox(boxes, from, direction);
}

} // namespace adjoin::retro::breach
