#pragma once

#include "retro/breach/view/intent.hpp"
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

/// The index of the button nearest to button `from` in `direction`, or `from` when there is none.
[[nodiscard]] std::size_t nearestButton(const auto& buttons, std::size_t from, Point direction) {
  const Box here = buttons[from].box;
  std::size_t best = from;
  int minimum = INT_MAX;
  for (std::size_t other = 0; other < buttons.size(); ++other) {
    const Box box = buttons[other].box;
    const Point before = here.corner - box.end();
    const Point after = box.corner - here.end();
    const Point gap = glm::max(glm::max(before, after) + 1, 0);
    const Point ahead = direction.x + direction.y > 0 ? after : before;
    const bool across = direction.x != 0;
    const int score = across ? gap.x + 4 * gap.y : gap.y + 4 * gap.x;
    if ((across ? ahead.x : ahead.y) >= 0 && score < minimum) {
      minimum = score;
      best = other;
    }
  }
  return best;
}

} // namespace adjoin::retro::breach
