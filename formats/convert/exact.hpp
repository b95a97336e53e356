#pragma once

#include "formats/core/diagnostics.hpp"

namespace adjoin {

/// Passes a conversion's findings on to `sink`. Each warning among them is a loss, so with `exact`
/// the last one is thrown as an InputError instead.
void reportLosses(const Diagnostics& findings, bool exact, Diagnostics& sink);

} // namespace adjoin
