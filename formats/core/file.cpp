#include "formats/core/file.hpp"

#include "formats/core/diagnostics.hpp"
#include "formats/core/file_set.hpp"

#include <cerrno>
#include <deque>
#include <fstream>
#include <random>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

std::error_code lastError() { return {errno, std::generic_category()}; }

/// A name beside `target` to write under. Whatever still has that name afterwards is removed.
class Draft {
public:
  explicit Draft(const fs::path& target)
      : path_{target.parent_path() / fmt::format(".adjoin-{:x}.part", std::random_device{}())} {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

private:
  fs::path path_;
};

std::error_code writeStream(const fs::path& path,
                            const std::function<void(std::ostream&)>& produce) {
  std::ofstream out{path, std::ios::binary};
  if (!out) return lastError();
  produce(out);
  out.close();
  return out ? std::error_code{} : lastError();
}

void requireWritten(const fs::path& path, std::error_code error) {
  if (error) throw InputError{codes::unreadable, path.string(), "cannot write: " + error.message()};
}

fs::path pastLinks(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
}

/// Folders made on the way to files. Those left empty are removed again.
class NewFolders {
public:
  NewFolders() = default;
  NewFolders(const NewFolders&) = delete;
  NewFolders& operator=(const NewFolders&) = delete;
  ~NewFolders() {
    for (std::error_code ignored; !made_.empty(); made_.pop_back())
      fs::remove(made_.back(), ignored);
  }

  void make(const fs::path& folder) {
    std::error_code error;
    if (!folder.has_relative_path() || fs::is_directory(folder, error)) return;
    make(folder.parent_path());
    if (fs::create_directory(folder, error)) made_.push_back(folder);
    requireWritten(folder, error);
  }

private:
  std::vector<fs::path> made_;
};

} // namespace

void requireReadableSize(const std::string& name, std::uint64_t size, std::uint64_t limit) {
  if (size <= limit) return;
  throw InputError{codes::overLimit, name,
                   fmt::format("is {} MiB; the limit is {} MiB", size >> 20, limit >> 20)};
}

std::uint64_t fileSize(const fs::path& path) {
  std::error_code error;
  const auto size = fs::file_size(path, error);
  if (error == std::errc::not_supported) {
    throw InputError{codes::unreadable, path.string(), "is a pipe or a device, not a file"};
  }
  if (error) throw InputError{codes::unreadable, path.string(), "cannot read: " + error.message()};
  return size;
}

File readFile(const fs::path& path) {
  return {path.string(), readFilePart(path, 0, fileSize(path))};
}

std::string readFilePart(const fs::path& path, std::uint64_t offset, std::uint64_t size) {
  requireReadableSize(path.string(), size);
  std::ifstream in{path, std::ios::binary};
  if (!in) {
    throw InputError{codes::unreadable, path.string(), "cannot read: " + lastError().message()};
  }
  std::string bytes(size, '\0');
  in.seekg(static_cast<std::streamoff>(offset));
  if (!in.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw InputError{codes::unreadable, path.string(), "became shorter while it was being read"};
  }
  return bytes;
}

void writeFile(const fs::path& path, std::string_view bytes) {
  streamFile(path, [&](std::ostream& out) { out << bytes; });
}

void streamFile(const fs::path& path, const std::function<void(std::ostream&)>& produce) {
  std::error_code error;
  // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
  if (fs::is_other(path, error)) {
    requireWritten(path, writeStream(path, produce));
    return;
  }
  const fs::path target = pastLinks(path);
  const Draft draft{target};
  requireWritten(path, writeStream(draft.path(), produce));
  fs::rename(draft.path(), target, error);
  requireWritten(path, error);
}

void writeFiles(std::span<const File> files, Overwrite overwrite) {
  std::error_code error;
  for (const File& file : files) {
    requireFreePath(file.name, overwrite);
    if (const auto status = fs::status(file.name, error);
        fs::exists(status) && !fs::is_regular_file(status))
      throw InputError{codes::fileExists, file.name, "is there already, and is not a plain file"};
  }
  NewFolders folders;
  std::deque<Draft> drafts;
  for (const File& file : files) {
    folders.make(fs::path{file.name}.parent_path());
    const Draft& draft = drafts.emplace_back(pastLinks(file.name));
    requireWritten(file.name,
                   writeStream(draft.path(), [&](std::ostream& out) { out << file.bytes; }));
  }
  for (const File& file : files) {
    fs::rename(drafts.front().path(), pastLinks(file.name), error);
    requireWritten(file.name, error);
    drafts.pop_front();
  }
}

void requireFreePath(const fs::path& path, Overwrite overwrite) {
  std::error_code ignored;
  if (overwrite == Overwrite::No && fs::exists(fs::symlink_status(path, ignored))) {
    throw InputError{codes::fileExists, path.string(), "already exists; --force replaces it"};
  }
}

} // namespace adjoin
