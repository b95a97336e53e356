#include "retro/lemmings/drawing/object_painter.hpp"

#include "retro/lemmings/files/spectrum.hpp"
#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

constexpr Colour dark = rgb(0x1C1018);
constexpr Colour lampLight = rgb(0xFFE9A0);
constexpr Colour blade = rgb(0xD4E0F0);
/// Limit for each kind of object, since a grid can hold far more regions than are worth drawing.
constexpr std::size_t maxObjects = 512;

constexpr std::array objectPalette{
    PaletteEntry{'k', dark},          PaletteEntry{'r', rgb(0xD8483C)},
    PaletteEntry{'R', rgb(0xFF7A5C)}, PaletteEntry{'m', rgb(0x8C2A30)},
    PaletteEntry{'w', rgb(0xB07A48)}, PaletteEntry{'W', rgb(0xD8A868)},
    PaletteEntry{'b', rgb(0x6A4228)}, PaletteEntry{'s', rgb(0xB8B4B0)},
    PaletteEntry{'S', rgb(0xF0E8DC)}, PaletteEntry{'g', rgb(0x5A5662)},
    PaletteEntry{'y', lampLight},     PaletteEntry{'c', rgb(0x7AD8F8)}};

const Canvas& exitSprite() {
  static const Canvas art =
      spriteFromText(std::to_array<std::string_view>({
                         "..........kkkkkkkk..........", ".......kkkRRRRRRrrkkk.......",
                         ".....kkRRRSSRRrrrrrrrkk.....", "....kRRRRSSSSrrrrSSrrrrk....",
                         "...kRRRRrrSSrrrrSSSSrrrrk...", "..kRSSRrrrrrrrrrrSSrrrrmmk..",
                         ".kRSSSSrrrrrrrrrrrrrrrSSmmk.", ".kRrSSrrrrrrSSrrrrrrrrSSmmk.",
                         "krrrrrrrrrrrSSrrrrrrrrmmmmmk", "kmmmmmmmmmmmmmmmmmmmmmmmmmmk",
                         ".kkkkggggggggggggggggggkkkk.", "....kSSSSSSbbbbbbSSSSssk....",
                         "....kSSSSbb......bbSSssk....", "....kSSSb..........bSssk....",
                         "....kSSSb..........bSssk....", "....kSSb............bssk....",
                         "....kSSb............bssk....", "....kSSb............bssk....",
                         "....kSSb............bssk....", "....kSSb............bssk....",
                         "....kSSb............bssk....", "...kSSSb............bsssk...",
                         "...kSSsb............bssgk...", "..kSSssb............bssggk..",
                     }),
                     objectPalette);
  return art;
}

const Canvas& hatchSprite() {
  static const Canvas art = spriteFromText(std::to_array<std::string_view>({
                                               "............gg............",
                                               ".......kkkkkggkkkkk.......",
                                               "....kkkRRRRRrrrrrrrkkk....",
                                               "..kkRRRRrrrrrrrrrrrrmmkk..",
                                               ".kmmmmmmmmmmmmmmmmmmmmmmk.",
                                               "..kWWWWWWWWWWWWWWWWWWwbk..",
                                               "..kWwbyybwwbyybwwbyybwbk..",
                                               "..kWwbyybwwbyybwwbyybwbk..",
                                               "..kWwwwwwwwwwwwwwwwwwwbk..",
                                               "..kbbbbbbbbbbbbbbbbbbbbk..",
                                               "...kSSsskkkkkkkkkkssggk...",
                                           }),
                                           objectPalette);
  return art;
}

void drawExit(Point foot, std::int64_t time, Canvas& canvas) {
  const auto pulse = static_cast<std::uint8_t>(20 + wave(time, 70, 6));
  for (const int reach : {22, 15}) {
    canvas.ellipse({foot - Point{reach, reach + 8}, Point{2 * reach}}, rgb(0xFFD880, pulse));
  }
  const Box doorway{foot - Point{6, 12}, {12, 12}};
  canvas.fill(doorway, rgb(0x6A2C18));
  for (int ring = 1; ring <= 3; ++ring) {
    const int brightness = 60 * ring + wave(time - 9 * std::int64_t{ring}, 50, 40);
    canvas.fill({doorway.corner + Point{ring + 1, ring + 1}, {10 - 2 * ring, 11 - ring}},
                mix(rgb(0x8A3A18), lampLight, brightness));
  }
  canvas.draw(exitSprite(), foot - Point{exitSprite().size().x / 2, exitSprite().size().y});
  const Point mast = foot - Point{0, exitSprite().size().y + 7};
  canvas.fill({mast, {1, 7}}, rgb(0xF0E8DC));
  for (int x = 1; x <= 6; ++x) {
    canvas.fill({mast + Point{x, x / 3 + wave(time / 3 - x, 8, 0.6)}, {1, 4 - x / 2}},
                rgb(0x5CE07A));
  }
}

