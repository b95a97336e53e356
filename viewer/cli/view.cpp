#include "viewer/app.hpp"
#include "viewer/cli/subcommands.hpp"

namespace adjoin {

ExitStatus runViewer(const ViewOptions& options) {
  SettingsFile file{platform::settingsFolder() / "settings.json"};
  Settings settings = file.stored();
  settings.look = options.camera.look.value_or(settings.look);
  findInstalls(settings.installs, platform::installSearchPaths());
  auto opening = std::async(std::launch::async, openContent, options.open, settings.installs);
  // Most open or fail by then, and a mistyped path should not flash a window.
  constexpr std::chrono::milliseconds worthWaiting{300};
  std::optional<Content> content;
  if (opening.wait_for(worthWaiting) == std::future_status::ready) content = opening.get();

  App app{file, std::move(settings), options.camera};
  app.desk().adopt(content ? std::move(*content) : app.await(std::move(opening)), false);
  app.run();
  return ExitStatus::Done;
}

} // namespace adjoin
