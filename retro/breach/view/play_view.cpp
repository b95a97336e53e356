#include "retro/breach/view/play_view.hpp"

#include "retro/breach/drawing/floor_map.hpp"
#include "retro/breach/rules/round.hpp"
#include "retro/breach/rules/sight.hpp"
#include "retro/breach/view/bars.hpp"
#include "retro/breach/view/camera.hpp"
#include "retro/common/drawing/text.hpp"

#include <algorithm>
#include <utility>

namespace adjoin::retro::breach {
namespace {

constexpr Point aimRange{aimColumns, aimRows};
constexpr double scrollSpeed = 600; // pixels a second

const Battle& battleOf(const Host& host) { return missionOf(host.game()).battle(); }

/// The cell of the current event, or else of the selected commando. The commando's own shots are
/// not followed, or the target would slide from under the pointer.
std::optional<Cell> cellToFollow(const Mission& mission, ClipPosition playback) {
  const Battle& battle = mission.battle();
  if (battle.acting || mission.animations().busy()) {
    for (const Clip& clip : playback.clips | std::views::reverse) {
      const bool followed = groupOf(clip.event) == EventGroup::Movement ||
                            (battle.acting && clip.event.type != EventType::NewRound);
      if (followed && clip.progress(playback.tick) >= 0) return clip.event.to;
    }
    if (!playback.clips.empty()) return std::nullopt;
  }
  if (battle.acting) return std::nullopt;
  return battle.selectedCell();
}

void drawBanner(Canvas& canvas, Box field, const std::string& text, Colour colour) {
  const Point size{textWidth(text) + 16, 17};
  const Box box{{field.centre().x - size.x / 2, field.corner.y + 6}, size};
  drawPanel(canvas, box);
  drawText(canvas, text, {box.centre().x, box.corner.y + 5}, {colour, Align::Centre});
}

/// A line round the cells for which `inside` holds.
void drawBoundary(Canvas& canvas, const Viewport& viewport, Colour colour, auto inside) {
  for (const Cell cell : viewport.cells()) {
    if (!inside(cell)) continue;
    const Box box = viewport.boxOf(cell);
    const Point last = box.end() - 1;
    if (!inside(cell.moved(0, -1))) canvas.fill({box.corner, {cellSide, 1}}, colour);
    if (!inside(cell.moved(-1, 0))) canvas.fill({box.corner, {1, cellSide}}, colour);
    if (!inside(cell.moved(0, 1))) canvas.fill({{box.corner.x, last.y}, {cellSide, 1}}, colour);
    if (!inside(cell.moved(1, 0))) canvas.fill({{last.x, box.corner.y}, {1, cellSide}}, colour);
  }
}

/// Outlines the cells where the selected commando can walk, or use or drop the chosen item.
void drawReach(Canvas& canvas, const Viewport& viewport, const Battle& battle, const Routes& routes,
               ItemSelection selection) {
  const Figure& commando = battle.figures[battle.selected];
  if (selection.empty()) {
    const auto reaches = [&](Cell cell) {
      return routes.costTo(cell).value_or(INT_MAX) <= commando.movePoints;
    };
    // Occupied cells count too, so that figures leave no holes in the outline. Those of hidden
    // enemies must not, or the outline would give them away.
    drawBoundary(canvas, viewport, rgb(0x90D0FF, 130), [&](Cell cell) {
      return reaches(cell) || (battle.figureAt(cell) && isRevealed(battle, cell) &&
                               std::ranges::any_of(cellsAround(cell), reaches));
    });
  } else if (selection.item) {
    drawBoundary(canvas, viewport, colours::accent, [&](Cell cell) {
      return cell.floor == commando.cell.floor &&
             !refusal(battle, {selection.dropping ? Verb::Drop : Verb::Use, cell, selection.item});
    });
  }
}

void drawIntent(Canvas& canvas, const Viewport& viewport, Cell cursor, const Intent& intent,
                auto affordable) {
  for (const Cell cell : intent.hitCells) {
    canvas.fill(viewport.boxOf(cell), rgb(0xFF5030, intent.refused ? 40 : 90));
  }
  for (const Cell cell : intent.path) {
    const Box dot = viewport.boxOf(cell).inset(8);
    canvas.ellipse(dot, rgb(0x0E1118));
    canvas.ellipse(dot.inset(1), affordable(cell) ? colours::good : colours::bad);
  }
  const Box box = viewport.boxOf(cursor);
  const Colour outlineColour = intent.refused ? colours::bad : colours::text;
  canvas.outline(box, outlineColour);
  if (!intent.cost) return;
  const auto text = fmt::format("{} MP", *intent.cost);
  Box tag{box.corner - Point{0, 12}, {textWidth(text) + 6, 11}};
  if (tag.corner.y < viewport.box.corner.y) tag.corner.y = box.end().y + 1;
  tag.corner.x = std::min(tag.corner.x, viewport.box.end().x - tag.size.x);
  canvas.fill(tag, rgb(0x10121A, 220));
  drawText(canvas, text, tag.corner + Point{3, 2}, {outlineColour});
}

class PlayView final : public GameView {
public:
  PlayView(const TileSet& tiles, EditorLink editor) : tiles_{tiles}, editor_{std::move(editor)} {}

