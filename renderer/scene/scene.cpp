#include "renderer/scene/scene.hpp"

#include "world/inf/drives.hpp"

namespace adjoin {
namespace {

int lampLevel(const Camera& camera, const Level& level) {
  if (camera.lamp) return fullLight;
  // Dark Forces lights this one level from the eye, and knows it by its name.
  const bool isGromas = level.dialect->game == Game::DarkForces && level.name == "GROMAS";
  return isGromas ? fullLight - 1 : 0;
}

} // namespace

const DrawList& Scene::build(const World& world, const Camera& camera, double blend) {
  // Farther off, what moves in one tick is seldom as much as a pixel.
  constexpr double blendedWithin = 600;
  const MapPoint here = onMap(camera.pose.eye);
  blendGeometry(world, blend, shown_, {here - blendedWithin, here + blendedWithin});
  const SectorIndex eye = locateEye(shown_, camera.pose);
  const TickRate rate = world.tickRate();
  const double lag = (1 - blend) * inSeconds(rate.timeOf(Ticks{1}));
  Frame frame{.scenery = world.scenery(),
              .geometry = shown_,
              .seconds = std::max(inSeconds(rate.timeOf(world.now)) - lag, 0.0),
              .view = View{camera},
              .gallery = gallery_,
              .levelColours = gallery_.levelColours(eye),
              .list = list_};

  list_.size = camera.size;
  list_.fieldOfView = camera.fieldOfView;
  list_.cutaway = !eye;
  list_.cutShort = false;
  list_.lamp = lampLevel(camera, world.scenery().level);
  list_.solid.clear();
  list_.sky.clear();
  list_.overlays.clear();
  const Outline screen = list_.outlines.reset(frame.view.halfSize());
  crowd_.gather(frame, world, screen);
  if (eye) {
    walk_.paint(frame, crowd_, eye, screen);
  } else {
    crowd_.paintAll(frame);
    cutaway_.paint(frame, screen);
  }
  list_.limitOverdraw();
  return list_;
}

} // namespace adjoin
