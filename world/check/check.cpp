#include "world/check/check.hpp"

#include "formats/text/utf8.hpp"
#include "world/check/checks.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// The position of the last of `sorted` that starts at or before `line`, or -1.
template <typename Range, typename LineOf>
std::ptrdiff_t lastStartingBy(const Range& sorted, std::uint32_t line, LineOf lineOf) {
  return std::ranges::upper_bound(sorted, line, {}, lineOf) - sorted.begin() - 1;
}

/// Finds a finding's sector, wall or object from its line, so that the readers need not track it.
class Subjects {
public:
  explicit Subjects(const LoadedLevel& loadedLevel) : loadedLevel_{loadedLevel} {
    for (const ElevatorDef& def : loadedLevel.program.elevators) classes_.push_back(&def.listening);
    for (const TriggerDef& def : loadedLevel.program.triggers) classes_.push_back(&def.listening);
    std::ranges::stable_sort(classes_, {}, &Listening::line);
  }

  Subject of(const Diagnostic& finding) {
    const std::uint32_t line = finding.at.line;
    if (line == 0) return {};
    if (finding.file == loadedLevel_.levelAssets->level.file) return inLevel(line);
    if (finding.file == loadedLevel_.program.file) return inScript(line);
    if (!placed_) placed_ = placedObjectsOf(*loadedLevel_.levelAssets);
    if (finding.file != placed_->file) return {};
    const Index<PlacedObject> object{lastStartingBy(placed_->objects, line, &PlacedObject::line)};
    return object ? placed_->locationOf(object).subject : Subject{};
  }

private:
  [[nodiscard]] Subject inLevel(std::uint32_t line) const {
    const Level& level = loadedLevel_.levelAssets->level;
    const SectorIndex sector{lastStartingBy(level.info, line, &SectorInfo::line)};
    if (!sector) return {};
    return {sector, WallIndex{lastStartingBy(level.wallsOf(sector), line, &Wall::line)}};
  }

  [[nodiscard]] Subject inScript(std::uint32_t line) const {
    const auto found = lastStartingBy(classes_, line, &Listening::line);
    if (found < 0 || line > classes_[found]->lastLine) return {};
    return {classes_[found]->address.sector, classes_[found]->address.wall};
  }

  const LoadedLevel& loadedLevel_;
  std::vector<const Listening*> classes_;
  std::optional<PlacedObjects> placed_;
};

/// Drops findings about file names that are wrong only because they were saved as UTF-8.
void dropMisreadNames(std::vector<Diagnostic>& findings) {
  std::set<std::string> utf8Files;
  for (const Diagnostic& finding : findings) {
    if (finding.code == codes::utf8Text) utf8Files.insert(finding.file);
  }
  constexpr std::array aboutNames{Rule{"file-not-given"}.code, Rule{"missing-file"}.code,
                                  Rule{"misspelt-file"}.code, Rule{"dos-name"}.code};
  std::erase_if(findings, [&](const Diagnostic& each) {
    return utf8Files.contains(each.file) && std::ranges::count(aboutNames, each.code) != 0 &&
           !isAscii(each.message);
  });
}

/// A fan level takes hundreds of files from the game, and would bury its mistakes under them.
void mergeFilesNotGiven(std::vector<Diagnostic>& findings, const LoadedLevel* loadedLevel) {
  constexpr std::size_t named = 3;
  constexpr Rule rule{"file-not-given"};
  const auto missing = std::ranges::stable_partition(
      findings, [code = rule.code](const Diagnostic& each) { return each.code != code; });
  if (missing.size() < 2) return;
  Diagnostic merged{rule.severity, rule.code,
                    loadedLevel != nullptr ? loadedLevel->levelAssets->level.file
                                           : missing[0].file};
  std::string names;
  for (const Diagnostic& each : missing) {
    const std::string name = each.message.substr(0, each.message.rfind(" is missing"));
    if (merged.related.size() < named)
      names += fmt::format("{}{:.40}", names.empty() ? "" : ", ", name);
    merged.related.push_back({each.file, {each.at, each.range}, name});
  }
  merged.message = fmt::format(
      "{} files are missing ({}{}); if they are the game's, name the game's folder first",
      missing.size(), names, missing.size() > named ? ", ..." : "");
  findings.erase(missing.begin(), missing.end());
  findings.push_back(std::move(merged));
}

} // namespace

void checkLoadedLevel(const std::shared_ptr<const LoadedLevel>& loadedLevel,
                      Diagnostics& findings) {
  CheckContext context{loadedLevel, findings};
  checkGeometry(context);
  checkIds(context);
  checkHeights(context);
  checkLights(context);
  checkSpins(context);
  checkSwitches(context);
  checkObjects(context);
  checkScriptText(context);
  checkClassSettings(context);
  checkNamesAndWallFlags(context);
  checkMessageReceivers(context);
  checkUnreachable(context);
  checkForceEngine(context);
  checkRequiredFiles(context);
  checkEmptyFiles(context, findings);
  checkLevelText(context);
  for (const Texture& texture : context.assets.textures.textures) {
    if (texture.atx) checkAtxLoops(*texture.atx, context);
  }
}

void checkLoneAtx(const FileStack& files, const std::string& name, Diagnostics& findings) {
  const auto file = files.read(name);
  if (!file) throw InputError{codes::unreadable, name, "was not found"};
  const AtxProgram program = compileAtx(*file, findings);
  checkAtxLoops(program, Reporter{findings});
  checkRequiredFiles(program, files, Reporter{findings});
}

std::vector<Diagnostic> sortedUnique(std::vector<Diagnostic> findings,
                                     const LoadedLevel* loadedLevel) {
  // The checker looks for more files than loading does, and has a summary of its own.
  std::erase_if(findings, [](const Diagnostic& each) { return each.code == codes::missingFiles; });
  dropMisreadNames(findings);
  mergeFilesNotGiven(findings, loadedLevel);
  if (loadedLevel != nullptr) {
    dropAccepted(findings, loadedLevel->levelAssets->files.stack(),
                 &loadedLevel->program.syntax->file());
    Subjects subjects{*loadedLevel};
    for (Diagnostic& finding : findings) {
      if (!finding.subject.sector && !finding.subject.object)
        finding.subject = subjects.of(finding);
    }
  }
  const auto order = [](const Diagnostic& each) {
    return listOrderOf(each.severity, each.file, each.at, each.code, each.message);
  };
  std::ranges::stable_sort(findings, {}, order);
  const auto repeats = std::ranges::unique(findings, {}, order);
  findings.erase(repeats.begin(), repeats.end());
  return findings;
}

} // namespace adjoin
