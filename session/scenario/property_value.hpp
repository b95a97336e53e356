#pragma once

#include "script/commands/statement.hpp"

namespace adjoin {

/// What a property holds, ready to compare or to write into an `expect`.
struct PropertyValue {
  enum class Shape : std::uint8_t { Single, Tuple, List, Set };

  Shape shape = Shape::Single;
  std::vector<std::string> parts;
  bool measured = false; // compared within a tolerance, not exactly
};

[[nodiscard]] std::string describe(const PropertyValue& value);
/// `TARGET.PROPERTY`, or the property alone.
[[nodiscard]] std::string subjectOf(const statements::Expect& expect);
/// Nothing when the expectation holds, or else what was expected and found. Throws CommandError.
[[nodiscard]] std::optional<std::string> compare(PropertyValue found,
                                                 const statements::Expect& expect);

} // namespace adjoin
