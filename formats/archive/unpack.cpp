#include "formats/archive/archive.hpp"
#include "formats/archive/library.hpp"
#include "formats/archive/pack.hpp"
#include "formats/core/file_kinds.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

#include <algorithm>
#include <set>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

/// A file of an archive, and where it goes below the output folder.
struct OutputEntry {
  Source::Entry file;
  std::string folder; // with '/' between its parts

  [[nodiscard]] std::string path() const {
    return folder.empty() ? file.name : folder + "/" + file.name;
  }
  [[nodiscard]] bool hasPlainPath() const {
    return isPlainFileName(file.name) && std::ranges::all_of(toPath(folder), [](const auto& part) {
             return isPlainFileName(part.string());
           });
  }
};

/// The folder for one of several missions: its path in the ZIP, less an archive's extension.
std::string missionFolder(const LevelEntry& level, const fs::path& zip) {
  if (level.owner.empty()) return {};
  const std::string inZip = level.owner.substr(zip.string().size() + 1);
  return isGameArchiveName(inZip) ? inZip.substr(0, inZip.rfind('.')) : inZip;
}

/// Gathers in one folder what a mission reads, so that the folder opens as the ZIP did.
void planMission(const FileStack& files, const std::string& folder, const fs::path& zip,
                 std::vector<OutputEntry>& plan) {
  for (const auto& source : files.sources() | std::views::reverse) {
    const bool isInnerArchive = source->name() != zip.string() && isGameArchiveName(source->name());
    for (Source::Entry& file : source->allEntries()) {
      const bool isRead = isGameFile(file.name) && files.sourceOf(file.name) == source.get() &&
                          source->pathOf(file.name) == file.path;
      if (isInnerArchive || isRead) plan.push_back({std::move(file), folder});
    }
  }
}

/// Downloads often have a single top folder. The output folder replaces it.
void dropTopFolder(std::vector<Source::Entry>& files) {
  if (files.empty()) return;
  const std::string top = files.front().folder.substr(0, files.front().folder.find('/'));
  const auto isInTop = [&](const Source::Entry& file) { return isVisibleTo(top, file.folder); };
  if (!isPlainFileName(top) || !std::ranges::all_of(files, isInTop)) return;
  for (Source::Entry& file : files) file.folder.erase(0, top.size() + 1);
}

std::vector<OutputEntry> planZip(const fs::path& zip) {
  std::vector<Source::Entry> files = zipEntries(zip);
  std::vector<OutputEntry> plan;
  std::set<std::string> placed;
  Diagnostics ignored; // a damaged inner archive is written as it is, or fails again below
  try {
    const Library library{{&zip, 1}, ignored};
    std::set<std::string> owners;
    for (const LevelEntry& level : library.levels()) {
      if (!owners.insert(level.owner).second) continue;
      const FileStack stack = library.filesFor(level);
      planMission(stack, missionFolder(level, zip), zip, plan);
      for (const auto& source : stack.sources()) placed.insert(source->name());
    }
  } catch (const InputError&) {
    plan.clear();
  }
  for (const OutputEntry& entry : plan) placed.insert(entry.file.path);
  if (std::ranges::all_of(plan, &std::string::empty, &OutputEntry::folder)) dropTopFolder(files);
  // Of two entries with one path, the second must still be planned, so that it is reported.
  for (const Source::Entry& file : files) {
    if (placed.erase(file.path) == 0) plan.push_back({file, file.folder});
  }
  return plan;
}

std::vector<OutputEntry> planArchive(const fs::path& archive) {
  const auto kind = archiveKindOf(archive);
  if (!kind) throw InputError{codes::unreadable, archive.string(), "is not a LAB, GOB or ZIP"};
  if (kind == ArchiveKind::Zip) return planZip(archive);
  std::vector<OutputEntry> plan;
  for (Source::Entry& file : openGameArchive(archive).allEntries())
    plan.push_back({std::move(file)});
  return plan;
}

/// Drops and reports each file with a bad name, or with the same path as an earlier file.
void dropBadAndDuplicateNames(std::vector<OutputEntry>& plan, const fs::path& archive,
                              Diagnostics& leftOut) {
  std::map<std::string, Source::Entry> taken; // by the path in upper case
  std::erase_if(plan, [&](const OutputEntry& entry) {
    if (!entry.hasPlainPath()) {
      FileReport{archive.string(), leftOut}.error(
          codes::badName, {}, "'{}' is not a plain file name; left out", entry.path());
      return true;
    }
    const auto [first, isNew] = taken.try_emplace(upperCase(entry.path()), entry.file);
    if (!isNew && !haveSameBytes(first->second, entry.file)) {
      FileReport{entry.file.path, leftOut}.error(
          codes::leftOut, {}, "left out: it differs from {}, which has the same name and counts",
          first->second.path);
    }
    return !isNew;
  });
}

/// The games ignore letter case, so a file that is there in another case is in the way too.
void adoptExistingSpellings(std::vector<OutputEntry>& plan, const fs::path& folder) {
  const SourceCache cache;
  for (OutputEntry& entry : plan) {
    if (!isFolder(folder / toPath(entry.folder))) continue;
    if (const auto* existing = cache.folder(folder / toPath(entry.folder))->find(entry.file.name))
      entry.file.name = existing->name;
  }
}

void throwIfFailed(const fs::path& path, std::string_view action, std::error_code error) {
  if (!error) return;
  throw InputError{codes::unreadable, path.string(),
                   fmt::format("cannot {}: {}", action, error.message())};
}

void unpackEntry(const OutputEntry& entry, const fs::path& archive, fs::path folder) {
  const fs::path target = folder / toPath(entry.path());
  std::error_code error;
  if (fs::equivalent(target, archive, error)) {
    throw InputError{codes::badName, archive.string(),
                     fmt::format("'{}' would replace the archive itself; left out", entry.path())};
  }
  const File file = entry.file.readRaw();
  // Writing through a link or into a pipe would send the bytes outside the folder.
  for (const fs::path& part : toPath(entry.folder)) {
    folder /= part;
    if (isLink(folder))
      throw InputError{codes::fileExists, target.string(), "lies behind a link; left out"};
    fs::create_directory(folder, error);
    throwIfFailed(folder, "create", error);
  }
  if (isLink(target) || fs::is_other(target, error)) {
    fs::remove(target, error);
    throwIfFailed(target, "replace", error);
  }
  writeFile(target, file.bytes);
}

} // namespace

ArchiveOutcome unpackArchive(const fs::path& archive, const fs::path& folder, Overwrite overwrite) {
  ArchiveOutcome outcome;
  std::vector<OutputEntry> plan = planArchive(archive);
  dropBadAndDuplicateNames(plan, archive, outcome.leftOut);
  adoptExistingSpellings(plan, folder);
  for (const OutputEntry& entry : plan) requireFreePath(folder / toPath(entry.path()), overwrite);
  std::error_code error;
  fs::create_directories(folder, error);
  throwIfFailed(folder, "create", error);

  for (const OutputEntry& entry : plan) {
    try {
      unpackEntry(entry, archive, folder);
      ++outcome.files;
    } catch (const InputError& lost) {
      outcome.leftOut.add(lost.diagnostic());
    }
  }
  return outcome;
}

} // namespace adjoin
