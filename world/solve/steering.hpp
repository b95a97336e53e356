#pragma once

#include "world/world.hpp"

/// Moves the player as a person would, by holding keys and turning.
namespace adjoin::solver {

/// A world whose player is being steered.
class Driver {
public:
  virtual ~Driver() = default;
  [[nodiscard]] virtual const World& world() const = 0;
  virtual void hold(const commands::Walk& keys) = 0;
  virtual void tick() = 0;
};

enum class Pace : std::uint8_t { Run, Walk, Creep };
enum class AtEnd : bool { CarryOn, Stop };

struct Waypoint {
  MapPoint point{0};
  bool needsCrouch = false; // on the way there
};

struct Jump {
  MapPoint target{0};
  Pace pace = Pace::Run;
  double runUp = 0;      // from the start to the take-off
  bool crouches = false; // to land under a low ceiling
};

/// Whether the player stands or swims.
[[nodiscard]] bool hasFooting(const World& world);
/// Rounded, so that a scenario is easy to read.
[[nodiscard]] double yawTowards(MapPoint from, MapPoint to);

/// Returns false if the player dies or gets no nearer. A teleporter ends the walk, with success.
[[nodiscard]] bool follow(Driver& driver, std::span<const Waypoint> path, Pace pace, AtEnd atEnd);
/// Lets the player land, and comes to rest there. Returns whether the player is alive.
bool halt(Driver& driver);

/// Goes towards `target` until the ground ends or something is in the way, and returns how far
/// that was. Nothing if neither happens.
[[nodiscard]] std::optional<double> measureRunUp(Driver& driver, MapPoint target, Pace pace);
/// Starts from rest, and ends at rest. Returns whether the player is alive.
[[nodiscard]] bool leap(Driver& driver, const Jump& jump);

} // namespace adjoin::solver
