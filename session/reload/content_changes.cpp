// What a changed file means to the open content.

#include "session/reload/content.hpp"

#include "formats/archive/archive.hpp"
#include "formats/core/file_kinds.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "session/project/asset_kind.hpp"
#include "world/check/check.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

/// The content's sources as they were last listed. Cheaper than `files`, and not for reading.
FileStack listingOf(const Content& content) {
  if (content.game) return content.game->campaign->gameFiles.files;
  return content.loadedLevel ? content.level()->files() : content.project->library().sharedFiles();
}

/// The folder or file on disk that holds a source. One inside a ZIP is named as if the ZIP were a
/// folder.
fs::path placeOnDisk(const Source& source) {
  return fileHolding(toPath(source.name())).value_or(toPath(source.name()));
}

/// The name that the level reads for `name`, which for a text file may be its binary twin.
std::string nameRead(const Content& content, const std::string& name) {
  if (!content.loadedLevel) return name;
  const LevelFiles& files = content.loadedLevel->levelAssets->files;
  if (!sameIgnoringCase(stemOf(name), files.entry().name)) return name;
  const auto extension = extensionOf(name);
  if (extension == "LVT" || extension == "LVB") return files.geometryName();
  return extension == "OBT" || extension == "OBB" ? files.objectsName() : name;
}

/// Whether a file could bring levels or other files, which its contents decide.
bool mayHoldLevels(const Content& content, const fs::path& file) {
  try {
    if (content.game) return content.game->campaign->type->recognises(looseEntry(file), false);
    return archiveKindOf(file).has_value();
  } catch (const InputError&) {
    return false;
  }
}

/// What a finding is about: its file, its sector, and the words that it quotes before any hint.
std::string identityOf(const Diagnostic& finding, const Content& content) {
  std::string identity = fmt::format("{} {}", finding.code.name, upperCase(baseName(finding.file)));
  if (content.loadedLevel &&
      content.loadedLevel->levelAssets->level.info.has(finding.subject.sector))
    identity += " " + content.loadedLevel->levelAssets->level.info[finding.subject.sector].name;
  const std::string text = " " + finding.message.substr(0, finding.message.find("; did you mean"));
  for (std::size_t start = text.find(" '"); start != std::string::npos;) {
    const std::size_t end = text.find('\'', start + 2);
    identity += upperCase(text.substr(start, end - start));
    start = text.find(" '", end);
  }
  return identity;
}

std::vector<Diagnostic> findingsOfSeverity(const Content& content, Severity severity) {
  std::vector<Diagnostic> findings = content.findings();
  std::erase_if(findings, [&](const Diagnostic& each) { return each.severity != severity; });
  findings = sortedUnique(std::move(findings), content.loadedLevel.get());
  // A damaged level makes its script look wrong too, so the script's findings come last.
  std::ranges::stable_partition(findings, [&](const Diagnostic& each) {
    return !content.loadedLevel || each.file != content.loadedLevel->program.file;
  });
  return findings;
}

} // namespace

FileStack Content::files() const {
  if (game) return game->campaign->gameFiles.files;
  if (loadedLevel && !hasNewerListing) return loadedLevel->levelAssets->files.stack();
  return listingOf(*this).withReadCallback(inputs->readCallback());
}

std::set<fs::path> Content::watchedPaths() const {
  std::set<fs::path> paths{options.paths.begin(), options.paths.end()};
  if (scenario) paths.insert(scenario->file);
  const FileStack listing = listingOf(*this);
  for (const auto& source : listing.sources()) paths.insert(placeOnDisk(*source));
  return paths;
}

