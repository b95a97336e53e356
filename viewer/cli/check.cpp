#include "world/check/check.hpp"

#include "formats/core/text.hpp"
#include "script/check/rules.hpp"
#include "viewer/cli/check_report.hpp"
#include "viewer/cli/subcommands.hpp"

#include <algorithm>

namespace adjoin {
namespace {

void requireKnown(std::span<const std::string> names) {
  for (const std::string& name : names) {
    if (std::ranges::count(checkerCodes(), name) != 0) continue;
    throw CommandError{
        fmt::format("--ignore: '{}' is not a code{}", name, suggestion(name, checkerCodes()))};
  }
}

void checkLevels(const Library& library, const OpenOptions& options, CheckReport& report) {
  const LevelEntry* selected = library.selected(options.level);
  const std::span wanted =
      selected != nullptr ? std::span{selected, 1} : std::span{library.levels()};
  bool anyOpened = false;
  for (const LevelEntry& entry : wanted) {
    const LevelFiles files{library, entry};
    Diagnostics found = roomyDiagnostics();
    std::shared_ptr<const Stage> stage;
    try {
      stage = loadStage(loadScenery(files, options.cast, found), found);
      checkStage(stage, found);
      anyOpened = true;
    } catch (const InputError& error) {
      if (!anyOpened && &entry == &wanted.back()) throw;
      found.add(error.diagnostic()); // one ruined level should not hide the others
    }
    report.add(found, files.stack(), stage.get());
  }
  report.checked = counted(wanted.size(), "level");
}

} // namespace

ExitStatus runCheck(const CheckOptions& options) {
  requireKnown(options.ignored);
  Diagnostics found = roomyDiagnostics();
  const Library library = openLibrary(options.open, found);
  CheckReport report{options.ignored};

  const auto& paths = options.open.paths;
  const FileStack shared = library.filesFor({});
  if (!paths.empty() && extensionOf(paths.back().string()) == "ATX" && options.open.level.empty()) {
    std::size_t count = 0;
    for (const auto& path : paths) {
      if (extensionOf(path.string()) != "ATX") continue;
      checkLoneAtx(shared, path.filename().string(), found);
      ++count;
    }
    report.checked = counted(count, "ATX file");
  } else {
    checkLevels(library, options.open, report);
  }
  report.add(found, shared, nullptr);

  if (options.json) {
    report.printJson();
  } else {
    report.printText(options.all ? Repeats::Listed : Repeats::Folded);
  }
  return report.count(Severity::Error) != 0 ? ExitStatus::Failed : ExitStatus::Done;
}

} // namespace adjoin
