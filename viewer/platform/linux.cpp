#include "viewer/platform/system.hpp"

#include "formats/core/path.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <ctime>
#include <thread>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): the signature is ALSA's
void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

fs::path ownFolderIn(const char* setting, const char* usual) {
  const auto chosen = environmentVariable(setting);
  return (chosen.empty() ? homeFolder() / toPath(usual) : toPath(chosen)) / "adjoin";
}

} // namespace

std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

fs::path programFile() {
  std::error_code ignored;
  return fs::read_symlink("/proc/self/exe", ignored);
}

fs::path fontFile(Typeface face) {
  return toPath(ADJOIN_FONT_DIR) /
         toPath(face == Typeface::Code ? "DejaVuSansMono.ttf" : "DejaVuSans.ttf");
}

fs::path homeFolder() { return environmentPath("HOME"); }
fs::path settingsFolder() { return ownFolderIn("XDG_CONFIG_HOME", ".config"); }
fs::path dataFolder() { return ownFolderIn("XDG_DATA_HOME", ".local/share"); }

InstallPlaces installPlaces() {
  const fs::path home = homeFolder();
  const fs::path wine = home / ".wine/drive_c";
  return {.gameParents = {home / "GOG Games", home / "Games", home / "Games/Heroic",
                          wine / "GOG Games", wine / "Program Files (x86)/GOG Galaxy/Games"},
          .steamFolders = {home / ".steam/steam", home / ".local/share/Steam",
                           home / ".var/app/com.valvesoftware.Steam/.local/share/Steam",
                           wine / "Program Files (x86)/Steam"}};
}

FileState stateOf(const fs::path& file) {
  std::error_code error;
  const auto written = fs::last_write_time(file, error);
  if (error) return {};
  return {std::chrono::file_clock::to_sys(written), fs::file_size(file, error)};
}

void showFatalError(const std::string& text) { printError(text); }
bool isErrorStreamTerminal() { return isatty(STDERR_FILENO) != 0; }

std::chrono::nanoseconds processTime() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return std::chrono::seconds{now.tv_sec} + std::chrono::nanoseconds{now.tv_nsec};
}

std::shared_ptr<void> lockFile(const fs::path& path) {
  const auto file = std::make_shared<int>(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  const std::shared_ptr<void> lock{file.get(), [file](void*) { close(*file); }};
  return flock(*file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK ? nullptr : lock;
}

void launch(const std::vector<std::string>& words) {
  std::vector<std::string> copies = words;
  std::vector<char*> arguments;
  arguments.reserve(copies.size() + 1);
  for (std::string& word : copies) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  pid_t child = 0;
  if (const int error =
          posix_spawnp(&child, words.at(0).c_str(), nullptr, nullptr, arguments.data(), environ)) {
    throw std::system_error{error, std::generic_category(), "cannot start " + words[0]};
  }
  std::thread{[child] { waitpid(child, nullptr, 0); }}.detach();
}

std::string defaultEditor() { return "xdg-open"; }
Shell userShell() { return Shell::Posix; }

double peakMegabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

void silenceSoundLibraries() {
  setenv("ALSOFT_LOGLEVEL", "0", 0); // the user's own setting wins
  // OpenAL loads ALSA at run time, so it is not there to link against.
  if (void* alsa = dlopen("libasound.so.2", RTLD_LAZY)) {
    using SetHandler = int (*)(decltype(&ignoreAlsaError));
    reinterpret_cast<SetHandler>(dlsym(alsa, "snd_lib_error_set_handler"))(ignoreAlsaError);
  }
}

} // namespace adjoin::platform
