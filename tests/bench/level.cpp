// How long a level takes to parse, and its scripts to load and run, in milliseconds. This builds
// for a browser too, where tests/web/figures.js compares the two.
//
//     bench_level PATH...

#include "formats/core/path.hpp"
#include "session/project/project.hpp"
#include "world/scheduler.hpp"
#include "world/world.hpp"

#include <chrono>

namespace adjoin {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Prints the mean time of `work` in the quickest of several rounds. A round is long enough for a
/// browser's coarse clock.
void report(std::string_view name, const auto& work) {
  auto best = Clock::duration::max();
  for (int round = 0; round < 30; ++round) {
    const auto start = Clock::now();
    int runs = 0;
    for (; Clock::now() - start < 4ms; ++runs) work();
    if (runs > 0) best = std::min(best, (Clock::now() - start) / runs);
  }
  fmt::print("{}: {}\n", name, std::chrono::duration<double, std::milli>{best}.count());
}

void timeLevel(const std::shared_ptr<const LoadedLevel>& level) {
  const LevelFiles& files = level->levelAssets->files;
  const File text = files.geometryFile();
  report("Parse the level", [&] {
    Diagnostics ignored;
    std::ignore = files.parseGeometry(text, ignored);
  });
  report("Load its scripts", [&] {
    Diagnostics ignored;
    std::ignore = World{loadLevel(level->levelAssets, ignored)};
  });
  const World start{level};
  report("Run them for 20 s", [&] {
    SimOutput out;
    Scheduler{start}.runUntil(20s, out);
  });
}

} // namespace
} // namespace adjoin

int main(int argc, char** argv) try {
  using namespace adjoin;
  Diagnostics ignored;
  const Project project{toPaths(std::vector<std::string>(argv + 1, argv + argc)), ignored};
  timeLevel(
      std::get<std::shared_ptr<const LoadedLevel>>(project.choose("", ignored).load({}, ignored)));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
