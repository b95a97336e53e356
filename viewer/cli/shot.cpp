#include "renderer/gl/offscreen.hpp"
#include "renderer/gl/rasteriser.hpp"
#include "renderer/scene/scene.hpp"
#include "viewer/cli/subcommands.hpp"

namespace adjoin {

ExitStatus runShot(const ShotOptions& options) {
  requireReplaceable(options.output, "PNG");
  Diagnostics diagnostics;
  const auto stage = openStage(options.open, diagnostics);
  const Camera camera = cameraFor(options.camera, *stage->scenery);

  World world{stage};
  Happenings out;
  for (const Ticks end = world.tickRate().ticksAt(options.time); world.now < end; out.clear()) {
    world.tick(out);
    for (Diagnostic& fault : out.faults) diagnostics.add(std::move(fault));
  }

  Scene scene{stage->scenery};
  const DrawList& list = scene.build(world, camera);
  if (list.cutShort) {
    FileReport{stage->scenery->level.file, diagnostics}.warn(
        codes::overLimit, {}, "too much is in view, so some of it is not drawn");
  }
  useHeadlessContext();
  const OffscreenTarget target{camera.size};
  Rasteriser{scene.gallery()}.draw(list, options.camera.look.value_or(Look::Original));
  writeFile(options.output, encodePng(readPixels(camera.size)));
  printFindings(diagnostics);
  return ExitStatus::Done;
}

} // namespace adjoin
