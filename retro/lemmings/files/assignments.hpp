#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <optional>
#include <variant>

namespace adjoin::retro::lemmings {

struct Value {
  using List = std::vector<Value>;

  std::variant<std::int64_t, std::string, List> content;
  Position at;
};

/// `name = value`, `name[key] = value`, or `include(value)`, whose name is "include".
struct Assignment {
  std::string name;
  std::optional<std::string> key;
  Value value;
};

/// Parses the subset of JavaScript that DHTML Lemmings' data files use. Nothing is executed. Throws
/// InputError at anything outside the subset.
[[nodiscard]] std::vector<Assignment> parseAssignments(const File& file);

/// A string literal that `parseAssignments` and JavaScript both read back as `text`.
[[nodiscard]] std::string stringLiteral(std::string_view text);

} // namespace adjoin::retro::lemmings