/// Iron jaws that lie open, and snap shut on a victim.
void drawTrap(Point foot, bool isShut, std::int64_t time, Canvas& canvas) {
  for (const int side : {-1, 1}) {
    const Point hinge = foot + Point{side, -1};
    const Point jaw = isShut ? Point{side * (1 + wave(time, 8, 0.6)), -10} : Point{side * 8, -3};
    canvas.line(hinge + Point{side, 0}, hinge + jaw + Point{side, 0}, rgb(0x5A5662));
    canvas.line(hinge, hinge + jaw, rgb(0xA8B6C8));
    for (int tooth = 1; tooth <= 3; ++tooth) {
      const Point root = hinge + jaw * tooth / 3;
      canvas.line(root, root + (isShut ? Point{-2 * side, 0} : Point{0, -3}), blade);
    }
  }
  canvas.fill({foot - Point{2, 2}, {5, 2}}, time / 25 % 2 == 0 ? rgb(0xFF4A3C) : rgb(0x8C2A30));
}

void drawSaw(Point middle, int radius, std::int64_t time, Canvas& canvas) {
  constexpr int teeth = 8;
  constexpr int turn = 48;
  const Box disc{middle - radius, Point{2 * radius + 1}};
  for (int tooth = 0; tooth < teeth; ++tooth) {
    const std::int64_t angle = time + tooth * turn / teeth;
    canvas.line(middle,
                middle + Point{wave(angle + turn / 4, turn, radius), wave(angle, turn, radius)},
                blade);
  }
  canvas.ellipse(disc.inset(2), rgb(0xA8B6C8));
  canvas.ellipse(disc.inset(3), rgb(0x68768C));
  canvas.fill({middle - 1, {3, 3}}, rgb(0xFF4A3C));
}

void drawSlicer(Box region, Point origin, std::int64_t time, Canvas& canvas) {
  const Point size = region.size;
  const int radius = std::clamp(std::min(size.x, size.y) / 2 + 1, 5, 10);
  const Point count{std::max(size.x / (2 * radius - 2), 1), std::max(size.y / (2 * radius - 2), 1)};
  for (int i = 0; i < std::min<int>(count.x * count.y, maxObjects); ++i) {
    const Point place{i % count.x, i / count.x};
    drawSaw(origin + region.corner + size * (2 * place + 1) / (2 * count), radius, time, canvas);
  }
}

Colour waterAt(Point cell, int depth, std::int64_t time) {
  const int swell =
      1 + wave(2 * std::int64_t{cell.x} + time, 56, 0.8) + wave(time - cell.x, 83, 0.6);
  if (depth < swell) return transparent;
  if (depth == swell) return rgb(0xD4F2FF);
  const int drift = wrapped(cell.x + wave(time + 11 * std::int64_t{cell.y}, 120, 4), 1 << 16);
  if (hashNoise(drift / 4, cell.y) < 14) return rgb(0x8CCCF8, 225);
  return mix(rgb(0x3A9AE8, 190), rgb(0x14307A, 240), std::min(depth * 16, 255));
}

Colour fireAt(Point cell, int depth, std::int64_t time) {
  constexpr std::array heats{rgb(0xB01C14, 70), rgb(0xC82818), rgb(0xF05A1C),
                             rgb(0xFF9426),     rgb(0xFFC83C), rgb(0xFFF0A0)};
  const int rise = wrapped(cell.y + time / 2, 1 << 16);
  const int tongue = wave(cell.x + wave(rise, 19, 1.5), 7, 22) + wave(3 * time + cell.x, 61, 14) +
                     hashNoise(cell.x / 2, rise / 3) / 7;
  return heats.at(std::clamp((std::min(depth, 9) * 13 + tongue - 8) / 28, 0, 5));
}

std::vector<Box> limitedRegionsOf(const Grid& grid, Cell cell) {
  auto regions = regionsOf(grid, cell);
  regions.resize(std::min(regions.size(), maxObjects));
  return regions;
}

bool holdsVictim(const Simulation& sim, Box region) {
  return std::ranges::any_of(sim.trapsBusyUntil.indices(), [&](TrapIndex trap) {
    return sim.trapsBusyUntil[trap] && region.contains(sim.level->traps[trap.slot()].cell);
  });
}

void drawBlast(Point middle, int age, int seed, Canvas& canvas) {
  constexpr std::array colours{rgb(0xF4B942), rgb(0xFFF4DC), rgb(0xFF6A3C), rgb(0x2EB8F0)};
  if (age < 8) {
    const Box ball{middle - 6 - age, Point{12 + 2 * age}};
    canvas.ellipse(ball, rgb(0xFF9426, static_cast<std::uint8_t>(240 - 30 * age)));
    canvas.ellipse(ball.inset(3 + 2 * age), rgb(0xFFF8D8));
  }
  for (int i = 0; i < 28; ++i) {
    const Point speed{hashNoise(i, seed) - 128, hashNoise(i, seed, 1) - 220};
    canvas.fill({middle + speed * age / 110 + Point{0, age * age / 22}, Point{i % 5 == 0 ? 2 : 1}},
                colours.at(i % colours.size()));
  }
}

