#include "world/world.hpp"

#include "script/words.hpp"
#include "world/inf/runtime.hpp"
#include "world/player/actions.hpp"
#include "world/player/walking.hpp"

namespace adjoin {
namespace {

Address addressOf(const World& world, const std::string& target) {
  const auto [address, problem] = world.scenery().addresses.find(target);
  if (!address) throw CommandError{problem};
  return address;
}

void perform(Run& run, const commands::Send& send) {
  if (!run.dialect.knows(send.message.kind)) {
    throw CommandError{
        fmt::format("{} is a message of the other game", nameIn(messageNames, send.message.kind))};
  }
  post(run, {addressOf(run.world, send.target), send.message, {Origin::Kind::Direct}});
}

void perform(Run& run, const commands::Event& event) {
  raise(run, event.event, addressOf(run.world, event.target), event.actor, event.item);
}

void perform(Run& run, const commands::Give& give) { run.world.inventory.insert(give.item); }

void perform(Run& /*run*/, const commands::Move& move) {
  throw CommandError{fmt::format("'{}' is for a 2D game", move.line)};
}

} // namespace

World::World(std::shared_ptr<const Stage> loaded)
    : stage{std::move(loaded)}, geometry{stage->scenery->level} {
  Happenings unheard;
  Run run{*this, unheard};
  startUp(run);
  startPlayer(*this);
}

void World::tick(Happenings& out) {
  Run run{*this, out};
  now = now + Ticks{1};
  if (!queue.empty()) deliverQueue(run);
  updateAnimations(run);
  updateElevators(run);
  // Outlaws moves the player first. Going last keeps feet on lifts, and no event comes any later.
  if (player.body && !player.isResting(geometry)) updatePlayer(run);
  if (teleportersAwake) updateTeleporters(run);
  ++burst;
}

void World::execute(const Command& command, Happenings& out) {
  Run run{*this, out};
  std::visit([&](const auto& specific) { perform(run, specific); }, command);
  ++burst;
}

} // namespace adjoin
