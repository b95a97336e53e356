#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

/// Report what converting an undamaged level or object file drops, which is the text that the game
/// would not read. With `exact`, these functions throw InputError for any loss.
namespace adjoin {

void reportLevelLosses(const File& level, bool exact, Diagnostics& diagnostics);
void reportObjectLosses(const File& objects, bool exact, Diagnostics& diagnostics);

} // namespace adjoin
