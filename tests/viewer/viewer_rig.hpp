#pragma once

#include "tests/support/files.hpp"
#include "viewer/modes/level_mode.hpp"
#include "viewer/modes/mode_host.hpp"
#include "viewer/modes/retro_mode.hpp"
#include "viewer/platform.hpp"

namespace adjoin::test {

/// The viewer's modes, with no window and no sound device.
struct ViewerRig {
  ViewerRig(std::vector<std::filesystem::path> paths, JobRunner::Policy policy, FileWatcher watcher)
      : jobs{policy}, loader{jobs, std::move(watcher), [] {}},
        modes{{settings, audio, loader, jobs, notices, ui, data.path()},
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
  UiRequests ui;
  ModeHost modes;
};

} // namespace adjoin::test
