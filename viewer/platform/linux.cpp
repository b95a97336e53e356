#include "viewer/platform/system.hpp"

#include "formats/core/path.hpp"

#include <dlfcn.h>
#include <sys/resource.h>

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

fs::path programFile() {
  std::error_code ignored;
  return fs::read_symlink("/proc/self/exe", ignored);
}

fs::path fontFile(Typeface face) {
  return fs::path{ADJOIN_FONT_DIR} /
         toPath(face == Typeface::Code ? "DejaVuSansMono.ttf" : "DejaVuSans.ttf");
}

fs::path settingsFolder() { return ownFolderIn("XDG_CONFIG_HOME", ".config"); }
fs::path dataFolder() { return ownFolderIn("XDG_DATA_HOME", ".local/share"); }
Launchers launchers() { return {"xdg-open", "x-terminal-emulator -e"}; }

std::vector<fs::path> installSearchPaths() {
  std::vector<fs::path> searchPaths;
  for (const char* gameFiles :
       {".steam/steam/steamapps/common", ".local/share/Steam/steamapps/common",
        ".var/app/com.valvesoftware.Steam/.local/share/Steam/steamapps/common", "GOG Games",
        "Games", "Games/Heroic", ".wine/drive_c/GOG Games",
        ".wine/drive_c/Program Files (x86)/GOG Galaxy/Games",
        ".wine/drive_c/Program Files (x86)/Steam/steamapps/common"}) {
    searchPaths.push_back(homeFolder() / toPath(gameFiles));
  }
  return searchPaths;
}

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
