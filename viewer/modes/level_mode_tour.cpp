#include "viewer/modes/level_mode.hpp"

#include "world/player/player.hpp"

/// The part of LevelMode that starts a search, and plays its walkthrough as a tour.
namespace adjoin {

void LevelMode::solve(SolveFrom from) {
  requirePlayer(world());
  RunSoFar run;
  if (from == SolveFrom::Present) {
    playback_.requireCaughtUp();
    run = {{playback_.past().begin(), playback_.past().end()}, playback_.now()};
  }
  solver_.solve(sharedContent(), std::move(run));
  showTab("Solve");
  services_.ui.releasesMouse = true;
}

std::optional<std::size_t> LevelMode::tourStep() const {
  if (!solver_.isPlayedBy(playback_)) return std::nullopt;
  const Walkthrough& walkthrough = *solver_.walkthrough();
  const Ticks now = playback_.destination();
  if (now < walkthrough.before.now || now > walkthrough.solution.end) return std::nullopt;
  return walkthrough.stepAt(now);
}

void LevelMode::playTour() {
  if (solver_.walkthrough() == nullptr || !solver_.walkthrough()->endsLevel()) return;
  goToTourMoment(solver_.walkthrough()->before.now);
  playback_.setPaused(false);
}

void LevelMode::showStep(std::size_t step) {
  const Walkthrough* walkthrough = solver_.walkthrough();
  if (walkthrough == nullptr || step >= walkthrough->solution.steps.size()) return;
  goToTourMoment(walkthrough->solution.steps[step].time);
  playback_.setPaused(true);
}

void LevelMode::goToTourMoment(Ticks moment) {
  requirePlayer(world());
  const Walkthrough& walkthrough = *solver_.walkthrough();
  if (solver_.isPlayedBy(playback_)) {
    playback_.seek(moment);
  } else {
    playback_.restartWith(walkthrough.commands(), moment, walkthrough.solution.end);
  }
  cameraController_.raisesEvents = false; // flying off to look round must not end the tour
  cameraController_.joinPlayer(world());
}

void LevelMode::takeOverTour() {
  const Pose view = roundedPose(cameraController_.pose());
  playback_.execute(cameraController_.isWalking()
                        ? commands::Walk{.yaw = view.yaw, .pitch = view.pitch}
                        : commands::Walk{});
  cameraController_.joinPlayer(world());
  playback_.setPaused(false);
}

void LevelMode::smoothTourView() {
  if (!tourStep() || solver_.replay() == nullptr || !cameraController_.isWalking() ||
      playback_.progress())
    return;
  const glm::dvec2 aim = solver_.replay()->smoothAimAt(playback_.time());
  cameraController_.face(aim.x, aim.y);
}

} // namespace adjoin
