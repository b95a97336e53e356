#include "retro/lemmings/rules/updater.hpp"

// The rules of DHTML Lemmings. Every number is the original's: an offset into the lemming's box, or
// a frame.
namespace adjoin::retro::lemmings {
namespace {

constexpr int footColumn = 9; // the column that a lemming stands on, whichever way it faces
constexpr int maxStepDown = 4;
constexpr int fallBeforeFloating = 16;
constexpr int maxSafeFall = 60;

class DhtmlUpdater : LemmingUpdater {
public:
  using LemmingUpdater::LemmingUpdater;

  void step() {
    switch (lemming_.state) {
    case State::Jump: // only the Spectrum has it
    case State::Walk: walk(); break;
    case State::Fall: fall(); break;
    case State::Open:
    case State::Float: floatDown(); break;
    case State::Climb: climb(); break;
    case State::Hoist: hoist(); break;
    case State::Block: block(); break;
    case State::Build: build(); break;
    case State::Shrug: shrug(); break;
    case State::Bash: bash(); break;
    case State::Mine: mine(); break;
    case State::Dig: dig(); break;
    case State::OhNo: explode(Hole::Blast); break;
    case State::Exit: finishAs(Fate::Saved); break;
    case State::Splat: finishAs(Fate::Splat); break;
    case State::Drown: drown(); break;
    case State::Burn: finishAs(Fate::Burn); break;
    }
    if (lemming_.isGone) clearMarks();
    advanceFrame();
  }

  void startJob(State job) {
    if (job == State::Bash) approachRock();
    if (lemming_.state == State::Dig) lemming_.at.y -= 2;
    if (job == State::Dig) {
      for (int row = 0; row < 2; ++row, ++lemming_.at.y) cut(Hole::Dig);
    }
    lemming_.enter(job);
    if (job == State::Block) setMarks();
  }

private:
  [[nodiscard]] Cell cell(int right, int down) const {
    return sim_.terrain.at(lemming_.at + Point{right, down});
  }
  [[nodiscard]] bool solid(int right, int down) const { return isSolid(cell(right, down)); }
  [[nodiscard]] bool empty(int right, int down) const { return cell(right, down) == Cell::Empty; }
  [[nodiscard]] bool cuttable(int right, int down) const {
    return isCuttable(cell(right, down), lemming_.facing);
  }
  [[nodiscard]] bool blocked(int right, int down) const {
    return sim_.terrain.markAt(lemming_.at + Point{right, down}) == markAgainst(lemming_.facing);
  }

  /// Ends a job because of `obstacle`.
  void giveUp(State next, Cell obstacle) {
    if (isSolid(obstacle)) sound(sounds::steel);
    lemming_.enter(next);
  }

  /// Kills the lemming if it has fallen out of the level or touches a hazard. Returns whether so.
  bool meetsHazard(Cell touched) {
    if (lemming_.at.y >= sim_.level->grid.size().y) {
      depart(Fate::Abyss);
    } else if (touched == Cell::Water) {
      enter(State::Drown, sounds::drown);
    } else if (touched == Cell::Fire || touched == Cell::Slicer) {
      enter(State::Burn, touched == Cell::Fire ? sounds::burn : sounds::slice);
    } else {
      return false;
    }
    return true;
  }

  bool springsTrap(Point probe) {
    const auto& traps = sim_.level->traps;
    for (const TrapIndex trap : sim_.trapsBusyUntil.indices() | std::views::reverse) {
      if (traps[trap.slot()].cell != probe || sim_.trapsBusyUntil[trap]) continue;
      sim_.trapsBusyUntil[trap] = sim_.now + std::chrono::ceil<SimTime>(traps[trap.slot()].busy);
      ++sim_.trapped;
      depart(Fate::Trap);
      return true;
    }
    return false;
  }

