#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <set>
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
[[nodiscard]] std::vector<std::filesystem::path> gameShelves();

/// Makes an OpenGL 3.3 context that shows nothing current, once, for the rest of the process.
/// Throws std::runtime_error.
void useHeadlessContext();
/// With no sound card, they would print a dozen lines.
void silenceSoundLibraries();

/// Processor time used so far, over all threads.
[[nodiscard]] std::chrono::nanoseconds processTime();
[[nodiscard]] double peakMegabytes();

/// Starts a program and does not wait. No shell sees the words. Throws std::system_error.
void launch(const std::vector<std::string>& words);
/// The command that opens a file at a line in the user's editor, with {file} and {line} to fill in.
[[nodiscard]] std::string usualEditorCommand();

/// Tells of files that are written, moved or removed in some folders. It holds no lock on them.
class FolderWatch {
public:
  /// `onChange` is called on another thread. When a folder itself goes, it is given that folder,
  /// which is then watched no longer.
  FolderWatch(const std::set<std::filesystem::path>& folders,
              std::function<void(const std::filesystem::path&)> onChange);
  ~FolderWatch();
  FolderWatch(const FolderWatch&) = delete;
  FolderWatch& operator=(const FolderWatch&) = delete;

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace adjoin::platform
