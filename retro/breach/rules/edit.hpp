#pragma once

#include "retro/breach/files/level.hpp"

#include <span>

/// The changes that the editor makes. Each leaves every other byte of the level as it was. One that
/// cannot be made throws InputError, having changed nothing. Cells are on the map.
namespace adjoin::breach::edit {

/// With no diagonal steps, so that nobody can slip through a wall drawn along it.
[[nodiscard]] std::vector<Cell> lineBetween(Cell from, Cell to);
enum class Inside : bool { Empty, Filled };
[[nodiscard]] std::vector<Cell> boxBetween(Cell corner, Cell opposite, Inside inside);
/// The cells of the same tile, or the same family of wall, that `start` is connected to.
[[nodiscard]] std::vector<Cell> areaAround(const Terrain& terrain, Cell start);

/// Walls join and doors turn to fit. A level has one entry square, so painting that moves it.
void paint(Level& level, std::span<const Cell> cells, Tile tile);

/// The enemy there, or else the item on top. None when the cell is empty.
[[nodiscard]] RecordIndex recordAt(const Level& level, Cell cell);
/// An enemy replaces the enemy on that cell, and an item the items.
void place(Level& level, Cell cell, Kind kind);
/// Refuses to put an enemy on another.
void move(Level& level, RecordIndex record, Cell to);
/// What a figure carries goes with it.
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

/// A small mission that can be played at once: a field, an entry, an exit, and nine with rifles.
[[nodiscard]] Level newLevel();

} // namespace adjoin::breach::edit
