#pragma once

#include "world/solve/acts.hpp"
#include "world/solve/solve.hpp"

namespace adjoin::solver {

/// Something worth telling that the player did.
struct Deed {
  enum class Kind : std::uint8_t { Act, Ride, Jump, Crossing, Goto };

  Kind kind = Kind::Act;
  ActIndex act;
  Ticks time;
  Footing where;
  SectorIndex target; // of anything but an act
};

/// A playing of the level so far. It is a value.
struct Playing {
  /// What a `Mark` copies. The lists only grow, so a mark keeps their lengths.
  struct State {
    World world;
    std::set<std::pair<ElevatorIndex, StopIndex>> stopsReached;
    IndexedVector<ActIndex, std::uint8_t> timesDone;
    std::map<SectorIndex, Ticks> lastEntered; // by the player, where something heard it
  };

  State state;
  std::vector<Recorded<Command>> commands;
  std::vector<Deed> deeds;
};

[[nodiscard]] inline std::ptrdiff_t gotosIn(const Playing& playing) {
  return std::ranges::count(playing.deeds, Deed::Kind::Goto, &Deed::kind);
}

// These end a search from any depth.
struct LevelCompleted {};
struct SearchStopped {};

/// Plays the real world with real commands, records them, and can go back.
class Attempt : public Driver {
public:
  struct Mark {
    Playing::State state;
    std::size_t commands = 0;
    std::size_t deeds = 0;
  };

  /// `onArrival` is told of each elevator that comes to a stop, and `poll` is called now and then.
  Attempt(Playing start, std::function<void(Arrival)> onArrival, std::function<void()> poll)
      : playing{std::move(start)}, onArrival_{std::move(onArrival)}, poll_{std::move(poll)} {}

  [[nodiscard]] const World& world() const override { return playing.state.world; }
  void hold(const commands::Walk& keys) override { execute(keys); }
  /// Throws LevelCompleted.
  void tick() override;
  void execute(const Command& command);
  void note(Deed::Kind kind, ActIndex act = {}, SectorIndex target = {});

  /// Ticks until `isDone()`, the player's death or the limit. Returns whether it is done.
  template <typename IsDone> bool waitUntil(GameTime limit, const IsDone& isDone) {
    for (const Ticks end = world().now + world().tickRate().ticksAt(limit); !isDone(); tick()) {
      if (world().now >= end || world().player.death) return false;
    }
    return true;
  }

  [[nodiscard]] Mark mark() const {
    return {playing.state, playing.commands.size(), playing.deeds.size()};
  }
  /// Goes back to an earlier moment of this playing.
  void restore(const Mark& mark);
  /// The ticks run so far, including those gone back over.
  [[nodiscard]] std::uint64_t work() const { return work_; }
  /// Adds a tick to the work, which may have been run on a copy of the world.
  void countTick();

  Playing playing;
  std::uint32_t seed = 1; // of random trials
  /// Taking one of these is noted as a deed, also when that happens on the way to something else.
  std::vector<std::pair<ActIndex, ObjectIndex>> items;
  /// The sectors whose elevators something has turned back.
  std::set<SectorIndex> obstructed;

private:
  std::function<void(Arrival)> onArrival_;
  std::function<void()> poll_;
  SimOutput out_{.tracing = true};
  std::vector<std::pair<ActIndex, ObjectIndex>> lying_; // before the latest tick
  std::uint64_t work_ = 0;
};

} // namespace adjoin::solver
