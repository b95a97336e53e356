#pragma once

#include "formats/level/placed_object.hpp"
#include "script/commands/pose.hpp"
#include "script/commands/statement.hpp"
#include "script/message.hpp"

#include <algorithm>
#include <variant>

/// A level's commands. Targets stay text until they run, so that a recording can be replayed on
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
    if (pitch) walk.pitch = std::clamp(*pitch, -maxPitch, maxPitch);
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

/// `object` is `#12`, `!#1A2B` or a name.
struct Kill {
  std::string object;
};

/// Makes a prop react, as to a nudge or a shot.
struct Nudge {
  std::string object;
};

} // namespace commands

/// Something that acts on the world.
using Command = std::variant<commands::Send, commands::Event, commands::Give, commands::Goto,
                             commands::Walk, commands::Use, commands::Shoot, commands::Explode,
                             commands::Kill, commands::Nudge>;

extern const CommandSet levelCommands;

/// Throws CommandError.
[[nodiscard]] Command parseCommand(std::string_view line);
/// Text that parses back to exactly this command.
[[nodiscard]] std::string describe(const Command& command);
namespace commands {
using adjoin::describe; // so that the scheduler finds it by argument-dependent lookup
}

} // namespace adjoin
