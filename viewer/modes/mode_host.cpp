#include "viewer/modes/mode_host.hpp"

#include "formats/core/real_path.hpp"
#include "viewer/modes/asset_mode.hpp"
#include "viewer/modes/level_mode.hpp"
#include "viewer/modes/retro_mode.hpp"

namespace adjoin {
namespace {

/// Notes any install among the paths, and puts the others first among the recent ones.
void remember(const std::vector<std::filesystem::path>& opened, Settings& settings) {
  std::vector<std::string> paths;
  for (const std::filesystem::path& path : opened) {
    const bool isInstall = noteInstall(settings.installs, path);
    if (!isInstall || &path == &opened.back()) paths.push_back(realPath(path).string());
  }
  if (paths.empty()) return;
  std::erase(settings.recent, paths);
  settings.recent.insert(settings.recent.begin(), paths);
  settings.recent.resize(std::min(settings.recent.size(), Settings::maxRecent));
}

} // namespace

ModeHost::ModeHost(Services services, const CameraOptions& camera, Content first)
    : services_{std::move(services)}, carried_{.firstPose = camera.pose} {
  carried_.storedFieldOfView = services_.settings.fieldOfView;
  carried_.camera.fieldOfView =
      camera.fieldOfView.value_or(Settings::fieldsOfView.clamp(carried_.storedFieldOfView));
  take({ContentLoader::Outcome::Opened, std::move(first)});
}

bool ModeHost::applyChanges() {
  // Requests refer to the mode, so all of them run before the loader can replace it.
  bool changed = !requests_.empty();
  for (const auto& request : std::exchange(requests_, {})) services_.notices.reportErrors(request);
  services_.notices.reportErrors([&] {
    auto result = services_.loader.poll(mode_->content());
    changed |= result.has_value();
    if (result) take(std::move(*result));
  });
  carried_.deleter.update(services_.jobs);
  return changed;
}

void ModeHost::take(ContentLoader::Result result) {
  using enum ContentLoader::Outcome;
  Notices& notices = services_.notices;
  if (result.content && result.content->loadedLevel) {
    carried_.deleter.add(result.content->loadedLevel);
    carried_.deleter.add(result.content->loadedLevel->levelAssets);
  }
  switch (result.outcome) {
  case Opened: start(std::move(*result.content)); break;
  case NotOpened: notices.notify(describe(result.errors.front()), Notice::Kind::Problem); break;
  case Forced: reload(std::move(*result.content)); break;
  case Reloaded:
    reload(std::move(*result.content));
    notices.notify("Reloaded");
    break;
  case Relisted:
    services_.loader.watch(*result.content);
    mode_->relist(std::move(*result.content), result.changed);
    break;
  case ScenarioSaved:
    mode_->leave([this, fresh = std::move(*result.content)] { services_.loader.open(fresh); });
    break;
  case Rejected:
    printLine("The last good version is still running: " + describe(result.errors.front()));
    break;
  }
  for (std::string& warning : result.warnings)
    notices.notify(std::move(warning), Notice::Kind::Problem);
}

void ModeHost::start(Content content) {
  if (content.game) {
    mode_ = std::make_unique<RetroMode>(services_, carried_, std::move(content));
  } else if (content.loadedLevel) {
    mode_ = std::make_unique<LevelMode>(services_, carried_, std::move(content));
  } else {
    mode_ = std::make_unique<AssetMode>(services_, std::move(content));
  }
  services_.loader.watch(mode_->content());
  services_.ui.hasOpened = true;
  services_.ui.asset = mode_->content().asset;
  remember(mode_->content().options.paths, services_.settings);
}

void ModeHost::reload(Content fresh) {
  if (!mode_->canReload(fresh)) return start(std::move(fresh));
  services_.loader.watch(fresh);
  if (fresh.options.paths != mode_->content().options.paths)
    remember(fresh.options.paths, services_.settings);
  mode_->reload(std::move(fresh));
}

} // namespace adjoin
