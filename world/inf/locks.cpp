#include "world/inf/tick_context.hpp"

namespace adjoin {

std::optional<Outcome> checkLock(World& world, const Listening& listening, bool isElevator,
                                 bool& locked, const PostedMessage& posted) {
  const auto isCarried = [&](const ItemRule& rule) {
    return rule.carryingCounts && world.carries(rule.item);
  };
  if (const auto& rule = listening.exclusion) {
    if (posted.itemUsed == rule->item || isCarried(*rule)) return Outcome::ItemExcluded;
  }
  if (!listening.lock) return std::nullopt;

  const ItemRule& rule = *listening.lock;
  if (posted.itemUsed != rule.item) {
    const bool nudged = posted.actor == Actor::Player &&
                        posted.message.event.has(events::nudge | events::nudgeBack);
    const bool passes = !locked || (isCarried(rule) && (nudged || !isElevator));
    return passes ? std::nullopt : std::optional{Outcome::ItemMissing};
  }

  if (rule.rules.has(ItemRule::endsOnUse)) locked = false;
  if (rule.rules.has(ItemRule::flipsOnUse)) locked = !locked;
  const bool isSectorTrigger = !isElevator && listening.address.kind == Address::Kind::Sector;
  if (rule.rules.has(ItemRule::consumes) && !isSectorTrigger) world.inventory.erase(rule.item);
  return std::nullopt;
}

} // namespace adjoin
