#include "world/player/pickups.hpp"

#include "world/geometry/shapes.hpp"
#include "world/objects/objects.hpp"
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

/// How many more of an item the player can carry.
int roomFor(const World& world, ItemId item) {
  const auto& limits = world.levelAssets().objects.carryLimits;
  return (limits.contains(item) ? limits.at(item) : 1) - world.inventory.count(item);
}

void pickUp(TickContext& context, ObjectIndex object, const Pickup& pickup) {
  World& world = context.world;
  const auto fits = [&](const Pickup::Gift& gift) { return roomFor(world, gift.item) > 0; };
  // Outlaws leaves on the ground what the player has no room for.
  if (context.dialect.game == Game::Outlaws && !pickup.gifts.empty() &&
      std::ranges::none_of(pickup.gifts, fits)) {
    return;
  }
  context.trace(object, Outcome::Taken);
  removeObject(world, object);
  context.play(pickup.sound);
  for (const Pickup::Gift& gift : pickup.gifts) {
    if (!isGoalItem(gift.item)) {
      if (fits(gift))
        world.inventory.insert(gift.item, std::min(gift.count, roomFor(world, gift.item)));
      continue;
    }
    world.inventory.insert(gift.item);
    if (const SectorIndex complete = world.levelAssets().addresses.sectorNamed("complete"))
      raise(context, {}, Address::of(complete), Actor::Nobody);
  }
}

} // namespace

bool playerTouches(const World& world, const Body& item) {
  constexpr double armReach = 1.5;  // Dark Forces' figure, and a guess for Outlaws
  constexpr double underfoot = 0.5; // so that an item of no height counts
  const Body& player = playerBody(world);
  const double reach = world.levelAssets().physics.dimensions.radius + armReach;
  const MapPoint apart = glm::abs(onMap(item.position - player.position));
  const double above = item.position.y - player.position.y;
  return apart.x < reach && apart.y < reach &&
         above + std::min(item.height, 0.0) <= player.height &&
         above + std::max(item.height, 0.0) >= -underfoot;
}

void collectPickups(TickContext& context) {
  World& world = context.world;
  for (const SectorIndex sector : world.player.overlapped) {
    for (const SectorIndex holder : {sector, world.geometry.level().info[sector].verticalAdjoin}) {
      world.bodies.forEachIn(holder, [&](ObjectIndex object) {
        const auto* pickup = world.defOf(object).as<Pickup>();
        if (pickup != nullptr && playerTouches(world, world.bodies[object]))
          pickUp(context, object, *pickup);
      });
    }
  }
}

std::optional<ItemId> goalItemOf(const GolEntry& entry) {
  const auto* found = std::ranges::find(goalItems, entry.number, &GoalItem::number);
  const bool isItem = entry.cause == GolEntry::Cause::Item && found != goalItems.end();
  return isItem ? std::optional{found->item} : std::nullopt;
}

std::set<std::int32_t> objectivesMet(const World& world) {
  const auto isMet = [&](const GolEntry& entry) {
    if (entry.cause == GolEntry::Cause::Trigger) return world.goals.contains(entry.number);
    const auto item = goalItemOf(entry);
    // An item that MOD_CONF.TXT gives at the start meets no goal.
    return item && world.inventory.count(*item) >
                       std::ranges::count(world.levelAssets().mod.startItems, *item,
                                          &ForceEngineMod::StartItem::item);
  };
  std::set<std::int32_t> met;
  for (const GolEntry& entry : world.levelAssets().objectives) {
    if (isMet(entry)) met.insert(entry.goal);
  }
  return met;
}

} // namespace adjoin
