#include "formats/core/ranges.hpp"
#include "renderer/gl/offscreen.hpp"
#include "renderer/gl/rasteriser.hpp"
#include "renderer/scene/scene.hpp"
#include "viewer/cli/headless_view.hpp"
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

/// Measures processor time from its construction.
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
  for (int i = 0; i < runs; ++i) {
    const Stopwatch stopwatch;
    work();
    samples.push_back(stopwatch.milliseconds());
  }
  return median(samples);
}

/// A simulation that runs a frame at a time.
template <Simulation S> struct TimedRun {
  void advance() {
    scheduler.runUntil(frameRate.timeOf(frames = frames + Ticks{1}), out);
    out.clear();
  }

  Scheduler<S> scheduler;
  S::Output out;
  Ticks frames;
};

/// What drawing one frame took, short of rasterising.
struct DrawCost {
  double sceneTime = 0;
  std::size_t calls = 0;
};

struct Measurements {
  std::uint64_t levelBytes = 0;
  double parse = 0;
  double firstFrame = 0;
  double tick = 0;
  double reload = 0;
  double peak = 0;
  // A median for each pose.
  Samples frame;
  Samples scene;
  Samples calls;

  void timePose(auto& run, int frames, auto draw) {
    Measurements pose;
    for (int i = 0; i < frames; ++i) {
      const Stopwatch stopwatch;
      run.advance();
      const DrawCost cost = draw();
      pose.frame.push_back(stopwatch.milliseconds());
      pose.scene.push_back(cost.sceneTime);
      pose.calls.push_back(static_cast<double>(cost.calls));
    }
    frame.push_back(median(pose.frame));
    scene.push_back(median(pose.scene));
    calls.push_back(median(pose.calls));
  }

  /// One sixtieth of a second is too short for the clock, so ticks are timed a second at a time.
  void timeTicks(auto& run) {
    const double second = timeOf(21, [&] {
      for (int i = 0; i < frameRate.ticks; ++i) run.advance();
    });
    tick = second * 1000 / frameRate.ticks;
    peak = platform::peakMegabytes(); // before the repeated loads, which no user pays for
  }
};

std::vector<Camera> camerasFor(const BenchOptions& options, const LevelAssets& levelAssets) {
  if (options.poses.empty()) return {cameraFor(options.camera, levelAssets)};
  return transformed(parsePoses(readFile(options.poses)), [&](const Pose& pose) {
    CameraOptions each = options.camera;
    each.pose = pose;
    return cameraFor(each, levelAssets);
  });
}

Measurements timeLevel(const std::shared_ptr<const LoadedLevel>& loadedLevel,
                       const BenchOptions& options, const Stopwatch& opening,
                       Diagnostics& /*diagnostics*/) {
  const LevelFiles& files = loadedLevel->levelAssets->files;
  auto cameras = camerasFor(options, *loadedLevel->levelAssets);
  TimedRun<World> run{Scheduler{World{loadedLevel}}};
  Scene scene{loadedLevel->levelAssets};
  Rasteriser rasteriser{scene.textureCache()};
  const auto draw = [&](const Camera& camera) {
    const Stopwatch stopwatch;
    const DrawList& list = scene.build(run.scheduler.state(), camera, run.scheduler.blend());
    const DrawCost cost{stopwatch.milliseconds(), rasteriser.draw(list)};
    glFinish();
    return cost;
  };
  draw(cameras.front());
  Measurements measured{.firstFrame = opening.milliseconds()};
  for (Camera& camera : cameras) {
    camera.pose.sector = locateEye(run.scheduler.state().geometry, camera.pose);
    measured.timePose(run, options.frames, [&] { return draw(camera); });
  }
  measured.timeTicks(run);

  Diagnostics repeated;
  measured.reload =
      timeOf(5, [&] { const World fresh{loadLevel(loadedLevel->levelAssets, repeated)}; });
  const File text = files.geometryFile();
  measured.levelBytes = text.bytes.size();
  measured.parse = timeOf(3, [&] { const Level level = files.parseGeometry(text, repeated); });
  return measured;
}

/// A 2D level may be spread over several files, so all that are read in the timed work count.
void timeParsing(const retro::LoadedCampaign& campaign, retro::LevelIndex level,
                 Measurements& measured) {
  std::map<std::string, std::uint64_t> sizes;
  const auto note = [&](const File& file) { sizes[file.name] = file.bytes.size(); };
  retro::GameFiles gameFiles{.named = campaign.gameFiles.named};
  for (const auto& source : campaign.gameFiles.files.sources())
    gameFiles.files.push(std::make_shared<const Source>(source->withReadCallback(note)));

  Diagnostics repeated;
  const auto contents = campaign.type->open(gameFiles, repeated);
  sizes.clear();
  measured.parse = timeOf(3, [&] { const auto game = contents->start(level, repeated); });
  // A game that moves from level to level by itself parses them all as it opens.
  if (sizes.empty())
    measured.parse = timeOf(3, [&] { const auto all = campaign.type->open(gameFiles, repeated); });
  for (const auto& [name, size] : sizes) measured.levelBytes += size;
}

Measurements timeLevel(const std::shared_ptr<const retro::RetroWorld>& start,
                       const BenchOptions& options, const Stopwatch& opening,
                       Diagnostics& diagnostics) {
  TimedRun<retro::RetroWorld> run{Scheduler{*start}};
  retro::HeadlessView view{
      *start->campaign, {options.camera.size.width, options.camera.size.height}, diagnostics};
  const auto draw = [&] {
    const Stopwatch stopwatch;
    view.paint(run.scheduler.state().game(), run.scheduler.blend());
    const DrawCost cost{stopwatch.milliseconds(), 1};
    view.show();
    glFinish();
    return cost;
  };
  draw();
  Measurements measured{.firstFrame = opening.milliseconds()};
  measured.timePose(run, options.frames, draw);
  measured.timeTicks(run);

  Diagnostics repeated;
  measured.reload = timeOf(5, [&] {
    const auto project = openProject(options.open, repeated);
    std::ignore = project->choose(options.open.level, repeated).load({}, repeated);
  });
  timeParsing(*start->campaign, start->level, measured);
  return measured;
}

} // namespace

ExitStatus runBench(const BenchOptions& options) {
  platform::useHeadlessContext();
  const OffscreenTarget target{options.camera.size};

  Diagnostics diagnostics;
  const Stopwatch opening;
  const auto project = openProject(options.open, diagnostics);
  const ProjectLevel& level = project->choose(options.open.level, diagnostics);
  const Measurements timed =
      std::visit([&](const auto& start) { return timeLevel(start, options, opening, diagnostics); },
                 level.load({options.open.objects}, diagnostics));

  const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
  const nlohmann::ordered_json figures{
      {"level_bytes", timed.levelBytes},
      {"parse_ms", rounded(timed.parse)},
      {"first_frame_ms", rounded(timed.firstFrame)},
      {"frame_cpu_ms", rounded(mean(timed.frame))},
      {"worst_frame_cpu_ms", rounded(std::ranges::max(timed.frame))},
      {"scene_ms", rounded(mean(timed.scene))},
      {"draw_calls", rounded(mean(timed.calls))},
      {"tick_us", rounded(timed.tick)},
      {"reload_ms", rounded(timed.reload)},
      {"peak_mb", rounded(timed.peak)}};
  printFindings(diagnostics);
  if (options.json) {
    fmt::print("{}\n", figures.dump(2));
  } else {
    for (const auto& [name, value] : figures.items()) fmt::print("{:<19}{}\n", name, value.dump());
  }
  return ExitStatus::Done;
}

} // namespace adjoin