  bool walksIntoSomething() {
    const Point probe = lemming_.at + Point{footColumn, lemmingSide - probeHeight};
    const TerrainCell ground = sim_.terrain.ground().at(probe);
    if (meetsHazard(ground.cell)) return true;
    if (ground.mark == markAgainst(lemming_.facing)) {
      turn();
      return true;
    }
    if (ground.cell == Cell::Exit) {
      enterWithoutFuse(State::Exit, sounds::saved);
      return true;
    }
    return ground.cell == Cell::Trap && springsTrap(probe);
  }

  bool fallsIntoSomething() {
    if (!meetsHazard(cell(footColumn + ahead(), 16))) return false;
    lemming_.at.y += 5;
    return true;
  }

  void walk() {
    lemming_.at.x += ahead();
    if (walksIntoSomething()) return;
    int rise = 0;
    while (rise < wallHeight && solid(footColumn, 15 - rise)) ++rise;
    if (rise == wallHeight) {
      meetWall();
    } else if (rise > 0) {
      lemming_.at.y -= rise;
    } else {
      int drop = 0;
      while (drop <= maxStepDown && !solid(footColumn, 16 + drop)) ++drop;
      if (drop > maxStepDown) lemming_.enter(State::Fall);
      lemming_.at.y += drop > maxStepDown ? 3 : drop;
    }
  }

  void meetWall() {
    if (!lemming_.isClimber) return turn();
    if (!facesRight()) lemming_.at.x += 4;
    lemming_.enter(State::Climb);
  }

  void fall() {
    if (fallsIntoSomething()) return;
    const int column = footColumn + ahead();
    const bool landsSooner = solid(column, 17);
    const bool lands = landsSooner || solid(column, 18);
    const int distance = landsSooner ? 1 : 2;
    lemming_.at.y += distance;
    lemming_.count += distance;
    if (!lands) {
      if (lemming_.isFloater && lemming_.count >= fallBeforeFloating) lemming_.enter(State::Open);
    } else if (lemming_.count > maxSafeFall) {
      enterWithoutFuse(State::Splat, sounds::splat);
    } else {
      lemming_.enter(State::Walk);
    }
  }

  void floatDown() {
    if (fallsIntoSomething()) return;
    ++lemming_.at.y;
    if (solid(footColumn + ahead(), 16)) {
      lemming_.enter(State::Walk);
    } else if (lemming_.state == State::Open && isLastFrame()) {
      lemming_.enter(State::Float);
    }
  }

  void climb() {
    if (lemming_.frame >= 0 && lemming_.frame <= 4 &&
        empty(facesRight() ? 10 : 5, 8 - lemming_.frame)) {
      lemming_.at.y -= lemming_.frame;
      lemming_.enter(State::Hoist);
    } else if (isLastFrame() && empty(7, 3)) {
      lemming_.at.y -= 4;
    } else if (isLastFrame()) {
      turn();
      lemming_.enter(State::Fall);
    }
  }

  void hoist() {
    if (!isLastFrame()) return;
    lemming_.at += Point{facesRight() ? 1 : -3, -7};
    lemming_.enter(State::Walk);
  }

  void block() {
    if (solid(footColumn, 16)) return;
    clearMarks();
    lemming_.enter(State::Fall);
  }

  void build() {
    if (!isLastFrame()) return;
    sim_.terrain.layStep(lemming_.at, lemming_.facing);
    lemming_.at += Point{2 * ahead(), -1};
    countStep();
    const int next = footColumn + ahead();
    if (lemming_.count == stepsPerBuilder) {
      lemming_.enter(State::Shrug);
    } else if (!empty(footColumn, 7) || !empty(next, 7) || !empty(footColumn, 15) ||
               !empty(next, 15)) {
      turnAndWalk();
    } else if (blocked(footColumn, 15) || blocked(next, 15)) {
      turn();
    }
  }

  void shrug() {
    if (!isLastFrame()) return;
    lemming_.at.x -= 2 * ahead();
    lemming_.enter(State::Walk);
  }

