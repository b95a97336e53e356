#include "viewer/app.hpp"
#include "viewer/cli/subcommands.hpp"

namespace adjoin {

ExitStatus runViewer(const ViewOptions& options) {
  SettingsFile file{platform::settingsFolder() / "settings.json"};
  Settings settings = file.stored();
  settings.look = options.camera.look.value_or(settings.look);
  findInstalls(settings.installs, platform::gameShelves());
  Content content = openContent(options.open, settings.installs);
  App{file, std::move(settings), options.camera, std::move(content)}.run();
  return ExitStatus::Done;
}

} // namespace adjoin
