#pragma once

#include "retro/breach/files/level.hpp"

#include <span>

/// The editor's operations. Each leaves every other byte of the level unchanged. An operation that
/// fails throws InputError and changes nothing. Cells must be on the map.
namespace adjoin::retro::breach::edit {

/// The cells of a line with no diagonal steps, so that nobody can slip through a wall along it.
[[nodiscard]] std::vector<Cell> lineBetween(Cell from, Cell to);
enum class Inside : bool { Empty, Filled };
[[nodiscard]] std::vector<Cell> boxBetween(Cell corner, Cell opposite, Inside inside);
/// The cells of the same tile, or the same family of wall, that `start` is connected to.
[[nodiscard]] std::vector<Cell> areaAround(const Terrain& terrain, Cell start);

/// Joins walls and turns doors to fit. A level has one entry square, so painting Entry moves it.
void paint(Level& level, std::span<const Cell> cells, Tile tile);

/// The enemy on `cell`, or else the topmost item. None when the cell is empty.
[[nodiscard]] RecordIndex recordAt(const Level& level, Cell cell);
/// A new enemy replaces any enemy on `cell`, and a new item replaces any items there.
void place(Level& level, Cell cell, Kind kind);
/// Refuses to put an enemy on another.
void move(Level& level, RecordIndex record, Cell to);
/// Removing a figure also removes the items that it carries.
void remove(Level& level, RecordIndex record);
/// Removes what `recordAt` finds, or else the transporter that starts there. False without either.
bool clear(Level& level, Cell cell);

inline constexpr std::size_t maxCommandos = 9;
[[nodiscard]] std::vector<RecordIndex> commandos(const Level& level);
void addCommando(Level& level);
[[nodiscard]] std::vector<RecordIndex> carriedBy(const Level& level, RecordIndex figure);
void give(Level& level, RecordIndex figure, Kind item);

/// Adds a transporter, in place of any that starts on the same cell.
void link(Level& level, Cell from, Cell to);

/// A small playable mission: open ground, an entry, an exit, and nine commandos with rifles.
[[nodiscard]] Level newLevel();

} // namespace adjoin::retro::breach::edit
