#include "world/explain/player_events.hpp"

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

} // namespace adjoin