bool Content::uses(const fs::path& file) const {
  if (inputs->includes(file)) return true;
  const fs::path path = normalPath(file);
  const std::string name = path.filename().string();
  const FileStack listing = listingOf(*this);
  bool isListed = false;
  for (const auto& source : listing.sources()) {
    if (normalPath(placeOnDisk(*source)) == path) return true;
    const Source::Entry* entry = source->find(name);
    isListed |=
        entry != nullptr && normalPath(toPath(source->name()) / toPath(entry->name)) == path;
  }
  // Editors' own files come and go all the time, and so do the viewer's screenshots and scenarios.
  if (isHiddenOrBackup(name) || name.starts_with("adjoin-")) return false;
  if (pathExists(file) != isListed) return true;
  return isListed && (whyHidden(file) || mayHoldLevels(*this, file));
}

bool Content::mayBringSound(const fs::path& file) const {
  return assetKindOf(file.string()) == AssetKind::Sound || extensionOf(file.string()) == "MSC" ||
         std::ranges::any_of(listingOf(*this).sources(), [&](const auto& source) {
           return normalPath(toPath(source->name())) == normalPath(file);
         });
}

std::optional<std::string> Content::whyHidden(const fs::path& file) const {
  if (!isFile(file)) return std::nullopt;
  const FileStack listing = listingOf(*this);
  std::vector<std::string> saved{file.string()};
  for (const auto& source : listing.sources()) {
    if (normalPath(placeOnDisk(*source)) != normalPath(file)) continue;
    for (const auto& entry : source->entries()) saved.push_back(source->pathOf(entry.name));
  }
  for (const std::string& path : saved) {
    const Source::Entry* winner = listing.find(nameRead(*this, std::string{baseName(path)}));
    if (winner == nullptr || inputs->includes(toPath(path))) continue;
    if (inputs->includes(toPath(winner->path)) && !isSameFile(toPath(winner->path), toPath(path)))
      return fmt::format("{} is hidden by {}, which is read instead", path, winner->path);
  }
  return std::nullopt;
}

std::optional<Content> relisted(const Content& old, const Content& fresh,
                                const std::set<fs::path>& changed) {
  if (old.inputs->includesAny(changed) || fresh.inputs->includesAny(changed)) return std::nullopt;
  if (old.game) return fresh;
  if (fresh.game || !old.loadedLevel != !fresh.loadedLevel) return std::nullopt;
  if (old.loadedLevel &&
      old.loadedLevel->levelAssets->files.entry() != fresh.loadedLevel->levelAssets->files.entry())
    return std::nullopt;
  Content kept = old;
  kept.project = fresh.project;
  kept.assetFindings = fresh.assetFindings;
  kept.hasNewerListing = true;
  return kept;
}

std::vector<Diagnostic> newFindings(const Content& old, const Content& fresh, Severity severity) {
  std::vector<Diagnostic> found = findingsOfSeverity(fresh, severity);
  if (found.empty()) return found;
  std::multiset<std::string> known;
  for (const Diagnostic& finding : findingsOfSeverity(old, severity))
    known.insert(identityOf(finding, old));
  std::erase_if(found, [&](const Diagnostic& finding) {
    return !known.extract(identityOf(finding, fresh)).empty();
  });
  return found;
}

std::vector<Diagnostic> checkContent(const Content& content) {
  Diagnostics found = checkerDiagnostics();
  for (Diagnostic& finding : content.findings()) found.add(std::move(finding));
  try {
    checkLevel(content.game ? LevelStart{content.game} : content.loadedLevel, found);
  } catch (const std::exception& error) {
    const auto& file =
        content.game ? content.game->listing().file : content.loadedLevel->levelAssets->level.file;
    found.add({Severity::Error, codes::unreadable, file, {}, error.what()});
  }
  return sortedUnique(found.all(), content.loadedLevel.get());
}

std::vector<Diagnostic> newErrors(const Content& old, const Content& fresh) {
  std::vector<Diagnostic> errors = newFindings(old, fresh, Severity::Error);
  if (old.loadedLevel && fresh.loadedLevel && fresh.loadedLevel->program.file.empty() &&
      !old.loadedLevel->program.file.empty() && errors.empty()) {
    errors.push_back(
        {Severity::Error, codes::unreadable, old.loadedLevel->program.file, {}, "is gone"});
  }
  return errors;
}

} // namespace adjoin
