#include "world/check/checks.hpp"

#include <algorithm>

/// Settings of one elevator or trigger that do not do what they seem to.
namespace adjoin {
namespace {

/// A lock and its hint are written with no mask, and nobody enters or leaves a shut door.
bool isLeftOnEveryEvent(const CheckContext& context, const Listening& listening) {
  const SectorIndex sector = listening.address.sector;
  return listening.events == EventBits::all() && !listening.lock && !listening.exclusion &&
         context.directive(listening, Keyword::EventMask) == nullptr &&
         (listening.address.wall || (!context.isShut(sector) && !context.isSealed(sector)));
}

void checkEntities(const CheckContext& context, const Listening& listening) {
  const EntityBits entities = listening.entities;
  const auto actorsOf = [](const InfDialect& dialect) {
    return dialect.entityOf(Actor::Player) | dialect.entityOf(Actor::Projectile);
  };
  if (!context.isDarkForces()) {
    if (entities.has(actorsOf(context.dialect))) return;
    if (!entities.has(actorsOf(infDialectOf(Game::DarkForces)))) return;
    context.report(
        "foreign-entity", context.atDirective(listening, Keyword::EntityMask),
        "entity mask {} is Dark Forces'; in Outlaws the player is 16 and a projectile 32",
        entities.raw);
    return;
  }
  // A mask that has the bits of no event at all was meant as "everything", not as "shots".
  constexpr EventBits noEvent{128};
  if (listening.events.has(events::shot) && !listening.events.has(noEvent) &&
      !context.eventsSentTo(listening.address).has(events::shot) &&
      !entities.has(context.dialect.entityOf(Actor::Projectile))) {
    context.report(
        "shot-mask", context.atDirective(listening, Keyword::EventMask),
        "shots (256) never count, because the entity mask does not admit projectiles (8)");
  }
}

void checkListening(const CheckContext& context, const Listening& listening) {
  checkEntities(context, listening);
  const auto& lock = listening.lock;
  if (lock && !lock->rules.has(ItemRule::required | ItemRule::flipsOnUse)) {
    context.report("auto-without-rule", context.atDirective(listening, Keyword::Object),
                   "this locks nothing: after the item's id, the rule must include 65536");
  }
}

void checkStops(const CheckContext& context, const ElevatorDef& elevator) {
  const Address address = elevator.listening.address;
  for (const Stop& stop : elevator.stops) {
    if (!stop.wait.isFinal() || !hasActions(stop)) continue;
    const std::uint32_t line = stop.sends.empty() ? stop.line : stop.sends.front().line;
    context.report("dead-actions",
                   context.inScript(line != 0 ? line : elevator.listening.line, address),
                   "a {} stop removes the elevator before its actions, which never run",
                   stop.wait.kind == Wait::Kind::Terminate ? "TERMINATE" : "COMPLETE");
  }

  const auto written = std::ranges::find_if(elevator.stops, &Stop::line);
  if (written != elevator.stops.begin() && written != elevator.stops.end()) {
    context.report("door-stops", context.inScript(written->line, address),
                   "{} brings stops 0 and 1 with it, so this is stop 2", elevator.className);
  }
  if (elevator.stops.empty() && isHeight(elevator.drive) && elevator.speed != 0) {
    context.report("no-stops", context.inScript(elevator.listening),
                   "with no stops, this {} moves for ever", elevator.className);
  }
}

void checkRelativeCeiling(const CheckContext& context, const ElevatorDef& elevator) {
  // In a door that is drawn shut, the floor and the ceiling are one height to count from.
  const Sector& drawn = context.level.sectors[elevator.sector];
  if (elevator.drive != Drive::Ceiling || drawn.floor.height == drawn.ceiling.height) return;
  const auto relative = std::ranges::find_if(elevator.stops, [](const Stop& stop) {
    return stop.value.base == StopValue::Base::Floor && stop.line != 0 && stop.value.offset != 0;
  });
  if (relative == elevator.stops.end()) return;
  context.report("relative-ceiling", context.inScript(relative->line, elevator.listening.address),
                 "@{} counts from the floor, even for a ceiling", relative->value.offset);
}

/// The game keeps ANGLE and CENTER in one place.
void checkDirection(const CheckContext& context, const ElevatorDef& elevator) {
  const SyntaxLine* angle = context.directive(elevator.listening, Keyword::Angle);
  const SyntaxLine* centre = context.directive(elevator.listening, Keyword::Center);
  const bool isAngleLast = angle != nullptr && (centre == nullptr || angle > centre);
  const bool hasDirection =
      elevator.drive == Drive::Slide || elevator.drive == Drive::ScrollWalls ||
      elevator.drive == Drive::ScrollFloor || elevator.drive == Drive::ScrollCeiling;
  if (elevator.drive == Drive::Spin && centre == nullptr) {
    context.report("no-center", context.inScript(elevator.listening),
                   "without a CENTER, this turns about the map's origin");
  } else if (elevator.drive == Drive::Spin && isAngleLast) {
    context
        .report("no-center", context.atDirective(elevator.listening, Keyword::Angle),
                "this overwrites the CENTER on line {}, so it turns about the map's origin",
                centre->at.line)
        .related.push_back(context.related(context.inScript(centre->at.line), "the CENTER"));
  } else if (hasDirection && centre != nullptr && !isAngleLast) {
    context.report("no-angle", context.atDirective(elevator.listening, Keyword::Center),
                   "{} takes this for its direction, in place of an ANGLE", elevator.className);
  }
}

void checkMorph(const CheckContext& context, const ElevatorDef& elevator) {
  const Listening& listening = elevator.listening;
  const auto rests = [](const Stop& stop) { return stop.wait.kind == Wait::Kind::Hold; };
  if (isLeftOnEveryEvent(context, listening) && std::ranges::any_of(elevator.stops, rests)) {
    context.report("every-event", context.inScript(listening),
                   "with no EVENT_MASK, entering, leaving, nudging and explosions all move this");
  }
}

void checkSecondDoor(const CheckContext& context, const ElevatorDef& door) {
  for (const Listener& listener : context.program.listenersAt(door.listening.address)) {
    const auto* index = std::get_if<ElevatorIndex>(&listener);
    if (index == nullptr) continue;
    const ElevatorDef& other = context.program.elevators[*index];
    if (other.listening.line == 0 || other.drive != door.drive) continue;
    context.report("second-door", context.inScript(other.listening),
                   "flag {} already makes {} a door, and the two will fight over it",
                   context.level.dialect->sector.door.raw, context.nameOf(door.sector));
  }
}

} // namespace

void checkClassSettings(const CheckContext& context) {
  for (const ElevatorDef& elevator : context.program.elevators) {
    if (elevator.listening.line == 0) {
      if (elevator.carries.has(carries::flagDoor)) checkSecondDoor(context, elevator);
      continue;
    }
    checkListening(context, elevator.listening);
    checkStops(context, elevator);
    checkRelativeCeiling(context, elevator);
    checkDirection(context, elevator);
    checkMorph(context, elevator);
  }
  for (const TriggerDef& trigger : context.program.triggers) {
    if (trigger.listening.line == 0) continue;
    checkListening(context, trigger.listening);
    if (trigger.kind == TriggerKind::Standard && isLeftOnEveryEvent(context, trigger.listening)) {
      context.report("every-event", context.inScript(trigger.listening),
                     "with no EVENT_MASK, this fires on every event, coming and going");
    }
  }
  for (const TeleporterDef& teleporter : context.program.teleporters) {
    const Listening place{.address = Address::of(teleporter.sector), .line = teleporter.line};
    if (context.directive(place, Keyword::Target) != nullptr) continue;
    context.report("no-target", context.inScript(place), "without a TARGET, this leads nowhere");
  }
}

} // namespace adjoin
