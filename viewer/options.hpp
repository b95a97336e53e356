#pragma once

#include "renderer/look.hpp"
#include "renderer/scene/camera.hpp"
#include "session/project/project.hpp"
#include "world/loading/loaded_level.hpp"

namespace adjoin {

/// What every command that opens a level takes.
struct OpenOptions {
  std::vector<std::filesystem::path> paths; // none: the demo
  std::string level;
  ObjectOptions objects;
};

struct CameraOptions {
  std::optional<Pose> pose; // in the level file's coordinates; none: the player's start
  ScreenSize size{1280, 720};
  double fieldOfView = 90;
  std::optional<Look> look;
};

// These throw InputError or CommandError.
[[nodiscard]] std::shared_ptr<const Project>
openProject(const OpenOptions& options, Diagnostics& diagnostics, const SourceCache& cache = {});
[[nodiscard]] Camera cameraFor(const CameraOptions& options, const LevelAssets& levelAssets);

/// To standard error.
void printLine(const std::string& line);

/// Prints to standard error, with repeats of a code folded. Since the command carries on, errors
/// are shown as warnings.
void printFindings(const Diagnostics& diagnostics, Severity minimum = Severity::Note);

} // namespace adjoin
