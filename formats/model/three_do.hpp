#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"
#include "formats/model/model.hpp"

namespace adjoin {

/// Reads either game's 3DO. A damaged face is reported and left out. Throws InputError when the
/// file is no model, or has no vertices.
[[nodiscard]] Model read3do(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