  void bash() {
    const int frame = lemming_.frame;
    if (frame == 3 || frame == 18) {
      const Cell rock = cell(8 + 3 * ahead(), 15);
      if (isCuttable(rock, lemming_.facing)) {
        cut(Hole::Bash);
      } else {
        giveUp(State::Walk, rock);
      }
    } else if ((frame >= 10 && frame <= 14) || (frame >= 26 && frame <= 30)) {
      lemming_.at.x += ahead();
    }
  }

  void mine() {
    if (lemming_.frame == 0) lemming_.at += Point{4 * ahead(), 2};
    if (lemming_.frame != 2) return;
    cut(Hole::Mine);
    if (!cuttable(footColumn, 16)) giveUp(State::Fall, cell(footColumn, 16));
  }

  void dig() {
    if (lemming_.frame != 7 && lemming_.frame != 15) return;
    cut(Hole::Dig);
    const Cell below = cell(footColumn, 15);
    lemming_.at.y += isSoft(below) ? 1 : -1;
    if (!isSoft(below)) giveUp(State::Walk, below);
  }

  /// The original also jitters at random, which is left out so that runs repeat.
  void drown() {
    if (isLastFrame()) {
      depart(Fate::Drown);
      return;
    }
    const auto wet = [&](int right, int down) { return cell(right, down) == Cell::Water; };
    const int sideways = !wet(4, 8) ? 1 : !wet(11, 8) ? -1 : 0;
    lemming_.at += Point{sideways, lemming_.frame > 3 && wet(7, 7) ? 0 : 1};
  }

  void approachRock() {
    for (int i = 0; i < 7; ++i) {
      const int column = facesRight() ? 9 + i : 6 - i;
      if (!cuttable(column, facesRight() ? 15 : 9)) continue;
      lemming_.at.x += column - (facesRight() ? 11 : 5);
      return;
    }
  }

  /// A blocker never moves, so each of `Lemming::marks` always means the same cell.
  [[nodiscard]] Point markedCell(std::size_t i) const {
    return lemming_.at + Point{i < markedRows ? 2 : 13, i % markedRows};
  }

  void setMarks() {
    for (std::size_t i = 0; i < lemming_.marks.size(); ++i) {
      if (sim_.terrain.markAt(markedCell(i)) != BlockerMark::None) continue;
      sim_.terrain.setMark(markedCell(i),
                           i < markedRows ? BlockerMark::AgainstRight : BlockerMark::AgainstLeft);
      lemming_.marks.set(i);
    }
  }

  void clearMarks() {
    for (std::size_t i = 0; i < lemming_.marks.size(); ++i) {
      if (lemming_.marks[i]) sim_.terrain.setMark(markedCell(i), BlockerMark::None);
    }
    lemming_.marks.reset();
  }
};

bool dhtmlAllows(const Simulation& sim, const Lemming& lemming, Skill skill) {
  const State state = lemming.state;
  if (state == State::Fall || state == State::Open || state == State::Float)
    return skill == Skill::Floater;
  const Cell floor = sim.terrain.at(lemming.at + Point{footColumn, 16});
  if (skill == Skill::Miner) return isCuttable(floor, lemming.facing);
  return skill != Skill::Digger || isSoft(floor);
}

} // namespace

const Rules dhtmlRules{
    .timerInterval = SimTime{3},
    .timerTicksPerSecond = 25, // so a displayed second lasts 1.5 real seconds
    .fuseTimerTicks = 125,
    .maxReleaseInterval = 109,
    .ratePerPress = 1,
    .nukeInterval = SimTime{2},
    .endsWhenTimeIsUp = false,
    .fallersExplodeAtOnce = false,
    .waitAfterPress = [](const Simulation& sim,
                         int change) { return sim.timerTicksToRelease - 2 * change; },
    .step =
        [](Simulation& sim, Lemming& lemming) {
          DhtmlUpdater{sim, lemming}.step();
        },
    .allows = dhtmlAllows,
    .startJob =
        [](Simulation& sim, Lemming& lemming, State job) {
          DhtmlUpdater{sim, lemming}.startJob(job);
        }};

} // namespace adjoin::retro::lemmings