  [[nodiscard]] Point minSize() const override { return {640, 360}; }

  [[nodiscard]] Canvas overview(const GameLogic& game) override {
    return overviewOf(missionOf(game).battle(), tiles_);
  }

  bool back() override {
    const bool open = uiState_.page != Page::Field || !uiState_.selection.empty() || focus_;
    uiState_ = {};
    focus_.reset();
    return open;
  }

  void control(const Controls& controls, Point canvasSize, const FrameInfo& frameInfo,
               Host& host) override {
    const Layout layout{canvasSize};
    interactive_ = true;
    syncWithMission(missionOf(host.game()), frameInfo);
    steerCamera(controls);
    camera_.setBox(layout.field, battleOf(host).terrain);
    updateFocus(controls, layout, widgetsFor(battleOf(host), uiState_, layout));

    if (controls.pressed(Button::Cancel) || controls.pressed(Button::Secondary)) back();
    if (pressWidgets(controls, layout, host)) return;
    if (uiState_.page == Page::Field) {
      handleFieldInput(controls, layout, host);
    } else if (uiState_.page == Page::Map && controls.clicked(layout.floorMap)) {
      const Point place = (controls.pointer - layout.floorMap.corner) / floorMapScale;
      camera_.jumpTo({place.x, place.y, uiState_.mapFloor});
      back();
    }
  }

  void draw(const GameLogic& game, const FrameInfo& frameInfo, Canvas& canvas) override {
    const Mission& mission = missionOf(game);
    const Battle& battle = mission.battle();
    const Layout layout{canvas.size()};
    syncWithMission(mission, frameInfo);
    camera_.setBox(layout.field, battle.terrain);

    canvas.clipTo(layout.field);
    Hint hint = drawField(canvas, layout, mission, playbackOf(mission, frameInfo));
    canvas.clipTo(canvas.bounds());
    drawTopBar(canvas, layout, mission, camera_.viewport().floor);

    auto widgets = widgetsFor(battle, {.selection = uiState_.selection}, layout);
    drawSideBar(canvas, layout, mission, widgets);
    if (uiState_.page != Page::Field) {
      for (const Widget& widget : widgets) drawWidget(canvas, widget, false, battle, tiles_);
      canvas.fill(layout.side, rgb(0x10121A, 150));
      drawPage(canvas, layout, mission, uiState_, tiles_);
      widgets = widgetsFor(battle, uiState_, layout);
      hint = {};
    }
    for (std::size_t place = 0; place < widgets.size(); ++place) {
      Widget& widget = widgets[place];
      if (std::holds_alternative<OpenEditor>(widget.action) && editor_.isUnsaved()) {
        widget.label += '*';
      }
      drawWidget(canvas, widget, place == focus_, battle, tiles_);
      if (place == focus_) hint = {widget.hint};
    }
    canvas.clipTo(layout.bottom);
    drawBottomBar(canvas, layout, battle, hint);
    canvas.clipTo(canvas.bounds());
  }

private:
  [[nodiscard]] ClipPosition playbackOf(const Mission& mission, const FrameInfo& frameInfo) const {
    const AnimationQueue& animations = mission.animations();
    // With the clock stopped, an order's clips would never start, and it would seem not to work.
    const bool stalled = (frameInfo.paused || !interactive_) && !animations.clips().empty() &&
                         animations.clips().front().start >= animations.now();
    if (stalled) return {};
    return {animations.clips(), static_cast<double>(animations.now().count - 1) + frameInfo.blend};
  }

