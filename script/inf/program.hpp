#pragma once

#include "formats/text/message_texts.hpp"
#include "script/address.hpp"
#include "script/message.hpp"
#include "script/time.hpp"

#include <map>
#include <memory>
#include <variant>

/// An INF file with its names resolved. It holds no run-time state. Every `line` is in `file`, and
/// is 0 for what a level's flags imply.
namespace adjoin {

struct ElevatorDef;
struct TriggerDef;
struct TeleporterDef;
struct Stop;
class InfSyntax;

using ElevatorIndex = Index<ElevatorDef>;
using TriggerIndex = Index<TriggerDef>;
using TeleporterIndex = Index<TeleporterDef>;
using StopIndex = Index<Stop>;

/// What an elevator's value drives.
enum class Drive : std::uint8_t {
  Floor,
  Ceiling,
  FloorAndCeiling,
  SecondAltitude,
  Slide,
  Spin,
  ScrollWalls,
  ScrollFloor,
  ScrollCeiling,
  Light,
  WallLight,
  VelocityX,
  VelocityY,
  VelocityZ,
  FloorSlope,
  CeilingSlope,
  Friction,
};

/// What a drive does to the shape of its sectors.
enum class Reshapes : std::uint8_t { Nothing, Height, SecondAltitude, Walls };

[[nodiscard]] constexpr Reshapes reshapes(Drive drive) {
  using enum Drive;
  // clang-format off
  switch (drive) {
  case Floor: case Ceiling: case FloorAndCeiling: return Reshapes::Height;
  case SecondAltitude: return Reshapes::SecondAltitude;
  case Slide: case Spin: return Reshapes::Walls;
  case ScrollWalls: case ScrollFloor: case ScrollCeiling: case Light: case WallLight:
  case VelocityX: case VelocityY: case VelocityZ: case FloorSlope: case CeilingSlope:
  case Friction: break;
  }
  // clang-format on
  return Reshapes::Nothing;
}
[[nodiscard]] constexpr bool isHeight(Drive drive) { return reshapes(drive) == Reshapes::Height; }
[[nodiscard]] constexpr bool isMorph(Drive drive) { return reshapes(drive) == Reshapes::Walls; }
[[nodiscard]] constexpr bool scrollsFlat(Drive drive) {
  return drive == Drive::ScrollFloor || drive == Drive::ScrollCeiling;
}
/// Whether a drive changes only light or textures. One that scrolls a flat may still carry the
/// player.
[[nodiscard]] constexpr bool isVisual(Drive drive) {
  return drive == Drive::Light || drive == Drive::WallLight || drive == Drive::ScrollWalls ||
         scrollsFlat(drive);
}

/// What M_TRIGGER does to an elevator.
enum class TriggerMode : std::uint8_t { Continue, Last, Advance };

/// Dark Forces' FLAGS: what an elevator carries sideways.
using CarryBits = Bits<struct CarryTag>;
namespace carries {
inline constexpr CarryBits floor{1};
inline constexpr CarryBits secondAltitude{2};
inline constexpr CarryBits ceiling{4};
inline constexpr CarryBits flagDoor{8}; // not carrying, but the game keeps it in the same word
} // namespace carries

/// Heights depend on where earlier elevators jumped at load, so they are worked out at start-up.
struct StopValue {
  enum class Base : std::uint8_t {
    Zero,
    Floor,
    Ceiling,
    MidHeight,
    LowestNeighbour, // these two swap when the sector is level with its highest neighbour
    HighestNeighbour,
  };
  double offset = 0;
  Base base = Base::Zero;
  SectorIndex sector; // whose heights `base` means
  double scale = 1;   // of the base
};

struct Wait {
  enum class Kind : std::uint8_t { Timed, None, Hold, Terminate, Complete };
  Kind kind = Kind::None;
  Ticks length;

  [[nodiscard]] bool endsByItself() const { return kind == Kind::Timed || kind == Kind::None; }
  /// Whether arriving at the stop removes the elevator, before the stop's actions.
  [[nodiscard]] bool isFinal() const { return kind == Kind::Terminate || kind == Kind::Complete; }
};

struct Send {
  Address to;
  Message message;
  std::uint32_t line = 0;
};

struct Stop {
  StopValue value;
  Wait wait;
  std::uint32_t line = 0;
  std::vector<Send> sends;
  std::vector<std::pair<WallRef, WallRef>> adjoins;
  std::optional<TextureIndex> floorTexture;
  std::optional<TextureIndex> ceilingTexture;
  std::string page;
  bool callsScript = false; // a function of The Force Engine's level script, which is not run
};

/// Outlaws' OBJECT and OBJECT_EXCLUDE.
struct ItemRule {
  using Rules = Bits<ItemRule>;
  static constexpr Rules required{65536};
  static constexpr Rules endsOnUse{131072};
  static constexpr Rules flipsOnUse{262144};
  static constexpr Rules consumes{524288};

