#pragma once

#include "formats/core/codes.hpp"

/// What scenarios and subcommands find.
namespace adjoin::codes {

inline constexpr Code unmetExpectation{"unmet-expectation"};
inline constexpr Code levelHasErrors{"level-has-errors"};

} // namespace adjoin::codes
