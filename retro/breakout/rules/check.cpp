
#include "formats/core/text.hpp"
#include "retro/breakout/files/codes.hpp"
#include "retro/breakout/rules/rules.hpp"

#include <algorithm>

namespace adjoin::retro::breakout {
namespace {

/// The cells that can be reached from a start, if every brick that can break does.
Grid<bool> reachedFrom(const Bricks& bricks, Vector start, bool takesTeleports) {
  Grid<bool> reached;
  std::vector<Cell> frontier{Cell{start / cellSize}};
  while (!frontier.empty()) {
    const Cell cell = frontier.back();
    frontier.pop_back();
    if (!isOnGrid(cell) || std::exchange(reached[cell], true)) continue;
    if (bricks[cell] == Brick::Teleport && std::exchange(takesTeleports, false)) {
      std::ranges::copy(cellsHolding(bricks, Brick::Teleport), std::back_inserter(frontier));
    }
    for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
      if (isOnGrid(cell + step) && !isSolid(bricks[cell + step])) frontier.push_back(cell + step);
    }
  }
  return reached;
}

void checkReach(const ParsedLevel& source, const FileReport& report) {
  const Bricks& bricks = source.level->bricks;
  const auto byBall = reachedFrom(bricks, ballStartOf(bricks), true);
  const auto byPaddle = reachedFrom(bricks, paddleStartOf(bricks), false);
  std::vector<Cell> sealed;
  for (const Cell cell : everyCell) {
    const bool isReached = bricks[cell] == Brick::PaddleOnly ? byPaddle[cell] : byBall[cell];
    if (bricks[cell] == Brick::NextLevel && isReached) return;
    if (mustBeCleared(bricks[cell]) && !isReached) sealed.push_back(cell);
  }
  if (sealed.empty()) return;
  report.warn(findings::sealedBrick, source.positions[sealed.front()],
              "{}it cannot be cleared: steel seals off {}, the first at {}", source.messagePrefix,
              counted(sealed.size(), "brick"), placeOf(sealed.front()));
}

void checkMarkers(const ParsedLevel& source, Brick marker, std::string_view what,
                  const FileReport& report) {
  const auto cells = cellsHolding(source.level->bricks, marker);
  if (cells.empty()) {
    report.warn(findings::startMarkers, {}, "{}no {} marks where the {} starts",
                source.messagePrefix, numberOf(marker), what);
  } else if (cells.size() > 1) {
    report.warn(findings::startMarkers, source.positions[cells[1]],
                "{}the {} starts at {}, and not at this second marker at {}", source.messagePrefix,
                what, placeOf(cells[0]), placeOf(cells[1]));
  }
}

} // namespace

void checkLevel(const SequenceEntry& entry, Diagnostics& diagnostics) {
  if (entry.role != Role::Play) return;
  const ParsedLevel& source = entry.source;
  const FileReport report{source.file, diagnostics};
  if (std::ranges::none_of(source.level->bricks.cells, mustBeCleared)) {
    report.warn(findings::nothingToClear, {}, "{}it has no brick to clear, and ends at once",
                source.messagePrefix);
  }
  if (entry.isLife) return;
  checkMarkers(source, Brick::BallStart, "ball", report);
  checkMarkers(source, Brick::PaddleStart, "paddle", report);
  checkReach(source, report);
}

} // namespace adjoin::retro::breakout
