#include "formats/archive/mounts.hpp"

#include "formats/archive/archive.hpp"
#include "formats/core/file_kinds.hpp"
#include "formats/core/parallel.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "formats/level/level_titles.hpp"
#include "formats/outlaws/records.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>
#include <array>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

std::shared_ptr<const Source> share(Source source) {
  return std::make_shared<const Source>(std::move(source));
}

/// The files beside `path` that have its stem and satisfy `wanted`. A map's LAB and its recipe lie
/// side by side, and naming either means both.
template <typename Wanted>
std::vector<fs::path> siblingsWithSameStem(const fs::path& path, Wanted wanted) {
  std::vector<fs::path> siblings;
  for (const fs::directory_entry& item :
       entriesOf(path.has_parent_path() ? path.parent_path() : ".")) {
    const auto name = item.path().filename();
    if (sameIgnoringCase(name.stem().string(), path.stem().string()) && wanted(name.string())) {
      siblings.push_back(path.parent_path() / name);
    }
  }
  return siblings;
}

/// The subfolders where the CDs, Steam and the remaster keep the game, and then the folder itself.
std::vector<fs::path> gameFolders(const fs::path& folder) {
  std::vector<fs::path> folders;
  for (const auto& item : entriesOf(folder)) {
    const auto name = upperCase(item.path().filename().string());
    if ((name == "OUTLAWS" || name == "ASSETS" || name == "GAME") && isFolder(item.path())) {
      folders.push_back(item.path());
    }
  }
  std::ranges::sort(folders);
  folders.push_back(folder);
  return folders;
}

/// What one file in a folder brings.
struct MountedFile {
  fs::path path;
  std::vector<Mount> mounts;
  bool holdsLevel = false;
  Diagnostics damage;
};

/// Mounts a file in a folder if it is an archive. Only a ZIP is recognised under any name, so that
/// a renamed backup of a LAB or GOB is ignored.
MountedFile mountIfArchive(const std::string& name, const SourceCache& cache) {
  MountedFile file{toPath(name)};
  const bool hasArchiveName = isZipName(name) || isGameArchiveName(name);
  try {
    const auto kind = archiveKindOf(file.path);
    if (kind == ArchiveKind::Zip) {
      file.mounts = mountZip(file.path, name, file.damage, cache);
    } else if (kind && hasArchiveName) {
      file.mounts.push_back({share(openGameArchive(file.path)), name});
    }
  } catch (const InputError& error) {
    file.damage.add(error.diagnostic()); // the other archives are still mounted
  }
  file.holdsLevel = std::ranges::any_of(file.mounts, holdsLevel);
  // Documents and installers are ZIPs too, and damage in them does not concern a level.
  if (!hasArchiveName && !file.holdsLevel) file.damage = {};
  return file;
}

MountedPath mountFolder(const fs::path& top, Diagnostics& diagnostics, const SourceCache& cache) {
  MountedPath mounted;
  std::vector<Mount>& shared = mounted.mounts;
  std::vector<Mount> missions;
  std::vector<Mount> loose;
  for (const auto& folder : gameFolders(top)) {
    loose.push_back({cache.folder(folder)});
    auto names = transformed(loose.back().source->allEntries(), &Source::Entry::path);
    // A folder of a level's own files is the commonest, and needs no threads.
    std::erase_if(names, isGameFile);
    const auto mount = [&](const std::string& name) { return mountIfArchive(name, cache); };
    for (MountedFile& file : transformedInParallel(names, mount)) {
      for (const Diagnostic& finding : file.damage.all()) diagnostics.add(finding);
      const std::string name = file.path.filename().string();
      const bool isRetail = isGameArchiveName(name) && retailRank(name);
      if (!isRetail && file.holdsLevel) {
        std::ranges::move(file.mounts, std::back_inserter(missions));
      } else if (isGameArchiveName(name)) {
        for (const Mount& archive : file.mounts) shared.push_back({archive.open()});
      } else if (!file.mounts.empty() && archiveKindOf(file.path) == ArchiveKind::Zip) {
        mounted.otherZips.push_back(std::move(file.path));
      }
    }
  }
  std::ranges::stable_sort(shared, {},
                           [](const Mount& mount) { return retailRank(mount.source->name()); });
  std::ranges::move(missions, std::back_inserter(mounted.mounts));
  std::ranges::move(loose, std::back_inserter(mounted.mounts));
  return mounted;
}

