#include "formats/archive/archive.hpp"
#include "formats/archive/mounts.hpp"
#include "formats/core/file_kinds.hpp"
#include "formats/core/text.hpp"
#include "formats/level/level_titles.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace adjoin {
namespace {

/// A LAB or GOB in a ZIP.
struct InnerArchive {
  Mount mount;
  std::string folder;
  bool isMission = false;
};

/// The archive's index without its bytes. Level lists are kept, because they are always read.
Source indexOf(Source archive, const Source::Entry& zipped) {
  std::map<std::string, File> lists;
  for (const Source::Entry& entry : archive.entries()) {
    if (listsLevels(entry.name)) lists.emplace(entry.name, entry.read());
  }
  Source index = unzipOnDemand(std::move(archive), zipped);
  index.changeEntries([&](Source::Entry& entry) {
    if (auto list = lists.extract(entry.name))
      entry.readRaw = [file = std::move(list.mapped())] { return file; };
  });
  return index;
}

InnerArchive openInner(const Source::Entry& entry, const SourceCache& cache) {
  Source archive = openGameArchive(entry.readRaw());
  const bool isRetail = retailRank(entry.name).has_value();
  Mount mount;
  if (!isRetail && !cache.reserveMemory(entry.size)) {
    archive = indexOf(std::move(archive), entry);
    mount.zipped = entry;
  }
  mount.source = std::make_shared<const Source>(std::move(archive));
  const bool isMission = !isRetail && holdsLevel(mount);
  return {std::move(mount), entry.folder, isMission};
}

/// The folders that hold a mission's archive or a loose level. A loose copy of a level that an
/// archive holds is no mission of its own.
std::set<std::string> missionFolders(std::span<const Source::Entry> files,
                                     std::span<const InnerArchive> archives) {
  std::set<std::string> folders;
  std::set<std::string> archivedLevels;
  for (const InnerArchive& archive : archives) {
    if (archive.isMission) folders.insert(archive.folder);
    for (const Source::Entry& file : archive.mount.source->entries()) {
      if (gameOfLevelFile(file.name)) archivedLevels.insert(upperCase(stemOf(file.name)));
    }
  }
  for (const Source::Entry& file : files) {
    if (gameOfLevelFile(file.name) && !archivedLevels.contains(upperCase(stemOf(file.name))))
      folders.insert(file.folder);
  }
  return folders;
}

/// Whether the file is art or the like, and not one that sets a mission's rules.
bool isSharedWithOtherMissions(const Source::Entry& file) {
  return !belongsToLevel(file.name) && !sameIgnoringCase(file.name, modConfName) &&
         !sameIgnoringCase(file.name, levelScriptName) &&
         !holdsCustomLogics(file.folder, file.name);
}

/// Sorts a ZIP's files into sources, so that each mission takes those of its own folder first.
class ZipLayout {
public:
  ZipLayout(std::string zip, std::string owner, std::set<std::string> missionFolders)
      : zip_{std::move(zip)}, owner_{std::move(owner)}, folders_{std::move(missionFolders)} {}

  /// The owner of the nearest mission folder that is `folder` or holds it.
  [[nodiscard]] std::string ownerOf(std::string folder) const {
    if (folders_.size() < 2) return owner_;
    while (!folder.empty() && !folders_.contains(folder))
      folder.erase(folder.find('/') == std::string::npos ? 0 : folder.rfind('/'));
    return folder.empty() ? owner_ : nameOf(folder);
  }

  [[nodiscard]] std::vector<Mount> mount(std::span<const Source::Entry> files) const {
    enum class Place : std::uint8_t { OtherMissions, OtherFolder, MissionFolder };
    // The map's order is that of priority: outer folders come before those inside them.
    std::map<std::tuple<Place, std::string, std::string>, Source> sources;
    const auto add = [&](Place place, const std::string& owner, const std::string& name,
                         const Source::Entry& file) {
      sources.try_emplace({place, owner, name}, name).first->second.add(file);
    };
    for (const Source::Entry& file : files) {
      const std::string owner = ownerOf(file.folder);
      if (folders_.contains(file.folder)) {
        add(Place::MissionFolder, owner, nameOf(file.folder), file);
      } else {
        add(Place::OtherFolder, owner, zip_, file);
      }
      if (owner != owner_ && isSharedWithOtherMissions(file))
        add(Place::OtherMissions, owner_, zip_, file);
    }
    std::vector<Mount> mounts;
    for (auto& [key, source] : sources) {
      const auto& [place, owner, name] = key;
      mounts.push_back(
          {std::make_shared<const Source>(std::move(source)), owner,
           place == Place::OtherMissions ? Mount::Role::OtherMissions : Mount::Role::Content});
    }
    return mounts;
  }

private:
  [[nodiscard]] std::string nameOf(const std::string& folder) const {
    return folder.empty() ? zip_ : zip_ + "/" + folder;
  }

  std::string zip_;
  std::string owner_;
  std::set<std::string> folders_;
};

} // namespace

std::vector<Mount> mountZip(const std::filesystem::path& path, const std::string& owner,
                            Diagnostics& diagnostics, const SourceCache& cache) {
  const std::vector<Source::Entry> files = cache.zip(path)->allEntries();
  std::vector<InnerArchive> archives;
  for (const Source::Entry& file : files) {
    try {
      if (isGameArchiveName(file.name)) archives.push_back(openInner(file, cache));
    } catch (const InputError& error) {
      diagnostics.add(error.diagnostic());
    }
    if (isZipName(file.name)) {
      FileReport{file.path, diagnostics}.warn(
          codes::unreadable, {},
          "is a ZIP inside a ZIP, which is not opened; `adjoin unpack` takes it out");
    }
  }

  const ZipLayout layout{path.string(), owner, missionFolders(files, archives)};
  std::vector<Mount> mounts = layout.mount(files);
  // Archives win over the ZIP's loose files, as in The Force Engine.
  std::ranges::stable_sort(archives, {}, [](const InnerArchive& archive) {
    return std::pair{archive.isMission,
                     retailRank(archive.mount.source->name()).value_or(INT64_MAX)};
  });
  const bool hasSeveral = std::ranges::count(archives, true, &InnerArchive::isMission) > 1;
  for (auto& [mount, folder, isMission] : archives) {
    mount.owner = isMission && hasSeveral ? mount.source->name() : layout.ownerOf(folder);
    mounts.push_back(std::move(mount));
  }
  return mounts;
}

} // namespace adjoin
