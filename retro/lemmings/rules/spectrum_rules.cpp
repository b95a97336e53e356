#include "retro/lemmings/files/spectrum.hpp"
#include "retro/lemmings/rules/updater.hpp"

#include <algorithm>

// The rules of ZX Spectrum Lemmings. Every number is the original's unless it is marked as a guess.
// Offsets are from a lemming's foot, which is the pixel that it stands on.
namespace adjoin::retro::lemmings {
namespace {

Point footOf(const Lemming& lemming) { return lemming.at + footOffset; }

/// A blocker fills the square of its foot and the two squares above.
bool isBlocked(const Simulation& sim, Point place) {
  return std::ranges::any_of(sim.lemmings, [&](const Lemming& lemming) {
    const Point corner = squareOf(footOf(lemming)) - Point{0, 2 * squareSide};
    return lemming.state == State::Block &&
           Box{corner, {squareSide, 3 * squareSide}}.contains(place);
  });
}

bool isExit(const Simulation& sim, Point place) {
  return squareOf(place) == exitSquareOf(*sim.level->home);
}

class SpectrumUpdater : LemmingUpdater {
public:
  using LemmingUpdater::LemmingUpdater;

  void step() {
    lemming_.frame = std::max(lemming_.frame, 0);
    switch (lemming_.state) {
    case State::Walk: walk(); break;
    case State::Jump: jump(); break;
    case State::Fall: fall(); break;
    case State::Open:
    case State::Float: floatDown(); break;
    case State::Climb: climb(); break;
    case State::Hoist: hoist(); break;
    case State::Block: walkIf(!ground(0, 0)); break;
    case State::Build: build(); break;
    case State::Shrug: walkIf(isLastFrame()); break;
    case State::Bash: bash(); break;
    case State::Mine: mine(); break;
    case State::Dig: dig(); break;
    case State::OhNo: explode(Hole::SpectrumBlast); break;
    case State::Exit: finishAs(Fate::Saved); break;
    case State::Splat: finishAs(Fate::Splat); break;
    case State::Drown: // water is only a picture, and there is no fire
    case State::Burn: break;
    }
    if (!lemming_.isGone && foot().y >= bitmapSize.y) depart(Fate::Abyss);
    advanceFrame();
  }

private:
  [[nodiscard]] Point foot() const { return footOf(lemming_); }

  /// Tests two pixels side by side, so that dithered terrain holds. Both lie in one byte of the
  /// bitmap, so a byte's last pixel is paired with the one on its left.
  [[nodiscard]] bool ground(int right, int down) const {
    const Point pixel = foot() + Point{right, down};
    const Point partner = pixel + Point{pixel.x % 8 == 7 ? -1 : 1, 0};
    return isSolid(sim_.terrain.at(pixel)) || isSolid(sim_.terrain.at(partner));
  }
  [[nodiscard]] bool isAtSquareEdge() const { return foot().x % squareSide == 0; }

  void walkIf(bool condition) {
    if (condition) lemming_.enter(State::Walk);
  }
  void startFalling() {
    lemming_.enter(State::Fall);
    lemming_.count = 4;
  }

  /// Returns false when the lemming has reached the level's side, which turns it back.
  bool moveAhead(int distance, int rightLimit = lastColumn) {
    lemming_.at.x += distance * ahead();
    if (facesRight() ? foot().x <= rightLimit : foot().x >= firstColumn) return true;
    turnAndWalk();
    return false;
  }

  /// Steps down by up to three rows, or else drops by `drop` and falls.
  void followGround(int drop) {
    for (int down = 0; down <= 3; ++down) {
      if (!ground(0, down)) continue;
      lemming_.at.y += down;
      return;
    }
    lemming_.at.y += drop;
    startFalling();
  }

  void walk() {
    if (!moveAhead(1)) return;
    const Point probe = foot() - Point{0, squareProbeHeight};
    if (isAtSquareEdge() && isExit(sim_, probe)) {
      enterWithoutFuse(State::Exit, sounds::saved);
    } else if (isAtSquareEdge() && isBlocked(sim_, probe)) {
      turn();
    } else if (ground(0, 0)) {
      stepUp();
    } else {
      followGround(4);
    }
  }

  void stepUp() {
    constexpr int maxStep = 2;
    int rise = 0;
    while (rise < wallHeight && ground(0, -1 - rise)) ++rise;
    if (rise < wallHeight) {
      lemming_.at.y -= std::min(rise, maxStep);
      if (rise > maxStep) lemming_.enter(State::Jump);
    } else if (lemming_.isClimber) {
      lemming_.enter(State::Climb);
    } else {
      turn();
    }
  }

  void jump() {
    for (int row = 0; row < 2 && lemming_.state == State::Jump; ++row) {
      --lemming_.at.y;
      walkIf(!ground(0, 0));
    }
  }

