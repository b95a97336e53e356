#include "world/check/check.hpp"

#include "formats/core/text.hpp"
#include "viewer/cli/check_report.hpp"
#include "viewer/cli/subcommands.hpp"
#include "world/check/rules.hpp"

#include <algorithm>

namespace adjoin {
namespace {

void requireKnown(std::span<const std::string> names) {
  std::vector known(checkerCodes().begin(), checkerCodes().end());
  for (const retro::GameType* type : retro::gameTypes()) {
    for (const Code code : type->codes) known.push_back(code.name);
  }
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) != 0) continue;
    throw CommandError{
        fmt::format("--ignore: '{}' is not a code{}", name, suggestion(name, known))};
  }
}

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

/// Returns the error that keeps the level from opening, if any.
std::optional<Diagnostic> checkLevel(const Project& project, const ProjectLevel& level,
                                     ObjectOptions objects, CheckReport& report) {
  const FileStack files =
      level.campaign ? level.campaign->gameFiles.files : project.library().filesFor(*level.entry);
  Diagnostics found = checkerDiagnostics();
  std::shared_ptr<const LoadedLevel> loadedLevel;
  std::optional<Diagnostic> failure;
  try {
    if (level.campaign) {
      std::ignore = level.campaign->contents->start(level.index, found);
      level.campaign->contents->check(level.index, found);
    } else {
      loadedLevel = loadLevel({files, *level.entry}, objects, found);
      checkLoadedLevel(loadedLevel, found);
    }
  } catch (const InputError& error) {
    failure = error.diagnostic();
    found.add(*failure);
  }
  report.add(found, files, loadedLevel.get());
  return failure;
}

} // namespace

CheckReport checkPaths(const CheckOptions& options) {
  const OpenOptions& open = options.open;
  CheckReport report{options.ignored};
  Diagnostics found = checkerDiagnostics();
  const auto project = openProject(open, found);
  if (!open.paths.empty() && extensionOf(open.paths.back().string()) == "ATX" &&
      open.level.empty()) {
    checkLoneAtxFiles(*project, open, report);
  }
  if (report.checked.empty() || project->hasSelection({})) {
    const auto levels = project->selectedOrAll(open.level, found);
    std::vector<Diagnostic> failures;
    for (const ProjectLevel* level : levels) {
      if (auto failure = checkLevel(*project, *level, open.objects, report))
        failures.push_back(std::move(*failure));
    }
    // Of several levels that all fail, each has a cause worth listing.
    if (failures.size() == levels.size()) {
      for (const Diagnostic& failure : std::span{failures}.first(failures.size() - 1))
        printLine(describe(failure));
      throw InputError{failures.back()};
    }
    report.checked += (report.checked.empty() ? "" : " and ") + counted(levels.size(), "level");
  }
  report.add(found, project->library().sharedFiles(), nullptr);
  return report;
}

ExitStatus runCheck(const CheckOptions& options) {
  requireKnown(options.ignored);
  const CheckReport report = checkPaths(options);
  if (options.json) {
    report.printJson();
  } else {
    report.printText(options.all ? Repeats::Listed : Repeats::Folded);
  }
  return report.countErrors() != 0 ? ExitStatus::Failed : ExitStatus::Done;
}

} // namespace adjoin
