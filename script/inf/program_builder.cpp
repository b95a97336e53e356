#include "script/inf/program_builder.hpp"

#include "script/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace adjoin {
namespace {

using Base = StopValue::Base;

constexpr Wait hold{Wait::Kind::Hold};

ElevatorSounds soundsOf(SoundSet set) {
  switch (set) {
  case SoundSet::Floor: return {"ELEV2-1.VOC", "ELEV2-2.VOC", "ELEV2-3.VOC"};
  case SoundSet::Ceiling: return {"DOOR2-1.VOC", "DOOR2-2.VOC", "DOOR2-3.VOC"};
  case SoundSet::Door: return {"DOOR.VOC", "", ""};
  case SoundSet::None: break;
  }
  return {};
}

const ElevatorClass& classNamed(Game game, std::string_view name) {
  return *rowNamed(infDialectOf(game).classes, name);
}

} // namespace

ProgramBuilder::ProgramBuilder(const Level& level, SwitchFrames switchFrames)
    : level_{level}, dialect_{infDialectOf(level.dialect->game)},
      switchFrames_{std::move(switchFrames)} {
  for (const SectorIndex sector : level.sectors.indices()) {
    addFlagElevators(sector);
    if (!level.dialect->wall.breakable.none()) addGlass(sector);
  }
  for (StartUpStep& step : program_.startUp) step.beforeObjects = true;
}

void ProgramBuilder::addFlagElevators(SectorIndex sector) {
  const SectorFlags& flags = level_.dialect->sector;
  if (level_.sectors[sector].has(flags.door)) {
    if (dialect_.flagDoorsSwing) {
      addSwingingDoor(sector);
    } else {
      const auto door = addElevator(classNamed(Game::DarkForces, "DOOR"), sector, 0);
      program_.elevators[door].carries.set(carries::flagDoor);
    }
  }
  if (level_.sectors[sector].has(flags.explodes)) {
    addElevator(classNamed(Game::Outlaws, "EXPLODE"), sector, 0);
  }
}

void ProgramBuilder::addSwingingDoor(SectorIndex sector) {
  const auto walls = level_.wallsOf(sector);
  if (walls.empty()) return;
  ElevatorClass kind = classNamed(Game::Outlaws, "MORPH_SPIN1");
  kind.name = "swinging door";
  kind.speed = 70;
  kind.mode = TriggerMode::Advance;
  kind.events = events::nudge | events::nudgeBack;

  const auto index = addElevator(kind, sector, 0);
  ElevatorDef& door = program_.elevators[index];
  door.directionOrCentre = level_.verticesOf(sector)[walls[0].left.slot()];
  door.carries.set(carries::flagDoor);
  const bool reversed = level_.sectors[sector].has(level_.dialect->sector.doorReversed);
  door.stops = {{{0}, hold}, {{reversed ? -85.0 : 85.0}, hold}};
  // The game draws one of five at random. Going by the sector keeps runs the same.
  door.sounds = {fmt::format("DOOR{}.WAV", sector.value() % 5 + 1), "", "DOORCLS.WAV"};
  startUp(index, StopIndex{0});
}

void ProgramBuilder::addGlass(SectorIndex sector) {
  const auto walls = level_.wallsOf(sector);
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const Wall& wall = walls[index.slot()];
    if (!wall.adjoin || !wall.has(level_.dialect->wall.breakable)) continue;
    for (const WallRef side : {WallRef{sector, index}, wall.adjoin}) {
      // Before the script is read, a wall's only listener is its glass.
      if (!program_.listenersAt(Address::of(side)).empty()) continue;
      const auto glass = addTrigger(TriggerKind::Glass, Address::of(side), 0);
      program_.triggers[glass].listening.events = events::shot | events::blast;
    }
  }
}

