#include "retro/breakout/view/view.hpp"

#include "retro/breakout/drawing/field.hpp"
#include "retro/breakout/drawing/panels.hpp"
#include "retro/breakout/rules/brick_info.hpp"
#include "retro/breakout/rules/game.hpp"

#include <glm/common.hpp>

namespace adjoin::retro::breakout {
namespace {

using namespace std::chrono_literals;

const BreakoutLogic& gameOf(const GameLogic& game) {
  return static_cast<const BreakoutLogic&>(game);
}

/// Steering from the keys, the direction pad or the stick. It is rounded to eighths, so that stick
/// jitter does not fill the recording.
Vector steeringOf(const Controls& controls) {
  const auto axis = [&](Button less, Button more) {
    return (controls.held(more) ? 1.0 : 0.0) - (controls.held(less) ? 1.0 : 0.0);
  };
  const Vector keys{axis(Button::Left, Button::Right), axis(Button::Up, Button::Down)};
  const bool isGentle = controls.shift || controls.held(Button::Previous);
  const Vector direction = glm::clamp(keys + controls.steer, -1.0, 1.0) * (isGentle ? 0.375 : 1);
  return glm::round(direction * 8.0) / 8.0 + 0.0; // adding zero turns -0 into 0
}

class BreakoutView : public GameView {
public:
  [[nodiscard]] Point minSize() const override { return screenSize; }

  void control(const Controls& controls, Point canvasSize, const FrameInfo& frameInfo,
               Host& host) override {
    const Layout layout{canvasSize};
    pointer_ = controls.pointerInside ? controls.pointer : Point{-1};
    pointerIsPaddle_ =
        controls.hovers(layout.field) && !frameInfo.paused && !gameOf(host.game()).isAutoplaying();
    inheritsSteering_ |= frameInfo.paused || frameInfo.isInThePast;
    const bool togglesLegend = controls.pressed('L') || controls.pressed(Button::Extra) ||
                               controls.pressed(Button::Secondary);
    if (showsLegend_) {
      browseLegend(controls, layout);
      showsLegend_ = !togglesLegend && !controls.pressed(Button::Primary) &&
                     !controls.pressed(Button::Confirm) && !controls.pressed(Button::Cancel);
      return;
    }
    if (togglesLegend || controls.clicked(layout.legendButton)) {
      showsLegend_ = true;
      wait(gameOf(host.game()).state());
      host.play("button");
      return;
    }

    watchForRestart(gameOf(host.game()));
    if (waitingSince_) {
      field_.ageFlashes(gameOf(host.game()).state(), controls.elapsed / tickRate.timeOf(Ticks{1}));
      if (!isReady(controls, layout)) return;
      waitingSince_.reset();
    } else if (controls.pressed('K') || controls.pressed(Button::Cancel) ||
               controls.clicked(layout.forfeitButton)) {
      host.execute("forfeit");
      return;
    }
    // A command would discard the recording after a rewind, so no movement is sent while paused.
    if (frameInfo.paused) return;
    if (!frameInfo.isInThePast && std::exchange(inheritsSteering_, false)) {
      steering_ = gameOf(host.game()).state().paddle.steering;
      lastCommandAt_.reset();
    }
    movePaddle(controls, layout, host);
  }

  void draw(const GameLogic& game, const FrameInfo& frameInfo, Canvas& canvas) override {
    const Layout layout{canvas.size()};
    if (showsLegend_) {
      drawLegend(chosenKind_, layout, canvas);
      return;
    }
    const State& state = gameOf(game).state();
    drawBorder(layout, canvas);
    field_.draw(state, waitingSince_ ? 1 : frameInfo.blend, canvas, layout.field.corner);
    breakout::drawSidePanel(state, frameInfo.highScore, pointer_, layout, canvas);
    if (waitingSince_) drawStartPrompt(state, layout, canvas);
  }

