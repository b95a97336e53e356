#include "retro/lemmings/rules/simulation.hpp"

#include "retro/lemmings/files/codes.hpp"
#include "script/words.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

/// The state that a skill starts. Nothing for a skill that leaves the lemming at what it is doing.
std::optional<State> jobOf(Skill skill) {
  using enum State;
  constexpr std::array<std::optional<State>, skillCount> jobs{
      {{}, {}, {}, Block, Build, Bash, Mine, Dig}};
  return jobs[static_cast<std::size_t>(skill)];
}

void takeStep(Simulation& sim, Lemming& lemming) {
  sim.rules->step(sim, lemming);
  lemming.nextStep = sim.now + stepLength;
  ++sim.stepsTaken;
}

/// Plays each busy trap's sound when it is due, and frees the traps whose time is up.
void runTraps(Simulation& sim) {
  for (const TrapIndex index : sim.trapsBusyUntil.indices()) {
    auto& until = sim.trapsBusyUntil[index];
    if (!until) continue;
    const Trap& trap = sim.level->traps[index.slot()];
    const SimTime sprung = *until - std::chrono::ceil<SimTime>(trap.busy);
    const SimTime delay = std::chrono::ceil<SimTime>(std::min(trap.soundDelay, trap.busy));
    if (sim.now == sprung + std::max(delay, SimTime{1})) {
      const auto named = enumNamed<std::size_t>(sounds::ofTraps, trap.sound);
      sim.pendingSounds.push_back(named ? sounds::ofTraps.at(*named) : sounds::trap);
    }
    if (*until > sim.now) continue;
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
  if (sim.rules->endsWhenTimeIsUp) {
    sim.endedAt = sim.now;
    return;
  }
  for (Lemming& lemming : sim.lemmings) {
    if (!isFinal(lemming.state)) lemming.fuse = 1;
  }
}

void burnFuses(Simulation& sim) {
  for (Lemming& lemming : sim.lemmings) {
    if (lemming.isGone || !countDown(lemming.fuse)) continue;
    const bool isAtOnce = lemming.state == State::Fall && sim.rules->fallersExplodeAtOnce;
    lemming.enter(State::OhNo);
    if (isAtOnce) {
      lemming.frame = infoOf(State::OhNo).frames - 1;
    } else if (!sim.isNuked && sim.timerTicksLeft > 0) {
      sim.pendingSounds.push_back(sounds::ohNo);
    }
  }
}

void release(Simulation& sim) {
  if (sim.toRelease == 0 || --sim.timerTicksToRelease > 0) return;
  const auto& entrances = sim.level->entrances;
  sim.lemmings.push_back(
      {.number = LemmingNumber{sim.released}, .at = entrances[sim.released % entrances.size()]});
  ++sim.released;
  --sim.toRelease;
  sim.timerTicksToRelease = sim.releaseInterval();
  takeStep(sim, sim.lemmings.back());
}

void nukeNext(Simulation& sim) {
  const auto next = std::ranges::find_if(sim.lemmings, [&](const Lemming& lemming) {
    return lemming.number >= sim.lastNuked && lemming.fuse == 0 && !isFinal(lemming.state);
  });
  sim.nextNukeAt.reset();
  if (next == sim.lemmings.end()) return;
  next->fuse = sim.rules->fuseTimerTicks;
  sim.lastNuked = next->number;
  sim.nextNukeAt = sim.now + sim.rules->nukeInterval;
}

void checkForEnd(Simulation& sim) {
  if (sim.toRelease == 0 && sim.out() == 0) sim.endedAt = sim.now;
}

void runTick(Simulation& sim) {
  const std::size_t departed = sim.departures.size();
  if (sim.trapped > 0) runTraps(sim);
  for (Lemming& lemming : sim.lemmings) {
    if (lemming.nextStep == sim.now) takeStep(sim, lemming);
  }
  if (sim.now % sim.rules->timerInterval == SimTime{0}) {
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
    : level{std::move(loaded)}, rules{level->home ? &spectrumRules : &dhtmlRules},
      terrain{level->grid}, trapsBusyUntil(level->traps.size()), stock{level->settings.stock},
      releaseRate{level->settings.releaseRate}, toRelease{level->settings.lemmings},
      timerTicksLeft{level->settings.seconds * rules->timerTicksPerSecond},
      pendingSounds{sounds::start} {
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

bool canAssign(const Simulation& sim, const Lemming& lemming, Skill skill) {
  const bool hasSkill = lemming.state == jobOf(skill) ||
                        (skill == Skill::Climber && lemming.isClimber) ||
                        (skill == Skill::Floater && lemming.isFloater) ||
                        (skill == Skill::Bomber && lemming.fuse != 0);
  if (hasSkill || sim.stock[skill] == 0 || isFinal(lemming.state)) return false;
  if (lemming.state == State::Block && skill != Skill::Bomber) return false;
  return sim.rules->allows(sim, lemming, skill);
}

bool assign(Simulation& sim, LemmingNumber number, Skill skill) {
  const auto lemming = std::ranges::find(sim.lemmings, number, &Lemming::number);
  if (lemming == sim.lemmings.end() || !canAssign(sim, *lemming, skill)) return false;
  --sim.stock[skill];
  lemming->isClimber |= skill == Skill::Climber;
  lemming->isFloater |= skill == Skill::Floater;
  if (skill == Skill::Bomber) lemming->fuse = sim.rules->fuseTimerTicks;
  if (const auto job = jobOf(skill)) sim.rules->startJob(sim, *lemming, *job);
  sim.pendingSounds.push_back(sounds::assign);
  return true;
}

bool canPress(const Simulation& sim, RatePress press) {
  return press == RatePress::Faster ? sim.releaseRate < limits::maxReleaseRate
                                    : sim.releaseRate > sim.level->settings.releaseRate;
}

void pressRate(Simulation& sim, RatePress press) {
  if (!canPress(sim, press)) return;
  const int change = static_cast<int>(press) * sim.rules->ratePerPress;
  sim.releaseRate =
      std::clamp(sim.releaseRate + change, sim.level->settings.releaseRate, limits::maxReleaseRate);
  sim.timerTicksToRelease = sim.rules->waitAfterPress(sim, change);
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
