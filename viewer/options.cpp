#include "viewer/options.hpp"

#include "formats/core/text.hpp"

namespace adjoin {

Camera cameraFor(const CameraOptions& options, const LevelAssets& levelAssets) {
  return {options.pose ? convertPose(*options.pose, levelAssets.level) : levelAssets.objects.start,
          options.size, options.fieldOfView.value_or(Camera{}.fieldOfView),
          options.look.value_or(Look::Original)};
}

void printLine(const std::string& line) { std::fputs((printable(line) + "\n").c_str(), stderr); }

void printFindings(const Diagnostics& diagnostics, Severity minimum) {
  std::map<std::string_view, std::size_t> seen;
  for (Diagnostic diagnostic : diagnostics.all()) {
    if (diagnostic.severity < minimum) continue;
    // What a conversion has lost is a list, and not one mistake repeated.
    const std::size_t shownPerCode = diagnostic.code == codes::leftOut ? 20 : 3;
    const std::size_t position = ++seen[diagnostic.code.name];
    if (position > shownPerCode) continue;
    const std::size_t count = diagnostics.count(diagnostic.code);
    if (position == shownPerCode && count > shownPerCode) {
      diagnostic.message += fmt::format(" (and {} more of this kind)", count - shownPerCode);
    }
    diagnostic.severity = std::min(diagnostic.severity, Severity::Warning);
    printLine(describe(diagnostic));
  }
}

} // namespace adjoin
