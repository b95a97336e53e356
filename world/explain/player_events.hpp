#pragma once

#include "script/inf/dialect.hpp"

namespace adjoin {

/// Something that the player can do which a listener hears.
struct PlayerEvent {
  enum class Kind : std::uint8_t { Use, Walk, Shoot, Explode };
  Kind kind;
  EventBits events; // any of which the listener takes
};

[[nodiscard]] std::vector<PlayerEvent> playerEventsOf(const Listening& listening,
                                                      const InfDialect& dialect);
/// What the player does, as in "uses it from outside".
[[nodiscard]] std::string describe(const PlayerEvent& event, Address address);
/// The events of a mask on a wall or a sector, as in "entering, use from outside".
[[nodiscard]] std::string eventsInWords(EventBits mask, Address address);
/// Who a mask lets through, as in "the player, shots".
[[nodiscard]] std::string entitiesInWords(EntityBits mask, const InfDialect& dialect);

} // namespace adjoin
