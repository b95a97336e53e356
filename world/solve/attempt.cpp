#include "world/solve/attempt.hpp"

namespace adjoin::solver {

void Attempt::tick() {
  out_.clear();
  const auto isLying = [&](const auto& item) { return bool{world().bodies[item.second].sector}; };
  lying_.clear();
  std::ranges::copy_if(items, std::back_inserter(lying_), isLying);
  playing.state.world.tick(out_);
  for (const auto& item : lying_) {
    if (!isLying(item)) note(Deed::Kind::Act, item.first);
  }
  if (world().complete && !world().player.death) throw LevelCompleted{};
  for (const TraceEntry& entry : out_.trace) {
    if (entry.outcome == Outcome::Obstructed) obstructed.insert(entry.posted.to.sector);
    if (entry.posted.actor == Actor::Player && entry.posted.message.event == events::enter &&
        !wasIgnored(entry.outcome))
      playing.state.lastEntered[entry.posted.to.sector] = world().now;
  }
  for (const Arrival arrival : out_.arrivals) {
    playing.state.stopsReached.emplace(arrival.elevator, arrival.stop);
    onArrival_(arrival);
  }
  countTick();
}

void Attempt::countTick() {
  constexpr std::uint64_t ticksBetweenPolls = 256;
  if (++work_ % ticksBetweenPolls == 0) poll_();
}

void Attempt::execute(const Command& command) {
  playing.state.world.execute(command, out_);
  playing.commands.push_back({world().now, command});
}

void Attempt::note(Deed::Kind kind, ActIndex act, SectorIndex target) {
  playing.deeds.push_back({kind, act, world().now, footingOf(world()), target});
}

void Attempt::restore(const Mark& mark) {
  playing.state = mark.state;
  playing.commands.resize(mark.commands);
  playing.deeds.resize(mark.deeds);
}

} // namespace adjoin::solver
