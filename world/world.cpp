#include "world/world.hpp"

#include "world/geometry/shapes.hpp"
#include "world/objects/objects.hpp"
#include "world/player/walking.hpp"

namespace adjoin {

World::World(std::shared_ptr<const LoadedLevel> loaded)
    : loadedLevel{std::move(loaded)}, geometry{loadedLevel->levelAssets->level} {
  SimOutput discarded;
  TickContext context{*this, discarded};
  startUp(context);
  startPlayer(*this);
  startObjects(*this);
}

std::pair<double, double> World::spanOf(ObjectIndex object) const {
  const Body& body = bodies[object];
  if (body.height >= 0) return {body.position.y, body.position.y + body.height};
  // A negative height hangs. That Outlaws hangs it from the ceiling is a guess: its peers disagree.
  const double top = geometry.dialect().game == Game::Outlaws
                         ? ceilingAt(geometry, body.sector, onMap(body.position))
                         : body.position.y;
  return {top + body.height, top};
}

void World::tick(SimOutput& out) {
  TickContext context{*this, out};
  now = now + Ticks{1};
  if (!queue.empty()) deliverQueue(context);
  updateAnimations(context);
  updateElevators(context);
  // Outlaws moves the player first. Going last keeps feet on lifts, and no event comes any later.
  if (player.body && !player.isResting(geometry)) {
    updatePlayer(context);
    tripMines(context);
  }
  if (!objects.timers.empty()) updateObjects(context);
  if (teleportersAwake) updateTeleporters(context);
  ++stepSerial;
}

} // namespace adjoin