  ItemId item{};
  Rules rules;
  bool carryingCounts = false;
};

/// What elevators and triggers share: where they listen, and to what.
struct Listening {
  Address address;
  EventBits events;
  EntityBits entities;
  bool enabled = true;
  std::optional<ItemRule> lock;
  std::optional<ItemRule> exclusion;
  std::uint32_t line = 0;
  std::uint32_t lastLine = 0;

  /// The item that the lock needs from the start, if any.
  [[nodiscard]] std::optional<ItemId> requiredItem() const {
    return lock && lock->rules.has(ItemRule::required) ? std::optional{lock->item} : std::nullopt;
  }
};

struct Slave {
  SectorIndex sector;
  double extraTurn = 0; // degrees
};

struct ElevatorSounds {
  std::string start;
  std::string loop;
  std::string stop;
};

struct ElevatorDef {
  Drive drive = Drive::Floor;
  TriggerMode mode = TriggerMode::Continue;
  SectorIndex sector;
  double speed = 0;              // a second; 0 jumps
  MapPoint directionOrCentre{0}; // ANGLE and CENTER share one slot in the games
  std::vector<Slave> slaves;
  IndexedVector<StopIndex, Stop> stops;
  CarryBits carries;
  std::optional<ItemId> key;
  ElevatorSounds sounds;
  Listening listening;
  std::string_view className;
};

/// Visits an elevator's own sector and then `slaves`, each as a Slave.
void forEachDriven(const ElevatorDef& elevator, std::span<const Slave> slaves, const auto& visit) {
  visit(Slave{elevator.sector});
  for (const Slave slave : slaves) visit(slave);
}

[[nodiscard]] inline std::vector<SectorIndex> drivenSectors(const ElevatorDef& elevator) {
  std::vector<SectorIndex> sectors;
  forEachDriven(elevator, elevator.slaves, [&](Slave at) { sectors.push_back(at.sector); });
  return sectors;
}

enum class TriggerKind : std::uint8_t { Standard, Switch1, Single, Toggle, Glass };
inline constexpr std::array<std::string_view, 5> triggerKindNames{"STANDARD", "SWITCH1", "SINGLE",
                                                                  "TOGGLE", "glass"};

struct Client {
  Send send;
  EventBits mask = EventBits::all();
};

struct TriggerDef {
  TriggerKind kind = TriggerKind::Standard;
  Listening listening;
  std::vector<Client> clients;
  std::vector<Send> toSystem; // Outlaws' messages that need no client
  std::string sound;
  std::optional<TextId> text;
  int signFrames = 0; // Dark Forces: of the animated sign that this switch owns
};

struct TeleporterDef {
  bool isChute = false;
  SectorIndex sector;
  SectorIndex target;
  glm::dvec3 destination{0};
  double yaw = 0;
  std::uint32_t line = 0;
};

using Listener = std::variant<ElevatorIndex, TriggerIndex, TeleporterIndex>;

/// One thing that happens while the game reads the script: the stops declared so far get their
/// values, and the elevator may jump to one of them, with the slaves declared so far.
struct StartUpStep {
  ElevatorIndex elevator;
  std::size_t stopCount = 0;
  std::size_t slaveCount = 0;
  StopIndex jumpTo;
  bool beforeObjects = false; // flag doors shut while the geometry loads
};

struct InfProgram {
  std::string file;
  std::shared_ptr<const InfSyntax> syntax; // of an empty text when the level has no script
  IndexedVector<ElevatorIndex, ElevatorDef> elevators;
  IndexedVector<TriggerIndex, TriggerDef> triggers;
  IndexedVector<TeleporterIndex, TeleporterDef> teleporters;
  std::map<Address, std::vector<Listener>> listeners; // each in the order they were made
  std::vector<StartUpStep> startUp;

  /// The script as it was when it was read.
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] std::span<const Listener> listenersAt(Address address) const {
    const auto found = listeners.find(address);
    return found == listeners.end() ? std::span<const Listener>{} : found->second;
  }
};

} // namespace adjoin
