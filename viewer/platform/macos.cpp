#include "viewer/platform/system.hpp"

#include <mach-o/dyld.h>
#include <sys/resource.h>

#include <array>
#include <climits>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

fs::path supportFolder() { return homeFolder() / "Library/Application Support"; }

} // namespace

fs::path programFile() {
  std::array<char, PATH_MAX> name{};
  std::uint32_t size = name.size();
  _NSGetExecutablePath(name.data(), &size);
  std::error_code ignored;
  return fs::canonical(name.data(), ignored);
}

fs::path fontFile(Typeface face) {
  return fs::path{"/System/Library/Fonts"} /
         (face == Typeface::Code ? "Menlo.ttc" : "Supplemental/Arial.ttf");
}

fs::path settingsFolder() { return supportFolder() / "Adjoin"; }
fs::path dataFolder() { return settingsFolder(); }
Launchers launchers() { return {"open -t", ""}; }

std::vector<fs::path> installSearchPaths() {
  return {supportFolder() / "Steam/steamapps/common", homeFolder() / "GOG Games",
          homeFolder() / "Games"};
}

double peakMegabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / (1 << 20);
}

std::unique_ptr<FileWatch> watchFiles(WatchRequest request) {
  return pollFiles(std::move(request));
}

void silenceSoundLibraries() {}

} // namespace adjoin::platform
