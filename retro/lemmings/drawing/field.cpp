#include "retro/lemmings/drawing/field.hpp"

#include "retro/common/drawing/text.hpp"

namespace adjoin::retro::lemmings {
namespace {

constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xFFFFFF);
// The depths at which the original draws holes and lemmings among a level's pictures.
constexpr int holeDepth = 5;
constexpr int lemmingDepth = 10;

void drawSpectrumTerrain(const Simulation& sim, const Viewport& viewport, Canvas& canvas) {
  const std::int64_t time = sim.now.count();
  canvas.fill(viewport.window, black);
  paintCells(sim, viewport, canvas, [&](Point cell, TerrainCell ground) {
    const bool isRipple =
        ground.cell == Cell::Water && wrapped(cell.y + wave(cell.x + time / 4, 8, 1), 3) == 0;
    return isSolid(ground.cell) || isRipple ? white : transparent;
  });
}

/// Shows where a level narrower than the window stops.
void dimBeyondEnds(int width, const Viewport& viewport, Canvas& canvas) {
  const Box window = viewport.window;
  for (const int left : {viewport.origin.x - window.size.x, viewport.origin.x + width}) {
    canvas.fill({{left, window.corner.y}, window.size}, rgb(0x10121A, 190));
  }
}

/// Light pixels take the ink colour, and the rest take the paper colour.
void reduceToTwoColours(std::pair<Colour, Colour> colours, Box window, Canvas& canvas) {
  constexpr int threshold = 400;
  for (int y = window.corner.y; y < window.end().y; ++y) {
    for (Colour& pixel : canvas.row(y).subspan(window.corner.x, window.size.x)) {
      pixel = pixel[0] + 2 * pixel[1] + pixel[2] > threshold ? colours.first : colours.second;
    }
  }
}

} // namespace

std::pair<Colour, Colour> inkAndPaper(Attribute colours, SimTime time) {
  constexpr SimTime flashLength{16};
  const auto colourOf = [&](int bits) {
    const auto channel = [&](int bit) -> std::uint8_t {
      return (bits & bit) == 0 ? 0 : colours.isBright() ? 0xFF : 0xD7;
    };
    return Colour{channel(2), channel(4), channel(1), 255};
  };
  std::pair shown{colourOf(colours.ink()), colourOf(colours.paper())};
  if (colours.flashes() && time / flashLength % 2 == 1) std::swap(shown.first, shown.second);
  return shown;
}

FieldPainter::FieldPainter(std::shared_ptr<const Level> level, const FileStack& files)
    : level_{std::move(level)}, pictures_{*level_, files}, terrain_{*level_}, objects_{*level_},
      userSprites_{files} {}

void FieldPainter::drawUserTerrain(const Simulation& sim, const Viewport& viewport,
                                   Canvas& canvas) const {
  const bool lacksSteel = pictures_.lacksAnyOf("gfx");
  canvas.fill(viewport.window, black);
  pictures_.draw(sim, INT_MIN, holeDepth, viewport, canvas);
  paintCells(sim, viewport, canvas, [&](Point cell, TerrainCell ground) {
    if (ground.isStep) return rgb(0xF7D6D6);
    if (ground.cell == Cell::Steel && lacksSteel) return terrain_.surface().at(cell);
    return ground.cell != level_->grid.at(cell) ? black : transparent;
  });
  pictures_.draw(sim, holeDepth, lemmingDepth, viewport, canvas);
}

void FieldPainter::drawLemmings(const Simulation& sim, const Viewport& viewport, Canvas& canvas) {
  for (const Lemming& lemming : sim.lemmings) {
    if (!viewport.isNear(lemming.at)) continue;
    const Point corner = viewport.origin + lemming.at;
    if (!pictures_.hasField() || !userSprites_.draw(lemming, corner, canvas)) {
      sprites_.draw(lemming, corner, canvas);
    }
    if (lemming.fuse == 0 || isFinal(lemming.state)) continue;
    drawText(canvas, std::to_string(sim.countdownOf(lemming)), corner + Point{lemmingSide / 2, -4},
             {white, Align::Centre, 1, true});
  }
}

void FieldPainter::draw(const Simulation& sim, const Viewport& viewport, Canvas& canvas) {
  canvas.clipTo(viewport.window);
  if (level_->colours) {
    drawSpectrumTerrain(sim, viewport, canvas);
  } else if (pictures_.hasField()) {
    drawUserTerrain(sim, viewport, canvas);
  } else {
    drawBackdrop(artOf(level_->theme), viewport.window, viewport.origin, sim.now.count(), canvas);
    dimBeyondEnds(level_->grid.size().x, viewport, canvas);
    terrain_.draw(sim, viewport, canvas);
  }
  const bool needsObjects = !pictures_.hasAllOf("ani") || pictures_.lacksAnyOf("traps");
  if (needsObjects) objects_.drawBehind(sim, viewport, canvas);
  drawLemmings(sim, viewport, canvas);
  if (needsObjects && !level_->colours) objects_.drawHazards(sim, viewport, canvas);
  if (!pictures_.hasAllOf("doors")) drawHatches(sim, viewport, canvas);
  pictures_.draw(sim, lemmingDepth, INT_MAX, viewport, canvas);
  drawSparks(sim, viewport, canvas);
  if (level_->colours) {
    reduceToTwoColours(inkAndPaper(*level_->colours, sim.now), viewport.window, canvas);
  }
  canvas.clipTo(canvas.bounds());
}

} // namespace adjoin::retro::lemmings
