#pragma once

#include "renderer/look.hpp"
#include "renderer/scene/camera.hpp"
#include "session/project/project.hpp"
#include "world/loading/loaded_level.hpp"

namespace adjoin {

struct CameraOptions {
  std::optional<Pose> pose; // in the level file's coordinates; none: the player's start
  ScreenSize size{1280, 720};
  std::optional<double> fieldOfView;
  std::optional<Look> look;
};

/// Throws CommandError.
[[nodiscard]] Camera cameraFor(const CameraOptions& options, const LevelAssets& levelAssets);

/// Prints to standard error.
void printLine(const std::string& line);

/// Prints to standard error, with repeats of a code folded. Since the command carries on, errors
/// are shown as warnings.
void printFindings(const Diagnostics& diagnostics, Severity minimum = Severity::Note);

} // namespace adjoin
