#include "retro/lemmings/rules/behaviour.hpp"

#include "retro/lemmings/rules/sounds.hpp"

// Every number here is the original's: an offset into the lemming's box, or a frame.
namespace adjoin::lemmings {
namespace {

constexpr int foot = 9; // the column that it stands on, whichever way it faces
constexpr int wallHeight = 7;
constexpr int longestStepDown = 4;
constexpr int fallBeforeFloating = 16;
constexpr int longestSafeFall = 60;
constexpr int stepsPerBuilder = 12;
constexpr int fuseBeats = 125;

class Actor {
public:
  Actor(Colony& colony, Lemming& lemming) : colony_{colony}, me_{lemming} {}

  void step() {
    switch (me_.state) {
    case State::Walk: walk(); break;
    case State::Fall: fall(); break;
    case State::Open:
    case State::Float: drift(); break;
    case State::Climb: climb(); break;
    case State::Hoist: hoist(); break;
    case State::Block: block(); break;
    case State::Build: build(); break;
    case State::Shrug: shrug(); break;
    case State::Bash: bash(); break;
    case State::Mine: mine(); break;
    case State::Dig: dig(); break;
    case State::OhNo: explode(); break;
    case State::Exit: finishAs(Fate::Saved); break;
    case State::Splat: finishAs(Fate::Splat); break;
    case State::Drown: drown(); break;
    case State::Burn: finishAs(Fate::Burn); break;
    }
    me_.frame = isLastFrame() ? 0 : me_.frame + 1;
  }

  void takeUp(Skill skill) {
    switch (skill) {
    case Skill::Climber: me_.isClimber = true; break;
    case Skill::Floater: me_.isFloater = true; break;
    case Skill::Bomber: me_.fuse = fuseBeats; break;
    case Skill::Blocker:
      startWork(State::Block);
      setMarks();
      break;
    case Skill::Builder: startWork(State::Build); break;
    case Skill::Basher:
      approachRock();
      startWork(State::Bash);
      break;
    case Skill::Miner: startWork(State::Mine); break;
    case Skill::Digger:
      for (int row = 0; row < 2; ++row, ++me_.at.y) cut(Hole::Dig);
      me_.enter(State::Dig);
      break;
    }
  }

private:
  [[nodiscard]] Cell cell(int right, int down) const {
    return colony_.terrain.at(me_.at + Point{right, down});
  }
  [[nodiscard]] bool solid(int right, int down) const { return isSolid(cell(right, down)); }
  [[nodiscard]] bool empty(int right, int down) const { return cell(right, down) == Cell::Empty; }
  [[nodiscard]] bool cuttable(int right, int down) const {
    return isCuttable(cell(right, down), me_.facing);
  }
  [[nodiscard]] bool blocked(int right, int down) const {
    return colony_.terrain.markAt(me_.at + Point{right, down}) == markAgainst(me_.facing);
  }
  [[nodiscard]] int ahead() const { return signOf(me_.facing); }
  [[nodiscard]] bool facesRight() const { return me_.facing == Facing::Right; }
  [[nodiscard]] bool isLastFrame() const { return me_.frame == factsOf(me_.state).frames - 1; }

  void turn() { me_.facing = opposite(me_.facing); }
  void cut(Hole hole) { colony_.terrain.cut(hole, me_.at, me_.facing); }
  void sound(std::string_view name) { colony_.heard.push_back(name); }
  void enter(State state, std::string_view noise) {
    me_.enter(state);
    sound(noise);
  }
  /// Ends a job because of `obstacle`.
  void giveUp(State next, Cell obstacle) {
    if (isSolid(obstacle)) sound(sounds::steel);
    me_.enter(next);
  }

  void depart(Fate fate) {
    liftMarks();
    me_.isGone = true;
    colony_.departures.push_back({me_.number, colony_.now, fate, me_.at});
    if (fate == Fate::Saved) ++colony_.saved;
  }
  void finishAs(Fate fate) {
    if (isLastFrame()) depart(fate);
  }

  /// Whether the abyss, water or fire has it.
  bool meetsHazard(Cell touched) {
    if (me_.at.y >= colony_.level->grid.size().y) {
      depart(Fate::Abyss);
      sound(sounds::abyss);
    } else if (touched == Cell::Water) {
      enter(State::Drown, sounds::drown);
    } else if (touched == Cell::Fire || touched == Cell::Slicer) {
      enter(State::Burn, sounds::burn);
    } else {
      return false;
    }
    return true;
  }

