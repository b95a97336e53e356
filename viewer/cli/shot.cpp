#include "formats/core/text.hpp"
#include "renderer/gl/offscreen.hpp"
#include "renderer/gl/rasteriser.hpp"
#include "renderer/scene/scene.hpp"
#include "session/codes.hpp"
#include "session/scenario/scenario.hpp"
#include "viewer/cli/headless_view.hpp"
#include "viewer/cli/outputs.hpp"
#include "viewer/cli/subcommands.hpp"
#include "viewer/platform.hpp"

namespace adjoin {
namespace {

RgbImage pictureOf(const World& world, const ShotOptions& options, Diagnostics& diagnostics) {
  const Camera camera = cameraFor(options.camera, world.levelAssets());
  Scene scene{world.loadedLevel->levelAssets, CutawayDetail::Full};
  const DrawList& list = scene.build(world, camera);
  if (list.cutShort) {
    FileReport{world.levelAssets().level.file, diagnostics}.warn(
        codes::overLimit, {}, "too much is in view, so some of it is not drawn");
  }
  platform::useHeadlessContext();
  const OffscreenTarget target{camera.size};
  Rasteriser{scene.textureCache()}.draw(list);
  return readPixels(camera.size);
}

RgbImage pictureOf(const retro::RetroWorld& world, const ShotOptions& options,
                   Diagnostics& diagnostics) {
  const ScreenSize size = options.camera.size;
  platform::useHeadlessContext();
  const OffscreenTarget target{size};
  retro::HeadlessView view{*world.campaign, {size.width, size.height}, diagnostics};
  view.paint(world.game());
  view.show();
  return readPixels(size);
}

std::shared_ptr<Playback> playScenario(const ShotOptions& options, InputFiles& inputs,
                                       Diagnostics& diagnostics) {
  if (!options.open.paths.empty() || !options.open.level.empty())
    throw CommandError{"with --after, the scenario says what to open"};
  const ScenarioResult result = runScenario(
      readFile(options.after), {.demo = platform::demoFolder(), .onRead = inputs.readCallback()});
  for (const Diagnostic& failure : result.failures) {
    if (failure.code != codes::unmetExpectation) throw InputError{failure};
    diagnostics.add(failure);
  }
  return result.playback;
}

std::shared_ptr<Playback> openLevel(const OpenOptions& open, InputFiles& inputs,
                                    Diagnostics& diagnostics) {
  const auto project = openProject(open, diagnostics, SourceCache{inputs.readCallback()});
  return startPlayback(project->choose(open.level, diagnostics).load({open.objects}, diagnostics));
}

RgbImage pictureFor(const ShotOptions& options, InputFiles& inputs, Diagnostics& diagnostics) {
  const auto playback = options.after.empty() ? openLevel(options.open, inputs, diagnostics)
                                              : playScenario(options, inputs, diagnostics);
  const TickRate rate = playback->tickRate();
  playback->runAtOnceTo(rate.timeOf(playback->now() + rate.ticksAt(options.time)));
  for (Diagnostic& fault : playback->takeFaults()) diagnostics.add(std::move(fault));
  return std::visit([&](const auto* state) { return pictureOf(*state, options, diagnostics); },
                    playback->simulation());
}

/// A PNG may be a level that someone has painted, which no screenshot resembles.
void requireNoLevelAt(const std::filesystem::path& output) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(output, ignored)) return;
  try {
    Diagnostics others;
    const ProjectLevel level = Project{{&output, 1}, others}.choose({}, others);
    Diagnostics faults;
    if (!level.campaign || !level.campaign->contents->start(level.index, faults) ||
        !faults.all().empty())
      return;
  } catch (const InputError&) {
    return;
  }
  throw InputError{codes::fileExists, output.string(), "is a painted level; choose another name"};
}

} // namespace

ExitStatus runShot(const ShotOptions& options) {
  requireReplaceable(options.output, "PNG");
  if (const auto extension = extensionOf(options.output.string());
      !extension.empty() && extension != "PNG") {
    throw InputError{codes::usage, options.output.string(),
                     "must be named .png, since it is a PNG"};
  }
  Diagnostics diagnostics;
  InputFiles inputs{options.open.paths};
  inputs.add(options.after);
  const RgbImage picture = pictureFor(options, inputs, diagnostics);
  inputs.requireNotAmong(options.output);
  requireNoLevelAt(options.output);
  writeFile(options.output, encodePng(picture));
  printFindings(diagnostics);
  return ExitStatus::Done;
}

} // namespace adjoin
