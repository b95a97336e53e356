#include "viewer/camera_controller.hpp"

#include "world/flight.hpp"
#include "world/geometry/shapes.hpp"
#include "world/player/player.hpp"

namespace adjoin {
namespace {

constexpr double maxViewPitch = 89;

void executeAll(LevelPlayback& playback, const std::vector<Command>& commands) {
  for (const Command& command : commands) playback.execute(command);
}

/// Keeps recordings short to read.
double rounded(double value) { return std::round(value * 100) / 100 + 0.0; }

const Patch* aimedAt(const DrawList& shown) {
  const Patch* patch = shown.patchAt(shown.ahead, DrawList::Objects::Ignored);
  return patch != nullptr && !patch->isSky ? patch : nullptr;
}

} // namespace

Pose roundedPose(const Pose& pose) {
  return {{rounded(pose.eye.x), rounded(pose.eye.y), rounded(pose.eye.z)},
          rounded(pose.yaw),
          rounded(pose.pitch),
          pose.sector};
}

std::optional<ItemId> CameraController::item(const World& world) const {
  if (item_ && world.carries(*item_)) return item_;
  return world.inventory.empty() ? std::nullopt : std::optional{world.inventory.items().front()};
}

void CameraController::chooseNextItem(const World& world) {
  const std::vector<ItemId> items = world.inventory.items();
  const auto next = std::ranges::upper_bound(items, item(world).value_or(ItemId{}));
  item_ = next == items.end() ? std::nullopt : std::optional{*next};
}

void CameraController::start(const LevelPlayback& playback) {
  const Geometry& geometry = playback.world().geometry;
  pose_ = playback.world().levelAssets().objects.start;
  pose_.sector = locateEye(geometry, pose_);
  if (pose_.sector) riddenFloor_ = floorAt(geometry, pose_.sector, onMap(pose_.eye));
}

void CameraController::jumpTo(LevelPlayback& playback, const Pose& pose) {
  riddenFloor_.reset();
  if (walking_) toggleWalking(playback);
  pose_ = pose;
  pose_.sector = locateEye(playback.world().geometry, pose);
}

void CameraController::toggleWalking(LevelPlayback& playback) {
  const World& world = playback.world();
  if (walking_) {
    walking_ = false;
    const commands::Walk& held = world.player.held;
    const bool letGo = held.forward != 0 || held.strafe != 0 || held.jump;
    if (letGo && !playback.isInThePast()) playback.execute(commands::Walk{});
    return;
  }
  requirePlayer(world);
  // From outside the level, walking resumes where the player was left.
  if (pose_.sector)
    playback.execute(commands::Goto{convertPose(roundedPose(pose_), world.levelAssets().level)});
  joinPlayer(world);
}

void CameraController::joinPlayer(const World& world) {
  walking_ = true;
  riddenFloor_.reset();
  pose_ = playerEye(world);
  turnedByWorld_ = world.player.turnedByWorld;
}

void CameraController::face(double yaw, double pitch) {
  pose_.yaw = glm::mod(yaw, 360.0);
  pose_.pitch = std::clamp(pitch, -maxViewPitch, maxViewPitch);
}

void CameraController::execute(LevelPlayback& playback, const Command& command) {
  const World& world = playback.world();
  const auto* go = std::get_if<commands::Goto>(&command);
  if (walking_ || go == nullptr) {
    playback.execute(command);
    if (walking_) joinPlayer(world);
    return;
  }
  // The flying camera needs no body, and may be outside the level.
  const Pose pose = convertPose(go->pose, world.levelAssets().level);
  if (world.player.body && (pose.sector || sectorAt(world.geometry, pose.eye)))
    playback.execute(command);
  jumpTo(playback, pose);
}

void CameraController::changeSpeed(double wheelNotches) {
  speed_ = std::clamp(speed_ * std::pow(1.25, wheelNotches), 2.0, 2000.0);
}

void CameraController::turn(const Input& input, double seconds) {
  constexpr double degreesPerSecond = 120;
  const glm::dvec2 change = input.look + input.turn * degreesPerSecond * seconds;
  if (change == glm::dvec2{0}) return;
  face(pose_.yaw + change.x, pose_.pitch + change.y);
}

void CameraController::steer(LevelPlayback& playback, const Input& input, double seconds) {
  replaying_ = walking_ &&
               (!playback.isRunning() || (playback.isInThePast() && input.move == glm::dvec3{0}));
  if (replaying_) return;
  turn(input, seconds);
  if (walking_) {
    walk(playback, input);
  } else if (input.move != glm::dvec3{0}) {
    fly(playback, input, seconds);
  }
}

void CameraController::fly(LevelPlayback& playback, const Input& input, double seconds) {
  constexpr double fastFactor = 4;
  const glm::dvec3 right = atHeight(turned({1, 0}, -pose_.yaw), 0);
  const glm::dvec3 heading =
      right * input.move.x + glm::dvec3{0, input.move.y, 0} + pose_.forward() * input.move.z;
  const Pose from = pose_;
  riddenFloor_.reset();
  pose_.eye += heading * (speed_ * (input.fast ? fastFactor : 1) * seconds /
                          std::max(glm::length(heading), 1.0));

  const World& world = playback.world();
  FlightPath path =
      traceFlight(world, {from.eye + eyeNudge, 0, 0, from.sector}, pose_.eye + eyeNudge);
  pose_.sector = path.sector;
  pose_.sector = locateEye(world.geometry, pose_);
  if (!raisesEvents || !playback.isRunning()) return;
  executeAll(playback, path.events);
  executeAll(playback, arrivalEvents(world, path.sector, pose_.sector));
}

void CameraController::walk(LevelPlayback& playback, const Input& input) {
  const World& world = playback.world();
  const commands::Walk pressed{.forward = rounded(input.move.z),
                               .strafe = rounded(input.move.x),
                               .run = input.fast,
                               .crouch = (input.move.y < 0),
                               .jump = (input.move.y > 0),
                               .yaw = rounded(pose_.yaw),
                               .pitch = rounded(pose_.pitch)};
  commands::Walk held = world.player.held;
  const Pose eye = playerEye(world);
  const bool sameAim = std::abs(std::remainder(eye.yaw - pose_.yaw, 360)) < 0.01 &&
                       std::abs(eye.pitch - pose_.pitch) < 0.01;
  held.yaw = pressed.yaw;
  held.pitch = pressed.pitch;
  if ((held == pressed && sameAim) || lastWalk_ == world.now) return;
  lastWalk_ = world.now;
  playback.execute(pressed);
}

void CameraController::follow(const LevelPlayback& playback) {
  const World& world = playback.world();
  if (riddenFloor_ && pose_.sector) {
    const double floor = floorAt(world.geometry, pose_.sector, onMap(pose_.eye));
    pose_.eye.y += floor - std::exchange(*riddenFloor_, floor);
  }
  if (!walking_) {
    const SectorIndex before = pose_.sector;
    pose_.sector = locateEye(world.geometry, pose_);
    if (pose_.sector != before) riddenFloor_.reset();
    return;
  }
  if (playback.progress()) return; // the camera stays put while a replay catches up
  const Pose eye = playerEye(world, playback.blend());
  const double turnedSince =
      world.player.turnedByWorld - std::exchange(turnedByWorld_, world.player.turnedByWorld);
  // The view turns with the mouse at once, and does not wait for a tick.
  pose_ = replaying_ ? eye : Pose{eye.eye, pose_.yaw + turnedSince, pose_.pitch, eye.sector};
}

void CameraController::use(LevelPlayback& playback, const DrawList& shown,
                           std::optional<ItemId> item) const {
  if (walking_) return playback.execute(commands::Use{item});
  if (const Patch* patch = shown.patchAt(shown.ahead); patch != nullptr && patch->object) {
    if (const auto command = objectCommand(playback.world().defOf(patch->object), events::nudge))
      return playback.execute(*command);
  }
  if (const Patch* patch = aimedAt(shown)) {
    executeAll(playback, cameraNudgeEvents(playback.world(), patch->surface, pose_.sector, item));
  }
}

void CameraController::shoot(LevelPlayback& playback) const {
  if (walking_) return playback.execute(commands::Shoot{});
  executeAll(playback, cameraShotEvents(playback.world(), pose_));
}

void CameraController::explode(LevelPlayback& playback, const DrawList& shown) const {
  constexpr double standOff = 0.1; // so that it goes off on this side of the surface
  if (walking_) return playback.execute(commands::Explode{});
  const Patch* patch = aimedAt(shown);
  if (patch == nullptr) return;
  const glm::dvec3 place =
      pose_.eye + pose_.forward() * (1 / patch->inverseDepth.at(shown.ahead) - standOff);
  const double ySign = playback.world().geometry.dialect().ySign;
  playback.execute(
      commands::Explode{glm::dvec3{rounded(place.x), rounded(place.y * ySign), rounded(place.z)}});
}

} // namespace adjoin
