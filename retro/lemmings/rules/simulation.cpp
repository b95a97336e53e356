#include "retro/lemmings/rules/simulation.hpp"

#include "retro/lemmings/files/codes.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

constexpr SimTime nukeInterval{2};
/// The timer ticks between two releases are this number minus the release rate.
constexpr int maxReleaseInterval = 109;

void freeTraps(Simulation& sim) {
  for (auto& until : sim.trapsBusyUntil) {
    if (!until || *until > sim.now) continue;
    until.reset();
    --sim.trapped;
  }
}

/// Decrements a counter that stops at 0. Returns whether the counter has just reached 0.
bool countDown(int& timerTicks) {
  if (timerTicks == 0) return false;
  return --timerTicks == 0;
}

void runClock(Simulation& sim) {
  if (!countDown(sim.timerTicksLeft)) return;
  sim.toRelease = 0;
  for (Lemming& lemming : sim.lemmings) {
    if (!isFinal(lemming.state)) lemming.fuse = 1;
  }
}

void burnFuses(Simulation& sim) {
  for (Lemming& lemming : sim.lemmings) {
    if (lemming.isGone || !countDown(lemming.fuse)) continue;
    lemming.enter(State::OhNo);
    if (!sim.isNuked && sim.timerTicksLeft > 0) sim.pendingSounds.push_back(sounds::ohNo);
  }
}

void release(Simulation& sim) {
  if (sim.toRelease == 0 || --sim.timerTicksToRelease > 0) return;
  const auto& entrances = sim.level->entrances;
  sim.lemmings.push_back(
      {.number = LemmingNumber{sim.released}, .at = entrances[sim.released % entrances.size()]});
  ++sim.released;
  --sim.toRelease;
  sim.timerTicksToRelease = maxReleaseInterval - sim.releaseRate;
  takeStep(sim, sim.lemmings.back());
}

void nukeNext(Simulation& sim) {
  const auto next = std::ranges::find_if(sim.lemmings, [&](const Lemming& lemming) {
    return lemming.number >= sim.lastNuked && lemming.fuse == 0 && !isFinal(lemming.state);
  });
  sim.nextNukeAt.reset();
  if (next == sim.lemmings.end()) return;
  applySkill(sim, *next, Skill::Bomber);
  sim.lastNuked = next->number;
  sim.nextNukeAt = sim.now + nukeInterval;
}

void checkForEnd(Simulation& sim) {
  if (sim.toRelease == 0 && sim.out() == 0) sim.endedAt = sim.now;
}

void runTick(Simulation& sim) {
  const std::size_t departed = sim.departures.size();
  if (sim.trapped > 0) freeTraps(sim);
  for (Lemming& lemming : sim.lemmings) {
    if (lemming.nextStep == sim.now) takeStep(sim, lemming);
  }
  if (sim.now % timerInterval == SimTime{0}) {
    runClock(sim);
    burnFuses(sim);
    release(sim);
  }
  if (sim.departures.size() != departed) {
    std::erase_if(sim.lemmings, [](const Lemming& lemming) { return lemming.isGone; });
  }
  if (sim.nextNukeAt == sim.now) nukeNext(sim);
  checkForEnd(sim);
}

} // namespace

Simulation::Simulation(std::shared_ptr<const Level> loaded)
    : level{std::move(loaded)}, terrain{level->grid}, trapsBusyUntil(level->traps.size()),
      stock{level->settings.stock}, releaseRate{level->settings.releaseRate},
      toRelease{level->settings.lemmings},
      timerTicksLeft{level->settings.seconds * timerTicksPerSecond}, pendingSounds{sounds::start} {
  runTick(*this);
}

const Lemming* Simulation::find(LemmingNumber number) const {
  const auto found = std::ranges::find(lemmings, number, &Lemming::number);
  return found == lemmings.end() ? nullptr : &*found;
}

void advance(Simulation& sim) {
  ++sim.now;
  if (!sim.endedAt) runTick(sim);
}

bool assign(Simulation& sim, LemmingNumber number, Skill skill) {
  const auto lemming = std::ranges::find(sim.lemmings, number, &Lemming::number);
  if (lemming == sim.lemmings.end() || !canAssign(sim, *lemming, skill)) return false;
  --sim.stock[skill];
  applySkill(sim, *lemming, skill);
  sim.pendingSounds.push_back(sounds::assign);
  return true;
}

bool canPress(const Simulation& sim, RatePress press) {
  return press == RatePress::Faster ? sim.releaseRate < limits::maxReleaseRate
                                    : sim.releaseRate > sim.level->settings.releaseRate;
}

void pressRate(Simulation& sim, RatePress press) {
  if (!canPress(sim, press)) return;
  sim.releaseRate += static_cast<int>(press);
  sim.timerTicksToRelease -= 2 * static_cast<int>(press);
}

bool canNuke(const Simulation& sim) {
  return !sim.isNuked && sim.timerTicksLeft > 0 && !sim.endedAt;
}

void nuke(Simulation& sim) {
  if (!canNuke(sim)) return;
  sim.isNuked = true;
  sim.toRelease = 0;
  sim.pendingSounds.push_back(sounds::ohNo);
  nukeNext(sim);
  checkForEnd(sim);
}

} // namespace adjoin::retro::lemmings
