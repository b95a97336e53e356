#include "world/check/check.hpp"

#include "formats/core/text.hpp"
#include "script/check/rules.hpp"
#include "viewer/cli/check_report.hpp"
#include "viewer/cli/subcommands.hpp"
#include "world/retro/pack.hpp"

#include <algorithm>

namespace adjoin {
namespace {

void requireKnown(std::span<const std::string> names) {
  std::vector known(checkerCodes().begin(), checkerCodes().end());
  for (const retro::Kind* kind : retro::kinds()) {
    for (const Code code : kind->codes) known.push_back(code.name);
  }
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) != 0) continue;
    throw CommandError{
        fmt::format("--ignore: '{}' is not a code{}", name, suggestion(name, known))};
  }
}

void checkPack(const retro::Pack& pack, const OpenOptions& options, Diagnostics& found,
               CheckReport& report) {
  const auto wanted = pack.selectedOrAll(options.level);
  bool anyOpened = false;
  for (const retro::LevelIndex level : wanted) {
    try {
      std::ignore = pack.campaign->start(level, found);
      anyOpened = true;
      pack.campaign->check(level, found);
    } catch (const InputError& error) {
      if (!anyOpened && wanted.size() == 1) throw;
      found.add(error.diagnostic());
    }
  }
  report.checked = counted(wanted.size(), "level");
  report.add(found, pack.shelf.files, nullptr);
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

void checkLibrary(const Library& library, const CheckOptions& options, Diagnostics& found,
                  CheckReport& report) {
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
}

} // namespace

ExitStatus runCheck(const CheckOptions& options) {
  requireKnown(options.ignored);
  Diagnostics found = roomyDiagnostics();
  CheckReport report{options.ignored};

  const SourceCache cache;
  if (const auto pack = retro::openPack(options.open.paths, found, cache)) {
    checkPack(*pack, options.open, found, report);
  } else {
    checkLibrary(openLibrary(options.open, found, cache), options, found, report);
  }

  if (options.json) {
    report.printJson();
  } else {
    report.printText(options.all ? Repeats::Listed : Repeats::Folded);
  }
  return report.count(Severity::Error) != 0 ? ExitStatus::Failed : ExitStatus::Done;
}

} // namespace adjoin