void ProgramBuilder::addBuiltInStops(ElevatorDef& elevator, BuiltInStops stops) const {
  const Wait pause = dialect_.waitOf(defaultWaitSeconds);
  const auto stop = [&](Base base, Wait wait) { return Stop{{0, base, elevator.sector}, wait}; };
  switch (stops) {
  case BuiltInStops::None: break;
  case BuiltInStops::RisingDoor:
    elevator.stops = {stop(Base::Floor, hold), stop(Base::Ceiling, pause)};
    break;
  case BuiltInStops::SinkingDoor:
    elevator.stops = {stop(Base::Ceiling, hold), stop(Base::Floor, pause)};
    break;
  case BuiltInStops::SplitDoor:
    elevator.stops = {stop(Base::MidHeight, hold), stop(Base::Ceiling, pause)};
    break;
  case BuiltInStops::BetweenNeighbours:
    elevator.stops = {stop(Base::LowestNeighbour, pause), stop(Base::HighestNeighbour, hold)};
    break;
  case BuiltInStops::Exploding:
    elevator.stops = {stop(Base::Floor, hold), stop(Base::Ceiling, {Wait::Kind::Terminate})};
    break;
  }
}

ElevatorIndex ProgramBuilder::addElevator(const ElevatorClass& kind, SectorIndex sector,
                                          std::uint32_t line) {
  const bool facesNorth = kind.drive == Drive::Slide || kind.drive == Drive::ScrollFloor ||
                          kind.drive == Drive::ScrollCeiling;
  ElevatorDef elevator{.drive = kind.drive,
                       .mode = kind.mode,
                       .sector = sector,
                       .speed = kind.speed,
                       .directionOrCentre = {0, facesNorth ? 1 : 0},
                       .carries = kind.carries,
                       .sounds = soundsOf(kind.sounds),
                       .listening = {.address = Address::of(sector),
                                     .events = kind.events,
                                     .entities = kind.entities,
                                     .line = line,
                                     .lastLine = line},
                       .className = kind.name};
  addBuiltInStops(elevator, kind.stops);
  const ElevatorIndex index = program_.elevators.add(std::move(elevator));
  program_.listeners[Address::of(sector)].emplace_back(index);
  if (kind.stops != BuiltInStops::None) startUp(index, StopIndex{0});
  if (kind.stops != BuiltInStops::SplitDoor) return index;

  // The upper half has come down already, so the lower half meets it in the middle.
  ElevatorClass lower = kind;
  lower.drive = Drive::Floor;
  lower.stops = BuiltInStops::SinkingDoor;
  if (kind.sounds != SoundSet::None) lower.sounds = SoundSet::Floor;
  return addElevator(lower, sector, line);
}

TriggerIndex ProgramBuilder::addTrigger(TriggerKind kind, Address address, std::uint32_t line) {
  const bool isSwitch = kind != TriggerKind::Standard;
  TriggerDef trigger{.kind = kind,
                     .listening = {.address = address,
                                   .events = isSwitch ? dialect_.switchEvents : EventBits::all(),
                                   .entities = isSwitch ? dialect_.switchEntities
                                                        : dialect_.entityOf(Actor::Player),
                                   .line = line,
                                   .lastLine = line},
                     .sound = std::string{isSwitch ? dialect_.switchSound : ""}};

  auto& listeners = program_.listeners[address];
  if (isSwitch && !dialect_.switchesResumeAtx) {
    const auto ownsSign = [&](const Listener& other) {
      return program_.triggers[std::get<TriggerIndex>(other)].signFrames != 0;
    };
    const TextureMapping& sign =
        level_.wallsOf(address.sector)[address.wall.slot()].mapping(WallPart::Sign);
    const int frames = sign.texture ? switchFrames_(sign.texture) : 0;
    if (frames != 0 && std::ranges::none_of(listeners, ownsSign)) trigger.signFrames = frames;
    if (trigger.signFrames != 0) {
      trigger.listening.events.clear(events::crossFront | events::crossBack);
    }
  }
  const TriggerIndex index = program_.triggers.add(std::move(trigger));
  listeners.emplace_back(index);
  return index;
}

void ProgramBuilder::addTeleporter(const TeleporterDef& teleporter) {
  program_.listeners[Address::of(teleporter.sector)].emplace_back(
      program_.teleporters.add(teleporter));
}

void ProgramBuilder::startUp(ElevatorIndex elevator, StopIndex stop) {
  const ElevatorDef& def = program_.elevators[elevator];
  if (def.stops.empty()) return;
  program_.startUp.push_back({elevator, def.stops.size(), def.slaves.size(), stop});
}

} // namespace adjoin
