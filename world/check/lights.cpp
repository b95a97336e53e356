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
  const bool swapsLights = std::ranges::any_of(context.sentMessages(), [](const SentMessage& sent) {
    return sent.send->message.kind == MessageKind::Lights;
  });
  for (const SectorIndex index : context.level.sectors.indices()) {
    const auto check = [&](double light, std::string_view name, std::string_view field) {
      if (!isFarOutOfRange(light) || context.isSealed(index)) return;
      context.report("light-range", context.inLevel(index, field),
                     "the {} of {} is {:g}, but light runs from 0 to {}", name,
                     context.nameOf(index), light, fullLight);
    };
    const Sector& sector = context.level.sectors[index];
    check(sector.light, "AMBIENT", "AMBIENT *");
    if (swapsLights)
      check(static_cast<std::int16_t>(sector.flags[2].raw), "light after LIGHTS", "FLAGS _ _ *");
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
