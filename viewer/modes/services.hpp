#pragma once

#include "renderer/scene/camera.hpp"
#include "session/reload/content_loader.hpp"
#include "viewer/audio/audio.hpp"
#include "viewer/modes/background_deleter.hpp"
#include "viewer/modes/notices.hpp"
#include "viewer/settings.hpp"
#include "viewer/window/input.hpp"

#include <deque>

namespace adjoin {

struct FileToSave {
  std::string extension;
  std::function<std::string()> encode; // runs in the background, so it must own what it uses
};

/// Pending requests to the window and its panels, each of which clears its own once handled.
struct UiRequests {
  std::vector<std::string> tabs; // to bring to the front
  std::string asset;             // to show in the asset browser
  std::string clipboard;
  std::vector<Action> actions; // to do as if their keys had been pressed
  std::deque<FileToSave> filesToSave;
  bool hasOpened = false; // new content, so the Open dialog should close
  bool focusesConsole = false;
  bool focusesScriptFind = false;
  bool releasesMouse = false;
  bool needsFrame = false; // something on screen is moving
};

/// What the modes are given to work with. All of it outlives them.
struct Services {
  Settings& settings;
  Audio& audio;
  ContentLoader& loader;
  JobRunner& jobs;
  Notices& notices;
  UiRequests& ui;
  std::filesystem::path dataFolder; // for the 2D games' progress and saves
};

enum class MapPlace : std::uint8_t { Hidden, Alone, BesideView };

/// The choices that pass from one mode to the next, but are not stored.
struct CarriedState {
  Camera camera;                 // its field of view and its lamp
  std::optional<Pose> firstPose; // from the command line
  float storedFieldOfView = 0;   // as last seen. Only a change in Options overrides --fov.
  MapPlace mapPlace = MapPlace::Hidden;
  bool hidesInterface = false;
  bool showsGameWorkbench = false; // a 2D game has a workbench of its own, which starts closed
  bool hasHintedAtGameKeys = false;
  std::string gameToContinue; // the file of the 2D level that is opening to load its save
  BackgroundDeleter deleter;
};

} // namespace adjoin
