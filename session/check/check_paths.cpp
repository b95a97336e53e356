#include "session/check/check_paths.hpp"

#include "formats/core/parallel.hpp"
#include "formats/core/text.hpp"

namespace adjoin {
namespace {

void checkLoneAtxFiles(const Project& project, const OpenOptions& options, CheckReport& report) {
  const FileStack shared = project.library().sharedFiles();
  std::size_t count = 0;
  for (const auto& path : options.paths) {
    if (extensionOf(path.string()) != "ATX") continue;
    // Another path may hold an ATX of the same name.
    FileStack files = shared;
    files.push(SourceCache{}.single(looseEntry(path)));
    Diagnostics found = checkerDiagnostics();
    checkLoneAtx(files, path.filename().string(), found);
    report.add(found, files, nullptr);
    ++count;
  }
  report.checked = counted(count, "ATX file");
}

struct CheckedLevel {
  CheckReport report;
  std::optional<Diagnostic> failure; // the error that keeps the level from opening
};

CheckedLevel checkOneLevel(const ProjectLevel& level, ObjectOptions objects,
                           const std::vector<std::string>& ignoredCodes) {
  CheckedLevel checked{CheckReport{ignoredCodes}};
  Diagnostics found = checkerDiagnostics();
  LevelStart start;
  try {
    start = level.load({objects}, found);
    checkLevel(start, found);
  } catch (const InputError& error) {
    checked.failure = error.diagnostic();
    found.add(error.diagnostic());
  }
  const auto* loadedLevel = std::get_if<std::shared_ptr<const LoadedLevel>>(&start);
  if (loadedLevel != nullptr && *loadedLevel) {
    // `level.files()` would unzip the mission again.
    checked.report.add(found, (*loadedLevel)->levelAssets->files.stack(), loadedLevel->get());
  } else {
    checked.report.add(found, level.files(), nullptr);
  }
  return checked;
}

} // namespace

CheckReport checkPaths(const OpenOptions& open, const std::vector<std::string>& ignoredCodes,
                       const std::function<void(const std::string&)>& printError) {
  CheckReport report{ignoredCodes};
  Diagnostics found = checkerDiagnostics();
  const auto project = openProject(open, found);
  if (!open.paths.empty() && extensionOf(open.paths.back().string()) == "ATX" &&
      open.level.empty()) {
    checkLoneAtxFiles(*project, open, report);
  }
  if (report.checked.empty() || project->hasSelection({})) {
    const auto levels = project->selectedOrAll(open.level, found);
    std::vector<Diagnostic> failures;
    const auto check = [&](const ProjectLevel* level) {
      return checkOneLevel(*level, open.objects, ignoredCodes);
    };
    for (CheckedLevel& level : transformedInParallel(levels, check)) {
      report.add(std::move(level.report));
      if (level.failure) failures.push_back(std::move(*level.failure));
    }
    // Of several levels that all fail, each has a cause worth listing.
    if (failures.size() == levels.size()) {
      for (const Diagnostic& failure : std::span{failures}.first(failures.size() - 1))
        printError(describe(failure));
      throw InputError{failures.back()};
    }
    report.checked += (report.checked.empty() ? "" : " and ") + counted(levels.size(), "level");
  }
  report.add(found, project->library().sharedFiles(), nullptr);
  return report;
}

} // namespace adjoin
