#include "retro/lemmings/rules/check.hpp"

#include "retro/lemmings/files/codes.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

struct LevelCheck {
  const Level& level;
  Diagnostics& diagnostics;

  void warn(Code code, const Origin& origin, std::string message) const {
    diagnostics.add({Severity::Warning, code, origin.file, origin.at, std::move(message)});
  }

  void exits() const {
    const auto regions = regionsOf(level.grid, Cell::Exit);
    if (level.settings.needed > level.settings.lemmings) {
      warn(codes::unwinnable, level.origins.needed,
           fmt::format("{} must be saved, but there are only {}", level.settings.needed,
                       level.settings.lemmings));
    }
    if (regions.empty() && level.settings.needed > 0) {
      warn(codes::unwinnable, level.origins.grid, "there is no exit");
    }
    for (const Region exit : regions) {
      const int height = groundBelow(level.grid, exit).y - exit.first.y;
      if (height >= probeHeight) continue;
      warn(codes::lowExit, level.origins.grid,
           fmt::format("the exit at ({}, {}) reaches {} above the ground, and walkers meet exits "
                       "{} above it",
                       exit.first.x, exit.first.y, height, probeHeight));
    }
  }

  void entrances() const {
    for (const Point entrance : level.entrances) {
      const Point feet = entrance + Point{lemmingSide / 2 + 1, lemmingSide - 1};
      const bool isOutside = !level.grid.contains({feet.x, std::max(feet.y, 0)});
      if (!isOutside && !isSolid(level.grid.at(feet))) continue;
      warn(codes::badEntrance, level.origins.entrances,
           fmt::format("the entrance at ({}, {}) is {}", entrance.x, entrance.y,
                       isOutside ? "outside the level" : "inside the terrain"));
    }
  }

  void traps() const {
    for (const Trap& trap : level.traps) {
      if (level.grid.at(trap.cell) == Cell::Trap) continue;
      warn(codes::deadTrap, level.origins.traps,
           fmt::format("the trap at row {}, column {} never springs: the cell there is {}",
                       trap.cell.y, trap.cell.x, cellName(level.grid.at(trap.cell))));
    }
  }
};

} // namespace

void checkLevel(const Level& level, Diagnostics& diagnostics) {
  const LevelCheck check{level, diagnostics};
  check.exits();
  check.entrances();
  check.traps();
}

} // namespace adjoin::retro::lemmings
