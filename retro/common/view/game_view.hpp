#pragma once

#include "retro/common/view/controls.hpp"
#include "retro/common/view/tones.hpp"
#include "session/games/campaign.hpp"

namespace adjoin::retro {

/// Locks a file for the lifetime of the result. Returns null when the file is already locked.
using FileLocker = std::shared_ptr<void> (*)(const std::filesystem::path& path);

/// Where a game's files are on this system.
struct Storage {
  std::filesystem::path dataFolder;    // for progress, saved games and recovery drafts
  std::filesystem::path shippedFolder; // what came with the program, which no editor overwrites
  FileLocker lockFile = nullptr;
};

/// What a view can ask of the shared runtime.
class Host {
public:
  virtual ~Host() = default;

  [[nodiscard]] virtual const Storage& storage() const = 0;
  /// The game in play, of the view's own type. Any call below may replace the object.
  [[nodiscard]] virtual const GameLogic& game() const = 0;
  /// Runs and records a line of the command language. If the game refuses the command,
  /// tells the player why and returns false.
  virtual bool execute(const std::string& command) = 0;
  virtual void setPaused(bool paused) = 0;
  virtual void setSpeed(double speed) = 0;
  /// Starts afresh from `game`, which no file holds, as an editor's "play from here" does. A trial
  /// does not count as progress.
  virtual void startTrial(std::unique_ptr<GameLogic> game) = 0;
  /// The start of the level as its file holds it now, also during a trial.
  [[nodiscard]] virtual const GameLogic& savedLevel() const = 0;
  /// Continues a trial as a game of `savedLevel`, which counts as progress and can be saved.
  virtual void endTrial() = 0;
  /// Opens a file as if the user had named it, after asking about any unsaved work.
  virtual void open(const std::filesystem::path& path) = 0;
  /// The level has been saved to a new file, which becomes `savedLevel` as if by a reload.
  virtual void moveTo(const std::filesystem::path& path) = 0;
  virtual void notify(const std::string& text) = 0;
  /// Plays one of GameViewType::sounds for the interface, such as for a button.
  virtual void play(std::string_view sound) = 0;
};

/// What a view shows beside the game itself.
struct FrameInfo {
  double blend = 1; // from the tick before the latest (0) to the latest (1)
  bool paused = false;
  double speed = 1;
  std::int64_t highScore = 0;
  bool isInThePast = false; // after a rewind, while a command would drop what was recorded
};

/// The height of a notice of one line.
inline constexpr int noticeHeight = 13;

/// Draws one game and turns the player's controls into its commands. A view keeps only
/// interface state, such as scrolling, and must cope with the game jumping to any other moment.
class GameView {
public:
  virtual ~GameView() = default;

  /// The canvas is the window scaled down as far as leaves at least this, as `CanvasFit` does.
  /// The canvas is smaller only in a tiny window.
  [[nodiscard]] virtual Point minSize() const = 0;
  /// Called in each frame before `draw`, unless a picker or result covers the game. `shot` and
  /// `bench` never call it. It may throw InputError, which the user is shown.
  virtual void control(const Controls& controls, Point canvasSize, const FrameInfo& frameInfo,
                       Host& host) = 0;
  /// Paints every pixel.
  virtual void draw(const GameLogic& game, const FrameInfo& frameInfo, Canvas& canvas) = 0;
  /// The whole level at any size, for the picker to shrink.
  [[nodiscard]] virtual Canvas overview(const GameLogic& game) = 0;
  /// The name of the music that suits this moment, for GameViewType::usersMusic. Empty for none.
  [[nodiscard]] virtual std::string music(const GameLogic& /*game*/) const { return {}; }
  /// The files have changed, and the game has been replayed on them.
  virtual void reload(const GameFiles& /*gameFiles*/, Diagnostics& /*diagnostics*/) {}

  /// Esc was pressed. Returns false when the view has nothing to close, so the picker opens.
  virtual bool back() { return false; }
  /// Whether to stop the game's ticks and hide the result screen, such as for an editor.
  [[nodiscard]] virtual bool suspendsGame() const { return false; }
  /// Whether the view needs frames even while the game is paused, such as for a timer.
  [[nodiscard]] virtual bool isAnimating() const { return false; }
  /// The part of the canvas, off the field, that notices may cover. They fill it from the bottom.
  [[nodiscard]] virtual Box noticeBox(Point canvasSize) const {
    return {{0, 0}, {canvasSize.x, noticeHeight}};
  }
  /// Whether going back takes back an order, in place of a second of play.
  [[nodiscard]] virtual bool isTurnBased() const { return false; }
  /// In a turn-based game, whether a recorded command is worth an undo of its own.
  [[nodiscard]] virtual bool isOrder(std::string_view /*command*/) const { return true; }
  [[nodiscard]] virtual bool hidesPointer() const { return false; }
  /// Whether `drawSidePanel` should fill a Dear ImGui window beside the canvas.
  [[nodiscard]] virtual bool hasSidePanel() const { return false; }
  virtual void drawSidePanel(Host& /*host*/) {}
  /// Whether leaving must ask first. The answer may call `save`, which throws InputError.
  [[nodiscard]] virtual bool hasUnsavedWork() const { return false; }
  virtual void save(Host& /*host*/) {}
  /// The user has chosen to leave without saving.
  virtual void discardWork() {}
  /// Called in each frame in which `level` is in view. The first call restores any unsaved work on
  /// that level, and every call keeps a recovery draft. Throws InputError.
  virtual void writeRecoveryDraft(const Listing& /*level*/, Host& /*host*/) {}
};

struct KeyHelp {
  std::string_view keys;
  std::string_view help;
};

/// Each call, on any thread, gives the next part of a tune, and nothing after the last. A part that
/// has a loop is the whole tune, and repeats. Reports damage.
using MusicDecoder = std::function<std::optional<Sound>(Diagnostics&)>;

/// All that the viewer knows of one 2D game.
struct GameViewType {
  const GameType* type;
  std::span<const KeyHelp> keys;
  std::span<const SoundEffect> sounds;
  /// `gameFiles` may hold the user's own art.
  std::unique_ptr<GameView> (*make)(const GameFiles& gameFiles, Diagnostics& diagnostics);
  /// The user's own recording of one of `sounds`. Nothing when `files` have none. Reports damage.
  std::optional<Sound> (*usersSound)(std::string_view name, const FileStack& files,
                                     Diagnostics& diagnostics) = nullptr;
  MusicDecoder (*usersMusic)(const std::string& name, const FileStack& files) = nullptr;
  std::string_view pickerMusic;
};

/// A program that draws must register a view for each registered game.
void registerView(const GameViewType& view);
[[nodiscard]] const GameViewType& viewTypeOf(const GameType& type);

} // namespace adjoin::retro
