#pragma once

#include "world/inf/tick_context.hpp"
#include "world/player/collision.hpp"
#include "world/solve/steering.hpp"

namespace adjoin::solver {

/// Where the player can stand.
struct Footing {
  SectorIndex sector;
  glm::dvec3 feet{0};
  SectorIndex floor; // the sector that bears the body, which may be under its edge alone

  [[nodiscard]] MapPoint point() const { return onMap(feet); }
};

[[nodiscard]] Footing footingOf(const World& world);

/// What came of walking towards a point.
struct Walked {
  Footing end;
  MapPoint aim{0}; // where to head for. Only a teleporter puts `end` elsewhere.
  bool needsCrouch = false;
  bool falls = false;     // further than a step, or through a teleporter
  bool isStraight = true; // no wall turned it aside
};

/// Tries moves with the real walking code, on a copy of the level in which time stands still.
class Probe : public Driver {
public:
  explicit Probe(World start) : world_{std::move(start)}, context_{world_, out_} {
    context_.withheldEvents = &events_;
  }
  Probe(const Probe&) = delete;
  Probe& operator=(const Probe&) = delete;

  /// Takes on the shape that the level has in `world`.
  void copy(const World& world);
  /// Puts the player there, upright if there is room. False if the floor is elsewhere now.
  bool stand(const Footing& footing);
  /// Where the player would be, had the floor of `footing` carried the player to where it is now.
  [[nodiscard]] std::optional<Footing> carried(const Footing& footing);
  /// Nothing if the player dies, or cannot stand at `from`.
  [[nodiscard]] std::optional<Walked> walk(const Footing& from, MapPoint target);
  /// Fills in the run-up, and returns where the player lands alive.
  [[nodiscard]] std::optional<Footing> jump(const Footing& from, Jump& jump);
  /// Lowers the eye of a standing player at once.
  void crouch();

  /// What the latest move would have raised.
  [[nodiscard]] const auto& events() const { return events_; }
  /// A measure of the time spent, which is the same on every machine.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  [[nodiscard]] const World& world() const override { return world_; }
  void hold(const commands::Walk& keys) override { world_.execute(keys, out_); }
  void tick() override;

private:
  [[nodiscard]] Body& body() { return world_.bodies[world_.player.body]; }
  [[nodiscard]] std::optional<Surroundings> place(const Footing& footing);
  [[nodiscard]] bool isInTeleporter() const;

  World world_;
  SimOutput out_;
  TickContext context_;
  std::vector<std::pair<EventBits, Address>> events_;
  std::uint64_t work_ = 0;
};

} // namespace adjoin::solver
