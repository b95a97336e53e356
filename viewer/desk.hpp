#pragma once

#include "retro/common/view/retro_host.hpp"
#include "viewer/options.hpp"
#include "session/reload/content_loader.hpp"
#include "viewer/audio/audio.hpp"
#include "viewer/camera_controller.hpp"
#include "viewer/settings.hpp"

namespace adjoin {

/// A line that shows on screen for a few seconds.
struct Notice {
  enum class Kind : std::uint8_t { GameText, Hint, Info, Problem };
  Kind kind;
  std::string text;
  std::chrono::steady_clock::time_point until;
};

/// What the inspector shows.
using Selection = std::variant<std::monostate, Surface, ObjectIndex>;

/// A save that brought errors, and so is not running.
struct RejectedSave {
  std::vector<Diagnostic> errors;
  std::optional<Content> content; // when it could be run all the same
};

/// All that the panels look at and act on.
class Desk {
public:
  Desk(Settings stored, const CameraOptions& cameraOptions, std::function<void()> wake);

  /// Starts opening, in the background.
  void open(OpenOptions options);
  void openLevel(const ProjectLevel& level);
  void openLevel(retro::LevelIndex level);
  void stepLevel(int direction);
  /// Makes `fresh` the content. After a reload the run and the camera carry on.
  void adopt(Content fresh, bool isReload);
  /// Takes what the loader has finished. Returns whether there was anything.
  bool pollLoader();
  /// Passes on what the level has said and played.
  void takeOutput();
  void takeGameOutput();
  /// Calls `then` at once, or after asking about work that it would lose.
  void leave(std::function<void()> then);
  /// Whichever is running, a level or a 2D game. Null when neither is.
  [[nodiscard]] Playback* playback();

  void tell(std::string text, Notice::Kind kind = Notice::Kind::Info);
  /// Runs something that the user asked for, and tells them if it fails.
  void attempt(const std::function<void()>& work);
  void give(const Command& command);

  void goTo(Address address);
  void select(Selection chosen);
  void showListener(const Listener& listener);
  void showScriptLine(std::uint32_t line);
  void showAsset(const std::string& name);
  /// A 2D game has its own, which starts closed.
  [[nodiscard]] bool& showsWorkbench() {
    return retroHost ? showsGameWorkbench_ : settings.workbench;
  }
  void showTab(std::string_view name);
  void edit(const std::string& file, std::uint32_t line);

  void saveScenario();
  // These throw InputError or CommandError.
  void saveGame();
  void loadGame();
  /// A path in the working folder that no file has yet. Throws InputError when the folder is gone.
  [[nodiscard]] std::filesystem::path freeFileName(std::string_view extension) const;
  /// The camera in the level file's coordinates, to two decimals.
  [[nodiscard]] Pose poseInFile() const;
  /// Copies an `adjoin` command line that shows this view.
  void copyView();
  [[nodiscard]] std::string title() const;

  Settings settings;
  Audio audio{Audio::Output::Device};
  ContentLoader loader;
  std::optional<Content> content;
  std::optional<LevelPlayback> session;      // whenever the content has a level
  std::optional<retro::RetroHost> retroHost; // whenever it has a 2D game
  std::optional<RejectedSave> rejected;
  Diagnostics faults; // found while running
  /// Goes up whenever the content is replaced, so that panels know to drop what they keep.
  std::uint64_t contentVersion = 0;

  CameraController cameraController;
  Camera camera;
  Selection selection;
  std::optional<Listener> chosenListener;
  std::vector<Notice> notices;

  // What panels have been asked to show. Each clears its own.
  std::vector<std::string> wantedTabs;
  std::optional<std::uint32_t> wantedLine;
  std::string wantedAsset;
  std::string clipboard;
  std::function<void()> pendingConfirmation; // set while the user is asked about unsaved work
  bool showsStart = false;
  bool showsHelp = false;
  bool showsMap = false;
  bool showsAssetsAlone = false; // an asset was named on the command line
  bool wantsConsole = false;
  /// A panel sets this in every frame in which it shows something moving.
  bool animates = false;

private:
  void remember(const Content& opened);
  /// Takes content that differs only in files which nothing has read. The run is not replayed.
  void adoptListing(Content fresh, const std::set<std::filesystem::path>& changed);
  void notifyOfHidden(const std::set<std::filesystem::path>& changed);
  void openAudio();
  void startLevel();
  void playScenario();
  void adoptGame(bool carriesOn);
  void stepGameLevel(int direction);
  void takeFaults(std::vector<Diagnostic> found);

  bool showsGameWorkbench_ = false;
  bool hasHintedAtGameKeys_ = false;
  std::optional<Pose> firstPose_; // from the command line
};

} // namespace adjoin
