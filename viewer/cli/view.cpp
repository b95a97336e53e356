#include "viewer/app.hpp"
#include "viewer/cli/subcommands.hpp"
#include "viewer/platform.hpp"

namespace adjoin {

ExitStatus runViewer(const ViewOptions& options) {
  if constexpr (platform::isWindows) platform::leaveFolderOfDropped(options.open.paths);
  SettingsFile file{platform::settingsFolder() / "settings.json"};
  Settings settings = file.stored();
  settings.look = options.camera.look.value_or(settings.look);
  findInstalls(settings.installs, platform::installPlaces());
  JobRunner jobs{JobRunner::Policy::Threads};
  Job<Content> opening{jobs, std::bind_front(openContent, options.open, settings.installs)};
  // Most content opens or fails in this time, and a mistyped path should not flash a window.
  if (auto content = opening.take(std::chrono::milliseconds{300}))
    opening = Job{std::move(*content)};

  for (App app{file, std::move(settings), options.camera, jobs, std::move(opening)}; !app.hasQuit();
       app.step())
    app.waitForWork();
  // All has been stored, and a cancelled check or load may take seconds to notice.
  if (jobs.isBusy()) std::_Exit(static_cast<int>(ExitStatus::Done));
  return ExitStatus::Done;
}

} // namespace adjoin
