#include "retro/lemmings/files/codes.hpp"
#include "retro/lemmings/files/spectrum.hpp"
#include "retro/lemmings/rules/campaign.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

/// Whether anything is solid in two columns of `rows` cells, from `top` down.
bool hasTerrain(const Grid& grid, Point top, int rows) {
  return std::ranges::any_of(pointsIn({top, {2, rows}}),
                             [&](Point place) { return isSolid(grid.at(place)); });
}

/// What is wrong with the place of a Spectrum level's home. Empty when nothing is.
std::string faultOfHome(const Level& level) {
  const Point door = exitSquareOf(*level.home) + Point{0, squareProbeHeight};
  if (door.x < firstColumn || door.x > lastColumn || door.y < 0 || door.y >= bitmapSize.y) {
    return fmt::format("has its door at ({}, {}), outside the level; a door is 16 right of that "
                       "corner and about 32 down",
                       door.x, door.y);
  }
  // A home over nothing at all is meant to be built to, as one of the game's own is.
  const bool isBuiltTo =
      level.settings.stock[Skill::Builder] > 0 && !hasTerrain(level.grid, door, bitmapSize.y);
  if (hasTerrain(level.grid, door, squareSide) || isBuiltTo) return {};
  return fmt::format("is in the air: its door needs ground in column {}, in a row from {} to {}",
                     door.x, door.y, door.y + squareSide - 1);
}

/// Advice for a Spectrum level whose trapdoor is buried.
std::string_view inversionAdvice(const Level& level) {
  const auto cells = level.grid.all();
  if (!level.home || 2 * std::ranges::count(cells, Cell::Earth) < std::ssize(cells)) return {};
  return ". So is most of the level: if the bitmap is black on white, end its line with '; invert'";
}

/// Whether there is ground near `foot`'s row, with room above it.
bool isOnSurface(const Grid& grid, Point foot) {
  return hasTerrain(grid, foot - Point{0, squareSide}, 2 * squareSide) &&
         !hasTerrain(grid, foot - Point{0, 3 * squareSide}, 2 * squareSide);
}

} // namespace

bool hasOldHome(const Level& level) {
  return level.home && isOnSurface(level.grid, *level.home) &&
         !isOnSurface(level.grid, *level.home + doorstepOffset);
}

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
  if (hasOldHome(level)) {
    const Point trapdoor = level.entrances.front() + footOffset + Point{0, lemmingSide};
    const Point home = homeOn(*level.home);
    warn(
        codes::unwinnable, level.origins.grid,
        fmt::format("the home is on the ground only as Adjoin 0.2.0 read it; if the level was made "
                    "for that release, write {},{},{},{} on this line",
                    trapdoor.x, trapdoor.y, home.x, home.y));
  } else if (level.home) {
    if (const auto fault = faultOfHome(level); !fault.empty()) {
      warn(codes::unwinnable, level.origins.grid,
           fmt::format("the home, whose top left is ({}, {}), {}", level.home->x, level.home->y,
                       fault));
    }
  } else if (exits.empty() && level.settings.needed > 0) {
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
    const Point stated = level.home ? entrance + footOffset : entrance;
    warn(codes::badEntrance, level.origins.entrances,
         fmt::format("the entrance at ({}, {}) is {}{}", stated.x, stated.y,
                     isOutside ? "outside the level" : "inside the terrain",
                     isOutside ? "" : inversionAdvice(level)));
  }

  for (const Trap& trap : level.traps) {
    if (level.grid.at(trap.cell) == Cell::Trap) continue;
    warn(codes::deadTrap, level.origins.traps,
         fmt::format("the trap at row {}, column {} never springs: the cell there is {}",
                     trap.cell.y, trap.cell.x, cellName(level.grid.at(trap.cell))));
  }
}

} // namespace adjoin::retro::lemmings
