#include "formats/core/file.hpp"

#include "formats/core/diagnostics.hpp"
#include "formats/core/limits.hpp"

#include <cerrno>
#include <fstream>
#include <random>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

std::error_code lastError() { return {errno, std::generic_category()}; }

} // namespace

void requireReadableSize(const std::string& name, std::uint64_t size) {
  if (size <= limits::fileBytes) return;
  throw InputError{
      codes::overLimit, name,
      fmt::format("is {} MiB; the limit is {} MiB", size >> 20, limits::fileBytes >> 20)};
}

std::uint64_t fileSize(const fs::path& path) {
  std::error_code error;
  const auto size = fs::file_size(path, error);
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
  std::error_code error;
  // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
  const bool inPlace = fs::is_other(path, error);
  const fs::path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
  fs::path draft = path;
  if (!inPlace) draft = target.string() + fmt::format(".{:x}.part", std::random_device{}());

  std::ofstream out{draft, std::ios::binary};
  out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  out.close();
  error = out ? std::error_code{} : lastError();
  if (!error && !inPlace) fs::rename(draft, target, error);
  if (!error) return;

  std::error_code ignored;
  if (!inPlace) fs::remove(draft, ignored);
  throw InputError{codes::unreadable, path.string(), "cannot write: " + error.message()};
}

} // namespace adjoin
