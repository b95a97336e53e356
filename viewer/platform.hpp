#pragma once

#include "session/reload/file_watch.hpp"
#include "session/reload/install_places.hpp"
#include "viewer/platform/shell.hpp"

#include <chrono>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

/// All that depends on the operating system. The folder `platform` has it for each.
namespace adjoin::platform {

#ifdef _WIN32
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif
#ifdef __EMSCRIPTEN__
constexpr bool isBrowser = true;
#else
constexpr bool isBrowser = false;
#endif

/// The folder of the level that opens when no path is given.
[[nodiscard]] std::filesystem::path demoFolder();
/// The folder of what ships with the program, which has one folder for each game.
[[nodiscard]] std::filesystem::path contentFolder();
/// The first page of the manual.
[[nodiscard]] std::filesystem::path manualFile();
enum class Typeface : bool { Text, Code };
/// It need not exist.
[[nodiscard]] std::filesystem::path fontFile(Typeface face);
[[nodiscard]] std::filesystem::path homeFolder();
[[nodiscard]] std::filesystem::path settingsFolder();
/// For progress and saved games.
[[nodiscard]] std::filesystem::path dataFolder();
/// Where Steam, GOG's installers and Wine put games.
[[nodiscard]] InstallPlaces installPlaces();
/// On Windows only. Windows starts a program in the folder of the files that were dropped on it,
/// and lets nobody rename a current folder. This goes to the folder that a double click starts in.
void leaveFolderOfDropped(std::span<const std::filesystem::path> paths);

struct OpenDialog {
  bool choosesFolder = false;
  std::span<const std::string_view> extensions; // of the files to list, without the dot
  std::filesystem::path folder;                 // where it starts the first time
};
/// The system's own dialog, on Windows and in a browser only. Waits for the user's choice, which is
/// empty after Cancel. A browser returns at once, and its choice comes later as a drop. Throws
/// std::runtime_error.
[[nodiscard]] std::vector<std::filesystem::path> showOpenDialog(const OpenDialog& request);

/// In a browser only. Starts fetching the rest of `contentFolder`, and says whether it has come.
[[nodiscard]] bool fetchDemos();
/// In a browser only. Opens the site's copy of the manual in another tab.
void showManual();
struct Link {
  std::string address;
  std::string missingFiles; // those that the user has still to upload, or empty
};
/// In a browser only. The page's address for what these arguments of `adjoin` show at `time`.
[[nodiscard]] Link linkTo(const std::vector<std::string>& arguments, const std::string& time,
                          bool isPaused);

/// Makes an OpenGL 3.3 context that shows nothing current, once, for the rest of the process.
/// Throws std::runtime_error.
void useHeadlessContext();
/// Keeps OpenAL and ALSA from printing a dozen lines where there is no sound card.
void silenceSoundLibraries();

/// Reports an error that ends the program: on standard error or, where nobody would see that, in a
/// message box.
void showFatalError(const std::string& text);
/// Whether standard error is a terminal, where a line can be rewritten.
[[nodiscard]] bool isErrorStreamTerminal();

/// Processor time used so far, over all threads. On Windows it is the wall clock.
[[nodiscard]] std::chrono::nanoseconds processTime();
[[nodiscard]] double peakMegabytes();

/// Locks a file, which is made if need be, until the result or the process is gone. Null when it
/// is locked already.
[[nodiscard]] std::shared_ptr<void> lockFile(const std::filesystem::path& path);

/// Starts a program and does not wait. No shell obeys the words. Throws std::system_error.
void launch(const std::vector<std::string>& words);
/// The start of a command: $VISUAL, $EDITOR, or else an editor that the system has.
[[nodiscard]] std::string userEditor();
/// The shell that the user most likely types into.
[[nodiscard]] Shell userShell();

/// Uses the system's notifications where it can, and polls otherwise.
[[nodiscard]] std::unique_ptr<FileWatch> watchFiles(WatchRequest request);
[[nodiscard]] std::unique_ptr<FileWatch> pollFiles(WatchRequest request);

} // namespace adjoin::platform