/// The name by which a loose file is known. A level is recognised under any extension.
std::string effectiveName(const fs::path& path) {
  constexpr std::uint64_t probeSize = 1024;
  auto name = path.filename().string();
  if (gameOfLevelFile(name)) return name;
  const auto start = readFilePart(path, 0, std::min(fileSize(path), probeSize));
  const File head{path.string(), start};
  if (start.starts_with(binaryHeader(levelFormat))) return path.stem().string() + ".LVB";
  if (start.find('\0') != std::string::npos) return name;
  const WordLines lines{head, Comments::Hash};
  if (lines.begin() == lines.end()) return name;
  for (const std::string header : {"LVT", "LEV"}) {
    if (lines.begin()->is(header)) return path.stem().string() + "." + header;
  }
  return name;
}

MountedPath mountLooseFile(const fs::path& path, const SourceCache& cache) {
  Source::Entry entry = looseEntry(path);
  if (const auto name = effectiveName(path); name != entry.name) {
    entry.name = name;
    entry.readRaw = [path] { return File{path.string(), readFilePart(path, 0, fileSize(path))}; };
  }
  MountedPath mounted{.namedFile = entry.name};
  if (listsLevels(entry.name)) {
    for (const fs::path& archive : siblingsWithSameStem(path, isGameArchiveName))
      mounted.mounts.push_back({share(openGameArchive(archive))});
  }
  mounted.mounts.push_back({cache.folder(path.parent_path())});
  mounted.mounts.push_back({cache.single(std::move(entry))});
  return mounted;
}

std::vector<Mount> mountGameArchive(const fs::path& path, const SourceCache& cache) {
  std::vector<Mount> mounts{{share(openGameArchive(path))}};
  if (holdsLevel(mounts.front())) {
    try {
      mounts.insert(mounts.begin(),
                    {cache.folder(path.parent_path()), {}, Mount::Role::ParentFolder});
    } catch (const InputError&) {
      return mounts; // the archive can be read, though its folder cannot be listed
    }
  }
  for (const fs::path& recipe : siblingsWithSameStem(path, listsLevels))
    mounts.push_back({cache.single(looseEntry(recipe))});
  return mounts;
}

/// Adds the subfolder of `folder` where The Force Engine looks for custom logics, beneath the rest.
MountedPath withCustomLogics(MountedPath mounted, const fs::path& folder, Diagnostics& diagnostics,
                             const SourceCache& cache) {
  const auto hasNoExtension = [](std::string_view name) { return extensionOf(name).empty(); };
  for (const fs::path& subfolder : siblingsWithSameStem(folder / "Logics", hasNoExtension)) {
    if (!isFolder(subfolder)) continue;
    try {
      Source logics{subfolder.string(), Source::Kind::Loose};
      for (Source::Entry& file : cache.folder(subfolder)->allEntries()) {
        file.folder = subfolder.filename().string();
        if (holdsCustomLogics(file.folder, file.name)) logics.add(std::move(file));
      }
      mounted.mounts.insert(mounted.mounts.begin(), {share(std::move(logics))});
    } catch (const InputError& error) {
      diagnostics.add(error.diagnostic());
    }
  }
  return mounted;
}

} // namespace

std::shared_ptr<const Source> Mount::open() const {
  return zipped ? share(unzipOnDemand(*source, *zipped)) : source;
}

bool isVisibleTo(std::string_view owner, std::string_view levelOwner) {
  return owner.empty() || owner == levelOwner ||
         (levelOwner.starts_with(owner) && levelOwner[owner.size()] == '/');
}

