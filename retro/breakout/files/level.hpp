#pragma once

#include "formats/core/diagnostics.hpp"
#include "retro/breakout/files/brick.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <optional>

namespace adjoin::retro::breakout {

inline constexpr int gridSide = 20;
inline constexpr std::size_t cellCount = std::size_t{gridSide} * gridSide;

/// Column and row, from 0 at the top left.
using Cell = glm::ivec2;

[[nodiscard]] constexpr bool isOnGrid(Cell cell) {
  return cell.x >= 0 && cell.y >= 0 && cell.x < gridSide && cell.y < gridSide;
}

/// All cells in row-major order, as the files store them.
inline constexpr auto everyCell = [] {
  std::array<Cell, cellCount> cells{};
  for (int i = 0; i < gridSide * gridSide; ++i) cells[i] = Cell{i % gridSide, i / gridSide};
  return cells;
}();

template <typename T> struct Grid {
  std::array<T, cellCount> cells{};

  T& operator[](Cell cell) { return cells[cell.y * gridSide + cell.x]; }
  const T& operator[](Cell cell) const { return cells[cell.y * gridSide + cell.x]; }
  bool operator==(const Grid&) const = default;
};

using Bricks = Grid<Brick>;

/// In row-major order.
[[nodiscard]] std::vector<Cell> cellsHolding(const Bricks& bricks, Brick brick);
/// "row 3, column 4", counted from 1 as an editor does.
[[nodiscard]] std::string placeOf(Cell cell);

/// Gravity in a RON file's axes: X points down the rows, Z towards column 0, and Y has no effect.
using RonGravity = std::optional<glm::dvec3>;

/// A gravity that a MAP can hold.
struct GravityPreset {
  std::string_view label; // in a converted level's description
  RonGravity ron;
};

/// In the order of the gravity icons and bricks. The last preset is for a level with no icon.
inline constexpr std::array<GravityPreset, 6> gravityPresets{{
    {"Zero Gravity", glm::dvec3{0, 0, 0}},
    {"5G (Light Gravity)", glm::dvec3{2, 0, 0}},
    {"10G (Normal Gravity)", glm::dvec3{10, 0, 0}},
    {"20G (Heavy Gravity)", glm::dvec3{20, 0, 0}},
    {"Queer Gravity (Random)", glm::dvec3{-1, -0.5, 0}},
    {"Standard Level", std::nullopt},
}};
inline constexpr RonGravity queerGravity = gravityPresets[4].ron;

/// A level from either format. Texts are UTF-8.
struct Level {
  std::uint32_t number = 0;
  std::optional<std::string> description;
  std::optional<std::string> author;
  RonGravity gravity;
  int multiplier = 1; // only a MAP level can start above 1
  Bricks bricks;

  bool operator==(const Level&) const = default;
};

/// How the original converter describes a level: "YAAC - NAME - GRAVITY".
[[nodiscard]] std::string convertedDescription(std::string_view name, const GravityPreset& gravity);
/// The NAME in a converter's description, or else the description's first line that is not blank.
/// May be empty.
[[nodiscard]] std::string titleOf(const Level& level);

/// `text` with each Markdown link, `[name](address)`, replaced by its name.
[[nodiscard]] std::string withoutLinks(std::string text);

} // namespace adjoin::retro::breakout