  /// The game may have advanced, been rewound or been replaced since the last frame.
  void syncWithMission(const Mission& mission, const FrameInfo& frameInfo) {
    const Battle& battle = mission.battle();
    const auto followed = cellToFollow(mission, playbackOf(mission, frameInfo));
    if (!interactive_ || !level_ || *level_ != mission.level()) {
      if (interactive_) level_ = mission.level();
      followedCell_ = selectedCell_ = std::nullopt;
      camera_.jumpTo(followed.value_or(battle.figures[leader].cell));
      showPage(interactive_ && !battle.begun ? Page::Briefing : Page::Field, battle);
    }
    if (followed && followed != followedCell_) {
      camera_.follow(*followed, aimRange);
      followedCell_ = followed;
    }
    if (battle.takesOrders() && selectedCell_ != battle.selectedCell()) {
      cursor_ = selectedCell_ = battle.selectedCell();
    }
    const auto& held = uiState_.selection.item;
    if (!battle.takesOrders() || (held && !battle.carried(battle.selected, *held))) {
      uiState_.selection = {};
    }
  }

  void showPage(Page page, const Battle& battle) {
    uiState_ = {.page = page, .mapFloor = followedCell_.value_or(battle.entry).floor};
    focus_.reset();
  }

  void steerCamera(const Controls& controls) {
    const double seconds = controls.elapsed.count();
    glm::dvec2 shift = (controls.steer + controls.scroll) * (scrollSpeed * seconds);
    (controls.shift ? shift.x : shift.y) -= 2.0 * cellSide * controls.wheel;
    if (controls.held(Button::Secondary) && !controls.pressed(Button::Secondary)) {
      shift += glm::dvec2{lastPointer_ - controls.pointer};
    }
    lastPointer_ = controls.pointer;
    camera_.pan(shift);
    camera_.update(seconds);
  }

  /// The mouse and the arrows move the same cursor and the same focus, whichever was used last.
  void updateFocus(const Controls& controls, const Layout& layout,
                   std::span<const Widget> widgets) {
    const Point direction = directionOf(controls);
    const bool toBar = controls.pressed(Button::Extra);
    if (controls.pointerMoved || controls.pressed(Button::Primary)) usingMouse_ = true;
    // A button under a resting pointer must not take the keys.
    const bool usesKeys = direction != Point{0} || toBar || controls.pressed(Button::Other) ||
                          (focus_ && controls.pressed(Button::Confirm));
    if (usesKeys && std::exchange(usingMouse_, false)) focus_.reset();
    if (focus_ >= widgets.size()) focus_.reset();

    if (usingMouse_) {
      const auto under = std::ranges::find_if(
          widgets, [&](const Widget& widget) { return controls.hovers(widget.box); });
      focus_.reset();
      cursor_.reset();
      if (under != widgets.end()) focus_ = under - widgets.begin();
      if (controls.hovers(layout.field)) {
        cursor_ = camera_.viewport().cellAt(controls.pointer);
      }
    } else if (toBar && uiState_.page == Page::Field) {
      const auto item = std::ranges::find(widgets, Widget::Style::Item, &Widget::style);
      const auto first = static_cast<std::size_t>(item - widgets.begin()) % widgets.size();
      focus_ = focus_ ? std::nullopt : std::optional{first};
    } else if (focus_ || uiState_.page != Page::Field) {
      focus_ = focus_.value_or(0);
      if (direction != Point{0}) focus_ = nearestButton(widgets, *focus_, direction);
    } else {
      moveCursor(direction);
    }
  }

  void moveCursor(Point direction) {
    if (!cursor_) cursor_ = selectedCell_;
    if (!cursor_ || direction == Point{0}) return;
    const Cell next = cursor_->moved(direction.x, direction.y);
    if (next.onMap()) cursor_ = next;
    camera_.follow(*cursor_, {1, 1});
  }

  /// Returns whether a widget was pressed.
  bool pressWidgets(const Controls& controls, const Layout& layout, Host& host) {
    const auto widgets = widgetsFor(battleOf(host), uiState_, layout);
    const bool confirmed = controls.pressed(Button::Confirm);
    if (uiState_.page != Page::Field && confirmed) focus_ = focus_.value_or(0);
    const bool again = controls.pressed(Button::Other) && focus_ == 0U;
    if (controls.pressed(Button::Other)) focus_ = 0;

    for (std::size_t place = 0; place < widgets.size(); ++place) {
      const Widget& widget = widgets[place];
      const bool keyed = widget.key != 0 && !controls.control && controls.pressed(widget.key);
      if (keyed || controls.clicked(widget.box) || (place == focus_ && (confirmed || again))) {
        press(widget, host);
        return true;
      }
    }
    return false;
  }

