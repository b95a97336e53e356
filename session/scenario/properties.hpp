#pragma once

#include "session/scenario/property_value.hpp"
#include "world/world.hpp"

namespace adjoin {

/// What is asked about: a world, and the one-shot sounds it has played, which it does not keep.
struct Observed {
  const World& world;
  std::span<const std::string> sounds;
};

/// The properties of a sector, of a wall, or (for any other kind) of the level.
[[nodiscard]] std::vector<std::string_view> propertyNames(Address::Kind kind);

/// With no target, a property of the level. Throws CommandError.
[[nodiscard]] PropertyValue readProperty(const Observed& observed, const std::string& target,
                                         const std::string& property);

/// Nothing when the expectation holds, or else what was expected and found. Throws CommandError.
[[nodiscard]] std::optional<std::string> check(const Observed& observed, statements::Expect expect);

} // namespace adjoin
