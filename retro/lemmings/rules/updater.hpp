#pragma once

#include "retro/lemmings/rules/simulation.hpp"

namespace adjoin::retro::lemmings {

/// What both games' rules for a single lemming have in common.
class LemmingUpdater {
public:
  LemmingUpdater(Simulation& sim, Lemming& lemming) : sim_{sim}, lemming_{lemming} {}

protected:
  static constexpr int wallHeight = 7;
  static constexpr int stepsPerBuilder = 12;

  [[nodiscard]] int ahead() const { return signOf(lemming_.facing); }
  [[nodiscard]] bool facesRight() const { return lemming_.facing == Facing::Right; }
  [[nodiscard]] bool isLastFrame() const {
    return lemming_.frame == infoOf(lemming_.state).frames - 1;
  }
  void advanceFrame() { lemming_.frame = isLastFrame() ? 0 : lemming_.frame + 1; }

  void turn() { lemming_.facing = opposite(lemming_.facing); }
  void turnAndWalk() {
    turn();
    lemming_.enter(State::Walk);
  }
  void cut(Hole hole) { sim_.terrain.cut(hole, lemming_.at, lemming_.facing); }
  void sound(std::string_view name) { sim_.pendingSounds.push_back(name); }
  void enter(State state, std::string_view soundName) {
    lemming_.enter(state);
    sound(soundName);
  }
  /// A lemming that has splatted or come home no longer explodes.
  void enterWithoutFuse(State state, std::string_view soundName) {
    lemming_.fuse = 0;
    enter(state, soundName);
  }
  void countStep() {
    if (++lemming_.count > stepsPerBuilder - 3) sound(sounds::lastSteps);
  }

  void depart(Fate fate) {
    lemming_.isGone = true;
    sim_.departures.push_back({lemming_.number, sim_.now, fate, lemming_.at});
    if (fate == Fate::Saved) ++sim_.saved;
    if (fate == Fate::Abyss) sound(sounds::abyss);
    if (fate == Fate::Blast) sound(sounds::blast);
  }
  void finishAs(Fate fate) {
    if (isLastFrame()) depart(fate);
  }
  void explode(Hole hole) {
    if (!isLastFrame()) return;
    cut(hole);
    depart(Fate::Blast);
  }

  Simulation& sim_;
  Lemming& lemming_;
};

} // namespace adjoin::retro::lemmings
