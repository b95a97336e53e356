#pragma once

#include "retro/breach/rules/tables.hpp"

#include <vector>

namespace adjoin::retro::breach {

/// Full adds what the port left out: transporters, the time limit, line of sight and wading.
enum class Rules : std::uint8_t { Full, Port };
inline constexpr std::array<std::string_view, 2> rulesNames{"full", "port"};

enum class Facing : std::uint8_t {
  North,
  NorthEast,
  East,
  SouthEast,
  South,
  SouthWest,
  West,
  NorthWest,
};

enum class Presence : std::uint8_t { Waiting, Present, BeamedOut, Dead };

struct Figure {
  Kind kind = Kind::Commando;
  Presence presence = Presence::Waiting;
  Cell cell;
  Facing facing = Facing::South;
  int health = 0;
  int movePoints = 0;
  int ammo = 0;
  int attacksMade = 0; // a marauder's first two are special
  bool floating = false;

  [[nodiscard]] bool isPresent() const { return presence == Presence::Present; }
  /// Alive, and has not beamed out.
  [[nodiscard]] bool available() const {
    return presence == Presence::Waiting || presence == Presence::Present;
  }
  bool operator==(const Figure&) const = default;
};
using FigureIndex = Index<Figure>;
inline constexpr FigureIndex leader{0};

struct Item {
  Kind kind = Kind::DataPack;
  FigureIndex carrier; // none while the item is on the ground at `cell`
  Cell cell;
  bool gone = false; // used up or destroyed

  [[nodiscard]] bool onGround() const { return !gone && !carrier; }
  bool operator==(const Item&) const = default;
};
using ItemIndex = Index<Item>;

struct Smoke {
  Cell cell;
  bool aged = false;
  bool operator==(const Smoke&) const = default;
};

/// The port's random number generator, which is used only for damage.
struct DamageRng {
  std::uint32_t state = 0xAABACADA;

  /// From 0 to 127.
  int roll();
  /// From just over half of `maximum` up to `maximum`.
  int damage(int maximum);
  bool operator==(const DamageRng&) const = default;
};

enum class Verdict : std::uint8_t {
  Undecided,
  Won,
  HostageKilled,
  PackDestroyed,
  TooFewToOccupy,
  NobodyRemains,
  LeaderDead,
  OutOfTime,
  Aborted,
};

/// The whole mutable state of a mission. A copy is a snapshot.
struct Battle {
  Terrain terrain;
  Victory victory;
  std::vector<Link> links;
  Cell entry;
  IndexedVector<FigureIndex, Figure> figures; // the leader, the other commandos, then the enemies
  std::size_t squadSize = 0;
  IndexedVector<ItemIndex, Item> items;
  std::vector<Smoke> smoke;
  DamageRng rng;
  Rules rules = Rules::Full;
  bool begun = false; // an order has been given, so `rules` cannot change
  bool waded = false; // someone has stood in shallow water without grav shoes
  int round = 1;
  FigureIndex selected; // on the map, except in the enemies' turn; none when nobody can be
  FigureIndex acting;   // the enemy whose turn it is; none in the player's
  Verdict verdict = Verdict::Undecided;

  [[nodiscard]] std::span<const Figure> squad() const {
    return std::span{figures}.first(squadSize);
  }
  [[nodiscard]] std::span<const Figure> enemies() const {
    return std::span{figures}.subspan(squadSize);
  }
  [[nodiscard]] bool isCommando(FigureIndex who) const { return who.isBelow(squadSize); }
  [[nodiscard]] bool over() const { return verdict != Verdict::Undecided; }
  /// Whether a commando is selected, and may act.
  [[nodiscard]] bool takesOrders() const { return selected && !acting && !over(); }

  /// The selected commando's cell, or the entry when none is selected.
  [[nodiscard]] Cell selectedCell() const { return selected ? figures[selected].cell : entry; }
  /// The living figure on `cell`, or none.
  [[nodiscard]] FigureIndex figureAt(Cell cell) const;
  /// The MP to enter `cell` on foot under these rules, or 0 when nobody can.
  [[nodiscard]] int costOf(Cell cell) const;
  /// Puts a figure on `cell`.
  void place(Figure& figure, Cell cell);
  /// Passable, with no living figure on it.
  [[nodiscard]] bool isFree(Cell cell) const;
  [[nodiscard]] ItemIndex itemAt(Cell cell, std::optional<Kind> kind = {}) const;
  [[nodiscard]] ItemIndex carried(FigureIndex who, Kind kind) const;
  [[nodiscard]] int countCarried(FigureIndex who, Kind kind) const;
  [[nodiscard]] bool smokeAt(Cell cell) const;
  /// The destination of a transporter on `cell`, if the rules have transporters.
  [[nodiscard]] std::optional<Cell> transporterTarget(Cell cell) const;
  /// Nothing under the port's rules, or when the level has no limit.
  [[nodiscard]] std::optional<int> secondsLeft() const;
  /// A commando's name, such as "Nichols", or an enemy's kind, such as "marauder".
  [[nodiscard]] std::string nameOf(FigureIndex who) const;

  bool operator==(const Battle&) const = default;
};

/// Skips records of unknown kinds, off the map or with a missing carrier. The squad enters at
/// `entry`, or else the entry square, or else the first passable cell.
[[nodiscard]] Battle startBattle(const Level& level, std::optional<Cell> entry = {});

/// The Chebyshev distance in cells, ignoring floors.
[[nodiscard]] int distance(Cell a, Cell b);
/// The neighbour of `from` in the direction of `to`.
[[nodiscard]] Cell stepTowards(Cell from, Cell to);
/// Turns `figure` towards `target`, unless it stands on that cell.
void face(Figure& figure, Cell target);
/// The 3 x 3 cells round `centre`, in rows. Some may be off the map.
[[nodiscard]] std::array<Cell, 9> cellsAround(Cell centre);

enum class EventType : std::uint8_t {
  Step,
  Enter,
  Leave,
  Transport,
  UseLift,
  Door,
  Take,
  Drop,
  Use,
  Shoot,
  Strike,
  Throw,
  Launch,
  Blast,
  Flash, // of a neutron bomb
  SmokeBurst,
  Hurt,
  Die,
  Drown,
  Destroy, // an item
  NewRound,
};

/// An event for the display. The rules never read events.
struct BattleEvent {
  EventType type = EventType::Step;
  FigureIndex who;
  Cell from;
  Cell to;
  Kind item = Kind::DataPack;
  int amount = 0; // of damage, or the round's number
};
using BattleEvents = std::vector<BattleEvent>;

} // namespace adjoin::retro::breach
