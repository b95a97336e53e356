#include "session/reload/unpack_to_edit.hpp"

#include "formats/archive/pack.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

namespace adjoin {
namespace fs = std::filesystem;
namespace {

bool isInstall(const fs::path& folder) {
  Installs unused;
  return noteInstall(unused, folder);
}

/// Of a ZIP's missions, several may have a file of this name, so the bytes decide.
fs::path unpackedCopyOf(const Content& content, const std::string& name, const fs::path& folder) {
  const FileStack files = content.files(); // may be the only owner of `source`
  const Source* source = files.sourceOf(name);
  fs::path found;
  for (const fs::directory_entry& item : fs::recursive_directory_iterator{folder}) {
    if (!sameIgnoringCase(item.path().filename().string(), name)) continue;
    found = item.path();
    if (source != nullptr && haveSameBytes(*source->find(name), looseEntry(found))) break;
  }
  if (found.empty()) throw InputError{codes::unreadable, name, "was not among the files unpacked"};
  return found;
}

} // namespace

std::optional<ArchivedFile> archivedFileAt(const std::string& file) {
  const auto archive = fileHolding(toPath(file).parent_path());
  return archive ? std::optional{ArchivedFile{*archive, std::string{baseName(file)}}}
                 : std::nullopt;
}

fs::path suggestFolderFor(const ArchivedFile& file, const fs::path& home) {
  const fs::path beside = toPath(locationOf(file.archive)).parent_path();
  const fs::path first = (isInstall(beside) ? home : beside) / file.archive.stem();
  fs::path folder = first;
  for (int number = 2; pathExists(folder); ++number)
    folder = toPath(fmt::format("{}-{}", first.string(), number));
  return folder;
}

UnpackedContent unpackToEdit(const Content& content, const ArchivedFile& file,
                             const fs::path& folder) {
  UnpackedContent result{content.options};
  result.leftOut = unpackArchive(file.archive, folder, Overwrite::No).leftOut;
  result.file = unpackedCopyOf(content, file.name, folder);
  if (content.level() != nullptr) result.options.level = content.level()->name;

  const auto holdsArchive = [archive = toPath(locationOf(file.archive))](const fs::path& path) {
    const fs::path place = toPath(locationOf(path));
    return std::ranges::mismatch(place, archive).in1 == place.end();
  };
  std::vector<fs::path>& paths = result.options.paths;
  auto place = std::ranges::find_if(paths, holdsArchive);
  // An install stays underneath. A folder of missions goes, as its levels may share this name.
  if (place != paths.end()) place = isInstall(*place) ? place + 1 : paths.erase(place);
  paths.insert(place, result.file.parent_path());
  return result;
}

} // namespace adjoin
