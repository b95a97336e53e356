#include "retro/lemmings/drawing/field.hpp"

#include "retro/common/drawing/text.hpp"

namespace adjoin::lemmings {
namespace {

constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xFFFFFF);
// How the original stacks what it draws among a level's pictures.
constexpr int holeDepth = 5;
constexpr int lemmingDepth = 10;

/// Paints each cell that shows, unless `colourOf` gives it `clear`.
template <typename ColourOf>
void paintCells(const Colony& colony, const Viewport& viewport, Canvas& canvas, ColourOf colourOf) {
  const Box cells = viewport.cells(colony.level->grid.size());
  for (int y = cells.corner.y; y < cells.end().y; ++y) {
    const auto row = canvas.row(viewport.origin.y + y);
    for (int x = cells.corner.x; x < cells.end().x; ++x) {
      const Colour colour = colourOf(Point{x, y}, colony.terrain.ground().at({x, y}));
      if (colour[3] != 0) row[viewport.origin.x + x] = colour;
    }
  }
}

void drawSpectrumTerrain(const Colony& colony, const Viewport& viewport, Canvas& canvas) {
  const std::int64_t time = colony.now.count();
  canvas.fill(viewport.window, black);
  paintCells(colony, viewport, canvas, [&](Point cell, Ground ground) {
    const bool isRipple =
        ground.cell == Cell::Water && wrapped(cell.y + wave(cell.x + time / 4, 8, 1), 3) == 0;
    return isSolid(ground.cell) || isRipple ? white : retro::clear;
  });
}

/// Shows where a level narrower than the window stops.
void dimBeyondEnds(int width, const Viewport& viewport, Canvas& canvas) {
  const Box window = viewport.window;
  for (const int left : {viewport.origin.x - window.size.x, viewport.origin.x + width}) {
    canvas.fill({{left, window.corner.y}, window.size}, rgb(0x10121A, 190));
  }
}

/// Whatever is light becomes ink.
void reduceToTwoColours(std::pair<Colour, Colour> colours, Box window, Canvas& canvas) {
  constexpr int threshold = 400;
  for (int y = window.corner.y; y < window.end().y; ++y) {
    for (Colour& pixel : canvas.row(y).subspan(window.corner.x, window.size.x)) {
      pixel = pixel[0] + 2 * pixel[1] + pixel[2] > threshold ? colours.first : colours.second;
    }
  }
}

} // namespace

std::pair<Colour, Colour> inkAndPaper(Attribute colours, Slots time) {
  constexpr Slots flashLength{16};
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

Field::Field(std::shared_ptr<const Level> level, FileStack files)
    : level_{std::move(level)}, files_{std::move(files)}, pictures_{*level_, files_},
      landscape_{*level_}, props_{*level_} {}

void Field::drawUserTerrain(const Colony& colony, const Viewport& viewport, Canvas& canvas) const {
  const bool lacksSteel = pictures_.lacksAnyOf("gfx");
  canvas.fill(viewport.window, black);
  pictures_.draw(colony, INT_MIN, holeDepth, viewport, canvas);
  paintCells(colony, viewport, canvas, [&](Point cell, Ground ground) {
    if (ground.isStep) return rgb(0xF7D6D6);
    if (ground.cell == Cell::Steel && lacksSteel) return landscape_.surface().at(cell);
    return ground.cell != level_->grid.at(cell) ? black : retro::clear;
  });
  pictures_.draw(colony, holeDepth, lemmingDepth, viewport, canvas);
}

void Field::drawLemmings(const Colony& colony, const Viewport& viewport, Canvas& canvas) {
  for (const Lemming& lemming : colony.lemmings) {
    if (!viewport.isNear(lemming.at)) continue;
    const Point corner = viewport.origin + lemming.at;
    if (!pictures_.hasField() || !userFigures_.draw(lemming, files_, corner, canvas)) {
      figures_.draw(lemming, corner, canvas);
    }
    if (lemming.fuse == 0 || isFinal(lemming.state)) continue;
    retro::write(canvas, std::to_string(Colony::displayedSeconds(lemming.fuse)),
                 corner + Point{lemmingSide / 2, -4}, {white, retro::Align::Centre, 1, true});
  }
}

void Field::draw(const Colony& colony, const Viewport& viewport, Canvas& canvas) {
  canvas.clipTo(viewport.window);
  if (level_->colours) {
    drawSpectrumTerrain(colony, viewport, canvas);
  } else if (pictures_.hasField()) {
    drawUserTerrain(colony, viewport, canvas);
  } else {
    drawBackdrop(artOf(level_->theme), viewport.window, viewport.origin, colony.now.count(),
                 canvas);
    dimBeyondEnds(level_->grid.size().x, viewport, canvas);
    landscape_.draw(colony, viewport, canvas);
  }
  const bool needsProps = !pictures_.hasAllOf("ani") || pictures_.lacksAnyOf("traps");
  if (needsProps) props_.drawBehind(colony, viewport, canvas);
  drawLemmings(colony, viewport, canvas);
  if (needsProps && !level_->colours) props_.drawHazards(colony, viewport, canvas);
  if (!pictures_.hasAllOf("doors")) drawHatches(colony, viewport, canvas);
  pictures_.draw(colony, lemmingDepth, INT_MAX, viewport, canvas);
  drawSparks(colony, viewport, canvas);
  if (level_->colours) {
    reduceToTwoColours(inkAndPaper(*level_->colours, colony.now), viewport.window, canvas);
  }
  canvas.clipTo(canvas.bounds());
}

} // namespace adjoin::lemmings
