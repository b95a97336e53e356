#include "formats/core/diagnostics.hpp"
#include "formats/core/file_set.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/signals.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <deque>
#include <fstream>
#include <random>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

using Producer = std::function<void(const ByteSink&)>;

std::error_code errorUnless(bool succeeded) {
  return succeeded ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

void requireWritten(const fs::path& path, std::error_code error) {
  if (error) throw InputError{codes::unreadable, path.string(), "cannot write: " + error.message()};
}

// File operations that the standard library lacks.
#ifdef _WIN32
bool mayWrite(const fs::path& path) { return _waccess(path.c_str(), W_OK) == 0; }
void copyOwner(const fs::path& /*from*/, const fs::path& /*to*/) {}
bool isDeviceOrPipe(const fs::path& path) { return isDeviceName(path.filename().string()); }

/// MinGW's hard_link_count always gives 1, but an open file has the true count.
bool hasSeveralNames(const fs::path& path) {
  const int file = _wopen(path.c_str(), O_RDONLY);
  if (file < 0) return false;
  struct _stat64 status {};
  _fstat64(file, &status);
  close(file);
  return status.st_nlink > 1;
}

std::error_code flushToDisk(const fs::path& path) {
  const int file = _wopen(path.c_str(), O_WRONLY);
  const std::error_code error = errorUnless(file >= 0 && _commit(file) == 0);
  if (file >= 0) close(file);
  return error;
}
#else
bool mayWrite(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

bool isDeviceOrPipe(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

bool hasSeveralNames(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(path, error) && fs::hard_link_count(path, error) > 1;
}

void copyOwner(const fs::path& from, const fs::path& to) {
  struct stat old {};
  // Only root may change a file's owner, but any user may choose one of their own groups.
  if (stat(from.c_str(), &old) == 0 && chown(to.c_str(), old.st_uid, old.st_gid) != 0)
    std::ignore = chown(to.c_str(), geteuid(), old.st_gid);
}

std::error_code flushToDisk(const fs::path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  // EINVAL means that the file system has nothing to flush.
  const std::error_code error = errorUnless(file >= 0 && (fsync(file) == 0 || errno == EINVAL));
  if (file >= 0) close(file);
  return error;
}
#endif

/// The file that a link leads to, which need not exist.
fs::path linkTarget(const fs::path& path) {
  constexpr int maxLinks = 40;
  fs::path target = path;
  for (int links = 0; isLink(target); ++links) {
    if (links == maxLinks)
      requireWritten(path, make_error_code(std::errc::too_many_symbolic_link_levels));
    target = followLink(target);
  }
  return target;
}

void requireNotReadOnly(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  // The mode is tested too, because root may write to any file.
  if (fs::is_regular_file(status) &&
      ((status.permissions() & fs::perms::owner_write) == fs::perms::none || !mayWrite(path))) {
    throw InputError{codes::readOnly, path.string(), "is read-only, so it was not replaced"};
  }
}

/// `name` is what errors call the file.
void writeAndClose(std::ofstream& out, const fs::path& name, const Producer& produce) {
  requireWritten(name, errorUnless(out.good()));
  produce([&](std::string_view bytes) {
    if (SignalDelay::isInterrupted()) requireWritten(name, make_error_code(std::errc::interrupted));
    requireWritten(name, errorUnless((out << bytes).good()));
  });
  out.close();
  requireWritten(name, errorUnless(out.good()));
}

/// A hidden file that holds the new contents until they are complete. The destructor removes the
/// file, even when a signal ends the program.
class TemporaryFile {
public:
  explicit TemporaryFile(fs::path name)
      : name_{std::move(name)}, target_{linkTarget(name_)},
        part_{target_.parent_path() /
              toPath(fmt::format(".adjoin-{:x}.part", std::random_device{}()))} {}
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    std::error_code ignored;
    fs::remove(part_, ignored);
  }

  void write(const Producer& produce) const {
    requireNotReadOnly(name_);
    std::ofstream out{part_, std::ios::binary};
    requireWritten(name_, errorUnless(out.good()));
    std::error_code ignored; // some file systems have no modes
    if (const fs::file_status old = fs::status(target_, ignored); fs::is_regular_file(old)) {
      copyOwner(target_, part_);
      fs::permissions(part_, old.permissions(), ignored);
    }
    writeAndClose(out, name_, produce);
    requireWritten(name_, flushToDisk(part_));
  }

  void replaceTarget() const {
    if (hasSeveralNames(target_)) return copyIntoTarget();
    std::error_code error;
    fs::rename(part_, target_, error);
    requireWritten(name_, error);
  }

private:
  /// A rename would leave the target's other hard links with the old contents. The target is grown
  /// first, so that a full disk fails before any old byte is replaced.
  void copyIntoTarget() const {
    const std::uint64_t oldSize = fileSize(target_);
    const std::uint64_t newSize = fileSize(part_);
    const auto copyFrom = [&](std::uint64_t offset) {
      std::ifstream in{part_, std::ios::binary};
      std::fstream out{target_, std::ios::binary | std::ios::in | std::ios::out};
      in.seekg(static_cast<std::streamoff>(offset));
      if (offset < newSize) out.seekp(static_cast<std::streamoff>(offset)) << in.rdbuf();
      out.close();
      return errorUnless(in.good() && out.good() && in.peek() == EOF);
    };
    std::error_code error = copyFrom(oldSize);
    std::error_code resizing;
    fs::resize_file(target_, error ? oldSize : newSize, resizing);
    requireWritten(name_, error ? error : resizing);
    requireWritten(name_, copyFrom(0));
    requireWritten(name_, flushToDisk(target_));
  }

  SignalDelay delay_;
  fs::path name_;
  fs::path target_;
  fs::path part_;
};

/// Creates parent folders. The destructor removes any that are still empty.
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
  SignalDelay delay_;
  std::vector<fs::path> made_;
};

} // namespace

void writeFile(const fs::path& path, std::string_view bytes) {
  streamFile(path, [&](const ByteSink& write) { write(bytes); });
}

void streamFile(const fs::path& path, const Producer& produce) {
  // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
  if (isDeviceOrPipe(path)) {
    std::ofstream out{path, std::ios::binary};
    return writeAndClose(out, path, produce);
  }
  const TemporaryFile part{path};
  part.write(produce);
  part.replaceTarget();
}

void writeFiles(std::span<const File> files, Overwrite overwrite) {
  for (const File& file : files) {
    requireFreePath(toPath(file.name), overwrite);
    std::error_code ignored;
    if (const auto status = fs::status(toPath(file.name), ignored);
        fs::exists(status) && !fs::is_regular_file(status))
      throw InputError{codes::fileExists, file.name, "is there already, and is not a plain file"};
  }
  NewFolders folders;
  std::deque<TemporaryFile> parts;
  for (const File& file : files) {
    folders.make(toPath(file.name).parent_path());
    parts.emplace_back(toPath(file.name)).write([&](const ByteSink& write) { write(file.bytes); });
  }
  for (const TemporaryFile& part : parts) part.replaceTarget();
}

void requireFreePath(const fs::path& path, Overwrite overwrite) {
  std::error_code ignored;
  if (overwrite == Overwrite::No && fs::exists(fs::symlink_status(path, ignored))) {
    throw InputError{codes::fileExists, path.string(), "already exists; --force replaces it"};
  }
}

} // namespace adjoin
