#pragma once

#include "formats/archive/source.hpp"

/// Outlaws keeps a level, and its objects, in a text form and a binary form.
namespace adjoin {

/// `X.LVT` for `X.LVB`, and `X.OBT` for `X.OBB`. Empty for any other name.
[[nodiscard]] std::string textFormOf(std::string_view name);
/// The name of the file's other form, in either direction, or empty.
[[nodiscard]] std::string otherFormOf(std::string_view name);

/// Whether the game would read the same from both files. False when either is damaged.
[[nodiscard]] bool holdSameRecords(const Source::Entry& a, const Source::Entry& b);

} // namespace adjoin
