#include "retro/breakout/drawing/field.hpp"

#include "retro/breakout/rules/rules.hpp"
#include "retro/common/drawing/text.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace adjoin::retro::breakout {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

Vector towards(double angle) { return {std::cos(angle), std::sin(angle)}; }

Colour faded(Colour colour, double opacity) {
  colour[3] = static_cast<std::uint8_t>(255 * glm::clamp(opacity, 0.0, 1.0));
  return colour;
}

/// Draws one frame. Positions are in the game's pixels.
class FramePainter {
public:
  FramePainter(const State& state, double blend, Canvas& canvas, Point corner)
      : state_{&state}, canvas_{&canvas}, corner_{corner}, lag_{1 - blend},
        time_{static_cast<double>(state.now.count) - lag_} {}

  void draw(ExtraFlashAge extraAge) const {
    if (state_->magnet) drawAttraction(centreOf(*state_->magnet));
    drawBricks();
    for (const Flash& flash : state_->flashes) {
      const bool hasExtraAge = flash.time <= extraAge.upTo && extraAge.upTo <= state_->now;
      drawFlash(flash, time_ + (hasExtraAge ? extraAge.ticks : 0));
    }
    const Paddle& paddle = state_->paddle;
    if (state_->ending != Ending::Lost) {
      drawPaddle(*canvas_, boxAt(centreNow(paddle.body), paddle.body.size), paddle.slowed);
      if (paddle.target) drawTarget(paddle);
    }
    for (const Ball& ball : state_->balls) drawBall(ball.body);
    for (const Enemy& enemy : state_->enemies) drawEnemy(enemy);
  }

private:
  [[nodiscard]] Point pixelOf(Vector place) const {
    return corner_ + Point{glm::floor(place / 2.0 + 0.5)};
  }
  [[nodiscard]] Box boxAt(Vector centre, Vector size) const {
    return {pixelOf(centre - size / 2.0), Point{size / 2.0}};
  }
  [[nodiscard]] Vector centreNow(const Body& body) const {
    return body.centre() - body.moved * lag_;
  }

  void drawBricks() const {
    const Bricks& drawn = state_->currentEntry().source.level->bricks;
    for (const Cell cell : everyCell) {
      const Point place = corner_ + cell * tileSize;
      if (isScoreTile(drawn[cell])) canvas_->draw(tileFor(drawn[cell]), place);
      if (state_->bricks[cell] == Brick::Empty) continue;
      // Bricks that come later cover the shadow.
      canvas_->fill({place + 2, tileSize - 1}, rgb(0, 90));
      canvas_->draw(tileFor(state_->bricks[cell], cell.y), place);
    }
  }

  void drawAttraction(Vector centre) const {
    constexpr int rings = 3;
    constexpr int dots = 20;
    for (int ring = 0; ring < rings; ++ring) {
      const double closeness = glm::fract(time_ / 110 + 1.0 * ring / rings);
      for (int dot = 0; dot < dots; ++dot) {
        const Vector place = centre + towards(fullTurn * dot / dots) * (110 - 92 * closeness);
        canvas_->plot(pixelOf(place), faded(rgb(0xFF9090), closeness));
      }
    }
  }

  void drawFlash(const Flash& flash, double time) const {
    const double age = std::max(time - static_cast<double>(flash.time.count), 0.0);
    if (age > flashTime.count) return;
    const Box tile = boxAt(flash.centre, cellSize);
    const int row = static_cast<int>(flash.centre.y / cellSize.y);
    switch (flash.kind) {
    case Flash::Kind::Born: canvas_->fill(tile, faded(rgb(0xFFFFFF), 0.5 - age / 24)); break;
    case Flash::Kind::Hit: canvas_->fill(tile, faded(rgb(0xFFFFFF), 0.8 - age / 9)); break;
    case Flash::Kind::Broken:
      canvas_->fill(tile, faded(rgb(0xFFFFFF), 0.8 - age / 5));
      drawSparks(flash, age, colourOf(flash.brick, row), 12);
      break;
    case Flash::Kind::PaddleLost: drawSparks(flash, age, rgb(0xFFB830), 40); break;
    }
    if (flash.points == 0) return;
    drawText(*canvas_, std::to_string(flash.points), pixelOf(flash.centre - Vector{0, 8 + age / 2}),
             {faded(rgb(0xFFF4C8), 1.6 - age / 24), Align::Centre});
  }

