#pragma once

#include "renderer/scene/cutaway.hpp"
#include "renderer/scene/portal_walk.hpp"
#include "world/world.hpp"

namespace adjoin {

/// Turns worlds that share one scenery into draw lists.
class Scene {
public:
  explicit Scene(const std::shared_ptr<const Scenery>& scenery, Detail detail = Detail::Bounded)
      : gallery_{scenery}, shown_{scenery->level}, cutaway_{detail} {}

  /// `blend` runs from 0, the tick before, to 1, the latest. The camera's sector is a hint, and the
  /// result is good until the next call.
  const DrawList& build(const World& world, const Camera& camera, double blend = 1);

  [[nodiscard]] const DrawList& list() const { return list_; }
  [[nodiscard]] const Gallery& gallery() const { return gallery_; }

private:
  Gallery gallery_;
  Geometry shown_;
  Crowd crowd_;
  PortalWalk walk_;
  Cutaway cutaway_;
  DrawList list_;
};

} // namespace adjoin
