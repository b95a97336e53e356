#include "world/check/checks.hpp"
#include "world/world.hpp"

#include <algorithm>

/// Lights that are written on another scale than the games', such as 0 to 255.
namespace adjoin {
namespace {

constexpr int fullLight = 31;

/// Real levels go as far as 50 and -32 on purpose, to make a light pause or take its slaves
/// further.
bool isFarOutOfRange(double light) { return std::abs(light) > 2 * fullLight; }

} // namespace

void checkLights(const CheckContext& context) {
  for (const SectorIndex sector : context.level.sectors.indices()) {
    const double light = context.level.sectors[sector].light;
    if (!isFarOutOfRange(light) || context.isSealed(sector)) continue;
    context.report("light-range", context.inLevel(sector),
                   "the AMBIENT of {} is {:g}, but light runs from 0 to {}", context.nameOf(sector),
                   light, fullLight);
  }
  for (const ElevatorIndex index : context.program.elevators.indices()) {
    const ElevatorDef& def = context.program.elevators[index];
    const bool isLight = def.drive == Drive::Light || def.drive == Drive::WallLight;
    if (!isLight || (def.slaves.empty() && context.isSealed(def.sector))) continue;
    const auto& values = context.started().elevators[index].stopValues;
    const auto found = std::ranges::find_if(values, isFarOutOfRange);
    if (found == values.end()) continue;
    context.report("light-range", context.atStop(def, StopIndex{found - values.begin()}),
                   "this stop is a light of {:g}, but light runs from 0 to {}", *found, fullLight);
  }
}

} // namespace adjoin