  void drawSparks(const Flash& flash, double age, Colour colour, int count) const {
    Rng rng{static_cast<std::uint32_t>(flash.time.count)};
    for (int spark = 0; spark < count; ++spark) {
      const Vector direction = towards(fullTurn * spark / count);
      const Vector place = flash.centre + direction * (8 + rng.between(0.3, 1.7) * age) +
                           Vector{0, 0.03 * age * age};
      canvas_->fill({pixelOf(place), Point{1 + spark % 2}}, faded(colour, 1.5 - age / 28));
    }
  }

  /// The pointer is hidden in play, so a cross marks the target while the paddle cannot reach it.
  void drawTarget(const Paddle& paddle) const {
    const double shortfall = glm::distance(*paddle.target, paddle.body.centre());
    if (shortfall < paddle.body.size.x / 2 + 8 || glm::length(paddle.body.moved) > 2 * maxBallSpeed)
      return;
    const Point place = pixelOf(*paddle.target);
    for (const Point arm : {Point{3, 0}, Point{0, 3}}) {
      canvas_->line(place - arm, place + arm, faded(colours::accent, 0.7));
    }
  }

  void drawBall(const Body& body) const {
    const Vector centre = centreNow(body);
    for (int ghost = 3; ghost >= 1; --ghost) {
      canvas_->ellipse(
          boxAt(centre - body.moved * (0.9 * ghost), body.size - (ghost > 1 ? 4.0 : 0.0)),
          faded(rgb(0x78B4FF), 0.32 - 0.08 * ghost));
    }
    canvas_->draw(ballSprite(body.size.x), boxAt(centre, body.size).corner);
  }

  void drawEnemy(const Enemy& enemy) const {
    const bool moves = state_->ending == Ending::NotYet;
    const Vector centre = enemy.centre - enemy.velocity * (moves ? lag_ : 0);
    const Vector size{widthOf(enemy.kind)};
    switch (enemy.kind) {
    case Enemy::Kind::Skull:
      canvas_->ellipse(boxAt(centre, size + 8.0),
                       faded(rgb(0xFF3030), 0.2 + 0.1 * std::sin(time_ / 5)));
      canvas_->draw(skullSprite(), boxAt(centre, size).corner);
      break;
    case Enemy::Kind::Rotor:
      canvas_->ellipse(boxAt(centre, size + 2.0), rgb(0xFF3030, 90));
      for (int blade = 0; blade < 4; ++blade) {
        const double angle = time_ / 4 + fullTurn * blade / 4;
        canvas_->line(pixelOf(centre), pixelOf(centre + towards(angle - 0.35) * 10.0),
                      rgb(0xFF7060));
        canvas_->line(pixelOf(centre), pixelOf(centre + towards(angle) * 12.0), rgb(0xFFFFFF));
      }
      break;
    case Enemy::Kind::Fragment:
      for (int ember = 3; ember >= 0; --ember) {
        canvas_->ellipse(boxAt(centre - enemy.velocity * (1.5 * ember), size - 2.0 * ember),
                         faded(rgb(0xFF5020), 1 - 0.27 * ember));
      }
      canvas_->ellipse(boxAt(centre, size - 8.0), rgb(0xFFF0A0));
      break;
    }
  }

  const State* state_;
  Canvas* canvas_;
  Point corner_;
  double lag_;  // behind the latest tick
  double time_; // in ticks
};

} // namespace

void FieldPainter::ageFlashes(const State& state, double ticks) {
  extraAge_ = {state.now, ticks + (extraAge_.upTo == state.now ? extraAge_.ticks : 0)};
}

void FieldPainter::draw(const State& state, double blend, Canvas& canvas, Point corner) {
  if (std::exchange(skyLevel_, state.level) != state.level) sky_ = paintSky(state.level);
  canvas.clipTo({corner, fieldPixels});
  canvas.draw(sky_, corner);
  FramePainter{state, blend, canvas, corner}.draw(extraAge_);
  canvas.clipTo(canvas.bounds());
}

} // namespace adjoin::retro::breakout
