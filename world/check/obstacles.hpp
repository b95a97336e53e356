#pragma once

#include "world/check/check_context.hpp"

namespace adjoin {

/// Where something in the way could turn an elevator back, to the stop before its target.
class Obstacles {
public:
  Obstacles() = default;
  Obstacles(const CheckContext& context, const ElevatorDef& elevator, StopIndex start);

  [[nodiscard]] bool mayBlock(const Stop& target) const {
    return anywhere_ && target.value.offset != clearestOffset_;
  }
  /// Whether the jump at load may be blocked, so that it waits as at the stop before its start.
  [[nodiscard]] bool mayBlockAtLoad() const { return atLoad_; }

private:
  bool anywhere_ = false;
  std::optional<double>
      clearestOffset_; // the offset of the stop that leaves the most room, if known
  bool atLoad_ = false;
};

} // namespace adjoin