  void fall() {
    constexpr int fallBeforeOpening = 20;
    constexpr int fatalFall = 42;
    if (lemming_.isFloater && lemming_.count >= fallBeforeOpening) {
      lemming_.enter(State::Open);
    } else if (!ground(0, 0)) {
      const int distance = ground(0, 1) ? 1 : 2;
      lemming_.at.y += distance;
      lemming_.count += distance;
    } else if (lemming_.count >= fatalFall) {
      enterWithoutFuse(State::Splat, sounds::splat);
    } else {
      lemming_.enter(State::Walk);
    }
  }

  void floatDown() {
    ++lemming_.at.y;
    walkIf(ground(0, 0));
    if (lemming_.state == State::Open && isLastFrame()) lemming_.enter(State::Float);
  }

  void climb() {
    constexpr int topRow = 12;
    if (lemming_.frame >= 4) {
      if (ground(0, -7 - lemming_.frame)) return;
      lemming_.at.y -= lemming_.frame - 2;
      lemming_.enter(State::Hoist);
      return;
    }
    if (foot().y > topRow) {
      --lemming_.at.y;
      if (!ground(-2 * ahead(), -8)) return;
    }
    lemming_.at.y += 2;
    turn();
    startFalling();
  }

  /// The original rises over five frames. Adjoin's sprite rises within its box instead.
  void hoist() {
    if (isLastFrame()) lemming_.at.y -= 10;
    walkIf(isLastFrame());
  }

  void build() {
    constexpr int topRow = 17;
    if (lemming_.frame == 14) {
      sim_.terrain.layStep(lemming_.at, lemming_.facing, Cell::Water);
      countStep();
    }
    if (!isLastFrame()) return;
    --lemming_.at.y;
    if (!moveAhead(2, lastColumn - 1)) return;
    if (ground(0, -1) || ground(2 * ahead(), -8) || (facesRight() && ground(0, -10))) {
      turnAndWalk();
      return;
    }
    if (isAtSquareEdge() && isBlocked(sim_, foot())) turn();
    if (foot().y < topRow) {
      lemming_.enter(State::Walk);
    } else if (lemming_.count == stepsPerBuilder) {
      ++lemming_.at.y;
      lemming_.enter(State::Shrug);
    }
  }

  void bash() {
    const int frame = lemming_.frame % 16; // the animation has two strokes
    if (frame == 3) {
      cut(Hole::SpectrumBash);
      walkIf(!ground(8 * ahead(), -6) && !ground(9 * ahead(), -6) &&
             (facesRight() || !ground(-10, -6)));
    } else if (frame >= 10 && moveAhead(1)) {
      followGround(3);
    }
  }

  void mine() {
    const int frame = lemming_.frame;
    if (frame == 1) cut(Hole::SpectrumMine);
    if (frame == 2 || isLastFrame()) ++lemming_.at.y;
    if ((frame == 2 || frame == 14) && moveAhead(2) && !ground(0, 0)) startFalling();
  }

  void dig() {
    if (lemming_.frame % 8 != 7) return;
    cut(Hole::SpectrumDig);
    ++lemming_.at.y;
    if (!ground(-2, 0) && !ground(0, 0) && !ground(2, 0)) startFalling();
  }
};

bool spectrumAllows(const Simulation& sim, const Lemming& lemming, Skill skill) {
  using enum State;
  const State state = lemming.state;
  if (skill == Skill::Bomber) return true;
  if (skill == Skill::Climber || skill == Skill::Floater) return lemming.fuse == 0;
  if (std::ranges::count(std::array{Walk, Shrug, Build, Bash, Mine, Dig}, state) == 0) return false;
  const Point foot = footOf(lemming);
  if (skill == Skill::Builder) return foot.y >= (state == Mine ? 25 : state == Dig ? 24 : 22);
  return skill != Skill::Blocker || std::ranges::none_of(std::array{0, 1, 2}, [&](int square) {
           const Point place = foot - Point{0, square * squareSide};
           return isExit(sim, place) || isBlocked(sim, place);
         });
}

} // namespace

// The original runs as fast as it can draw, so the length of a step is a guess. So is the clock's
// second: the disassembly counts 14 steps for the first, and 10 after that on its slower machine.
const Rules spectrumRules{
    .timerInterval = stepLength,
    .timerTicksPerSecond = 14,
    .fuseTimerTicks = 64,
    .maxReleaseInterval = 104,
    .ratePerPress = 2,
    .nukeInterval = stepLength,
    .endsWhenTimeIsUp = true,
    .fallersExplodeAtOnce = true,
    .waitAfterPress =
        [](const Simulation& sim, int /*change*/) {
          return std::min(sim.timerTicksToRelease, sim.releaseInterval());
        },
    .step =
        [](Simulation& sim, Lemming& lemming) {
          SpectrumUpdater{sim, lemming}.step();
        },
    .allows = spectrumAllows,
    .startJob = [](Simulation& /*sim*/, Lemming& lemming, State job) { lemming.enter(job); }};

} // namespace adjoin::retro::lemmings
