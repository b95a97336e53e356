#include "session/solve/walkthrough_replay.hpp"

#include "session/job.hpp"
#include "world/geometry/shapes.hpp"
#include "world/player/death.hpp"
#include "world/player/player.hpp"

#include <glm/geometric.hpp>

namespace adjoin {
namespace {

RoutePoint routePointOf(const World& world) {
  const Body& body = playerBody(world);
  return {world.now, onMap(body.position), body.sector, {body.yaw, world.player.pitch}};
}

} // namespace

std::string describe(const BrokenStep& broken) {
  return fmt::format("Step {} of the walkthrough no longer works: {}.", broken.step + 1,
                     broken.cause);
}

WalkthroughReplay::WalkthroughReplay(const Walkthrough& walkthrough,
                                     std::shared_ptr<const LoadedLevel> level,
                                     const std::stop_token& stop)
    : rate_{level->dialect().tickRate} {
  const Ticks interval = rate_.ticksAt(std::chrono::milliseconds{50});
  const Solution& solution = walkthrough.solution;
  SimOutput output{.tracing = true, .everyTick = true};
  Scheduler<World> run{World{std::move(level)}, walkthrough.commands(), output};
  const World& world = run.state();
  StepsOfMessages stepsOfMessages;
  std::vector<RoutePoint> acts;
  auto command = solution.commands.begin();

  const auto observe = [&] {
    if (world.now < walkthrough.before.now) return;
    addEffects(walkthrough, world, output, stepsOfMessages);
    if (route_.empty() || world.now >= route_.back().time + interval || world.now == solution.end)
      route_.push_back(routePointOf(world));
    // A later `walk` in the same tick may have turned the player away from what was aimed at.
    for (RoutePoint act = routePointOf(world);
         command != solution.commands.end() && command->tick <= world.now; ++command) {
      if (const auto* walk = std::get_if<commands::Walk>(&command->command)) {
        act.aim = {walk->yaw.value_or(act.aim.x), walk->pitch.value_or(act.aim.y)};
      } else {
        acts.push_back(act);
      }
    }
    while (stepEnds_.size() < walkthrough.stepAt(world.now + Ticks{1}))
      stepEnds_.push_back({world.now, playerBody(world).position});
    if (world.player.death && !death_) {
      death_ = {world.now,
                {walkthrough.stepAt(world.now),
                 "the player is killed by " + describe(world.player.death->cause)}};
    }
  };
  observe();
  output.clear();
  run.runUntil(rate_.timeOf(std::max(solution.end, walkthrough.before.now)), output, [&] {
    throwIfCancelled(stop);
    observe();
    output.clear();
    return false;
  });
  completes_ = world.complete && !world.player.death;
  holdAims(acts);
}

void WalkthroughReplay::addEffects(const Walkthrough& walkthrough, const World& world,
                                   const SimOutput& output, StepsOfMessages& steps) {
  constexpr Ticks deliveryTime{1}; // Outlaws delivers a message in the tick after the act
  for (const TraceEntry& entry : output.trace) {
    const PostedMessage& posted = entry.posted;
    const bool isPlayers = posted.origin.kind == Origin::Kind::Event || entry.object;
    const auto cause = steps.find(posted.origin.cause);
    if (wasIgnored(entry.outcome) || (!isPlayers && cause == steps.end())) continue;
    const std::size_t step =
        isPlayers ? walkthrough.stepAt(world.now - deliveryTime) : cause->second;
    if (posted.id != MessageId::None) steps[posted.id] = step;
    effects_.try_emplace({step, world.levelAssets().addresses.describe(posted.to), entry.outcome},
                         world.now);
  }
}

/// The solver aims for as little as one tick, which an average would hide from the viewer.
void WalkthroughReplay::holdAims(std::span<const RoutePoint> acts) {
  const Ticks hold = rate_.ticksAt(std::chrono::milliseconds{400});
  Ticks previous{-1};
  for (const RoutePoint& act : acts) {
    const Ticks first = std::max(act.time - hold, Ticks{(previous + act.time).count / 2});
    for (auto point = std::ranges::lower_bound(route_, first, {}, &RoutePoint::time);
         point != route_.end() && point->time <= act.time + hold; ++point)
      point->aim = act.aim;
    previous = act.time;
  }
  for (double yaw = route_.front().aim.x; RoutePoint & point : route_)
    point.aim.x = yaw += std::remainder(point.aim.x - yaw, 360);
}

glm::dvec2 WalkthroughReplay::smoothAimAt(GameTime time) const {
  constexpr GameTime reach = std::chrono::milliseconds{600};
  const auto timeOf = [&](const RoutePoint& point) { return rate_.timeOf(point.time); };
  time = std::clamp(time, timeOf(route_.front()), timeOf(route_.back()));
  glm::dvec2 sum{0};
  double total = 0;
  for (auto point = std::ranges::lower_bound(route_, time - reach, {}, timeOf);
       point != route_.end() && timeOf(*point) < time + reach; ++point) {
    const double offset = inSeconds(timeOf(*point) - time) / inSeconds(reach);
    const double weight = (1 - offset * offset) * (1 - offset * offset);
    sum += point->aim * weight;
    total += weight;
  }
  return sum / total;
}

std::optional<BrokenStep>
WalkthroughReplay::firstBrokenStep(const WalkthroughReplay& original) const {
  constexpr double maxDistance = 2;
  if (completes_) return std::nullopt;
  const std::size_t lastStep = std::max<std::size_t>(stepEnds_.size(), 1) - 1;
  auto first =
      death_.value_or(std::pair{Ticks::never(), BrokenStep{lastStep, "the level does not end"}});
  for (std::size_t step = 0; step < stepEnds_.size(); ++step) {
    const auto& [time, place] = stepEnds_[step];
    if (time < first.first && glm::distance(place, original.stepEnds_[step].place) > maxDistance)
      first = {time, {step, "the player does not get there"}};
  }
  for (const auto& [effect, time] : original.effects_) {
    const auto& [step, address, outcome] = effect;
    if (time >= first.first || effects_.contains(effect)) continue;
    first = {time,
             {step, outcome == Outcome::Taken    ? "nothing is picked up"
                    : outcome == Outcome::Killed ? "nothing is killed"
                                                 : address + " does not react as it did"}};
  }
  first.second.step = std::min(first.second.step, lastStep);
  return first.second;
}

} // namespace adjoin
