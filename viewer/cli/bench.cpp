#include "renderer/gl/offscreen.hpp"
#include "renderer/gl/rasteriser.hpp"
#include "renderer/scene/scene.hpp"
#include "viewer/cli/subcommands.hpp"
#include "viewer/platform.hpp"
#include "world/scheduler.hpp"

#include <nlohmann/json.hpp>

#include <numeric>

namespace adjoin {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;
using Samples = std::vector<double>;

constexpr TickRate frameRate{60, 1};

/// Processor time since it was made.
class Stopwatch {
public:
  [[nodiscard]] double milliseconds() const {
    return Milliseconds{platform::processTime() - start_}.count();
  }

private:
  std::chrono::nanoseconds start_ = platform::processTime();
};

double median(Samples samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

double mean(const Samples& samples) {
  return std::reduce(samples.begin(), samples.end()) / static_cast<double>(samples.size());
}

/// The median time of `work`.
template <typename Work> double timeOf(int runs, Work work) {
  Samples samples;
  for (int run = 0; run < runs; ++run) {
    const Stopwatch watch;
    work();
    samples.push_back(watch.milliseconds());
  }
  return median(samples);
}

/// A level being played and drawn as the viewer does it.
struct Playback {
  explicit Playback(const std::shared_ptr<const Stage>& stage)
      : scheduler{World{stage}}, scene{stage->scenery}, rasteriser{scene.gallery()} {}

  void advance() {
    scheduler.runUntil(frameRate.timeOf(frames = frames + Ticks{1}), out);
    out.clear();
  }

  /// Returns the time that building the scene took, and the draw calls.
  std::pair<double, std::size_t> draw(const Camera& camera, Look look) {
    const Stopwatch watch;
    const DrawList& list = scene.build(scheduler.state(), camera, scheduler.blend());
    const double sceneTime = watch.milliseconds();
    const std::size_t calls = rasteriser.draw(list, look);
    glFinish();
    return {sceneTime, calls};
  }

  Scheduler<World> scheduler;
  Scene scene;
  Rasteriser rasteriser;
  Happenings out;
  Ticks frames;
};

std::vector<Camera> camerasFor(const BenchOptions& options, const Scenery& scenery) {
  if (options.poses.empty()) return {cameraFor(options.camera, scenery)};
  std::vector<Camera> cameras;
  CameraOptions each = options.camera;
  for (const Pose& pose : parsePoses(readFile(options.poses))) {
    each.pose = pose;
    cameras.push_back(cameraFor(each, scenery));
  }
  return cameras;
}

struct FrameFigures {
  Samples frame;
  Samples scene;
  Samples calls;
};

FrameFigures timeFrames(Playback& play, std::vector<Camera> cameras, const BenchOptions& options) {
  FrameFigures medians;
  for (Camera& camera : cameras) {
    camera.pose.sector = locateEye(play.scheduler.state().geometry, camera.pose);
    FrameFigures pose;
    for (int frame = 0; frame < options.frames; ++frame) {
      const Stopwatch watch;
      play.advance();
      const auto [sceneTime, calls] =
          play.draw(camera, options.camera.look.value_or(Look::Original));
      pose.frame.push_back(watch.milliseconds());
      pose.scene.push_back(sceneTime);
      pose.calls.push_back(static_cast<double>(calls));
    }
    medians.frame.push_back(median(pose.frame));
    medians.scene.push_back(median(pose.scene));
    medians.calls.push_back(median(pose.calls));
  }
  return medians;
}

/// One sixtieth of a second is too short for the clock, so they are timed a second at a time.
double microsecondsPerSixtieth(Playback& play) {
  const double second = timeOf(21, [&] {
    for (int frame = 0; frame < frameRate.ticks; ++frame) play.advance();
  });
  return second * 1000 / frameRate.ticks;
}

} // namespace

ExitStatus runBench(const BenchOptions& options) {
  useHeadlessContext();
  const OffscreenTarget target{options.camera.size};

  Diagnostics diagnostics;
  const Stopwatch opening;
  const auto stage = openStage(options.open, diagnostics);
  const auto cameras = camerasFor(options, *stage->scenery);
  Playback play{stage};
  play.draw(cameras.front(), options.camera.look.value_or(Look::Original));
  const double firstFrame = opening.milliseconds();

  const FrameFigures frames = timeFrames(play, cameras, options);
  const double tick = microsecondsPerSixtieth(play);
  const double peak = platform::peakMegabytes(); // before the repeats below, which no user pays for

  Diagnostics repeated;
  const double reload = timeOf(5, [&] { const World fresh{loadStage(stage->scenery, repeated)}; });
  const LevelFiles& files = stage->scenery->files;
  const File text = files.geometryFile();
  const double parse = timeOf(3, [&] { const Level level = files.parseGeometry(text, repeated); });

  const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
  const nlohmann::ordered_json figures{
      {"level_bytes", text.bytes.size()},
      {"parse_ms", rounded(parse)},
      {"first_frame_ms", rounded(firstFrame)},
      {"frame_cpu_ms", rounded(mean(frames.frame))},
      {"worst_frame_cpu_ms", rounded(std::ranges::max(frames.frame))},
      {"scene_ms", rounded(mean(frames.scene))},
      {"draw_calls", rounded(mean(frames.calls))},
      {"tick_us", rounded(tick)},
      {"reload_ms", rounded(reload)},
      {"peak_mb", rounded(peak)}};
  printFindings(diagnostics);
  if (options.json) {
    fmt::print("{}\n", figures.dump(2));
  } else {
    for (const auto& [name, value] : figures.items()) fmt::print("{:<19}{}\n", name, value.dump());
  }
  return ExitStatus::Done;
}

} // namespace adjoin
