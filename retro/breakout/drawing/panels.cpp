#include "retro/breakout/drawing/panels.hpp"

#include "retro/breakout/rules/brick_info.hpp"
#include "retro/breakout/rules/rules.hpp"
#include "retro/common/drawing/text.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace adjoin::retro::breakout {
namespace {

constexpr int wallWidth = 2;
constexpr int menuBarHeight = 8; // the window's menu bar covers the canvas while play waits
constexpr int plainRow = 7;      // gives the plain brick's colour in a legend

std::string titleOf(const State& state) {
  const ParsedLevel& source = state.currentEntry().source;
  const auto title = titleOf(*source.level);
  return title.empty() ? source.name : title;
}

/// Writes the side panel from the top down.
class Column {
public:
  Column(Canvas& canvas, Box box) : canvas_{&canvas}, box_{box}, y_{box.corner.y} {}

  [[nodiscard]] Point left() const { return {box_.corner.x, y_}; }
  [[nodiscard]] Point right() const { return {box_.end().x, y_}; }
  void skip(int height) { y_ += height; }

  void pair(std::string_view label, std::string_view value, Colour colour = colours::text) {
    drawText(*canvas_, label, left(), {colours::dim});
    drawText(*canvas_, value, right(), {colour, Align::Right});
    skip(lineHeight);
  }
  void rule() {
    canvas_->fill({left(), {box_.size.x, 1}}, colours::edge);
    skip(4);
  }

private:
  Canvas* canvas_;
  Box box_;
  int y_;
};

void drawLives(int lives, Column& column, Canvas& canvas) {
  constexpr int maxShown = 6;
  const bool isCounted = lives > maxShown;
  for (int life = 1; life <= (isCounted ? 1 : lives); ++life) {
    canvas.draw(heartSprite(), column.right() - Point{isCounted ? 22 : 9 * life - 2, 0});
  }
  column.pair("Lives", isCounted ? std::to_string(lives) : "");
}

void drawGravity(const Gravity& gravity, Column& column, Canvas& canvas) {
  const Colour colour = colourOf(Brick::QueerGravity, 0);
  if (const double strength = glm::length(gravity.pull); strength > 0) {
    const Point hub = column.left() + Point{47, 3};
    const Vector direction = gravity.pull / strength;
    const Point tip = hub + Point{glm::round(direction * 3.0)};
    canvas.line(2 * hub - tip, tip, colour);
    for (const double side : {-2.0, 2.0}) {
      canvas.line(tip,
                  hub + Point{glm::round(direction + Vector{-direction.y, direction.x} * side)},
                  colour);
    }
  }
  column.pair("Gravity", nameOf(gravity), colour);
}

/// Lists the kinds of brick that remain, a page at a time when they do not fit.
void drawKinds(const State& state, int bottom, Column& column, Canvas& canvas) {
  constexpr int rowHeight = 13;
  constexpr Ticks pageTime = tickRate.ticksAt(std::chrono::seconds{4});
  std::vector<BrickInfo> kinds;
  std::ranges::copy_if(everyBrick, std::back_inserter(kinds), [&](const BrickInfo& info) {
    return std::ranges::find(state.bricks.cells, info.brick) != state.bricks.cells.end();
  });
  const std::int64_t rows = (bottom - column.left().y) / rowHeight;
  if (std::ssize(kinds) > rows && kinds.front().brick == Brick::Plain) kinds.erase(kinds.begin());
  const std::int64_t pages = std::max<std::int64_t>((std::ssize(kinds) + rows - 1) / rows, 1);
  const std::int64_t page = state.sinceRestart().count / pageTime.count % pages;
  const std::int64_t first = page == 0 ? 0 : std::min(page * rows, std::ssize(kinds) - rows);
  for (const BrickInfo& info : kinds | std::views::drop(first) | std::views::take(rows)) {
    canvas.draw(tileFor(info.brick, plainRow), column.left());
    drawText(canvas, info.name, column.left() + Point{tileSize.x + 3, 2});
    column.skip(rowHeight);
  }
}

std::string restartMessageOf(const State& state) {
  const auto left = state.lives == 1 ? "Last life" : fmt::format("{} lives left", state.lives);
  switch (state.restartedBy) {
  case Restart::Opened: return titleOf(state);
  case Restart::Cleared: return "Cleared! Next: " + titleOf(state);
  case Restart::WentBack: return "Back to " + titleOf(state);
  case Restart::FellFree: return "Nothing scored, so no life lost";
  case Restart::Fell: return "Ball lost. " + left;
  case Restart::Killed: return "Paddle destroyed. " + left;
  case Restart::GaveUp: break;
  }
  return "Ball given up. " + left;
}

/// What a level's description says after its title.
std::vector<std::string> hintLinesOf(const State& state, int width) {
  constexpr std::size_t maxLines = 3;
  const std::string text =
      withoutLinks(state.currentEntry().source.level->description.value_or(""));
  const auto titleEnd = text.find('\n', text.find_first_not_of(" \t\n"));
  const bool isNew = state.restartedBy == Restart::Opened || state.restartedBy == Restart::Cleared;
  if (!isNew || titleEnd == std::string::npos) return {};
  auto lines = wrapText(text.substr(titleEnd, maxLines * width), width);
  lines.resize(std::min(lines.size(), maxLines));
  return lines;
}

} // namespace