  bool springsTrap(Point probe) {
    const auto& traps = colony_.level->traps;
    for (const TrapIndex trap : colony_.trapsBusyUntil.indices() | std::views::reverse) {
      if (traps[trap.slot()].cell != probe || colony_.trapsBusyUntil[trap]) continue;
      colony_.trapsBusyUntil[trap] =
          colony_.now + std::chrono::ceil<Slots>(traps[trap.slot()].busy);
      ++colony_.caught;
      depart(Fate::Trap);
      sound(sounds::trap);
      return true;
    }
    return false;
  }

  bool walksIntoSomething() {
    const Point probe = me_.at + Point{foot, lemmingSide - probeHeight};
    const Ground ground = colony_.terrain.ground().at(probe);
    if (meetsHazard(ground.cell)) return true;
    if (ground.mark == markAgainst(me_.facing)) {
      turn();
      return true;
    }
    if (ground.cell == Cell::Exit) {
      me_.fuse = 0;
      enter(State::Exit, sounds::saved);
      return true;
    }
    return ground.cell == Cell::Trap && springsTrap(probe);
  }

  bool fallsIntoSomething() {
    if (!meetsHazard(cell(foot + ahead(), 16))) return false;
    me_.at.y += 5;
    return true;
  }

  void walk() {
    me_.at.x += ahead();
    if (walksIntoSomething()) return;
    int rise = 0;
    while (rise < wallHeight && solid(foot, 15 - rise)) ++rise;
    if (rise == wallHeight) {
      meetWall();
    } else if (rise > 0) {
      me_.at.y -= rise;
    } else {
      int drop = 0;
      while (drop <= longestStepDown && !solid(foot, 16 + drop)) ++drop;
      if (drop > longestStepDown) me_.enter(State::Fall);
      me_.at.y += drop > longestStepDown ? 3 : drop;
    }
  }

  void meetWall() {
    if (!me_.isClimber) {
      turn();
      return;
    }
    if (!facesRight()) me_.at.x += 4;
    me_.enter(State::Climb);
  }

  void fall() {
    if (fallsIntoSomething()) return;
    const int column = foot + ahead();
    const bool landsSooner = solid(column, 17);
    const bool lands = landsSooner || solid(column, 18);
    const int distance = landsSooner ? 1 : 2;
    me_.at.y += distance;
    me_.count += distance;
    if (!lands) {
      if (me_.isFloater && me_.count >= fallBeforeFloating) me_.enter(State::Open);
    } else if (me_.count > longestSafeFall) {
      me_.fuse = 0;
      enter(State::Splat, sounds::splat);
    } else {
      me_.enter(State::Walk);
    }
  }

  void drift() {
    if (fallsIntoSomething()) return;
    ++me_.at.y;
    if (solid(foot + ahead(), 16)) {
      me_.enter(State::Walk);
    } else if (me_.state == State::Open && isLastFrame()) {
      me_.enter(State::Float);
    }
  }

  void climb() {
    if (me_.frame >= 0 && me_.frame <= 4 && empty(facesRight() ? 10 : 5, 8 - me_.frame)) {
      me_.at.y -= me_.frame;
      me_.enter(State::Hoist);
    } else if (isLastFrame() && empty(7, 3)) {
      me_.at.y -= 4;
    } else if (isLastFrame()) {
      turn();
      me_.enter(State::Fall);
    }
  }

  void hoist() {
    if (!isLastFrame()) return;
    me_.at += Point{facesRight() ? 1 : -3, -7};
    me_.enter(State::Walk);
  }

  void block() {
    if (solid(foot, 16)) return;
    liftMarks();
    me_.enter(State::Fall);
  }

  void build() {
    if (!isLastFrame()) return;
    colony_.terrain.layStep(me_.at, me_.facing);
    me_.at += Point{2 * ahead(), -1};
    if (++me_.count > stepsPerBuilder - 3) sound(sounds::lastSteps);
    const int next = foot + ahead();
    if (me_.count == stepsPerBuilder) {
      me_.enter(State::Shrug);
    } else if (!empty(foot, 7) || !empty(next, 7) || !empty(foot, 15) || !empty(next, 15)) {
      turn();
      me_.enter(State::Walk);
    } else if (blocked(foot, 15) || blocked(next, 15)) {
      turn();
    }
  }

