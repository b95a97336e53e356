#include "world/check/check.hpp"

#include "formats/level/codes.hpp"
#include "world/check/checks.hpp"

#include <algorithm>
#include <map>
#include <utility>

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

/// Points a finding that loading has made in a level at the value that it is about.
void narrowToField(Diagnostic& finding, const Level& level, FieldFinder& fields) {
  const auto narrow = [&](Code code, std::string_view field, std::int64_t low = 0,
                          std::size_t end = 0) {
    if (finding.code != code || finding.at.column != 0) return;
    const Place place =
        fields.find(finding.file, finding.at.line, field, [&](std::string_view word) {
          const std::int64_t value = leadingInteger(word).value_or(low);
          return value < low || std::cmp_greater_equal(value, end);
        });
    finding.at = place.at;
    finding.range = place.range;
  };
  narrow(codes::badVertex, "LEFT: * | RIGHT: * | V1: * | V2: *", 0,
         level.info[finding.subject.sector].vertices.count);
  narrow(codes::badTexture,
         "MID: * | TOP: * | BOT: * | SIGN: * | OVERLAY: * | TEXTURE * | Y _ * | F_OVERLAY * | "
         "C_OVERLAY *",
         INT32_MIN, level.textures.size());
  const auto [sector, wall, object] = finding.subject;
  const bool isLower = wall && level.wallsOf(sector)[wall.slot()].adjoin; // the upper one is sound
  narrow(codes::badAdjoin, isLower ? "DADJOIN: * * *" : "VADJOIN * | ADJOIN: * * *");
  narrow(codes::adjoinOrder, "DADJOIN: *");
  narrow(codes::noHinge, "SLOPEDFLOOR * * | SLOPEDCEILING * *");
}

/// An item that has no NUM: is often lost for the number that it inherits. That is one error.
void mergeIncompleteItems(std::vector<Diagnostic>& findings) {
  const auto placeOf = [](const Diagnostic& each) { return std::pair{each.file, each.at.line}; };
  std::map<std::pair<std::string, std::uint32_t>, Diagnostic*> incomplete;
  for (Diagnostic& each : findings) {
    if (each.code == Rule{"incomplete-item"}.code) incomplete[placeOf(each)] = &each;
  }
  const auto isEffect = [&](const Diagnostic& each) {
    return each.code == codes::unknownWall && incomplete.contains(placeOf(each));
  };
  for (const Diagnostic& each : findings) {
    if (!isEffect(each)) continue;
    Diagnostic& cause = *incomplete.at(placeOf(each));
    cause.severity = each.severity;
    cause.message.insert(0, "item lost: ");
  }
  std::erase_if(findings, isEffect);
}

} // namespace

void checkLoadedLevel(const std::shared_ptr<const LoadedLevel>& loadedLevel,
                      Diagnostics& findings) {
  CheckContext context{loadedLevel, findings};
  checkGeometry(context);
  checkIds(context);
  checkHeights(context);
  checkLights(context);
  checkMorphs(context);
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
  const Reporter reporter{files, findings};
  checkAtxLoops(program, reporter);
  checkRequiredFiles(program, files, reporter);
}

std::vector<Diagnostic> sortedUnique(std::vector<Diagnostic> findings,
                                     const LoadedLevel* loadedLevel) {
  // The checker looks for more files than loading does, and has a summary of its own.
  std::erase_if(findings, [](const Diagnostic& each) { return each.code == codes::missingFiles; });
  mergeIncompleteItems(findings);
  if (loadedLevel != nullptr) {
    const LevelAssets& assets = *loadedLevel->levelAssets;
    Subjects subjects{*loadedLevel};
    FieldFinder fields{assets.files.stack()};
    for (Diagnostic& finding : findings) {
      if (finding.subject.sector || finding.subject.object) continue;
      finding.subject = subjects.of(finding);
      if (finding.subject.sector && finding.file == assets.level.file)
        narrowToField(finding, assets.level, fields);
    }
    dropAccepted(findings, assets.files.stack(), &loadedLevel->program.syntax->file());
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
