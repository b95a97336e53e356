#include "world/check/script_checks.hpp"

#include <algorithm>

/// Settings of one elevator or trigger that do not do what they seem to.
namespace adjoin {
namespace {

bool isLeftOnEveryEvent(const Review& review, const Listening& listening) {
  return listening.events == EventBits::all() &&
         review.directive(listening, "EVENT_MASK:") == nullptr;
}

void checkEntities(const Review& review, const Listening& listening) {
  const EntityBits entities = listening.entities;
  const auto actorsOf = [](const InfDialect& dialect) {
    return dialect.entityOf(Actor::Player) | dialect.entityOf(Actor::Projectile);
  };
  if (!review.isDarkForces()) {
    if (entities.has(actorsOf(review.dialect))) return;
    if (!entities.has(actorsOf(infDialectOf(Game::DarkForces)))) return;
    review.report(rules::foreignEntity, review.atDirective(listening, "ENTITY_MASK:"),
                  "entity mask {} is Dark Forces'; in Outlaws the player is 16 and a projectile 32",
                  entities.raw);
    return;
  }
  // A mask that has the bits of no event at all was meant as "everything", not as "shots".
  constexpr EventBits noEvent{128};
  if (listening.events.has(events::shot) && !listening.events.has(noEvent) &&
      !review.eventsSentTo(listening.address).has(events::shot) &&
      !entities.has(review.dialect.entityOf(Actor::Projectile))) {
    review.report(
        rules::shotMask, review.atDirective(listening, "EVENT_MASK:"),
        "shots (256) never count, because the entity mask does not admit projectiles (8)");
  }
}

void checkListening(const Review& review, const Listening& listening) {
  checkEntities(review, listening);
  const auto& lock = listening.lock;
  if (lock && !lock->rules.has(ItemRule::required | ItemRule::flipsOnUse)) {
    review.report(rules::autoWithoutRule, review.atDirective(listening, "OBJECT:"),
                  "this locks nothing: after the item's id, the rule must include 65536");
  }
}

void checkStops(const Review& review, const ElevatorDef& elevator) {
  const Address address = elevator.listening.address;
  for (const Stop& stop : elevator.stops) {
    if (!isFinal(stop) || !hasActions(stop)) continue;
    const std::uint32_t line = stop.sends.empty() ? stop.line : stop.sends.front().line;
    review.report(rules::deadActions,
                  review.inScript(line != 0 ? line : elevator.listening.line, address),
                  "a {} stop removes the elevator before its actions, which never run",
                  stop.wait.kind == Wait::Kind::Terminate ? "TERMINATE" : "COMPLETE");
  }

  const auto written = std::ranges::find_if(elevator.stops, &Stop::line);
  if (written != elevator.stops.begin() && written != elevator.stops.end()) {
    review.report(rules::doorStops, review.inScript(written->line, address),
                  "{} brings stops 0 and 1 with it, so this is stop 2", elevator.className);
  }
  if (elevator.stops.empty() && isHeight(elevator.drive) && elevator.speed != 0) {
    review.report(rules::noStops, review.inScript(elevator.listening),
                  "with no stops, this {} moves for ever", elevator.className);
  }
}

void checkRelativeCeiling(const Review& review, const ElevatorDef& elevator) {
  if (elevator.drive != Drive::Ceiling) return;
  const auto relative = std::ranges::find_if(elevator.stops, [](const Stop& stop) {
    return stop.value.base == StopValue::Base::Floor && stop.line != 0 && stop.value.offset != 0;
  });
  if (relative == elevator.stops.end()) return;
  review.report(rules::relativeCeiling, review.inScript(relative->line, elevator.listening.address),
                "@{} counts from the floor, even for a ceiling", relative->value.offset);
}

/// The game keeps ANGLE and CENTER in one place.
void checkDirection(const Review& review, const ElevatorDef& elevator) {
  const WordLine* angle = review.directive(elevator.listening, "ANGLE:");
  const WordLine* centre = review.directive(elevator.listening, "CENTER:");
  const bool isAngleLast = angle != nullptr && (centre == nullptr || angle > centre);
  const bool hasDirection =
      elevator.drive == Drive::Slide || elevator.drive == Drive::ScrollWalls ||
      elevator.drive == Drive::ScrollFloor || elevator.drive == Drive::ScrollCeiling;
  if (elevator.drive == Drive::Spin && centre == nullptr) {
    review.report(rules::noCenter, review.inScript(elevator.listening),
                  "without a CENTER, this turns about the map's origin");
  } else if (elevator.drive == Drive::Spin && isAngleLast) {
    review.report(rules::noCenter, review.atDirective(elevator.listening, "ANGLE:"),
                  "this overwrites the CENTER on line {}, so it turns about the map's origin",
                  centre->at.line);
  } else if (hasDirection && centre != nullptr && !isAngleLast) {
    review.report(rules::noAngle, review.atDirective(elevator.listening, "CENTER:"),
                  "{} takes this for its direction, in place of an ANGLE", elevator.className);
  }
}

void checkMorph(const Review& review, const ElevatorDef& elevator) {
  const Listening& listening = elevator.listening;
  const auto rests = [](const Stop& stop) { return stop.wait.kind == Wait::Kind::Hold; };
  if (isLeftOnEveryEvent(review, listening) && std::ranges::any_of(elevator.stops, rests)) {
    review.report(rules::everyEvent, review.inScript(listening),
                  "with no EVENT_MASK, entering, leaving, nudging and explosions all move this");
  }
}

void checkSecondDoor(const Review& review, const ElevatorDef& door) {
  for (const Listener& listener : review.program.listenersAt(door.listening.address)) {
    const auto* index = std::get_if<ElevatorIndex>(&listener);
    if (index == nullptr) continue;
    const ElevatorDef& other = review.program.elevators[*index];
    if (other.listening.line == 0 || other.drive != door.drive) continue;
    review.report(rules::secondDoor, review.inScript(other.listening),
                  "flag {} already makes {} a door, and the two will fight over it",
                  review.level.dialect->sector.door.raw, review.nameOf(door.sector));
  }
}

} // namespace

void checkClasses(const Review& review) {
  for (const ElevatorDef& elevator : review.program.elevators) {
    if (elevator.listening.line == 0) {
      if (elevator.carries.has(carries::flagDoor)) checkSecondDoor(review, elevator);
      continue;
    }
    checkListening(review, elevator.listening);
    checkStops(review, elevator);
    checkRelativeCeiling(review, elevator);
    checkDirection(review, elevator);
    checkMorph(review, elevator);
  }
  for (const TriggerDef& trigger : review.program.triggers) {
    if (trigger.listening.line == 0) continue;
    checkListening(review, trigger.listening);
    if (trigger.kind == TriggerKind::Standard && isLeftOnEveryEvent(review, trigger.listening)) {
      review.report(rules::everyEvent, review.inScript(trigger.listening),
                    "with no EVENT_MASK, this fires on every event, coming and going");
    }
  }
  for (const TeleporterDef& teleporter : review.program.teleporters) {
    const Listening place{.address = Address::of(teleporter.sector), .line = teleporter.line};
    if (review.directive(place, "TARGET:") != nullptr) continue;
    review.report(rules::noTarget, review.inScript(place), "without a TARGET, this leads nowhere");
  }
}

} // namespace adjoin
