#pragma once

#include "renderer/scene/camera.hpp"
#include "session/reload/content_loader.hpp"
#include "viewer/audio/audio.hpp"
#include "viewer/modes/notices.hpp"
#include "viewer/settings.hpp"

namespace adjoin {

/// What a mode can ask of the window and its panels.
class Frontend {
public:
  virtual ~Frontend() = default;
  /// New content has been opened. `asset` is the one that the user named, if any.
  virtual void showOpened(const std::string& asset) = 0;
  virtual void showTab(std::string_view name) = 0;
  virtual void showScriptLine(std::uint32_t line) = 0;
  virtual void showAsset(const std::string& name) = 0;
  virtual void focusConsole() = 0;
  virtual void releaseMouse() = 0;
  virtual void setClipboard(const std::string& text) = 0;
  /// Asks for one more frame, because something on screen is moving.
  virtual void requestFrame() = 0;
};

/// What the modes are given to work with. All of it outlives them.
struct Services {
  Settings& settings;
  Audio& audio;
  ContentLoader& loader;
  JobRunner& jobs;
  Notices& notices;
  Frontend& frontend;
  std::filesystem::path dataFolder; // for the 2D games' progress and saves
};

/// The choices that pass from one mode to the next, but are not stored.
struct CarriedState {
  Camera camera;                 // its field of view and its lamp
  std::optional<Pose> firstPose; // from the command line
  bool showsMap = false;
  bool hidesInterface = false;
  bool showsGameWorkbench = false; // a 2D game has a workbench of its own, which starts closed
  bool hasHintedAtGameKeys = false;
};

} // namespace adjoin
