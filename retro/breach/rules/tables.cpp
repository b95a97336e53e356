#include "retro/breach/rules/tables.hpp"

#include <vector>

namespace adjoin::retro::breach {
namespace {

constexpr int impassable = 0;
constexpr bool fragile = true;
constexpr bool sturdy = false;
constexpr bool opaque = true;

struct TerrainRow {
  int first;
  int last;
  TerrainRule rule;
};

constexpr TerrainRule blank{"blank", impassable, sturdy};

constexpr auto terrainRows = std::to_array<TerrainRow>({
    {0, 0, {"floor", 2, fragile}},
    {1, 2, {"thin door", impassable, fragile, opaque}},
    {3, 4, {"heavy door", impassable, sturdy, opaque}},
    {5, 5, {"rubble", 2, sturdy}},
    {6, 8, {"dirt", 2, sturdy}},
    {9, 10, {"sparse trees", 2, fragile}},
    {11, 12, {"trees", 3, fragile}},
    {13, 13, {"big trees", 4, fragile}},
    {14, 15, {"dense trees", 5, fragile}},
    {16, 16, {"water", impassable, sturdy}},
    {17, 17, {"shallow water", 4, sturdy}}, // as on the Amiga; the port's rules forbid it
    {18, 25, {"coast", 3, sturdy}},
    {26, 28, {"fuel tank", impassable, fragile, opaque}},
    {29, 29, {"entry square", 2, sturdy}},
    {30, 30, {"exit square", 2, sturdy}},
    {31, 31, {"occupation square", 2, sturdy}},
    {32, 32, {"lift down", 4, sturdy}},
    {33, 33, {"lift up", 4, sturdy}},
    {34, 34, {"rapids", impassable, sturdy}},
    {35, 35, {"highland", 2, sturdy}},
    {36, 39, {"slope", 4, sturdy}},
    {40, 40, {"worker", 4, fragile}},
    {41, 50, {"furniture", 3, fragile}},
    {51, 52, {"open thin door", 4, fragile}},
    {53, 54, {"open heavy door", 4, sturdy}},
    {127, 127, blank},
    {128, 143, {"heavy wall", impassable, sturdy, opaque}},
    {144, 159, {"medium wall", impassable, sturdy, opaque}},
    {160, 175, {"thin wall", impassable, fragile, opaque}},
    {176, 191, {"pipe", impassable, sturdy, opaque}}, // a guess: the port's blast table ends sooner
    {192, 195, {"heavy slanting wall", 2, sturdy}},
    {196, 199, {"thin slanting wall", 2, fragile}},
    {200, 201, {"heavy wall", impassable, sturdy, opaque}},
    {202, 203, {"thin wall", impassable, fragile, opaque}},
});

constexpr auto terrainByTile = [] {
  std::array<TerrainRule, 256> table{};
  table.fill(blank);
  for (const auto& row : terrainRows) {
    for (int tile = row.first; tile <= row.last; ++tile) table.at(tile) = row.rule;
  }
  return table;
}();

constexpr std::string_view useless = "Does nothing";
constexpr bool usedUp = true;

constexpr auto items = std::to_array<ItemRule>({
    {"data pack", "data-pack", "Lost with its carrier"},
    {"hostage", "hostage", "Dies with whoever carries him"},
    {"launcher", "launcher", "Lets its carrier fire rockets"},
    {"shield", "shield", "Halves damage to its carrier"},
    {"grav shoes", "grav-shoes", "Float for this round: 1 MP a step, even on water", Usage::Self,
     15},
    // The port means it to do 60, but passes the wrong constant.
    {"neutron bomb", "neutron-bomb", "Up to 20 damage over 3 x 3, to figures only", Usage::Thrown,
     8, 20, 0, usedUp},
    {"camo suit", "camo-suit", useless},
    {"laser pistol", "pistol", "Up to 20 damage for 1 ammo", Usage::Gun, 4, 20, 1},
    {"laser rifle", "rifle", "Up to 50 damage for 3 ammo", Usage::Gun, 6, 50, 3},
    {"stun pistol", "stun-pistol", useless},
    {"crack unit", "crack-unit", useless},
    {"detector", "detector", "Its carrier's map shows every figure"},
    {"medkit", "medkit", "Restores 60 health", Usage::Self, 8, 0, 0, usedUp},
    {"ammo pack", "ammo-pack", "Adds 15 ammo", Usage::Self, 5, 0, 0, usedUp},
    {"proximity charge", "proximity-charge", useless},
    {"tablet", "tablet", "Adds 30 MP", Usage::Self, 0, 0, 0, usedUp},
    {"foxhole maker", "foxhole-maker", useless},
    {"rocket", "rocket", "Flies straight, then bursts as a grenade", Usage::Rocket, 15, 70, 0,
     usedUp},
    {"grenade", "grenade", "Up to 70 damage over 3 x 3; wrecks walls and items", Usage::Thrown, 8,
     70, 0, usedUp},
    {"remote charge", "remote-charge", useless},
    {"second remote charge", "remote-charge-2", useless},
    {"smoke bomb", "smoke-bomb", "Smoke over 3 x 3, which blinds only commandos", Usage::Thrown, 8,
     0, 0, usedUp},
});

constexpr auto enemies = std::to_array<EnemyRule>({
    {"marauder", 20, 9, 4, 50, 6},
    {"beast", 15, 5, 1, 20, 8},
    {"alien", 15, 5, 1, 20, 8},
    {"terradon", 25, 5, 1, 10, 10},
    {"gun", 12, 2, 2, 50, 6}, // it notices only what it can reach, so it never moves
    {"wadgel", 20, 5, 1, 10, 8},
    {"tank", 20, 5, 1, 10, 8},
    {"robot", 15, 5, 1, 20, 8},
    {"biped", 20, 5, 1, 10, 8},
});

} // namespace

const TerrainRule& terrainRule(Tile tile) { return terrainByTile.at(numberOf(tile)); }

std::span<const Tile> knownTiles() {
  static const auto tiles = [] {
    std::vector<Tile> found;
    for (const auto& row : terrainRows) {
      for (int number = row.first; number <= row.last; ++number) {
        const auto tile = static_cast<Tile>(number);
        if (tile == withoutJoins(tile)) found.push_back(tile);
      }
    }
    return found;
  }();
  return tiles;
}

bool isBlank(Tile tile) {
  return tile > Tile::OpenHeavyDoorNorthSouth && !isWall(tile) && !isSlant(tile);
}

Tile toggledDoor(Tile door) {
  constexpr int gap = numberOf(Tile::OpenThinDoorEastWest) - numberOf(Tile::ThinDoorEastWest);
  return static_cast<Tile>(numberOf(door) + (isClosedDoor(door) ? gap : -gap));
}

std::span<const ItemRule> itemRules() { return items; }

const ItemRule& itemRule(Kind item) { return items.at(numberOf(item)); }

const EnemyRule& enemyRule(Kind enemy) {
  return enemies.at(numberOf(enemy) - numberOf(Kind::Marauder));
}

std::string_view nameOf(Kind kind) {
  if (isItem(kind)) return itemRule(kind).name;
  if (isEnemy(kind)) return enemyRule(kind).name;
  return kind == Kind::Commando ? "commando" : "unknown";
}

} // namespace adjoin::retro::breach
