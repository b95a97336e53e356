// Which sources a level sees, and in what order.

#include "formats/archive/library.hpp"
#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin {
namespace {

bool isFileOf(const Source::Entry& file, const LevelEntry& level) {
  return belongsToLevel(file.name) && sameIgnoringCase(stemOf(file.name), level.name);
}

/// Only the files that bear the level's name.
std::shared_ptr<const Source> filesOfLevel(const Source& source, const LevelEntry& level) {
  auto kept = std::make_shared<Source>(source.name(), source.kind());
  for (const Source::Entry& file : source.entries()) {
    if (isFileOf(file, level)) kept->add(file);
  }
  return kept;
}

bool holdsGeometryOf(const Source& source, const LevelEntry& level) {
  return std::ranges::any_of(std::array{".LVT", ".LVB", ".LEV"}, [&](const char* extension) {
    return source.find(level.name + extension) != nullptr;
  });
}

bool hasObjectFile(const FileStack& files, const LevelEntry& level) {
  return std::ranges::any_of(std::array{".OBT", ".OBB", ".O"}, [&](const char* extension) {
    return files.has(level.name + extension);
  });
}

} // namespace

bool Library::holdsLevelNamedLike(std::size_t path, const LevelEntry& level) const {
  return std::ranges::any_of(mounted_[path].mounts, [&](const Mount& mount) {
    return mount.role == Mount::Role::Content && holdsGeometryOf(*mount.source, level);
  });
}

bool Library::isLoose(const LevelEntry& level) const {
  return std::ranges::any_of(mounted_[level.path].mounts, [&](const Mount& mount) {
    return mount.source->isLoose() && mount.source->name() == level.source;
  });
}

std::string Library::ownerIn(std::size_t path, const LevelEntry& level) const {
  if (!isLoose(level)) return path == level.path ? level.owner : "";
  std::vector<std::string> originals;
  for (const LevelEntry& other : levels_) {
    if (other.path == path && other.name == level.name && other.game == level.game &&
        !other.owner.empty())
      originals.push_back(other.owner);
  }
  return originals.size() == 1 ? originals.front() : "";
}

FileStack Library::ownPathFiles(const LevelEntry& level) const {
  const std::string owner = ownerIn(level.path, level);
  const bool isArchived = !level.owner.empty();
  FileStack beneath;
  FileStack files;
  for (const Mount& mount : mounted_[level.path].mounts) {
    if (!isVisibleTo(mount.owner, owner)) continue;
    // Loose files override a mission in their folder, unless they include a level of the same name.
    if (mount.role == Mount::Role::OtherMissions ||
        (isArchived && mount.source->isLoose() && holdsGeometryOf(*mount.source, level))) {
      beneath.push(mount.source);
    } else {
      files.push(mount.open(), FileStack::Clashes::Reported);
    }
  }
  beneath.push(files);
  return beneath;
}

void Library::pushPath(std::size_t path, const std::string& owner, FileStack& files) const {
  for (const Mount& mount : mounted_[path].mounts) {
    if (isVisibleTo(mount.owner, owner)) files.push(mount.open());
  }
}

void Library::pushLaterPath(std::size_t path, const LevelEntry& level, FileStack& beneath,
                            FileStack& above) const {
  const bool hasSameLevel = holdsLevelNamedLike(path, level);
  if (!hasSameLevel && !isLevelPath(path)) return pushPath(path, {}, above);
  for (const Mount& mount : mounted_[path].mounts) {
    if (!mount.owner.empty() || mount.role != Mount::Role::Content) continue;
    if (retailRank(mount.source->name())) {
      beneath.push(mount.source);
    } else if (!hasSameLevel && std::ranges::any_of(mount.source->entries(), [&](const auto& file) {
                 return isFileOf(file, level);
               })) {
      above.push(filesOfLevel(*mount.open(), level));
    }
  }
}

FileStack Library::filesFor(const LevelEntry& level) const {
  const FileStack own = ownPathFiles(level);
  FileStack files;
  FileStack above;
  for (std::size_t path = level.path + 1; path < mounted_.size(); ++path)
    pushLaterPath(path, level, files, above);

  // Missions in archives do not see each other, but a mission with no object file is a patch.
  const bool isIsolated = mounted_[level.path].isMissionArchive || !level.owner.empty();
  const bool isPatch = !hasObjectFile(own, level);
  for (std::size_t path = 0; path < level.path; ++path) {
    if (!isIsolated || !mounted_[path].isMissionArchive ||
        (isPatch && holdsLevelNamedLike(path, level)))
      pushPath(path, ownerIn(path, level), files);
  }
  files.push(own);
  files.push(above);
  return files;
}

FileStack Library::sharedFiles() const {
  FileStack files;
  for (std::size_t path = 0; path < mounted_.size(); ++path) pushPath(path, {}, files);
  return files;
}

} // namespace adjoin
