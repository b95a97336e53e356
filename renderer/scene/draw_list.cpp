#include "renderer/scene/draw_list.hpp"

namespace adjoin {

const Patch* DrawList::patchAt(ScreenPoint point, Objects objects) const {
  constexpr double coplanar = 0.999; // a sign wins over the wall that it hangs on
  const Patch* front = nullptr;
  for (const auto* layer : {&solid, &overlays}) {
    for (const Patch& patch : *layer) {
      if (patch.object && objects == Objects::Ignored) continue;
      if (!outlines.contains(patch.outline, point)) continue;
      const bool hidden = cutaway && front != nullptr &&
                          patch.nearness.at(point) < front->nearness.at(point) * coplanar;
      if (!hidden) front = &patch;
    }
  }
  for (const SkyPatch& patch : sky) {
    if (front == nullptr && outlines.contains(patch.outline, point)) front = &patch;
  }
  return front;
}

} // namespace adjoin
