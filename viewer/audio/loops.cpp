#include "viewer/audio/loops.hpp"

#include "world/geometry/shapes.hpp"
#include "world/inf/drives.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// The only layer whose objects are heard. Nothing in Dark Forces or, a guess, outside the level.
std::optional<float> audibleLayer(const Geometry& geometry, const Pose& listener) {
  if (geometry.dialect().game != Game::Outlaws) return std::nullopt;
  const auto& info = geometry.level().info;
  const SectorIndex sector =
      info.has(listener.sector) ? listener.sector : sectorAt(geometry, listener.eye);
  return sector ? std::optional{info[sector].layer} : std::nullopt;
}

} // namespace

std::vector<SoundLoop> loopsHeard(const World& world, const Pose& listener, double range) {
  std::vector<SoundLoop> loops;
  for (const ElevatorIndex elevator : world.elevators.indices()) {
    if (!world.elevators[elevator].isTravelling) continue;
    const ElevatorDef& def = world.loadedLevel->program.elevators[elevator];
    if (def.sounds.loop.empty()) continue;
    loops.push_back({elevator, def.sounds.loop, soundPosition(world.geometry, def)});
  }

  const LevelAssets& levelAssets = world.levelAssets();
  const auto layer = audibleLayer(world.geometry, listener);
  for (const ObjectIndex object : levelAssets.objects.defs.indices()) {
    const std::string& file = levelAssets.objects.defs[object].ambientSound;
    const Body& body = world.bodies[object];
    if (file.empty() || !body.sector) continue;
    if (layer && *layer != levelAssets.level.info[body.sector].layer) continue;
    loops.push_back({object, file, body.position});
  }

  const auto distance = [&](const SoundLoop& loop) {
    return glm::distance(loop.position, listener.eye);
  };
  std::erase_if(loops, [&](const SoundLoop& loop) { return distance(loop) >= range; });
  std::ranges::stable_sort(loops, {}, distance);
  return loops;
}

} // namespace adjoin
