#pragma once

#include "script/inf/dialect.hpp"

#include <functional>

namespace adjoin {

/// The frames of a texture that a Dark Forces switch can flip, or 0 when it is not one.
using SwitchFrames = std::function<int(TextureIndex)>;

/// Adds listeners to a program with the defaults of their classes.
class ProgramBuilder {
public:
  /// Starts with the doors and glass that the level's flags imply.
  ProgramBuilder(const Level& level, SwitchFrames switchFrames);

  /// Returns the new elevator, or the lower half of a split door.
  ElevatorIndex addElevator(const ElevatorClass& kind, SectorIndex sector, std::uint32_t line);
  TriggerIndex addTrigger(TriggerKind kind, Address address, std::uint32_t line);
  void addTeleporter(const TeleporterDef& teleporter);

  /// Fixes the values of the stops declared so far, and jumps to `stop` if there is one.
  void startUp(ElevatorIndex elevator, StopIndex stop);

  InfProgram& program() { return program_; }

private:
  void addFlagElevators(SectorIndex sector);
  void addSwingingDoor(SectorIndex sector);
  void addGlass(SectorIndex sector);
  void addBuiltInStops(ElevatorDef& elevator, BuiltInStops stops) const;

  const Level& level_;
  const InfDialect& dialect_;
  SwitchFrames switchFrames_;
  InfProgram program_;
};

inline constexpr double defaultWaitSeconds = 4;

} // namespace adjoin