  [[nodiscard]] Canvas overview(const GameLogic& game) override {
    Canvas canvas{fieldPixels};
    FieldPainter{}.draw(gameOf(game).state(), 1, canvas, {0, 0});
    return canvas;
  }

  bool back() override { return std::exchange(showsLegend_, false); }
  [[nodiscard]] bool suspendsGame() const override { return showsLegend_ || waitingSince_; }
  [[nodiscard]] Box noticeBox(Point canvasSize) const override {
    constexpr int height = 72; // leaves the score and the lives in view
    const Layout layout{canvasSize};
    return {{layout.panel.corner.x, layout.legendButton.corner.y - 2 - height},
            {layout.panel.size.x, height}};
  }
  [[nodiscard]] bool hidesPointer() const override { return pointerIsPaddle_ && !suspendsGame(); }

private:
  void wait(const State& state) {
    if (state.ending != Ending::NotYet) return;
    waitingSince_ = state.now;
    keysWereReleased_ = false;
    pendingTarget_.reset();
  }

  /// The rules drop the ball at once, so the view holds the game until the player is ready.
  void watchForRestart(const BreakoutLogic& game) {
    constexpr Ticks justNow{8}; // a slow frame runs several ticks
    const State& state = game.state();
    const std::pair start{state.level, state.restartedAt};
    const bool isNewStart = std::exchange(start_, start) != start || state.now < lastSeen_;
    lastSeen_ = state.now;
    if (isNewStart) steering_ = {};
    if (isNewStart && state.sinceRestart() <= justNow) wait(state);
    const bool hasMovedOn =
        waitingSince_ && (state.now < *waitingSince_ || state.now > *waitingSince_ + justNow);
    if (hasMovedOn || game.isAutoplaying() || state.ending != Ending::NotYet) waitingSince_.reset();
  }

  /// A key that is still down from the last ball does not start the next.
  bool isReady(const Controls& controls, const Layout& layout) {
    const bool steers = steeringOf(controls) != Vector{0};
    keysWereReleased_ = keysWereReleased_ || !steers;
    return (steers && keysWereReleased_) || controls.pressed(Button::Confirm) ||
           controls.clicked(layout.field);
  }

  void movePaddle(const Controls& controls, const Layout& layout, Host& host) {
    const State& state = gameOf(host.game()).state();
    if (gameOf(host.game()).isAutoplaying() || state.ending != Ending::NotYet) return;
    if (controls.pointerMoved || controls.clicked(layout.field)) {
      const Vector place = (controls.finePointer - Vector{layout.field.corner}) * 2.0;
      pendingTarget_ = glm::clamp(glm::round(place), Vector{0}, fieldSize) + 0.0;
    }
    if (lastCommandAt_ == state.now) return;

    const Vector steering = steeringOf(controls);
    const auto target = std::exchange(pendingTarget_, std::nullopt);
    if (std::exchange(steering_, steering) != steering) {
      lastCommandAt_ = state.now;
      host.execute(fmt::format("steer {} {}", steering.x, steering.y));
    } else if (target && target != state.paddle.target && steering == Vector{0}) {
      lastCommandAt_ = state.now;
      host.execute(fmt::format("paddle {} {}", target->x, target->y));
    }
  }

  void browseLegend(const Controls& controls, const Layout& layout) {
    const int count = static_cast<int>(everyBrick.size());
    for (const auto& [button, step] : {std::pair{Button::Up, -1},
                                       {Button::Down, 1},
                                       {Button::Left, -legendRows},
                                       {Button::Right, legendRows}}) {
      if (controls.pressed(button)) chosenKind_ = std::clamp(chosenKind_ + step, 0, count - 1);
    }
    for (int entry = 0; entry < count && controls.pointerMoved; ++entry) {
      if (controls.hovers(layout.legendEntry(entry))) chosenKind_ = entry;
    }
  }

  FieldPainter field_;
  Point pointer_{-1};
  bool pointerIsPaddle_ = false;
  bool showsLegend_ = false;
  int chosenKind_ = 0;

