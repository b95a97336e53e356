#include "retro/lemmings/files/codes.hpp"
#include "retro/lemmings/rules/campaign.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {

void checkLevel(const Level& level, Diagnostics& diagnostics) {
  const auto warn = [&](Code code, const Origin& origin, std::string message) {
    diagnostics.add({Severity::Warning, code, origin.file, origin.at, std::move(message)});
  };
  if (level.settings.needed > level.settings.lemmings) {
    warn(codes::unwinnable, level.origins.needed,
         fmt::format("{} must be saved, but there are only {}", level.settings.needed,
                     level.settings.lemmings));
  }

  const auto exits = regionsOf(level.grid, Cell::Exit);
  if (exits.empty() && level.settings.needed > 0) {
    warn(codes::unwinnable, level.origins.grid, "there is no exit");
  }
  for (const Box exit : exits) {
    const int height = groundBelow(level.grid, exit).y - exit.corner.y;
    if (height >= probeHeight) continue;
    warn(codes::lowExit, level.origins.grid,
         fmt::format("the exit at ({}, {}) reaches {} above the ground, and walkers meet exits "
                     "{} above it",
                     exit.corner.x, exit.corner.y, height, probeHeight));
  }

  for (const Point entrance : level.entrances) {
    const Point feet = entrance + Point{lemmingSide / 2 + 1, lemmingSide - 1};
    const bool isOutside = !level.grid.contains({feet.x, std::max(feet.y, 0)});
    if (!isOutside && !isSolid(level.grid.at(feet))) continue;
    warn(codes::badEntrance, level.origins.entrances,
         fmt::format("the entrance at ({}, {}) is {}", entrance.x, entrance.y,
                     isOutside ? "outside the level" : "inside the terrain"));
  }

  for (const Trap& trap : level.traps) {
    if (level.grid.at(trap.cell) == Cell::Trap) continue;
    warn(codes::deadTrap, level.origins.traps,
         fmt::format("the trap at row {}, column {} never springs: the cell there is {}",
                     trap.cell.y, trap.cell.x, cellName(level.grid.at(trap.cell))));
  }
}

} // namespace adjoin::retro::lemmings
