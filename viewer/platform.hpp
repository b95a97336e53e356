#pragma once

#include "session/reload/file_watch.hpp"

#include <chrono>
#include <filesystem>
#include <memory>
#include <vector>

/// All that depends on the operating system. The folder `platform` has it for each.
namespace adjoin::platform {

/// The folder of the level that opens when no path is given.
[[nodiscard]] std::filesystem::path demoFolder();
/// The folder of what ships with the program, which has one folder for each game.
[[nodiscard]] std::filesystem::path contentFolder();
enum class Typeface : bool { Text, Code };
/// It need not exist.
[[nodiscard]] std::filesystem::path fontFile(Typeface face);
[[nodiscard]] std::filesystem::path homeFolder();
[[nodiscard]] std::filesystem::path settingsFolder();
/// For progress and saved games.
[[nodiscard]] std::filesystem::path dataFolder();
/// Where Steam, GOG's installers and Wine usually put games. They need not exist.
[[nodiscard]] std::vector<std::filesystem::path> installSearchPaths();

/// Makes an OpenGL 3.3 context that shows nothing current, once, for the rest of the process.
/// Throws std::runtime_error.
void useHeadlessContext();
/// With no sound card, they would print a dozen lines.
void silenceSoundLibraries();

/// Reports an error that ends the program: on standard error or, where nobody would see that, in a
/// message box.
void showFatalError(const std::string& text);

/// Processor time used so far, over all threads.
[[nodiscard]] std::chrono::nanoseconds processTime();
[[nodiscard]] double peakMegabytes();

/// Locks a file, which is made if need be, until the result or the process is gone. Null when it
/// is locked already.
[[nodiscard]] std::shared_ptr<void> lockFile(const std::filesystem::path& path);

/// Starts a program and does not wait. No shell sees the words. Throws std::system_error.
void launch(const std::vector<std::string>& words);
/// The command that opens a file at a line in the user's editor, with {file} and {line} to fill in.
[[nodiscard]] std::string usualEditorCommand();

/// Uses the system's notifications where it can, and polls otherwise.
[[nodiscard]] std::unique_ptr<FileWatch> watchFiles(WatchRequest request);
[[nodiscard]] std::unique_ptr<FileWatch> pollFiles(WatchRequest request);

} // namespace adjoin::platform
