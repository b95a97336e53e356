#include "formats/core/text.hpp"
#include "formats/image/gif.hpp"
#include "renderer/gl/offscreen.hpp"
#include "renderer/gl/rasteriser.hpp"
#include "renderer/scene/scene.hpp"
#include "session/codes.hpp"
#include "session/scenario/scenario.hpp"
#include "viewer/cli/headless_view.hpp"
#include "viewer/cli/outputs.hpp"
#include "viewer/cli/subcommands.hpp"
#include "viewer/platform.hpp"
#include "world/player/player.hpp"

namespace adjoin {
namespace {

/// The scenario that is given as a path, to be shown from its start. Empty when there is none.
std::filesystem::path scenarioToWatch(const ShotOptions& options) {
  const auto found = std::ranges::find(options.open.paths, "SCENARIO",
                                       [](const auto& path) { return extensionOf(path.string()); });
  return found == options.open.paths.end() ? std::filesystem::path{} : *found;
}

/// Draws a level or a 2D game, as often as asked, on the current OpenGL target.
class ShotPainter {
public:
  ShotPainter(const ShotOptions& options, Diagnostics& diagnostics)
      : camera_{options.camera}, diagnostics_{diagnostics},
        followsPlayer_{!camera_.pose &&
                       (!options.after.empty() || !scenarioToWatch(options).empty())} {}

  void draw(const World& world) {
    Camera camera = cameraFor(camera_, world.levelAssets());
    if (followsPlayer_ && world.player.body) camera.pose = playerEye(world);
    if (!scene_) scene_.emplace(world.loadedLevel->levelAssets, CutawayDetail::Full);
    if (!rasteriser_) rasteriser_.emplace(scene_->textureCache());
    const DrawList& list = scene_->build(world, camera);
    if (list.cutShort && !std::exchange(wasCutShort_, true)) {
      FileReport{world.levelAssets().level.file, diagnostics_}.warn(
          codes::overLimit, {}, "too much is in view, so some of it is not drawn");
    }
    rasteriser_->draw(list);
  }

  void draw(const retro::RetroWorld& world) {
    if (!view_) {
      view_.emplace(*world.campaign, retro::Point{camera_.size.width, camera_.size.height},
                    diagnostics_);
    }
    view_->paint(world.game());
    view_->show();
  }

private:
  const CameraOptions& camera_;
  Diagnostics& diagnostics_;
  bool followsPlayer_;
  bool wasCutShort_ = false;
  std::optional<Scene> scene_;
  std::optional<Rasteriser> rasteriser_;
  std::optional<retro::HeadlessView> view_;
};

std::shared_ptr<Playback> playScenario(const std::filesystem::path& file, InputFiles& inputs,
                                       Diagnostics& diagnostics) {
  const ScenarioResult result = runScenario(
      readFile(file), {.demo = platform::demoFolder(), .onRead = inputs.readCallback()});
  for (const Diagnostic& failure : result.failures) {
    if (failure.code != codes::unmetExpectation) throw InputError{failure};
    diagnostics.add(failure);
  }
  return result.playback;
}

std::shared_ptr<Playback> playbackFor(const ShotOptions& options, InputFiles& inputs,
                                      Diagnostics& diagnostics) {
  const OpenOptions& open = options.open;
  if (!options.after.empty()) {
    if (!open.paths.empty() || !open.level.empty())
      throw CommandError{"with --after, the scenario says what to open"};
    return playScenario(options.after, inputs, diagnostics);
  }
  if (const auto scenario = scenarioToWatch(options); !scenario.empty()) {
    if (open.paths.size() > 1 || !open.level.empty())
      throw CommandError{"a scenario says what to open, so give no other path and no --level"};
    auto playback = playScenario(scenario, inputs, diagnostics);
    playback->seek(Ticks{});
    return playback;
  }
  const auto project = openProject(open, diagnostics, SourceCache{inputs.readCallback()});
  return startPlayback(project->choose(open.level, diagnostics).load({open.objects}, diagnostics));
}

std::string encodeShot(Playback& playback, const ShotOptions& options, Diagnostics& diagnostics) {
  platform::useHeadlessContext();
  const OffscreenTarget target{options.camera.size};
  ShotPainter painter{options, diagnostics};
  const TickRate rate = playback.tickRate();
  const Ticks start = playback.now();
  const auto pictureAt = [&](GameTime time) {
    playback.runAtOnceTo(rate.timeOf(start + rate.ticksAt(options.time + time)));
    for (Diagnostic& fault : playback.takeFaults()) diagnostics.add(std::move(fault));
    std::visit([&](const auto* state) { painter.draw(*state); }, playback.simulation());
    return readPixels(options.camera.size);
  };
  return options.duration ? encodeClip(*options.duration, pictureAt, options.output.string())
                          : encodePng(pictureAt({}));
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
  if (options.duration == GameTime{}) throw CommandError{"--duration must be more than 0"};
  requireFormat(options.output, {options.duration ? "GIF" : "PNG"},
                options.duration ? "must be named .gif, since --duration makes a GIF"
                                 : "must be named .png; for a .gif, give --duration");
  Diagnostics diagnostics;
  InputFiles inputs{options.open.paths};
  inputs.add(options.after);
  const std::string bytes =
      encodeShot(*playbackFor(options, inputs, diagnostics), options, diagnostics);
  inputs.requireNotAmong(options.output);
  requireNoLevelAt(options.output);
  writeFile(options.output, bytes);
  printFindings(diagnostics);
  return ExitStatus::Done;
}

} // namespace adjoin
