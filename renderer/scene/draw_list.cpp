#include "renderer/scene/draw_list.hpp"

namespace adjoin {

void DrawList::limitOverdraw() {
  constexpr double maxScreens = 256;
  constexpr int stride = 17; // this runs on every frame, so it only samples the patches
  const auto limit = [&](std::vector<Patch>& layer) {
    double areaLeft = maxScreens * size.width * size.height;
    for (auto first = std::ssize(layer) - stride; first > 0; first -= stride) {
      areaLeft -= stride * polygons.areaOf(layer[first].polygon);
      if (areaLeft > 0) continue;
      cutShort = true;
      layer.erase(layer.begin(), layer.begin() + first);
      return;
    }
  };
  limit(overlays);
  if (cutaway) limit(solid);
}

const Patch* DrawList::patchAt(ScreenPoint point, Objects objects) const {
  const Patch* front = nullptr;
  for (const auto* layer : {&solid, &overlays}) {
    for (const Patch& patch : *layer) {
      if (patch.object && objects == Objects::Ignored) continue;
      if (!polygons.contains(patch.polygon, point)) continue;
      const bool hidden =
          cutaway && front != nullptr &&
          patch.inverseDepth.at(point) * overlayBias < front->inverseDepth.at(point);
      if (!hidden) front = &patch;
    }
  }
  for (const SkyPatch& patch : sky) {
    if (front == nullptr && polygons.contains(patch.polygon, point)) front = &patch;
  }
  return front;
}

} // namespace adjoin
