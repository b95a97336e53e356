#include "retro/lemmings/view/view.hpp"

#include "retro/lemmings/drawing/field.hpp"
#include "retro/lemmings/drawing/screen.hpp"
#include "retro/lemmings/rules/campaign.hpp"
#include "retro/lemmings/rules/game.hpp"
#include "retro/lemmings/view/sounds.hpp"
#include "script/words.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace adjoin::retro::lemmings {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr double fastSpeed = 4;

/// A held rate button repeats as the original's does: five times slowly, then quickly.
int repeatsAfter(Seconds held) {
  return static_cast<int>(held < 1s ? held / 200ms : 5 + (held - 1s) / 40ms);
}

class LemmingsView final : public GameView {
public:
  explicit LemmingsView(FileStack files) : files_{std::move(files)}, userArt_{files_} {}

  [[nodiscard]] Point minSize() const override { return Layout::minSize + Point{0, noticeHeight}; }

  /// Notices replace the title, for which `minSize` leaves room.
  [[nodiscard]] Box noticeBox(Point canvasSize) const override {
    const Box heading = Layout{canvasSize, canvasSize}.heading;
    return {{0, std::max(heading.size.y - noticeHeight, 0) / 2}, {canvasSize.x, noticeHeight}};
  }

  void control(const Controls& controls, Point canvasSize, const FrameInfo& frameInfo,
               Host& host) override {
    syncLevel(simulationOf(host.game()));
    if (std::exchange(mustTellOfOldHome_, false))
      host.notify("This level's home is placed for Adjoin 0.2.0. Tab, then Problems, has the fix");
    const Layout layout{canvasSize, simulationOf(host.game()).level->grid.size()};
    moveCursor(controls, canvasSize);
    scroll(controls, layout);
    chooseFilter(controls);
    nukeArmedFor_ -= controls.elapsed;
    ui_.hoveredTool = cursor_ ? layout.toolAt(*cursor_) : std::nullopt;

    for (int i = 0; i < toolCount; ++i) {
      if (isPressed(static_cast<Tool>(i), controls)) use(static_cast<Tool>(i), frameInfo, host);
    }
    repeatRate(controls, frameInfo, host);
    if (controls.pressed(Button::Next)) cycleSkill(1, host);
    if (controls.pressed(Button::Previous)) cycleSkill(-1, host);
    pick(simulationOf(host.game()), layout);
    if (isClick(controls) && ui_.hovered) giveSkill(host);
  }

  void draw(const GameLogic& game, const FrameInfo& frameInfo, Canvas& canvas) override {
    const Simulation& sim = simulationOf(game);
    syncLevel(sim);
    const Layout layout{canvas.size(), sim.level->grid.size()};
    const Viewport viewport = layout.viewportAt(static_cast<int>(centre_));
    ui_.isPaused = frameInfo.paused;
    ui_.isFast = frameInfo.speed > 1;
    ui_.isNukeArmed = nukeArmedFor_ > 0s;
    field_->draw(sim, viewport, canvas);
    drawHighlight(sim, viewport, ui_, canvas);
    drawHud(sim, layout, ui_, icons_, userArt_, canvas);
    drawMinimap(sim, field_->exits(), layout.minimap, viewport, canvas);
    if (isSteered_ && cursor_) drawCrosshair(*cursor_, canvas);
  }

  [[nodiscard]] Canvas overview(const GameLogic& game) override {
    const Simulation& sim = simulationOf(game);
    Canvas canvas{sim.level->grid.size()};
    FieldPainter{sim.level, files_}.draw(sim, {canvas.bounds(), {0, 0}}, canvas);
    return canvas;
  }

  void reload(const GameFiles& gameFiles, Diagnostics& /*diagnostics*/) override {
    files_ = gameFiles.files;
    field_.reset();
    userArt_ = UserSprites{files_};
  }

  [[nodiscard]] std::string music(const GameLogic& game) const override {
    return tuneFileOf(simulationOf(game).level->music);
  }

