#pragma once

#include "retro/breach/files/level.hpp"

#include <span>

/// The port's statistics for terrain, items and enemies. MP are movement points.
namespace adjoin::retro::breach {

struct TerrainRule {
  std::string_view name;
  int cost = 0; // MP to enter, or 0 when nobody can
  bool blastable = false;
  bool blocksSight = false; // a guess: nothing does in the port

  [[nodiscard]] bool passable() const { return cost > 0; }
};

/// A tile that the port does not define acts as Blank, which is a guess.
[[nodiscard]] const TerrainRule& terrainRule(Tile tile);
/// Every tile that the port defines, in ascending order, with each wall once and without joins.
[[nodiscard]] std::span<const Tile> knownTiles();
/// Whether `tile` is Blank, or an undefined tile that acts as Blank.
[[nodiscard]] bool isBlank(Tile tile);
/// The open door for a closed one, and the other way round.
[[nodiscard]] Tile toggledDoor(Tile door);

enum class Usage : std::uint8_t {
  None,   // it works by being carried, or not at all
  Self,   // needs no target
  Gun,    // hits one cell
  Thrown, // covers 3 x 3 cells
  Rocket, // aimed at a neighbouring cell, and flies on
};

struct ItemRule {
  std::string_view name;
  std::string_view word; // in commands
  std::string_view help;
  Usage usage = Usage::None;
  int cost = 0;
  int damage = 0; // at most
  int ammo = 0;   // per shot
  bool usedUp = false;
};

/// Indexed by the item's Kind.
[[nodiscard]] std::span<const ItemRule> itemRules();
[[nodiscard]] const ItemRule& itemRule(Kind item);

struct EnemyRule {
  std::string_view name;
  int movePoints = 0;
  int noticeRange = 0; // distances, in cells
  int attackRange = 0;
  int damage = 0; // at most; for a marauder, that of his rifle
  int attackCost = 0;
};

[[nodiscard]] const EnemyRule& enemyRule(Kind enemy);

/// A kind's name in lower case: "grenade", "commando", "marauder" or "unknown".
[[nodiscard]] std::string_view nameOf(Kind kind);

inline constexpr int commandoHealth = 99;
inline constexpr int commandoAmmo = 20;
inline constexpr int commandoMovePoints = 50;
inline constexpr int enemyHealth = 49;
inline constexpr int doorCost = 5;
inline constexpr int liftCost = 6;
/// How far a weapon can be aimed.
inline constexpr int aimColumns = 6;
inline constexpr int aimRows = 4;
inline constexpr int secondsPerRound = 30;

} // namespace adjoin::retro::breach
