#include "world/world.hpp"

#include "script/words.hpp"
#include "world/inf/tick_context.hpp"
#include "world/player/actions.hpp"
#include "world/player/walking.hpp"

namespace adjoin {
namespace {

Address addressOf(const World& world, const std::string& target) {
  const auto [address, problem, meant] = world.levelAssets().addresses.find(target);
  if (!address) throw CommandError{problem};
  return address;
}

void perform(TickContext& context, const commands::Send& send) {
  if (!context.dialect.knows(send.message.kind)) {
    throw CommandError{
        fmt::format("{} is a message of the other game", nameIn(messageNames, send.message.kind))};
  }
  post(context, {addressOf(context.world, send.target), send.message, {Origin::Kind::Direct}});
}

void perform(TickContext& context, const commands::Event& event) {
  raise(context, event.event, addressOf(context.world, event.target), event.actor, event.item);
}

void perform(TickContext& context, const commands::Give& give) {
  context.world.inventory.insert(give.item);
}

} // namespace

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

void World::execute(const Command& command, SimOutput& out) {
  TickContext context{*this, out};
  std::visit([&](const auto& specific) { perform(context, specific); }, command);
  ++stepSerial;
}

} // namespace adjoin
