#include "renderer/scene/scene.hpp"

#include "world/inf/drives.hpp"

namespace adjoin {
namespace {

constexpr double secondsPerRipple = 4.096;

int lampLevel(const Camera& camera, const Level& level) {
  if (camera.lamp) return fullLight;
  return !level.name.empty() && level.name == level.dialect->lampLitLevel ? fullLight - 1 : 0;
}

/// The area in which motion is interpolated between ticks. Farther off, things seldom move a whole
/// pixel in a tick. `seen` is what the last frame showed, so what comes into view waits one frame.
Bounds blendedArea(const Projection& view, const Bounds& seen) {
  constexpr double distance = 600;
  constexpr double margin = 30; // for objects that reach into view
  const MapPoint here = onMap(view.eye());
  Bounds area{here, here};
  for (const ScreenPoint corner : {ScreenPoint{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
    const MapPoint ray = onMap(view.direction(view.halfSize() * corner));
    area.include(here + glm::clamp(ray, -1.0, 1.0) * distance);
  }
  if (seen.contains(here)) area = {glm::max(area.low, seen.low), glm::min(area.high, seen.high)};
  return {area.low - margin, area.high + margin};
}

} // namespace

const DrawList& Scene::build(const World& world, const Camera& camera, double blend,
                             const DrawListSink& onProgress) {
  const Projection view{camera};
  blendGeometry(world, blend, blendedGeometry_,
                blendedArea(view, list_.cutaway ? Bounds{} : walk_.visitedArea()));
  const SectorIndex eye = camera.isLocated && !camera.pose.sector
                              ? SectorIndex{}
                              : locateEye(blendedGeometry_, camera.pose);
  const TickRate rate = world.tickRate();
  const double lag = (1 - blend) * inSeconds(rate.timeOf(Ticks{1}));
  const double seconds = std::max(inSeconds(rate.timeOf(world.now)) - lag, 0.0);
  FrameContext frame{{world.levelAssets(), blendedGeometry_, seconds, textureCache_, camera.look},
                     view,
                     textureCache_.levelLightTable(eye),
                     list_};

  list_.size = camera.size;
  list_.fieldOfView = camera.fieldOfView;
  list_.look = camera.look;
  list_.ahead = view.ahead();
  list_.ripplePhase = glm::fract(seconds / secondsPerRipple);
  list_.cutaway = !eye;
  list_.cutShort = false;
  list_.lamp = lampLevel(camera, world.levelAssets().level);
  list_.solid.clear();
  list_.sky.clear();
  list_.overlays.clear();
  const ScreenPolygon screen = list_.polygons.reset(frame.view.halfSize());
  objectRenderer_.beginFrame(frame, world, screen);
  if (eye) {
    walk_.draw(frame, objectRenderer_, eye, screen);
  } else {
    objectRenderer_.drawAll(frame);
    cutaway_.draw(frame, screen, onProgress);
  }
  list_.limitOverdraw();
  return list_;
}

} // namespace adjoin
