#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

/// What converting a sound level or object file drops: all that the game would not read from it.
/// With `exact`, these throw InputError for any loss.
namespace adjoin {

void reportLevelLosses(const File& level, bool exact, Diagnostics& diagnostics);
void reportObjectLosses(const File& objects, bool exact, Diagnostics& diagnostics);

} // namespace adjoin
