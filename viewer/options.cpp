#include "viewer/options.hpp"

#include "formats/core/text.hpp"
#include "viewer/platform.hpp"

namespace adjoin {

Library openLibrary(const OpenOptions& options, Diagnostics& diagnostics,
                    const SourceCache& cache) {
  return {options.paths.empty() ? std::vector{platform::demoFolder()} : options.paths, diagnostics,
          cache};
}

std::shared_ptr<const Stage> openStage(const OpenOptions& options, Diagnostics& diagnostics,
                                       const SourceCache& cache) {
  const Library library = openLibrary(options, diagnostics, cache);
  return loadStage(loadScenery({library, library.choose(options.level)}, options.cast, diagnostics),
                   diagnostics);
}

Camera cameraFor(const CameraOptions& options, const Scenery& scenery) {
  return {options.pose ? convertPose(*options.pose, scenery.level) : scenery.cast.start,
          options.size, options.fieldOfView};
}

void requireReplaceable(const std::filesystem::path& output, std::string_view extension) {
  std::error_code ignored;
  if (extensionOf(output.string()) == extension ||
      !std::filesystem::is_regular_file(output, ignored) ||
      std::filesystem::is_empty(output, ignored)) {
    return;
  }
  throw InputError{codes::usage, output.string(),
                   fmt::format("exists and is not named .{}, so it was not replaced", extension)};
}

void printLine(const std::string& line) { std::fputs((printable(line) + "\n").c_str(), stderr); }

void printFindings(const Diagnostics& diagnostics, Severity least) {
  std::map<std::string_view, std::size_t> seen;
  for (Diagnostic diagnostic : diagnostics.all()) {
    if (diagnostic.severity < least) continue;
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
