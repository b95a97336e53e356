#include "world/world.hpp"

#include "world/inf/tick_context.hpp"
#include "world/player/walking.hpp"

namespace adjoin {

World::World(std::shared_ptr<const LoadedLevel> loaded)
    : loadedLevel{std::move(loaded)}, geometry{loadedLevel->levelAssets->level} {
  SimOutput discarded;
  TickContext context{*this, discarded};
  startUp(context);
  startPlayer(*this);
}

void World::tick(SimOutput& out) {
  TickContext context{*this, out};
  now = now + Ticks{1};
  if (!queue.empty()) deliverQueue(context);
  updateAnimations(context);
  updateElevators(context);
  // Outlaws moves the player first. Going last keeps feet on lifts, and no event comes any later.
  if (player.body && !player.isResting(geometry)) updatePlayer(context);
  if (teleportersAwake) updateTeleporters(context);
  ++stepSerial;
}

} // namespace adjoin
