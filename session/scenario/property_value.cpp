#include "session/scenario/property_value.hpp"

#include "formats/core/text.hpp"
#include "script/commands/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin {
namespace {

using Shape = PropertyValue::Shape;

bool matches(const std::string& found, const std::string& expected, bool measured,
             double tolerance) {
  const auto a = exactNumber(found);
  const auto b = exactNumber(expected);
  if (measured && !b) throw CommandError{fmt::format("expected a number, found '{}'", expected)};
  if (!a || !b) return sameIgnoringCase(found, expected);
  constexpr double wrap = 4294967296.0; // a flag word may be written signed
  constexpr double rounding = 1e-9;
  return measured ? std::abs(*a - *b) <= tolerance + rounding : *a == *b || *a == *b + wrap;
}

} // namespace

std::string describe(const PropertyValue& value) {
  const auto inner = fmt::format("{}", fmt::join(value.parts, ", "));
  if (value.shape == Shape::Single) return value.parts.size() == 1 ? inner : "(" + inner + ")";
  return value.shape == Shape::Tuple ? "(" + inner + ")" : "[" + inner + "]";
}

std::string subjectOf(const statements::Expect& expect) {
  return expect.target.empty() ? expect.property : expect.target + "." + expect.property;
}

std::optional<std::string> compare(PropertyValue found, const statements::Expect& expect) {
  PropertyValue expected{found.shape, expect.values};
  const auto failure =
      fmt::format("{}: expected {}{}, found {}", subjectOf(expect), describe(expected),
                  found.measured ? fmt::format(" +- {}", expect.tolerance) : "", describe(found));
  if (found.shape == Shape::Set) {
    for (auto* parts : {&found.parts, &expected.parts}) std::ranges::sort(*parts, {}, upperCase);
  }
  const bool same = std::ranges::equal(found.parts, expected.parts, [&](auto& a, auto& b) {
    return matches(a, b, found.measured, expect.tolerance);
  });
  return same ? std::nullopt : std::optional{failure};
}

} // namespace adjoin
