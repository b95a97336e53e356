#pragma once

#include "script/inf/program.hpp"

namespace adjoin {

enum class SoundSet : std::uint8_t { None, Floor, Ceiling, Door };

enum class BuiltInStops : std::uint8_t {
  None,
  RisingDoor,
  SinkingDoor,
  SplitDoor, // the upper half; a sinking door is made with it
  BetweenNeighbours,
  Exploding,
};

struct ElevatorClass {
  std::string_view name;
  Drive drive;
  double speed;
  TriggerMode mode;
  EventBits events;
  EntityBits entities;
  SoundSet sounds = SoundSet::None;
  CarryBits carries = {};
  BuiltInStops stops = BuiltInStops::None;
};

/// How the two games run the same script differently.
struct InfDialect {
  Game game;
  std::span<const ElevatorClass> classes;

  TickRate tickRate;
  double waitTicksPerSecond;
  double motionTicksPerSecond;

  std::array<EntityBits, actorNames.size()> actors;
  EntityBits scriptEntity; // what a message from a script carries
  EventBits switchEvents;
  EntityBits switchEntities;
  std::string_view switchSound;
  std::string_view soundExtension; // for a name that has none
  MessageTraits::Games ownMessages;

  bool queuesMessages;          // until the next tick, and listeners hear them last to first
  bool findsClassAnywhere;      // in a line, even inside a name
  bool anglesAre16Bit;          // and cut to whole angle units; `@n` on a spin is 0
  bool entityMaskSetsEventMask; // when it is a number, on an elevator
  bool messagePerClient;        // in a trigger, which also reads the event after the name
  bool completeWaitWins;
  bool objectsTurnHeightsBack;
  bool negativeLightSpeedFlickers;
  bool switchesResumeAtx; // instead of setting a sign's frame
  bool masterOffHalts;
  bool fullEventPassesEmptyMask;
  bool eventTakesStar;
  bool shortWaitIsNone; // when it is under one tick
  bool hasTeleporters;
  bool wallClassIsTrigger;   // whatever the CLASS: line says
  bool retriesAfterBadClass; // on the one line that follows
  bool sectorTriggersSound;
  bool needsAngle;          // to slide or scroll
  bool readsCarryFlags;     // FLAGS:
  bool flagDoorsSwing;      // instead of rising
  bool setsBitsPerListener; // when a stop sends them to a sector
  bool sendsLandEvent;
  glm::dvec2 flatScrollScale;

  [[nodiscard]] EntityBits entityOf(Actor actor) const {
    return actors.at(static_cast<std::size_t>(actor));
  }
  [[nodiscard]] bool knows(MessageKind kind) const;
  /// Whether a listener with the event mask `mask` takes a message that carries `event`.
  [[nodiscard]] bool passesMask(EventBits event, EventBits mask) const {
    return event.none() || mask.has(event) ||
           (fullEventPassesEmptyMask && event == EventBits::all());
  }
  [[nodiscard]] Wait waitOf(double seconds) const;
  /// A tick's travel at `speed`, cut to 32 binary places so that adding it up never rounds.
  [[nodiscard]] double strideOf(double speed) const;
  /// An angle as the game stores it.
  [[nodiscard]] double storedAngle(double degrees) const;
  /// The file that a script means by `word`. A word that starts with a digit means silence.
  [[nodiscard]] std::string soundFile(std::string_view word) const;
};

[[nodiscard]] const InfDialect& infDialectOf(Game game);

} // namespace adjoin
