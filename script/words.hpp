#pragma once

#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace adjoin {

/// The enumerator at the position that `word` has in `names`, in any letter case.
template <typename Enum>
[[nodiscard]] std::optional<Enum> enumNamed(std::span<const std::string_view> names,
                                            std::string_view word) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (sameIgnoringCase(names[i], word)) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

template <typename Enum>
[[nodiscard]] std::string_view nameIn(std::span<const std::string_view> names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

/// The row of `table` whose `name` is `word`, in any letter case, or null.
template <typename Table>
[[nodiscard]] const auto* rowNamed(const Table& table, std::string_view word) {
  const auto found = std::ranges::find_if(
      table, [&](const auto& row) { return sameIgnoringCase(row.name, word); });
  return found == table.end() ? nullptr : &*found;
}

template <typename Table> [[nodiscard]] std::vector<std::string_view> namesOf(const Table& table) {
  return transformed(table, [](const auto& row) { return std::string_view{row.name}; });
}

} // namespace adjoin