  [[nodiscard]] bool isAnimating() const override { return nukeArmedFor_ > 0s; }
  [[nodiscard]] bool hidesPointer() const override { return isSteered_; }

private:
  /// The same level, reloaded or restarted, keeps its scrolling and the chosen skill.
  void syncLevel(const Simulation& sim) {
    if (field_ && field_->shows(sim)) return;
    const Level& level = *sim.level;
    field_.emplace(sim.level, files_);
    if (std::exchange(levelFile_, level.origins.needed.file) == level.origins.needed.file) return;
    mustTellOfOldHome_ = hasOldHome(level);
    centre_ = level.viewCentre.value_or(level.entrances.front().x);
    const auto& counts = level.settings.stock.counts;
    const auto* first = std::ranges::find_if(counts, [](int count) { return count > 0; });
    ui_ = {.skill = static_cast<Skill>((first - counts.begin()) % skillCount)};
  }

  /// The cursor follows the mouse until the keys or a stick move it.
  void moveCursor(const Controls& controls, Point canvasSize) {
    constexpr double pixelsPerSecond = 130;
    if (controls.pointerMoved || controls.pressed(Button::Primary)) isSteered_ = false;
    const bool needsCursor = !cursor_ && controls.pressed(Button::Confirm);
    if (controls.steer != glm::dvec2{0} || needsCursor) {
      if (!isSteered_) steered_ = cursor_.value_or(canvasSize / Point{2, 3});
      isSteered_ = true;
      steered_ += controls.steer * pixelsPerSecond * controls.elapsed.count();
    }
    if (isSteered_) {
      steered_ = glm::clamp(steered_, glm::dvec2{0}, glm::dvec2{canvasSize - 1});
      cursor_ = Point{steered_};
    } else {
      cursor_ = controls.pointerInside ? std::optional{controls.pointer} : std::nullopt;
    }
  }

  void scroll(const Controls& controls, const Layout& layout) {
    constexpr double cellsPerSecond = 260;
    constexpr int cellsPerNotch = 24;
    constexpr int edge = 6;
    double push = controls.scroll.x;
    if (cursor_ && layout.field.contains(*cursor_)) {
      if (cursor_->x < edge) push = -1;
      if (cursor_->x >= layout.field.end().x - edge) push = 1;
    }
    centre_ += push * cellsPerSecond * controls.elapsed.count() - controls.wheel * cellsPerNotch;
    if (cursor_ && (isHolding(controls) || isClick(controls)) &&
        layout.minimap.contains(*cursor_)) {
      centre_ =
          (cursor_->x - layout.minimap.corner.x + 0.5) * layout.levelSize.x / layout.minimap.size.x;
    }
    const double half = std::min(layout.field.size.x, layout.levelSize.x) / 2.0;
    centre_ = std::clamp(centre_, half, layout.levelSize.x - half);
  }

  void chooseFilter(const Controls& controls) {
    if (controls.pressed(Button::Secondary)) {
      lockedFilter_ = !lockedFilter_                  ? std::optional{Facing::Left}
                      : lockedFilter_ == Facing::Left ? std::optional{Facing::Right}
                                                      : std::nullopt;
    }
    ui_.filter = lockedFilter_;
    if (controls.held(Button::Left)) ui_.filter = Facing::Left;
    if (controls.held(Button::Right)) ui_.filter = Facing::Right;
  }

  static bool isClick(const Controls& controls) {
    return controls.pressed(Button::Primary) || controls.pressed(Button::Confirm);
  }
  static bool isHolding(const Controls& controls) {
    return controls.held(Button::Primary) || controls.held(Button::Confirm);
  }

  [[nodiscard]] bool isPressed(Tool tool, const Controls& controls) const {
    constexpr std::array shortcuts{
        std::pair{Tool::Slower, Button::Down}, std::pair{Tool::Faster, Button::Up},
        std::pair{Tool::Pause, Button::Other}, std::pair{Tool::FastForward, Button::Extra},
        std::pair{Tool::Nuke, Button::Cancel}};
    const auto isShortcut = [&](const auto& each) {
      return each.first == tool && controls.pressed(each.second);
    };
    // The runtime pauses on P itself.
    const bool isTyped = tool != Tool::Pause && !controls.control && controls.pressed(keyOf(tool));
    return isTyped || std::ranges::any_of(shortcuts, isShortcut) ||
           (isClick(controls) && ui_.hoveredTool == tool);
  }

