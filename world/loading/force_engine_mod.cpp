#include "world/loading/force_engine_mod.hpp"

#include "formats/core/file_kinds.hpp"
#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"

#include <algorithm>
#include <ranges>

namespace adjoin {
namespace {

/// A damaged file gets only a warning, because The Force Engine plays on without it, and published
/// missions have such files.
template <typename Result>
Result readModFile(const Source::Entry& entry, Result (*read)(const File&, Diagnostics&),
                   Diagnostics& diagnostics) {
  try {
    return read(entry.read(), diagnostics);
  } catch (const InputError& error) {
    Diagnostic& finding = diagnostics.add(error.diagnostic());
    finding.severity = Severity::Warning;
    finding.message += ". The whole file is ignored";
    return {};
  }
}

/// Sorted by path. Files of one name in different folders all count.
std::vector<const Source::Entry*> logicFilesIn(const Source& source) {
  std::vector<const Source::Entry*> files;
  for (const Source::Entry& visible : source.entries()) {
    if (extensionOf(visible.name) != "JSON") continue;
    for (const Source::Entry* file : source.findAll(visible.name)) {
      if (holdsCustomLogics(file->folder, file->name)) files.push_back(file);
    }
  }
  std::ranges::sort(files, {}, &Source::Entry::path);
  return files;
}

} // namespace

const CustomLogic* ForceEngineMod::customLogic(std::string_view upperCaseName) const {
  const auto found = std::ranges::equal_range(customLogics, upperCaseName, {}, &CustomLogic::name);
  return found.empty() || upperCaseName == "PLAYER" ? nullptr : &found.front();
}

ForceEngineMod loadForceEngineMod(const LevelFiles& files, Diagnostics& diagnostics) {
  if (files.entry().game != Game::DarkForces) return {};
  const FileStack& stack = files.stack();
  const Source::Entry* confFile = stack.find(modConfName);
  ModConf conf = confFile != nullptr ? readModFile(*confFile, readModConf, diagnostics) : ModConf{};

  ForceEngineMod mod{.confFile = conf.file, .hasScript = stack.has(levelScriptName)};
  for (const auto& [name, at] : conf.startItems[files.entry().name])
    mod.startItems.push_back({*itemNamed(name), at});
  if (conf.usesCustomLogics) mod.customLogics = loadCustomLogics(stack, diagnostics);
  // Reading the script makes it an input, so that the level reloads when the script comes or goes.
  stack.load(levelScriptName, diagnostics, [&](const File& script) {
    FileReport{script.name, diagnostics}.note(
        codes::scriptNotRun, {},
        "this level script needs The Force Engine. It is not run, and nothing that it could change "
        "is checked");
    return true;
  });
  return mod;
}

std::vector<CustomLogic> loadCustomLogics(const FileStack& files, Diagnostics& diagnostics) {
  std::vector<CustomLogic> logics;
  for (const auto& source : files.sources() | std::views::reverse) {
    for (const Source::Entry* entry : logicFilesIn(*source))
      std::ranges::move(readModFile(*entry, readCustomLogics, diagnostics),
                        std::back_inserter(logics));
  }
  std::ranges::stable_sort(logics, {}, &CustomLogic::name);
  logics.erase(std::ranges::unique(logics, {}, &CustomLogic::name).begin(), logics.end());
  return logics;
}

} // namespace adjoin
