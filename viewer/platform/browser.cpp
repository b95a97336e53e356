// The folders here are those of packaging/web/page/files.js.

#include "viewer/platform.hpp"

#include "formats/core/path.hpp"
#include "viewer/platform/page.hpp"

#include <stdexcept>

namespace adjoin::platform {
namespace fs = std::filesystem;
using emscripten::val;
namespace {

/// The page watches one set of paths at a time.
class PageWatch : public FileWatch {
public:
  static inline PageWatch* latest = nullptr;

  explicit PageWatch(WatchRequest request) : onChange{std::move(request.onChange)} {
    std::vector<std::string> paths;
    for (const fs::path& path : request.paths) paths.push_back((request.base / path).string());
    page().call<void>("watch", val::array(paths));
    latest = this;
  }
  ~PageWatch() override {
    if (latest == this) latest = nullptr;
  }

  std::function<void(const fs::path&)> onChange;
};

} // namespace

fs::path contentFolder() { return toPath("/data"); }
fs::path demoFolder() { return contentFolder() / "demo"; }
fs::path homeFolder() { return toPath("/files"); }
fs::path settingsFolder() { return toPath("/stored"); }
fs::path dataFolder() { return settingsFolder(); }

fs::path fontFile(Typeface face) {
  return toPath(face == Typeface::Code ? "/fonts/DejaVuSansMono.ttf" : "/fonts/DejaVuSans.ttf");
}

std::vector<fs::path> showOpenDialog(const OpenDialog& request) {
  page().call<void>("choose", request.choosesFolder);
  return {};
}

bool fetchDemos() { return page().call<bool>("fetchDemos"); }
void showManual() { page().call<void>("showManual"); }

Link linkTo(const std::vector<std::string>& arguments, const std::string& time, bool isPaused) {
  const val link = page().call<val>("linkTo", val::array(arguments), time, isPaused);
  return {link["address"].as<std::string>(), link["missingFiles"].as<std::string>()};
}

/// Each page has its own copy of the files, so there is nobody to lock out.
std::shared_ptr<void> lockFile(const fs::path& /*path*/) { return std::make_shared<bool>(); }

std::unique_ptr<FileWatch> watchFiles(WatchRequest request) {
  return std::make_unique<PageWatch>(std::move(request));
}

void reportChange(const fs::path& file) {
  if (PageWatch::latest != nullptr) PageWatch::latest->onChange(file);
}

} // namespace adjoin::platform