  void use(Tool tool, const FrameInfo& frameInfo, Host& host) {
    if (const auto skill = skillOf(tool)) {
      ui_.skill = *skill;
    } else if (tool == Tool::Pause) {
      host.setPaused(!frameInfo.paused);
    } else if (tool == Tool::FastForward) {
      host.setSpeed(frameInfo.speed > 1 ? 1 : fastSpeed);
    } else if (tool == Tool::Nuke) {
      if (!canNuke(simulationOf(host.game()))) return;
      if (nukeArmedFor_ > 0s) host.execute("nuke");
      nukeArmedFor_ = nukeArmedFor_ > 0s ? 0s : 2s;
    } else {
      const bool isFaster = tool == Tool::Faster;
      if (!canPress(simulationOf(host.game()), isFaster ? RatePress::Faster : RatePress::Slower))
        return;
      host.execute(isFaster ? "faster" : "slower");
    }
    host.play(clickSound);
  }

  void repeatRate(const Controls& controls, const FrameInfo& frameInfo, Host& host) {
    const auto tool = ui_.hoveredTool;
    if (!isHolding(controls) || (tool != Tool::Slower && tool != Tool::Faster)) {
      rateHeldFor_ = {};
      return;
    }
    const int before = repeatsAfter(rateHeldFor_);
    rateHeldFor_ += controls.elapsed;
    const int due = std::min(repeatsAfter(rateHeldFor_) - before, 5);
    for (int i = 0; i < due; ++i) use(*tool, frameInfo, host);
  }

  /// Selects the next skill that is still in stock.
  void cycleSkill(int direction, Host& host) {
    const Stock stock = simulationOf(host.game()).stock;
    for (std::size_t tries = 0; tries < skillCount; ++tries) {
      ui_.skill = static_cast<Skill>(wrapped(static_cast<int>(ui_.skill) + direction, skillCount));
      if (stock[ui_.skill] > 0) break;
    }
    host.play(clickSound);
  }

  /// The highest-numbered lemming under the cursor, preferring one that can take the skill.
  void pick(const Simulation& sim, const Layout& layout) {
    ui_.hovered = {};
    ui_.underPointer = 0;
    if (!cursor_ || !layout.field.contains(*cursor_)) return;
    const Point cell = *cursor_ - layout.viewportAt(static_cast<int>(centre_)).origin;
    bool foundEligible = false;
    for (const Lemming& lemming : sim.lemmings) {
      // The box has more room above a lemming than below, so the feet get a little extra.
      if (!Box{lemming.at, {lemmingSide, lemmingSide + 2}}.contains(cell)) continue;
      if (ui_.filter && ui_.filter != lemming.facing) continue;
      ++ui_.underPointer;
      const bool isEligible = canAssign(sim, lemming, ui_.skill);
      if (isEligible || !foundEligible) ui_.hovered = lemming.number;
      foundEligible = foundEligible || isEligible;
    }
  }

  void giveSkill(Host& host) const {
    const Simulation& sim = simulationOf(host.game());
    if (!canAssign(sim, *sim.find(ui_.hovered), ui_.skill)) {
      host.play(refusalSound);
      return;
    }
    host.execute(fmt::format("assign {} {}", ui_.hovered.value(), nameIn(skillNames, ui_.skill)));
  }

  FileStack files_;
  std::optional<FieldPainter> field_;
  std::optional<std::string> levelFile_;
  bool mustTellOfOldHome_ = false;
  LemmingSprites icons_;
  UserSprites userArt_;
  UiState ui_;
  double centre_ = 0; // the column in the middle of the field
  std::optional<Point> cursor_;
  glm::dvec2 steered_{0};
  bool isSteered_ = false;
  std::optional<Facing> lockedFilter_;
  Seconds rateHeldFor_{0};
  Seconds nukeArmedFor_{0};
};

constexpr auto keys = std::to_array<KeyHelp>({
    {"Click, Enter, Space", "Give the skill, or press a button"},
    {"1 to 8; Q, E", "Choose a skill"},
    {"W A S D", "Move the cursor"},
    {"Left, Right (held); right click", "Pick only lemmings that face that way"},
    {"Edges, wheel, minimap", "Scroll"},
    {"Up, Down; =, -", "Release rate"},
    {"F, X", "Fast forward"},
    {"Z", "Pause; skills can still be given"},
    {"N or Backspace, twice", "Nuke"},
});

std::unique_ptr<GameView> makeView(const GameFiles& gameFiles, Diagnostics& /*diagnostics*/) {
  return std::make_unique<LemmingsView>(gameFiles.files);
}

} // namespace

const GameViewType viewType{&gameType, keys, soundEffects(), makeView, usersSound, usersMusic};

} // namespace adjoin::retro::lemmings
