#pragma once

#include "renderer/scene/cutaway.hpp"
#include "renderer/scene/portal_walk.hpp"
#include "world/world.hpp"

namespace adjoin {

/// Builds draw lists for worlds that share one `LevelAssets`.
class Scene {
public:
  explicit Scene(const std::shared_ptr<const LevelAssets>& levelAssets,
                 CutawayDetail detail = CutawayDetail::Limited)
      : textureCache_{levelAssets}, blendedGeometry_{levelAssets->level}, cutaway_{detail} {}

  /// `blend` runs from 0, the tick before, to 1, the latest. The camera's sector is a hint, and the
  /// result is valid until the next call.
  const DrawList& build(const World& world, const Camera& camera, double blend = 1,
                        const DrawListSink& onProgress = {});

  [[nodiscard]] const DrawList& list() const { return list_; }
  [[nodiscard]] const TextureCache& textureCache() const { return textureCache_; }

private:
  TextureCache textureCache_;
  Geometry blendedGeometry_;
  ObjectRenderer objectRenderer_;
  PortalWalk walk_;
  Cutaway cutaway_;
  DrawList list_;
};

} // namespace adjoin