std::optional<std::int64_t> retailRank(std::string_view path) {
  constexpr std::array<std::string_view, 13> base{
      "SPRITES.GOB", "TEXTURES.GOB", "SOUNDS.GOB",   "DARK.GOB",  "OLTAUNT.LAB",
      "OLSFX.LAB",   "OLWEAP.LAB",   "OLOBJ.LAB",    "OLTEX.LAB", "OLGEO.LAB",
      "OUTLAWS.LAB", "OLSFXHD.LAB",  "OLTAUNTHD.LAB"};
  constexpr std::array<std::string_view, 2> numbered{"OLREMASTER", "OLPATCH"};
  constexpr std::int64_t ranksPerSeries = 1000;

  const auto name = upperCase(baseName(path));
  if (const auto* found = std::ranges::find(base, name); found != base.end()) {
    return found - base.begin();
  }
  std::int64_t series = 0;
  for (const auto prefix : numbered) {
    series += ranksPerSeries;
    if (!name.starts_with(prefix)) continue;
    if (const auto number = leadingInteger(std::string_view{name}.substr(prefix.size()))) {
      return series + std::clamp<std::int64_t>(*number, 0, ranksPerSeries - 1);
    }
  }
  return std::nullopt;
}

std::size_t countRetailArchives(const fs::path& folder, Game game) {
  std::size_t count = 0;
  for (const fs::path& part : gameFolders(folder)) {
    for (const fs::directory_entry& item : entriesOf(part)) {
      const auto name = item.path().filename().string();
      if (retailRank(name) && extensionOf(name) == (game == Game::Outlaws ? "LAB" : "GOB")) ++count;
    }
  }
  return count;
}

std::optional<Game> gameOfLevelFile(std::string_view name) {
  const auto extension = extensionOf(name);
  if (extension == "LVT" || extension == "LVB") return Game::Outlaws;
  if (extension == "LEV") return Game::DarkForces;
  return std::nullopt;
}

bool belongsToLevel(std::string_view name) {
  constexpr std::array<std::string_view, 5> companions{"INF", "OBT", "OBB", "O", "GOL"};
  return gameOfLevelFile(name) || std::ranges::count(companions, extensionOf(name)) != 0;
}

bool isDarkForcesDemoLevel(const File& file) { return file.bytes.starts_with("LVB"); }

bool isDarkForcesDemoLevel(const Source::Entry& file) {
  try {
    return isDarkForcesDemoLevel(file.readRaw());
  } catch (const InputError&) {
    return false;
  }
}

bool holdsLevel(const Mount& mount) {
  return mount.role == Mount::Role::Content &&
         std::ranges::any_of(mount.source->entries(), [](const auto& entry) {
           return gameOfLevelFile(entry.name).has_value();
         });
}

MountedPath mountPath(const fs::path& path, Diagnostics& diagnostics, const SourceCache& cache) {
  if (isFolder(path))
    return withCustomLogics(mountFolder(path, diagnostics, cache), path, diagnostics, cache);
  const auto kind = archiveKindOf(path);
  if (!kind)
    return withCustomLogics(mountLooseFile(path, cache), path.parent_path(), diagnostics, cache);

  Diagnostics damage;
  MountedPath mounted{kind == ArchiveKind::Zip ? mountZip(path, {}, damage, cache)
                                               : mountGameArchive(path, cache)};
  for (const Diagnostic& finding : damage.all()) {
    if (finding.severity == Severity::Error && std::ranges::none_of(mounted.mounts, holdsLevel))
      throw InputError{finding};
    diagnostics.add(finding);
  }
  mounted.isMissionArchive = std::ranges::any_of(mounted.mounts, [](const Mount& mount) {
    return holdsLevel(mount) && !retailRank(mount.source->name());
  });
  if (kind != ArchiveKind::Gob) return mounted;
  return withCustomLogics(std::move(mounted), path.parent_path(), diagnostics, cache);
}

} // namespace adjoin
