#pragma once

#include "session/scenario/property_value.hpp"
#include "world/world.hpp"

namespace adjoin {

/// One property of a sector or a wall.
struct PropertyRef {
  Address address;
  std::string name;

  [[nodiscard]] PropertyValue valueIn(const World& world) const;
  auto operator<=>(const PropertyRef&) const = default;
};

/// Follows what the user's acts cause in a level, for the expectations of a saved scenario. What
/// the level does by itself is left out, and so is whatever is random.
class UserEffects {
public:
  /// A property's value just after an act took effect on it, and after that tick's commands.
  struct Sample {
    Ticks tick;
    PropertyRef property;
    PropertyValue value;
  };

  /// Takes in a tick or a command that has led to `world`.
  void add(const World& world, const SimOutput& output);
  void dropAfter(Ticks tick);

  /// Whether a message's chain of causes goes back to an event or a command.
  [[nodiscard]] bool isFromUser(const PostedMessage& posted) const;
  /// Oldest first.
  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
  /// The properties that the user has acted on, each with the tick of the first time.
  [[nodiscard]] const std::map<PropertyRef, Ticks>& affected() const { return affected_; }

private:
  [[nodiscard]] bool isFromUser(MessageId id) const;
  void addMessage(const World& world, const TraceEntry& entry);
  void addElevatorMessage(const World& world, ElevatorIndex index, Outcome outcome);
  void addArrival(const World& world, Arrival arrival);
  void sample(const World& world, const std::vector<PropertyRef>& properties);

  Ticks latest_;
  std::vector<bool> fromUser_; // by message number
  /// Elevators that the user has switched on, which set off with no message as their cause.
  std::map<ElevatorIndex, Ticks> enabled_;
  std::map<PropertyRef, Ticks> affected_;
  std::vector<Sample> samples_;
  // What has been taken in since the latest act. An endless loop counts for one round only.
  std::set<std::tuple<Address, std::optional<Listener>, Outcome, std::uint32_t>> seenMessages_;
  std::set<std::pair<ElevatorIndex, StopIndex>> seenArrivals_;
};

} // namespace adjoin
