#include "world/sound_loops.hpp"

#include "world/inf/drives.hpp"

#include <algorithm>

namespace adjoin {

std::vector<SoundLoop> loopsHeard(const World& world, const Pose& listener, double range) {
  std::vector<SoundLoop> loops;
  for (const ElevatorIndex elevator : world.elevators.indices()) {
    if (!world.elevators[elevator].isTravelling) continue;
    const ElevatorDef& def = world.loadedLevel->program.elevators[elevator];
    if (def.sounds.loop.empty()) continue;
    loops.push_back({elevator, def.sounds.loop, soundPosition(world.geometry, def)});
  }

  const LevelAssets& levelAssets = world.levelAssets();
  const auto& info = levelAssets.level.info;
  // That every layer is heard from outside the level is a guess.
  const bool oneLayer = world.geometry.dialect().soundsStayOnLayer && info.has(listener.sector);
  for (const ObjectIndex object : levelAssets.objects.defs.indices()) {
    const std::string& file = levelAssets.objects.defs[object].ambientSound;
    const Body& body = world.bodies[object];
    if (file.empty() || !body.sector) continue;
    if (oneLayer && info[listener.sector].layer != info[body.sector].layer) continue;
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