Layout::Layout(Point canvasSize)
    : screen{glm::max((canvasSize - screenSize) / 2, 0), screenSize},
      field{screen.corner + Point{wallWidth, 0}, fieldPixels},
      panel{{field.end().x + wallWidth, screen.corner.y},
            {screen.end().x - field.end().x - wallWidth, screenSize.y}},
      legendButton{{panel.corner.x + 2, panel.end().y - 18}, {45, 15}},
      forfeitButton{legendButton.corner + Point{47, 0}, {49, 15}} {}

Box Layout::legendEntry(int position) const {
  constexpr Point size{140, 12};
  return {screen.corner + Point{3, menuBarHeight + 3} +
              Point{position / legendRows, position % legendRows} * size,
          size};
}

void drawBorder(const Layout& layout, Canvas& canvas) {
  canvas.fill(canvas.bounds(), colours::backdrop);
  const Box walls{layout.field.corner - wallWidth, fieldPixels + Point{2 * wallWidth, wallWidth}};
  canvas.fill(walls, rgb(0x8893A6));
  canvas.fill({walls.corner + 1, walls.size - Point{2, 1}}, colours::edge);
}

void drawSidePanel(const State& state, std::int64_t highScore, Point pointer, const Layout& layout,
                   Canvas& canvas) {
  canvas.fill(layout.panel, mix(colours::backdrop, colours::panel, 150));
  const Box inner = layout.panel.inset(4);
  Column column{canvas, inner};
  column.skip(menuBarHeight - 3);
  drawText(canvas, fitText(titleOf(state), inner.size.x), column.left(), {colours::accent});
  column.skip(lineHeight);
  column.pair("Level", fmt::format("{} of {}", state.level.value() + 1, state.sequence->size()));
  column.rule();

  const auto score = std::to_string(state.score);
  const int scale = textWidth(score) * 2 + 14 <= inner.size.x ? 2 : 1;
  drawText(canvas, score, column.right(), {colours::text, Align::Right, scale});
  if (state.multiplier > 1) {
    drawText(canvas, fmt::format("x{}", state.multiplier), column.left() + Point{0, 7},
             {colourOf(Brick::TimesTwo, 0)});
  }
  column.skip(18);
  column.pair("Best", std::to_string(highScore));
  drawLives(state.lives, column, canvas);
  column.pair(state.currentEntry().isLife ? "Alive" : "Bricks", std::to_string(state.bricksLeft));
  drawGravity(state.gravity, column, canvas);
  column.rule();
  drawKinds(state, layout.legendButton.corner.y, column, canvas);

  for (const auto& [box, label] :
       {std::pair{layout.legendButton, "Legend"}, {layout.forfeitButton, "Give up"}}) {
    drawButton(canvas, box, label, box.contains(pointer) ? Emphasis::Hovered : Emphasis::Plain);
  }
}

void drawStartPrompt(const State& state, const Layout& layout, Canvas& canvas) {
  constexpr int width = 250;
  const auto hintLines = hintLinesOf(state, width - 12);
  const int height = (2 + static_cast<int>(hintLines.size())) * lineHeight + 8;
  const Box paddle{layout.field.corner + Point{state.paddle.body.corner / 2.0},
                   Point{state.paddle.body.size / 2.0}};

  // The prompt goes at the height where it hides least of the field.
  const auto hidden = [&](int top) {
    const auto covers = [&](double y) { return y / 2 > top - 14 && y / 2 < top + height + 14; };
    std::int64_t cost = std::ranges::count_if(everyCell, [&](Cell cell) {
      return state.bricks[cell] != Brick::Empty && covers(centreOf(cell).y);
    });
    if (covers(state.paddle.body.centre().y)) cost += 2 * std::int64_t{cellCount};
    for (const Ball& ball : state.balls) cost += covers(ball.body.centre().y) ? 300 : 0;
    return std::pair{cost, std::abs(top - 110)};
  };
  const int top = std::ranges::min(std::views::iota(4, fieldPixels.y - height - 3), {}, hidden);

  const Box box{layout.field.corner + Point{(fieldPixels.x - width) / 2, top}, {width, height}};
  canvas.fill(box, rgb(0x10121A, 215));
  canvas.outline(box, colours::edge);
  Point place{box.centre().x, box.corner.y + 6};
  const auto say = [&](const std::string& text, Colour colour) {
    drawText(canvas, fitText(text, width - 12), place, {colour, Align::Centre});
    place.y += lineHeight;
  };
  say(restartMessageOf(state), colours::accent);
  for (const std::string& line : hintLines) say(line, colours::text);
  say("Click the paddle, or steer, to play", colours::dim);
  canvas.outline(paddle.inset(-3), colours::accent);
}

void drawLegend(int chosen, const Layout& layout, Canvas& canvas) {
  canvas.fill(canvas.bounds(), colours::backdrop);
  const Box screen = layout.screen;
  int position = 0;
  for (const BrickInfo& info : everyBrick) {
    const Box entry = layout.legendEntry(position);
    if (position++ == chosen) canvas.fill(entry, colours::edge);
    canvas.draw(tileFor(info.brick, plainRow), entry.corner + Point{2, 0});
    drawText(canvas, info.name, entry.corner + Point{tileSize.x + 6, 2});
    if (info.points == 0) continue;
    drawText(canvas, std::to_string(info.points), entry.corner + Point{entry.size.x - 12, 2},
             {colours::dim, Align::Right});
  }
  drawText(canvas, "L, or a click, goes back", layout.legendEntry(position).corner + 2,
           {colours::accent});
  const Box footer{{screen.corner.x + 3, screen.end().y - 18}, {screenSize.x - 6, 15}};
  drawButton(canvas, footer, everyBrick[chosen].meaning, Emphasis::Plain);
}

} // namespace adjoin::retro::breakout
