#pragma once

#include "world/solve/attempt.hpp"

namespace adjoin::solver {

/// A stretch of a route that steering has failed to follow.
struct Course {
  std::vector<Footing> places;
  /// Coming to rest at any of these is a success. They are positions in `places`.
  std::vector<std::size_t> goals;
};

/// Looks for a way along the course by trial and error, for what needs timing: a current, a moving
/// platform, a row of gates. It makes short random runs, jumps and waits, each from a moment that
/// an earlier one got to. The sequence is seeded, so the answer repeats. On success the attempt has
/// played the way that was found, and otherwise it is as it was. It gives up after `patience` ticks
/// that get no further.
bool crossByTrial(Attempt& attempt, const Course& course, std::uint64_t patience);

} // namespace adjoin::solver
