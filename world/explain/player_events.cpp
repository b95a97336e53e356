#include "world/explain/player_events.hpp"

#include <fmt/format.h>

namespace adjoin {

std::vector<PlayerEvent> playerEventsOf(const Listening& listening, const InfDialect& dialect) {
  using enum PlayerEvent::Kind;
  std::vector<PlayerEvent> heard;
  const auto offer = [&](PlayerEvent::Kind kind, EventBits events, Actor actor) {
    const EntityBits entity = dialect.entityOf(actor);
    if (listening.events.has(events) && (entity.none() || listening.entities.has(entity)))
      heard.push_back({kind, events & listening.events});
  };
  const bool isOutlaws = dialect.game == Game::Outlaws;
  const Actor blaster = isOutlaws ? Actor::Projectile : Actor::Nobody;
  offer(Use, events::nudge | events::nudgeBack, Actor::Player);
  if (listening.address.wall) {
    offer(Walk, events::crossFront | events::crossBack, Actor::Player);
    offer(Shoot, events::shot | events::shotBack, Actor::Projectile);
    if (isOutlaws) offer(Explode, events::blast, blaster);
  } else {
    offer(Walk, dialect.sendsLandEvent ? events::enter | events::land : events::enter,
          Actor::Player);
    offer(Walk, events::leave, Actor::Player);
    offer(Explode, isOutlaws ? events::explosion | events::blast : events::explosion, blaster);
  }
  return heard;
}

std::string describe(const PlayerEvent& event, Address address) {
  switch (event.kind) {
  case PlayerEvent::Kind::Shoot: return "shoots it";
  case PlayerEvent::Kind::Explode: return "blows it up";
  case PlayerEvent::Kind::Walk:
    if (address.wall) return "crosses it";
    if (event.events.has(events::leave)) return "leaves it";
    return event.events.has(events::enter) ? "enters it" : "lands in it";
  case PlayerEvent::Kind::Use: break;
  }
  if (event.events == events::nudgeBack)
    return address.wall ? "uses it from behind" : "uses it from outside";
  return event.events == events::nudge && !address.wall ? "uses it from inside" : "uses it";
}

std::string entitiesInWords(EntityBits mask, const InfDialect& dialect) {
  if (mask == EntityBits::all()) return "anything";
  std::vector<std::string_view> names;
  for (const auto& [actor, name] : {std::pair{Actor::Player, "the player"},
                                    {Actor::Projectile, "shots"},
                                    {Actor::Enemy, "enemies"}}) {
    if (mask.has(dialect.entityOf(actor))) names.emplace_back(name);
  }
  return names.empty() ? "nobody" : fmt::format("{}", fmt::join(names, ", "));
}

std::string eventsInWords(EventBits mask, Address address) {
  if (mask.none()) return "messages only";
  if (mask == EventBits::all()) return "every event";
  const bool isWall = static_cast<bool>(address.wall);
  const auto names = std::to_array<std::pair<EventBits, std::string_view>>(
      {{events::crossFront, "crossing from the front"},
       {events::crossBack, "crossing from behind"},
       {events::enter, "entering"},
       {events::leave, "leaving"},
       {events::nudge, isWall ? "use from the front" : "use from inside"},
       {events::nudgeBack, isWall ? "use from behind" : "use from outside"},
       {events::explosion | events::blast, "an explosion"},
       {events::shot, "a shot"},
       {events::land, isWall ? "a shot from behind" : "landing"},
       {events::animation, "an animation"},
       {events::prop, "a prop"}});
  std::vector<std::string> heard;
  std::uint32_t others = mask.raw;
  for (const auto& [bits, name] : names) {
    if (mask.has(bits)) heard.emplace_back(name);
    others &= ~bits.raw;
  }
  if (others != 0) heard.push_back(fmt::format("the script's own event {}", others));
  return fmt::format("{}", fmt::join(heard, ", "));
}

} // namespace adjoin
