#pragma once

#include "formats/core/strong_types.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace adjoin {

using EventBits = Bits<struct EventTag>;
using EntityBits = Bits<struct EntityTag>;

/// On a wall's mirror the same event arrives doubled.
namespace events {
inline constexpr EventBits crossFront{1};
inline constexpr EventBits crossBack{2};
inline constexpr EventBits enter{4};
inline constexpr EventBits leave{8};
inline constexpr EventBits nudge{16};
inline constexpr EventBits nudgeBack{32};
inline constexpr EventBits explosion{64};
inline constexpr EventBits shot{256};
inline constexpr EventBits shotBack{512};
inline constexpr EventBits land{512};
inline constexpr EventBits animation{8192};
inline constexpr EventBits prop{16384};
inline constexpr EventBits blast{32768};
inline constexpr EventBits passesKeys{1U << 31};
} // namespace events

[[nodiscard]] constexpr EventBits onMirror(EventBits event) { return {event.raw * 2}; }

struct NamedEvent {
  std::string_view name;
  EventBits bits;
};

/// Of two names for one bit, the first is the one shown.
[[nodiscard]] std::span<const NamedEvent> namedEvents();
/// "48 (nudge, nudge_back)".
[[nodiscard]] std::string describe(EventBits event);

/// Who sets off an event.
enum class Actor : std::uint8_t { Nobody, Player, Projectile, Enemy };
inline constexpr std::array<std::string_view, 4> actorNames{"nobody", "player", "projectile",
                                                            "enemy"};

/// An Outlaws USE_ID, or one of Dark Forces' keys and goal items.
enum class ItemId : std::int32_t {
  Red = -1,
  Yellow = -2,
  Blue = -3,
  Plans = -4,
  Phrik = -5,
  Nava = -6,
  DataTape = -7,
  DarkTrooperWeapon = -8,
  Gear = -9,
  Item10 = -10, // only The Force Engine has this goal item
};
inline constexpr std::array<std::string_view, 10> itemNames{
    "red", "yellow", "blue", "plans", "phrik", "nava", "datatape", "dt_weapon", "pile", "item10"};

[[nodiscard]] constexpr bool isGoalItem(ItemId item) { return item < ItemId::Blue; }
[[nodiscard]] std::optional<ItemId> itemNamed(std::string_view word);
[[nodiscard]] std::string describe(ItemId item);

enum class MessageKind : std::uint8_t {
  Trigger,
  NextStop,
  PrevStop,
  GotoStop,
  MasterOn,
  MasterOff,
  SetBits,
  ClearBits,
  Done,
  Wakeup,
  Complete,
  Lights,
  UserMessage,
  EndLevel,
  SpawnLevel,
  TriggerMovie,
  Camera, // only The Force Engine has this message
};
inline constexpr std::array<std::string_view, 17> messageNames{
    "M_TRIGGER", "NEXT_STOP",  "PREV_STOP",   "GOTO_STOP",     "MASTER_ON", "MASTER_OFF",
    "SET_BITS",  "CLEAR_BITS", "DONE",        "WAKEUP",        "COMPLETE",  "LIGHTS",
    "USER_MSG",  "END_LEVEL",  "SPAWN_LEVEL", "TRIGGER_MOVIE", "CAMERA"};

/// Takes Outlaws' TRIGGER for M_TRIGGER too.
[[nodiscard]] std::optional<MessageKind> messageNamed(std::string_view word);

struct MessageTraits {
  enum class Games : std::uint8_t { Both, DarkForces, Outlaws };

  Games games = Games::Both;
  std::size_t numbers = 0; // after the name. Where there are none, a number is the event.
  bool takesName = false;  // of a level or a movie, in place of an event
  bool forElevators = false;
  bool choosesStop = false;
  bool changesFlags = false;
  bool forSystem = false; // it acts on the whole level, whoever receives it
};
[[nodiscard]] MessageTraits traitsOf(MessageKind kind);

struct Message {
  MessageKind kind = MessageKind::Trigger;
  EventBits event;
  std::int32_t number = 0; // the stop, flag word, goal or text
  std::uint32_t bits = 0;  // of SET_BITS and CLEAR_BITS

  bool operator==(const Message&) const = default;
};

/// As a script writes it: "GOTO_STOP 2".
[[nodiscard]] std::string describe(const Message& message);

} // namespace adjoin
