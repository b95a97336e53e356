#pragma once

#include "retro/lemmings/files/level.hpp"
#include "retro/lemmings/rules/terrain.hpp"

#include <bitset>

namespace adjoin::retro::lemmings {

/// Game time. Everything happens on a multiple of 20 ms.
using SimTime = std::chrono::duration<std::int64_t, std::ratio<1, 50>>;

inline constexpr SimTime stepLength{4};

enum class State : std::uint8_t {
  Walk,
  Fall,
  Open,
  Float,
  Climb,
  Hoist,
  Block,
  Build,
  Shrug,
  Bash,
  Mine,
  Dig,
  OhNo,
  Exit,
  Splat,
  Drown,
  Burn,
  Jump,
};
inline constexpr std::size_t stateCount = 18;

struct StateInfo {
  std::string_view name;
  int frames;
  bool isFinal = false; // a lemming in a final state takes no more skills
};

inline constexpr std::array<StateInfo, stateCount> stateInfos{{{"walk", 8},
                                                               {"fall", 4},
                                                               {"open", 6},
                                                               {"float", 8},
                                                               {"climb", 8},
                                                               {"hoist", 8},
                                                               {"block", 16},
                                                               {"build", 16},
                                                               {"shrug", 8},
                                                               {"bash", 32},
                                                               {"mine", 24},
                                                               {"dig", 16},
                                                               {"ohno", 16, true},
                                                               {"exit", 8, true},
                                                               {"splat", 16, true},
                                                               {"drown", 16, true},
                                                               {"burn", 14, true},
                                                               {"jump", 3}}};

[[nodiscard]] constexpr const StateInfo& infoOf(State state) {
  return stateInfos[static_cast<std::size_t>(state)];
}
[[nodiscard]] constexpr bool isFinal(State state) { return infoOf(state).isFinal; }

enum class Fate : std::uint8_t { Saved, Splat, Drown, Burn, Trap, Blast, Abyss };
inline constexpr std::array<std::string_view, 7> fateNames{"saved", "splat", "drown", "burn",
                                                           "trap",  "blast", "abyss"};

struct Lemming;
/// Lemmings are numbered from 0, in order of release.
using LemmingNumber = Index<Lemming>;

/// A blocker marks this many rows on each side.
inline constexpr int markedRows = 14;

struct Lemming {
  LemmingNumber number;
  SimTime nextStep{0};
  Point at{0}; // the top left of its box
  Facing facing = Facing::Right;
  State state = State::Fall;
  int frame = -1; // the animation frame that the next step uses
  int count = 0;  // cells fallen, or steps laid
  int fuse = 0;   // timer ticks until the explosion; 0 when not a bomber
  bool isClimber = false;
  bool isFloater = false;
  bool isGone = false;
  /// Which marks this lemming set as a blocker: the rows on its left, then the rows on its right.
  std::bitset<std::size_t{2} * markedRows> marks;

  void enter(State next) {
    state = next;
    count = 0;
    frame = -1;
  }
};

/// When, where and how a lemming left the level.
struct Departure {
  LemmingNumber number;
  SimTime time{0};
  Fate fate = Fate::Saved;
  Point at{0};
};

} // namespace adjoin::retro::lemmings
