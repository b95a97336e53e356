#include "world/loading/hidden_files.hpp"

#include "formats/core/file_kinds.hpp"
#include "formats/outlaws/forms.hpp"

namespace adjoin {
namespace {

class HiddenFileReport {
public:
  HiddenFileReport(const FileStack& files, Diagnostics& diagnostics)
      : files_{files}, diagnostics_{diagnostics} {}

  void checkName(const std::string& name) const {
    const Source* source = files_.sourceOf(name);
    if (source == nullptr) return;
    const Source::Entry& winner = *source->find(name);
    for (const Source* competitor : files_.competitorsOf(*source)) {
      if (!source->isLoose() && retailRank(competitor->name())) continue;
      // Loose files override archives in the games too, and authors work that way.
      const bool isOverride = source->isLoose() && !competitor->isLoose();
      const Severity severity = isOverride ? Severity::Note : Severity::Warning;
      for (const Source::Entry* other : competitor->findAll(name)) {
        const bool isWinner =
            other == &winner || (competitor != source && other->path == winner.path);
        if (!isWinner && !haveSameBytes(winner, *other)) report(severity, *other, winner, "");
      }
      const Source::Entry* form = competitor->find(otherFormOf(name));
      if (form != nullptr && !holdSameRecords(winner, *form)) {
        const bool gameDiffers = !isOverride && !textFormOf(form->name).empty();
        report(severity, *form, winner,
               gameDiffers && competitor->isLoose()
                   ? ". The game would take the binary file, so convert it again or remove it"
                   : "");
      }
    }
  }

  /// The Force Engine looks for the demo's format before it looks for a LEV.
  void checkDemoLevel(const std::string& level, const std::string& geometry) const {
    const Source::Entry* demo = files_.find(level + ".LVB");
    if (demo == nullptr || !isDarkForcesDemoLevel(*demo)) return;
    FileReport{demo->path, diagnostics_}.warn(
        codes::hiddenFile, {},
        "is in the binary format of the Dark Forces demo, which is not read. The Force Engine "
        "would take it instead of {}",
        geometry);
  }

  /// Reports a file that the level lacks and takes from another level of the same name.
  void checkFromOtherLevel(const std::string& name, const std::string& geometry) const {
    const Source* source = files_.sourceOf(name);
    if (source == nullptr || source->find(geometry) == nullptr || retailRank(source->name()))
      return;
    const std::string used = files_.find(geometry)->path;
    if (source->pathOf(geometry) == used) return;
    FileReport{source->pathOf(name), diagnostics_}.note(
        codes::hiddenFile, {}, "is read with {}, and not with the {} beside it", used, geometry);
  }

private:
  void report(Severity severity, const Source::Entry& hidden, const Source::Entry& winner,
              std::string_view advice) const {
    const std::string other =
        hidden.path == winner.path ? "an earlier entry of the same name" : winner.path;
    diagnostics_.add({severity,
                      codes::hiddenFile,
                      hidden.path,
                      {},
                      fmt::format("differs from {}, which is read instead{}", other, advice)});
  }

  const FileStack& files_;
  Diagnostics& diagnostics_;
};

} // namespace

void reportHiddenFiles(const LevelFiles& files, const std::set<std::string>& art,
                       Diagnostics& diagnostics) {
  const HiddenFileReport report{files.stack(), diagnostics};
  const std::string geometry = files.geometryName();
  report.checkName(geometry);
  report.checkName(files.textsName());
  std::vector companions{files.objectsName(), files.scriptName()};
  if (files.entry().game == Game::DarkForces) {
    companions.push_back(files.entry().name + ".GOL");
    report.checkName(std::string{modConfName});
    report.checkDemoLevel(files.entry().name, geometry);
  }
  for (const std::string& name : companions) {
    report.checkName(name);
    report.checkFromOtherLevel(name, geometry);
  }
  for (const std::string& name : art) report.checkName(name);
}

} // namespace adjoin
