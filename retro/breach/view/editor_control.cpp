// Input handling for the editor's canvas.

#include "retro/breach/view/editor_canvas.hpp"
#include "retro/breach/view/widgets.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace adjoin::retro::breach {
namespace {

void choose(Editor& editor, Swatch swatch) {
  std::visit([&](auto each) { editor.choose(each); }, swatch);
}

/// Steps through the swatches of all pages, wrapping at the ends.
void stepSwatch(Editor& editor, int steps) {
  std::vector<Swatch> all;
  for (const PalettePage& page : palettePages()) {
    all.insert(all.end(), page.swatches.begin(), page.swatches.end());
  }
  const auto place = std::ranges::find(all, swatchOf(editor)) - all.begin() + steps;
  choose(editor, all[(place % std::ssize(all) + std::ssize(all)) % std::ssize(all)]);
}

void act(EditorAction action, Editor& editor, Host& host) {
  switch (action) {
  case EditorAction::Undo: editor.undo(); break;
  case EditorAction::Redo: editor.redo(); break;
  case EditorAction::Save: editor.save(host); break;
  case EditorAction::Play: editor.play(host); break;
  }
}

void handleShortcuts(const Controls& controls, Editor& editor, Host& host) {
  if (controls.pressed('Z') && !controls.shift) editor.undo();
  if (controls.pressed('Y') || (controls.pressed('Z') && controls.shift)) editor.redo();
  if (controls.pressed('S')) editor.save(host);
}

void goToFloor(Editor& editor, int floor) {
  editor.moveCursor({editor.cursor().x, editor.cursor().y, floor});
}

} // namespace

Swatch swatchOf(const Editor& editor) {
  return editor.chosenKind() ? Swatch{*editor.chosenKind()} : Swatch{editor.tile()};
}

void EditorCanvas::handleKeys(const Controls& controls, Editor& editor, Host& host) {
  if (controls.control) return handleShortcuts(controls, editor, host);
  if (controls.shift && controls.pressed('F')) return editor.fillFloor();
  for (std::size_t i = 0; i < toolButtons.size(); ++i) {
    if (controls.pressed(toolButtons.at(i).key)) editor.choose(static_cast<Tool>(i));
  }
  for (int floor = 0; floor < floorCount; ++floor) {
    if (controls.pressed(static_cast<char>('0' + floor))) goToFloor(editor, floor);
  }
  if (controls.pressed('=')) goToFloor(editor, editor.cursor().floor + 1);
  if (controls.pressed('-')) goToFloor(editor, editor.cursor().floor - 1);
  if (controls.pressed('H')) editor.playFromCursor(host);

  const int steps = static_cast<int>(controls.pressed(Button::Next)) -
                    static_cast<int>(controls.pressed(Button::Previous)) - controls.wheel;
  if (steps != 0) stepSwatch(editor, steps);
  if (controls.pressed(Button::Other)) editor.pick();
  if (steps == 0 && !controls.pressed(Button::Other)) return;
  for (std::size_t i = 0; i < palettePages().size(); ++i) {
    if (std::ranges::count(palettePages()[i].swatches, swatchOf(editor)) > 0) page_ = i;
  }
}

void EditorCanvas::moveFocus(const Controls& controls, std::span<const BarButton> buttons,
                             Editor& editor) {
  const bool toggles = controls.pressed(Button::Extra);
  if (!focus_) {
    if (toggles && !editor.isPressed()) focus_ = static_cast<std::size_t>(editor.tool());
  } else if (toggles || controls.pressed(Button::Cancel) || controls.pointerMoved) {
    focus_.reset();
  } else if (const Point direction = directionOf(controls); direction != Point{0}) {
    focus_ = nearestButton(buttons, *focus_, direction);
  }
}

