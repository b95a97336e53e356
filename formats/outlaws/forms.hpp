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

// Each conversion takes either form, keeps every line and value in order, and throws InputError
// rather than drop a value.
[[nodiscard]] std::string toLvt(const File& level);
[[nodiscard]] std::string toLvb(const File& level);
[[nodiscard]] std::string toObt(const File& objects);
[[nodiscard]] std::string toObb(const File& objects);

// These report what converting an undamaged file drops, which is text that the game would not read,
// such as comments. With `exact`, they throw InputError for any loss.
void reportLevelLosses(const File& level, bool exact, Diagnostics& diagnostics);
void reportObjectLosses(const File& objects, bool exact, Diagnostics& diagnostics);

} // namespace adjoin
