#include "world/player/pickups.hpp"

#include "world/geometry/shapes.hpp"
#include "world/player/player.hpp"

#include <algorithm>

namespace adjoin {
namespace {

struct GoalItem {
  ItemId item;
  std::int32_t number; // in a GOL file
};

constexpr auto goalItems = std::to_array<GoalItem>({{ItemId::Plans, 0},
                                                    {ItemId::Phrik, 1},
                                                    {ItemId::Nava, 2},
                                                    {ItemId::Item10, 3},
                                                    {ItemId::DataTape, 4},
                                                    {ItemId::DarkTrooperWeapon, 5},
                                                    {ItemId::Gear, 6}});

bool touches(const World& world, const ObjectDef& def, const Body& item) {
  constexpr double armReach = 1.5;  // Dark Forces' figure, and a guess for Outlaws
  constexpr double underfoot = 0.5; // so that an item of no height counts
  const Body& player = playerBody(world);
  const double reach =
      world.levelAssets().physics.dimensions.radius + armReach + std::max(def.radius, 0.0);
  const MapPoint apart = glm::abs(onMap(item.position - player.position));
  const double above = item.position.y - player.position.y;
  return apart.x < reach && apart.y < reach &&
         above + std::min(item.height, 0.0) <= player.height &&
         above + std::max(item.height, 0.0) >= -underfoot;
}

void pickUp(TickContext& context, ObjectIndex object, ItemId item) {
  context.world.bodies.remove(object);
  context.world.inventory.insert(item);
  if (std::ranges::find(goalItems, item, &GoalItem::item) == goalItems.end()) return;
  if (const SectorIndex complete = context.world.levelAssets().addresses.sectorNamed("complete")) {
    raise(context, {}, Address::of(complete), Actor::Nobody);
  }
}

} // namespace

void collectPickups(TickContext& context) {
  World& world = context.world;
  for (const SectorIndex sector : world.player.overlapped) {
    for (const SectorIndex holder : {sector, world.geometry.level().info[sector].verticalAdjoin}) {
      world.bodies.forEachIn(holder, [&](ObjectIndex object) {
        const ObjectDef& def = world.levelAssets().objects.defs[object];
        if (def.pickup && touches(world, def, world.bodies[object]))
          pickUp(context, object, *def.pickup);
      });
    }
  }
}

std::set<std::int32_t> objectivesMet(const World& world) {
  const auto isMet = [&](const GolEntry& entry) {
    if (entry.cause == GolEntry::Cause::Trigger) return world.goals.contains(entry.number);
    const auto* found = std::ranges::find(goalItems, entry.number, &GoalItem::number);
    return found != goalItems.end() && world.carries(found->item);
  };
  std::set<std::int32_t> met;
  for (const GolEntry& entry : world.levelAssets().objectives) {
    if (isMet(entry)) met.insert(entry.goal);
  }
  return met;
}

} // namespace adjoin
