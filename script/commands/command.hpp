#pragma once

#include "formats/level/placed_object.hpp"
#include "script/commands/pose.hpp"
#include "script/message.hpp"
#include "script/time.hpp"

#include <algorithm>
#include <variant>

/// The command language. Targets stay text until they run, so that a recording can be replayed on
/// a level that has since been edited.
namespace adjoin {

namespace commands {

struct Send {
  Message message;
  std::string target;
};

struct Event {
  EventBits event;
  std::string target;
  Actor actor = Actor::Nobody;
  std::optional<ItemId> item;
};

struct Give {
  ItemId item{};
};

/// Puts the player's eye at a pose, given in the level file's coordinates.
struct Goto {
  Pose pose;
};

/// What the player holds down until the next Walk.
struct Walk {
  double forward = 0; // from -1 to 1; more counts as 1
  double strafe = 0;  // the same, positive to the right
  bool run = false;
  bool crouch = false;
  bool jump = false;
  std::optional<double> yaw; // absolute; nothing leaves the angle as it is
  std::optional<double> pitch;

  /// With the amounts and the pitch brought into range.
  [[nodiscard]] Walk limited() const {
    Walk walk = *this;
    walk.forward = std::clamp(forward, -1.0, 1.0) + 0.0; // -0 is written as 0, so it must act as 0
    walk.strafe = std::clamp(strafe, -1.0, 1.0) + 0.0;
    if (pitch) walk.pitch = std::clamp(*pitch, -steepestPitch, steepestPitch);
    return walk;
  }
  bool operator==(const Walk&) const = default;
};

struct Use {
  std::optional<ItemId> item;
};

struct Shoot {};

struct Explode {
  std::optional<glm::dvec3> place; // in the level file's coordinates; else where the player aims
};

/// A line in a 2D game's own words, which only that game can read.
struct Move {
  std::string line;
};

} // namespace commands

/// Something that acts on the world.
using Command =
    std::variant<commands::Send, commands::Event, commands::Give, commands::Goto, commands::Walk,
                 commands::Use, commands::Shoot, commands::Explode, commands::Move>;

namespace statements {

struct Open {
  std::vector<std::string> paths;
  std::string level;
  bool withObjects = true;
  Difficulty difficulty = Difficulty::Medium;
};

struct At {
  GameTime time;
};

struct Wait {
  GameTime length;
};

struct Expect {
  std::string target; // empty for the level's own properties
  std::string property;
  std::vector<std::string> values; // one, or those between brackets
  double tolerance = 0.01;
};

} // namespace statements

/// One line of a scenario or of the console.
using Statement =
    std::variant<statements::Open, statements::At, statements::Wait, statements::Expect, Command>;

inline constexpr std::array<std::string_view, 3> difficultyNames{"easy", "medium", "hard"};

/// A 2D game's verbs, which take the place of a level's. Empty for a level.
using GameVerbs = std::span<const std::string_view>;

/// Nothing for a blank line or a comment. Throws CommandError.
[[nodiscard]] std::optional<Statement> parseStatement(std::string_view line, GameVerbs game = {});
/// The words that a statement can start with.
[[nodiscard]] std::vector<std::string_view> statementNames(GameVerbs game = {});
/// Exact seconds such as "2.5". Throws CommandError.
[[nodiscard]] GameTime parseTime(std::string_view word);

/// These parse back to what they were given.
[[nodiscard]] std::string describe(const Command& command);
[[nodiscard]] std::string describe(GameTime time);
[[nodiscard]] std::string quotedIfNeeded(std::string_view word);

} // namespace adjoin
