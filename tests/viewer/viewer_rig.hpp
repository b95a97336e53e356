#pragma once

#include "tests/support/files.hpp"
#include "viewer/modes/level_mode.hpp"
#include "viewer/modes/mode_host.hpp"
#include "viewer/modes/retro_mode.hpp"
#include "viewer/platform.hpp"

namespace adjoin::test {

/// Notes what the modes ask of the window.
struct FakeFrontend final : Frontend {
  void showOpened(const std::string& name) override { asset = name; }
  void showTab(std::string_view name) override { tab = name; }
  void showScriptLine(std::uint32_t number) override { line = number; }
  void showAsset(const std::string& name) override { asset = name; }
  void focusConsole() override {}
  void releaseMouse() override {}
  void setClipboard(const std::string& text) override { clipboard = text; }
  void requestFrame() override {}

  std::string asset;
  std::string tab;
  std::string clipboard;
  std::uint32_t line = 0;
};

/// The viewer's modes, with no window and no sound device.
struct ViewerRig {
  ViewerRig(std::vector<std::filesystem::path> paths, JobRunner::Policy policy, FileWatcher watcher)
      : jobs{policy}, loader{jobs, std::move(watcher), [] {}},
        modes{{settings, audio, loader, jobs, notices, frontend, data.path()},
              {},
              openContent({std::move(paths)}, {})} {
    takeNotices();
  }

  /// Throws std::bad_cast when another mode is running.
  template <typename M = Mode> M& mode() { return dynamic_cast<M&>(modes.mode()); }

  /// Does what a key does.
  void press(Action action) {
    ModeRef{modes.mode(), modes.requests()}.request(&Mode::handle, action);
    modes.applyChanges();
  }

  /// The notices since the last call, a line each.
  std::string takeNotices() {
    std::string text;
    for (const Notice& notice : notices.all()) text += notice.text + "\n";
    notices = {};
    return text;
  }

  TemporaryFolder data;
  Settings settings;
  JobRunner jobs;
  Audio audio{Audio::Output::Loopback, jobs};
  ContentLoader loader;
  Notices notices;
  FakeFrontend frontend;
  ModeHost modes;
};

} // namespace adjoin::test
