#pragma once

#include "formats/core/codes.hpp"

/// What running a command finds.
namespace adjoin::codes {

inline constexpr Code unknownName{"unknown-name"};

} // namespace adjoin::codes