void drawSavedSparks(Point middle, int age, int seed, Canvas& canvas) {
  for (int i = 0; i < 5; ++i) {
    const Point place = middle + Point{(hashNoise(i, seed) - 128) * (age + 20) / 600,
                                       -age * (120 + hashNoise(i, seed, 1)) / 500};
    canvas.plot(place, rgb(0xFFF6C8, static_cast<std::uint8_t>(255 - 4 * age)));
  }
}

} // namespace

ObjectPainter::ObjectPainter(const Level& level)
    : traps_{limitedRegionsOf(level.grid, Cell::Trap)},
      slicers_{limitedRegionsOf(level.grid, Cell::Slicer)} {
  const Grid& grid = level.grid;
  for (const Box exit : limitedRegionsOf(grid, Cell::Exit))
    exits_.push_back(groundBelow(grid, exit));
  if (level.home) exits_.push_back(*level.home + doorstepOffset);
  for (int y = 0; y < grid.size().y; ++y) {
    for (int x = 0; x < grid.size().x; ++x) {
      const Cell cell = grid.at({x, y});
      if ((cell != Cell::Water && cell != Cell::Fire) || grid.at({x, y - 1}) == cell) continue;
      int height = 1;
      while (grid.at({x, y + height}) == cell) ++height;
      hazards_.push_back({{x, y}, height, cell});
    }
  }
}

void ObjectPainter::drawBehind(const Simulation& sim, const Viewport& viewport,
                               Canvas& canvas) const {
  const std::int64_t time = sim.now.count();
  for (const Point foot : exits_) {
    if (viewport.isNear(foot)) drawExit(viewport.origin + foot, time, canvas);
  }
  for (const Box trap : traps_) {
    if (!viewport.isNear(trap.corner)) continue;
    drawTrap(viewport.origin + groundBelow(sim.level->grid, trap), holdsVictim(sim, trap), time,
             canvas);
  }
  const Box shown = viewport.cells(sim.level->grid.size()).inset(-lemmingSide);
  for (const Box slicer : slicers_) {
    if (shown.intersect(slicer).size.x == 0) continue;
    drawSlicer(slicer, viewport.origin, time, canvas);
  }
}

void ObjectPainter::drawHazards(const Simulation& sim, const Viewport& viewport,
                                Canvas& canvas) const {
  const Box shown = viewport.cells(sim.level->grid.size());
  for (const auto& [top, height, cell] : hazards_) {
    if (top.x < shown.corner.x || top.x >= shown.end().x) continue;
    // Water or fire under solid ground is drawn without its surface.
    const int covered = isSolid(sim.level->grid.at(top - Point{0, 1})) ? 4 : 0;
    for (int depth = 0; depth < height; ++depth) {
      const Point here = top + Point{0, depth};
      canvas.plot(viewport.origin + here,
                  (cell == Cell::Water ? waterAt : fireAt)(here, depth + covered, sim.now.count()));
    }
  }
}

void drawHatches(const Simulation& sim, const Viewport& viewport, Canvas& canvas) {
  constexpr int flap = 6;
  constexpr int quarterTurn = 14; // in ticks
  const std::int64_t time = sim.now.count();
  const std::int64_t swing = std::min<std::int64_t>(time + 6, quarterTurn + 3);
  for (const Point entrance : sim.level->entrances) {
    if (!viewport.isNear(entrance)) continue;
    const Point sill = viewport.origin + entrance + Point{lemmingSide / 2, 9};
    const Point top = sill - Point{0, hatchSprite().size().y};
    canvas.draw(hatchSprite(), top - Point{hatchSprite().size().x / 2, 0});
    const int span = 2 + std::abs(wave(time, 12, 8));
    canvas.fill({top - Point{span, 1}, {2 * span, 1}}, blade);
    for (const int side : {-1, 1}) {
      const Point hinge = sill + Point{side * flap + std::min(-side, 0), 0};
      canvas.line(hinge,
                  hinge + Point{-side * wave(swing + quarterTurn, 4 * quarterTurn, flap),
                                wave(swing, 4 * quarterTurn, flap)},
                  rgb(0xD8A868));
    }
  }
}

void drawSparks(const Simulation& sim, const Viewport& viewport, Canvas& canvas) {
  constexpr SimTime maxAge{60};
  for (const Departure& end : sim.departures | std::views::reverse) {
    if (sim.now - end.time > maxAge) break;
    const auto age = static_cast<int>((sim.now - end.time).count());
    const Point middle = viewport.origin + end.at + Point{lemmingSide / 2, 11};
    if (end.fate == Fate::Blast) drawBlast(middle, age, end.number.value(), canvas);
    if (end.fate == Fate::Saved) drawSavedSparks(middle, age, end.number.value(), canvas);
  }
}

} // namespace adjoin::retro::lemmings
