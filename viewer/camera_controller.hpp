#pragma once

#include "renderer/scene/draw_list.hpp"
#include "session/playback/level_playback.hpp"
#include "viewer/window/input.hpp"

namespace adjoin {

/// Rounds to two decimals.
[[nodiscard]] Pose roundedPose(const Pose& pose);

/// Moves the view in a level, as a free camera or the walking player. Everything it does to the
/// world is a command, and may throw CommandError.
class CameraController {
public:
  [[nodiscard]] const Pose& pose() const { return pose_; }
  [[nodiscard]] bool isWalking() const { return walking_; }
  [[nodiscard]] double speed() const { return speed_; }
  /// The chosen item if it is still carried, or else the first that is.
  [[nodiscard]] std::optional<ItemId> item(const World& world) const;

  /// Goes to the player's start. The camera rides the floor until moved, as levels start on lifts.
  void start(const LevelPlayback& playback);
  /// Puts the flying camera at `pose`, raising no event.
  void jumpTo(LevelPlayback& playback, const Pose& pose);
  /// For when the level is being replaced. The camera stays where it is.
  void forgetSector() { pose_.sector = {}; }
  void toggleWalking(LevelPlayback& playback);
  /// Walks on from where the player is, with no command.
  void joinPlayer(const World& world);
  /// Turns the view, and not the player.
  void face(double yaw, double pitch);
  /// Gives a typed command, and takes the view that it asks for.
  void execute(LevelPlayback& playback, const Command& command);
  void changeSpeed(double wheelNotches);
  void chooseNextItem(const World& world);

  /// Call `steer` before the world advances, and `follow` after.
  void steer(LevelPlayback& playback, const Input& input, double seconds);
  void follow(const LevelPlayback& playback);

  /// When flying, these act on what `shown` has under the crosshair.
  void use(LevelPlayback& playback, const DrawList& shown, std::optional<ItemId> item) const;
  void shoot(LevelPlayback& playback) const;
  void explode(LevelPlayback& playback, const DrawList& shown) const;

  bool raisesEvents = true; // while flying

private:
  void turn(const Input& input, double seconds);
  void fly(LevelPlayback& playback, const Input& input, double seconds);
  void walk(LevelPlayback& playback, const Input& input);

  Pose pose_;
  std::optional<double> riddenFloor_; // the height of the floor that the camera moves with
  double speed_ = 30;                 // units a second
  bool walking_ = false;
  bool replaying_ = false; // the recording steers the player, and the user only watches
  double turnedByWorld_ = 0;
  Ticks lastWalk_{-1};
  std::optional<ItemId> item_;
};

} // namespace adjoin
