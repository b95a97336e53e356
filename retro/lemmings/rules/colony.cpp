#include "retro/lemmings/rules/colony.hpp"

#include "retro/lemmings/files/codes.hpp"
#include "retro/lemmings/rules/behaviour.hpp"
#include "retro/lemmings/rules/sounds.hpp"

#include <algorithm>

namespace adjoin::lemmings {
namespace {

constexpr Slots sweepGap{2};
/// Less the release rate, this is the beats between two lemmings.
constexpr int longestWait = 109;

void freeTraps(Colony& colony) {
  for (auto& until : colony.trapsBusyUntil) {
    if (!until || *until > colony.now) continue;
    until.reset();
    --colony.caught;
  }
}

/// Whether it has just reached 0, where it stays.
bool runsOut(int& beats) {
  if (beats == 0) return false;
  --beats;
  return beats == 0;
}

void runClock(Colony& colony) {
  if (!runsOut(colony.beatsLeft)) return;
  colony.toRelease = 0;
  for (Lemming& lemming : colony.lemmings) {
    if (!isFinal(lemming.state)) lemming.fuse = 1;
  }
}

void burnFuses(Colony& colony) {
  for (Lemming& lemming : colony.lemmings) {
    if (lemming.isGone || !runsOut(lemming.fuse)) continue;
    lemming.enter(State::OhNo);
    if (!colony.isNuked && colony.beatsLeft > 0) colony.heard.push_back(sounds::ohNo);
  }
}

void release(Colony& colony) {
  if (colony.toRelease == 0 || --colony.beatsToRelease > 0) return;
  const auto& entrances = colony.level->entrances;
  colony.lemmings.push_back({.number = LemmingNumber{colony.released},
                             .at = entrances[colony.released % entrances.size()]});
  ++colony.released;
  --colony.toRelease;
  colony.beatsToRelease = longestWait - colony.releaseRate;
  takeStep(colony, colony.lemmings.back());
}

void sweep(Colony& colony) {
  const auto next = std::ranges::find_if(colony.lemmings, [&](const Lemming& lemming) {
    return lemming.number >= colony.sweptTo && lemming.fuse == 0 && !isFinal(lemming.state);
  });
  colony.nextSweep.reset();
  if (next == colony.lemmings.end()) return;
  takeUp(colony, *next, Skill::Bomber);
  colony.sweptTo = next->number;
  colony.nextSweep = colony.now + sweepGap;
}

void noticeEnd(Colony& colony) {
  if (colony.toRelease == 0 && colony.out() == 0) colony.endedAt = colony.now;
}

void runSlot(Colony& colony) {
  const std::size_t departed = colony.departures.size();
  if (colony.caught > 0) freeTraps(colony);
  for (Lemming& lemming : colony.lemmings) {
    if (lemming.nextStep == colony.now) takeStep(colony, lemming);
  }
  if (colony.now % beatLength == Slots{0}) {
    runClock(colony);
    burnFuses(colony);
    release(colony);
  }
  if (colony.departures.size() != departed) {
    std::erase_if(colony.lemmings, [](const Lemming& lemming) { return lemming.isGone; });
  }
  if (colony.nextSweep == colony.now) sweep(colony);
  noticeEnd(colony);
}

} // namespace

Colony::Colony(std::shared_ptr<const Level> loaded)
    : level{std::move(loaded)}, terrain{level->grid}, trapsBusyUntil(level->traps.size()),
      stock{level->settings.stock}, releaseRate{level->settings.releaseRate},
      toRelease{level->settings.lemmings}, beatsLeft{level->settings.seconds * beatsPerSecond},
      heard{sounds::start} {
  runSlot(*this);
}

const Lemming* Colony::find(LemmingNumber number) const {
  const auto found = std::ranges::find(lemmings, number, &Lemming::number);
  return found == lemmings.end() ? nullptr : &*found;
}

void advance(Colony& colony) {
  ++colony.now;
  if (!colony.endedAt) runSlot(colony);
}

bool assign(Colony& colony, LemmingNumber number, Skill skill) {
  const auto lemming = std::ranges::find(colony.lemmings, number, &Lemming::number);
  if (lemming == colony.lemmings.end() || !canAssign(colony, *lemming, skill)) return false;
  --colony.stock[skill];
  takeUp(colony, *lemming, skill);
  colony.heard.push_back(sounds::assign);
  return true;
}

bool canPress(const Colony& colony, RatePress press) {
  return press == RatePress::Faster ? colony.releaseRate < limits::fastestRate
                                    : colony.releaseRate > colony.level->settings.releaseRate;
}

void pressRate(Colony& colony, RatePress press) {
  if (!canPress(colony, press)) return;
  colony.releaseRate += static_cast<int>(press);
  colony.beatsToRelease -= 2 * static_cast<int>(press);
}

bool canNuke(const Colony& colony) {
  return !colony.isNuked && colony.beatsLeft > 0 && !colony.endedAt;
}

void nuke(Colony& colony) {
  if (!canNuke(colony)) return;
  colony.isNuked = true;
  colony.toRelease = 0;
  colony.heard.push_back(sounds::ohNo);
  sweep(colony);
  noticeEnd(colony);
}

} // namespace adjoin::lemmings