  void press(const Widget& widget, Host& host) {
    host.play(widget.enabled ? "click" : "refuse");
    if (!widget.enabled) {
      if (!widget.hint.empty()) host.notify(widget.hint);
      return;
    }
    std::visit(Overloaded{[&](const Order& order) {
                            execute(order, host);
                            if (order.verb != Verb::Rules) back();
                          },
                          [&](ItemSelection selection) {
                            uiState_.selection = selection;
                            if (selection.item) focus_.reset();
                          },
                          [&](Page page) { showPage(page, battleOf(host)); },
                          [&](OpenEditor) { editor_.open(host); },
                          [&](ShowMapFloor floorMap) { uiState_.mapFloor = floorMap.floor; }},
               widget.action);
  }

  bool execute(const Order& order, Host& host) {
    // Selecting the same commando again brings the camera and cursor back to him.
    if (order.verb == Verb::Select) followedCell_ = selectedCell_ = std::nullopt;
    return host.execute(commandFor(order));
  }

  void handleFieldInput(const Controls& controls, const Layout& layout, Host& host) {
    const Battle& battle = battleOf(host);
    const bool acts = controls.clicked(layout.field) || controls.pressed(Button::Confirm);
    const bool next = controls.pressed(Button::Next);
    if (battle.acting) {
      if (acts) execute({Verb::Skip}, host);
    } else if (next || controls.pressed(Button::Previous)) {
      const FigureIndex who = nextSelectable(battle, battle.selected, next ? 1 : -1);
      back();
      if (who && !battle.over()) execute({.verb = Verb::Select, .who = who}, host);
    } else if (acts && cursor_ && battle.takesOrders()) {
      const Routes routes{battle, battle.figures[battle.selected]};
      act(intentAt(battle, routes, *cursor_, uiState_.selection), host);
    }
  }

  void act(const Intent& intent, Host& host) {
    if (intent.refused) host.play("refuse");
    for (const Order& order : intent.orders) {
      // An enemy who was out of sight may have stopped him short of a door or an item.
      if (refusal(battleOf(host), order) || !execute(order, host)) return;
      // A gun stays selected, and the cursor on its target, for the next shot.
      const bool shot = order.verb == Verb::Use && itemRule(*order.item).usage == Usage::Gun;
      if (!shot) uiState_.selection = {};
    }
  }

  Hint drawField(Canvas& canvas, const Layout& layout, const Mission& mission,
                 ClipPosition playback) {
    const Battle& battle = mission.battle();
    const Viewport viewport = camera_.viewport();
    drawGround(canvas, viewport, battle, tiles_);
    std::optional<Routes> routes;
    if (battle.takesOrders() && (playback.clips.empty() || !mission.animations().busy())) {
      routes.emplace(battle, battle.figures[battle.selected]);
      if (!blinded(battle)) drawReach(canvas, viewport, battle, *routes, uiState_.selection);
    }
    drawFigures(canvas, viewport, battle, tiles_, playback);
    drawEffects(canvas, viewport, tiles_, playback);

    if (battle.acting) {
      drawBanner(canvas, layout.field, "Enemy turn: click or press Enter to skip", colours::bad);
    } else if (blinded(battle)) {
      drawBanner(canvas, layout.field, "Blinded by smoke: move out of it", colours::accent);
    } else if (!battle.selected && !battle.over()) {
      drawBanner(canvas, layout.field, "Nobody can come in: end the round", colours::accent);
    }
    if (!routes || !cursor_ || focus_ || !interactive_) return {};
    const Intent intent = intentAt(battle, *routes, *cursor_, uiState_.selection);
    drawIntent(canvas, viewport, *cursor_, intent, [&](Cell cell) {
      return uiState_.selection.item ||
             routes->costTo(cell) <= battle.figures[battle.selected].movePoints;
    });
    return {fmt::format("({}, {})  {}", cursor_->x, cursor_->y, intent.text), intent.refused};
  }

  const TileSet& tiles_;
  EditorLink editor_;
  Camera camera_;
  UiState uiState_;
  bool interactive_ = false;   // in a window, and not just making a picture
  std::optional<Level> level_; // whose briefing has been shown
  std::optional<Cell> followedCell_;
  std::optional<Cell> selectedCell_; // where the selected commando stands; the cursor returns here
  std::optional<Cell> cursor_;
  std::optional<std::size_t> focus_; // among the page's widgets
  bool usingMouse_ = false;
  Point lastPointer_{0};
};

} // namespace

std::unique_ptr<GameView> makePlayView(const TileSet& tiles, EditorLink editor) {
  return std::make_unique<PlayView>(tiles, std::move(editor));
}

} // namespace adjoin::retro::breach
