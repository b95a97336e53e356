#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/limits.hpp"

namespace adjoin {

/// Limits the number of damaged lines, because a line of a few bytes still allocates a diagnostic
/// and a whole wall.
class DamagedLineCounter {
public:
  /// Throws InputError once there are too many.
  void add(const FileReport& report, Position at) {
    if (++lines_ <= limits::damagedLines) return;
    report.fail(codes::overLimit, at,
                fmt::format("more than {} lines are damaged", limits::damagedLines));
  }

private:
  std::size_t lines_ = 0;
};

} // namespace adjoin
