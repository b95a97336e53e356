#include "formats/archive/archive.hpp"
#include "formats/archive/pack.hpp"

namespace adjoin {
namespace fs = std::filesystem;
namespace {

void unpackEntry(const Source::Entry& entry, const fs::path& archive, const fs::path& folder) {
  if (!isPlainFileName(entry.name)) {
    throw InputError{codes::badName, archive.string(),
                     fmt::format("'{}' is not a plain file name; left out", entry.name)};
  }
  const fs::path target = folder / entry.name;
  std::error_code ignored;
  if (fs::equivalent(target, archive, ignored)) {
    throw InputError{codes::badName, archive.string(),
                     fmt::format("'{}' would replace the archive itself; left out", entry.name)};
  }
  const File file = entry.read();
  // Writing through a link or into a pipe would send the bytes outside the folder.
  if (const auto status = fs::symlink_status(target, ignored);
      fs::is_symlink(status) || fs::is_other(status)) {
    std::error_code error;
    fs::remove(target, error);
    if (error) {
      throw InputError{codes::unreadable, target.string(), "cannot replace: " + error.message()};
    }
  }
  writeFile(target, file.bytes);
}

} // namespace

ArchiveOutcome unpackArchive(const fs::path& archive, const fs::path& folder, Overwrite overwrite) {
  const Source source = openGameArchive(archive);
  for (const auto& entry : source.entries()) {
    if (isPlainFileName(entry.name)) requireFreePath(folder / entry.name, overwrite);
  }
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw InputError{codes::unreadable, folder.string(), "cannot create: " + error.message()};
  }

  ArchiveOutcome outcome;
  for (const auto& entry : source.entries()) {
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