void EditorCanvas::handleButtons(const Controls& controls, const EditorLayout& layout,
                                 Editor& editor, Host& host) {
  const auto buttons = layout.buttons(editor, page_);
  moveFocus(controls, buttons, editor);
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    const BarButton& button = buttons[i];
    if (i < toolButtons.size() && (i == focus_ || controls.hovers(button.box))) {
      hint_ = fmt::format("{}: {}", toolButtons.at(i).key, toolButtons.at(i).help);
    }
    if (!controls.clicked(button.box) && !(i == focus_ && controls.pressed(Button::Confirm))) {
      continue;
    }
    // Only undoing and redoing are worth pressing again.
    const auto* action = std::get_if<EditorAction>(&button.action);
    if (action == nullptr || (*action != EditorAction::Undo && *action != EditorAction::Redo))
      focus_.reset();
    std::visit(Overloaded{[&](Tool tool) { editor.choose(tool); },
                          [&](EditorAction each) { act(each, editor, host); },
                          [&](ShowPage show) { page_ = show.page; },
                          [&](ShowFloor show) { goToFloor(editor, show.floor); }},
               button.action);
  }
  const auto& swatches = palettePages()[page_].swatches;
  for (std::size_t i = 0; i < swatches.size(); ++i) {
    if (controls.hovers(layout.swatch(i))) hint_ = describe(swatches[i]);
    if (controls.clicked(layout.swatch(i))) choose(editor, swatches[i]);
  }
}

void EditorCanvas::scroll(const Controls& controls, const EditorLayout& layout, Editor& editor) {
  constexpr double pixelsPerSecond = 480;
  const auto centreOn = [&](Point cell) {
    scroll_ = cell * cellSide + cellSide / 2 - layout.map.size / 2;
  };
  if (!controls.control) {
    scroll_ += (controls.steer + controls.scroll) * pixelsPerSecond *
               std::min(controls.elapsed.count(), 0.1);
  }
  if (controls.held(Button::Primary) && controls.hovers(layout.minimap) && !editor.isPressed()) {
    centreOn(controls.pointer - layout.minimap.corner);
  }
  if (const auto cell = std::exchange(editor.scrollTarget, std::nullopt)) {
    editor.moveCursor(*cell);
    centreOn({cell->x, cell->y});
    followsPointer_ = false;
  }
  if (const Point step = directionOf(controls); step != Point{0} && !focus_) {
    editor.moveCursor(editor.cursor().moved(step.x, step.y));
    followsPointer_ = false;
    const glm::dvec2 corner = Point{editor.cursor().x, editor.cursor().y} * cellSide;
    scroll_ = glm::min(glm::max(scroll_, corner + glm::dvec2{2 * cellSide - layout.map.size}),
                       corner - double{cellSide});
  }
  const glm::dvec2 maximum = glm::max(mapSide * cellSide - layout.map.size, 0);
  scroll_ = glm::clamp(scroll_, glm::dvec2{0}, maximum);
}

void EditorCanvas::followPointer(const Controls& controls, const EditorLayout& layout,
                                 Editor& editor) {
  followsPointer_ |= controls.pointerMoved || controls.pressed(Button::Primary) ||
                     controls.pressed(Button::Secondary);
  if (!followsPointer_ || !controls.hovers(layout.map)) return;
  editor.moveCursor(viewportOf(layout, editor).cellAt(controls.pointer));
}

void EditorCanvas::useTool(const Controls& controls, const EditorLayout& layout, Editor& editor,
                           Host& host) {
  for (const Button button :
       {Button::Primary, Button::Secondary, Button::Confirm, Button::Cancel}) {
    const bool isMouse = button == Button::Primary || button == Button::Secondary;
    if (!controls.pressed(button) || (isMouse && !controls.hovers(layout.map))) continue;
    const bool erases = button == Button::Secondary || button == Button::Cancel;
    if (erases && editor.cancel()) continue;
    if (editor.asksWhereToPlay()) return editor.playFromCursor(host);
    editor.press(erases ? Tool::Erase : editor.tool());
    pressed_ = button;
  }
  if (!controls.held(pressed_)) editor.release();
}

void EditorCanvas::control(const Controls& controls, Point canvasSize, Editor& editor, Host& host) {
  const EditorLayout layout{canvasSize};
  pointer_ = controls.pointerInside ? controls.pointer : Point{-1};
  hint_.clear();
  scroll(controls, layout, editor);
  followPointer(controls, layout, editor);
  if (!focus_) useTool(controls, layout, editor, host);
  handleButtons(controls, layout, editor, host);
  handleKeys(controls, editor, host);
}

} // namespace adjoin::retro::breach