  void shrug() {
    if (!isLastFrame()) return;
    me_.at.x -= 2 * ahead();
    me_.enter(State::Walk);
  }

  void bash() {
    const int frame = me_.frame;
    if (frame == 3 || frame == 18) {
      const Cell rock = cell(8 + 3 * ahead(), 15);
      if (isCuttable(rock, me_.facing)) {
        cut(Hole::Bash);
      } else {
        giveUp(State::Walk, rock);
      }
    } else if ((frame >= 10 && frame <= 14) || (frame >= 26 && frame <= 30)) {
      me_.at.x += ahead();
    }
  }

  void mine() {
    if (me_.frame == 0) me_.at += Point{4 * ahead(), 2};
    if (me_.frame != 2) return;
    cut(Hole::Mine);
    if (!cuttable(foot, 16)) giveUp(State::Fall, cell(foot, 16));
  }

  void dig() {
    if (me_.frame != 7 && me_.frame != 15) return;
    cut(Hole::Dig);
    const Cell below = cell(foot, 15);
    me_.at.y += isSoft(below) ? 1 : -1;
    if (!isSoft(below)) giveUp(State::Walk, below);
  }

  void explode() {
    if (!isLastFrame()) return;
    cut(Hole::Blast);
    depart(Fate::Blast);
    sound(sounds::blast);
  }

  /// The original also jitters at random, which is left out so that runs repeat.
  void drown() {
    if (isLastFrame()) {
      depart(Fate::Drown);
      return;
    }
    const auto wet = [&](int right, int down) { return cell(right, down) == Cell::Water; };
    const int sideways = !wet(4, 8) ? 1 : !wet(11, 8) ? -1 : 0;
    me_.at += Point{sideways, me_.frame > 3 && wet(7, 7) ? 0 : 1};
  }

  void startWork(State state) {
    if (me_.state == State::Dig) me_.at.y -= 2;
    me_.enter(state);
  }

  void approachRock() {
    for (int i = 0; i < 7; ++i) {
      const int column = facesRight() ? 9 + i : 6 - i;
      if (!cuttable(column, facesRight() ? 15 : 9)) continue;
      me_.at.x += column - (facesRight() ? 11 : 5);
      return;
    }
  }

  /// A blocker never moves, so each of `Lemming::marks` always means the same cell.
  [[nodiscard]] Point markedCell(std::size_t i) const {
    return me_.at + Point{i < markedRows ? 2 : 13, i % markedRows};
  }

  void setMarks() {
    for (std::size_t i = 0; i < me_.marks.size(); ++i) {
      if (colony_.terrain.markAt(markedCell(i)) != Mark::None) continue;
      colony_.terrain.setMark(markedCell(i),
                              i < markedRows ? Mark::AgainstRight : Mark::AgainstLeft);
      me_.marks.set(i);
    }
  }

  void liftMarks() {
    for (std::size_t i = 0; i < me_.marks.size(); ++i) {
      if (me_.marks[i]) colony_.terrain.setMark(markedCell(i), Mark::None);
    }
    me_.marks.reset();
  }

  Colony& colony_;
  Lemming& me_;
};

} // namespace

void takeStep(Colony& colony, Lemming& lemming) {
  Actor{colony, lemming}.step();
  lemming.nextStep = colony.now + stepLength;
  ++colony.stepsTaken;
}

void takeUp(Colony& colony, Lemming& lemming, Skill skill) { Actor{colony, lemming}.takeUp(skill); }

bool canAssign(const Colony& colony, const Lemming& lemming, Skill skill) {
  const State state = lemming.state;
  const bool isAirborne = state == State::Fall || state == State::Open || state == State::Float;
  if (colony.stock[skill] == 0 || isFinal(state)) return false;
  if (state == State::Block && skill != Skill::Bomber) return false;
  if (isAirborne && skill != Skill::Floater) return false;
  const Cell floor = colony.terrain.at(lemming.at + Point{foot, 16});
  switch (skill) {
  case Skill::Climber: return !lemming.isClimber;
  case Skill::Floater: return !lemming.isFloater;
  case Skill::Bomber: return lemming.fuse == 0;
  case Skill::Blocker: return true;
  case Skill::Builder: return state != State::Build;
  case Skill::Basher: return state != State::Bash;
  case Skill::Miner: return state != State::Mine && isCuttable(floor, lemming.facing);
  case Skill::Digger: return state != State::Dig && isSoft(floor);
  }
  return false;
}

} // namespace adjoin::lemmings
