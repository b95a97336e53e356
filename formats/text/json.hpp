#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <variant>
#include <vector>

namespace adjoin {

/// A JSON value that knows its line. An object keeps the order of its members, and repeated keys.
struct JsonValue {
  struct Array {};
  struct Object {};

  std::string key; // empty unless the value is a member of an object
  Position at;
  std::variant<std::monostate, bool, double, std::string, Array, Object> content;
  std::vector<JsonValue> children;

  /// Whether the key is `name`, in any letter case.
  [[nodiscard]] bool isCalled(std::string_view name) const;
  /// Null when the value is of another type.
  template <typename T> [[nodiscard]] const T* as() const { return std::get_if<T>(&content); }
};

/// Reads as The Force Engine does: one byte is one letter, a control character is a blank, and text
/// after the first value is ignored. Throws InputError.
[[nodiscard]] JsonValue readJson(const File& file);

} // namespace adjoin