  std::pair<LevelIndex, Ticks> start_; // the latest restart that the view has seen
  Ticks lastSeen_;
  std::optional<Ticks> waitingSince_;
  bool keysWereReleased_ = false;

  std::optional<Vector> pendingTarget_; // from the mouse, and not yet sent
  Vector steering_{0};
  /// A loaded game (which starts paused) or a replay may leave the paddle steering with no key
  /// held.
  bool inheritsSteering_ = false;
  std::optional<Ticks> lastCommandAt_;
};

constexpr auto keys = std::to_array<KeyHelp>({
    {"Mouse", "Move the paddle; click to start"},
    {"Arrows, W A S D, left stick", "Steer the paddle"},
    {"Shift, left bumper", "Steer gently while held"},
    {"K, Backspace, gamepad B", "Give up a stuck ball, for a life"},
    {"L, right click, gamepad X", "Show what every brick does"},
});

using enum Wave;
constexpr auto sounds = std::to_array<SoundEffect>({
    {"paddle", {{{Triangle, 220, 330, 70ms, 0.9}}}},
    {"wall", {{{Triangle, 180, 150, 40ms, 0.5}}}},
    {"bump", {{{Triangle, 90, 50, 80ms, 0.8}}}},
    {"steel", {{{Square, 1320, 1250, 45ms, 0.25}}}},
    {"brick", {{{Square, 660, 880, 60ms, 0.4}}}},
    {"crack", {{{Noise, 5000, 1500, 60ms, 0.4}}}},
    {"push", {{{Triangle, 300, 1100, 110ms, 0.6}}}},
    {"gravity", {{{Triangle, 520, 110, 280ms, 0.8}}}},
    {"bonus", {{{Square, 784, 784, 60ms, 0.4}, {Square, 1175, 1175, 120ms, 0.4}}}},
    {"change", {{{Triangle, 500, 900, 60ms, 0.7}, {Triangle, 900, 400, 80ms, 0.7}}}},
    {"shrink", {{{Square, 700, 170, 260ms, 0.35}}}},
    {"teleport", {{{Square, 300, 1800, 90ms, 0.3}, {Square, 1800, 600, 120ms, 0.3}}}},
    {"enemy", {{{Square, 117, 110, 130ms, 0.6}, {Square, 83, 78, 220ms, 0.6}}}},
    {"bomb", {{{Noise, 2400, 150, 420ms, 0.9}}}},
    {"life",
     {{{Triangle, 659, 659, 80ms, 0.8},
       {Triangle, 880, 880, 80ms, 0.8},
       {Triangle, 1319, 1319, 220ms, 0.8}}}},
    {"fall", {{{Triangle, 400, 60, 450ms, 0.8}}}},
    {"killed", {{{Noise, 4000, 600, 160ms, 0.8}, {Square, 200, 45, 380ms, 0.5}}}},
    {"back",
     {{{Square, 523, 523, 110ms, 0.4},
       {Square, 392, 392, 110ms, 0.4},
       {Square, 311, 311, 240ms, 0.4}}}},
    {"cleared",
     {{{Square, 523, 523, 100ms, 0.4},
       {Square, 659, 659, 100ms, 0.4},
       {Square, 784, 784, 100ms, 0.4},
       {Square, 1047, 1047, 320ms, 0.4}}}},
    {"game-over",
     {{{Triangle, 330, 330, 220ms, 0.9},
       {Triangle, 262, 262, 220ms, 0.9},
       {Triangle, 220, 220, 220ms, 0.9},
       {Triangle, 165, 150, 600ms, 0.9}}}},
    {"button", {{{Triangle, 900, 900, 30ms, 0.5}}}},
});

std::unique_ptr<GameView> make(const GameFiles& /*gameFiles*/, Diagnostics& /*diagnostics*/) {
  return std::make_unique<BreakoutView>();
}

} // namespace

constinit const GameViewType viewType{&gameType, keys, sounds, make};

} // namespace adjoin::retro::breakout
