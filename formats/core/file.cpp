#include "formats/core/file.hpp"

#include "formats/core/diagnostics.hpp"
#include "formats/core/file_kinds.hpp"
#include "formats/core/limits.hpp"

#include <cerrno>
#include <fstream>

namespace adjoin {
namespace fs = std::filesystem;

void requireReadableSize(const std::string& name, std::uint64_t size, std::uint64_t limit) {
  if (size <= limit) return;
  const bool isSmall = limit < (1U << 20);
  const std::uint64_t unit = isSmall ? 1U << 10 : 1U << 20;
  // The size is rounded up, so that it never reads the same as the limit.
  throw InputError{codes::overLimit, name,
                   fmt::format("is {0} {2}; the limit is {1} {2}", (size - 1) / unit + 1,
                               limit / unit, isSmall ? "KiB" : "MiB")};
}

std::uint64_t fileSize(const fs::path& path) {
  std::error_code error;
  const auto size = fs::file_size(path, error);
  if (!error) return size;
  if (error == std::errc::not_supported) {
    throw InputError{codes::unreadable, path.string(), "is a pipe or a device, not a file"};
  }
  std::error_code ignored;
  const fs::path target = fs::read_symlink(path, ignored);
  throw InputError{codes::unreadable, path.string(),
                   (target.empty() ? "cannot read: "
                                   : fmt::format("is a broken link to {}: ", target.string())) +
                       error.message()};
}

File readFile(const fs::path& path) {
  const std::uint64_t size = fileSize(path);
  requireReadableSize(path.string(), size, sizeLimitOf(path.string()));
  return {path.string(), readFilePart(path, 0, size)};
}

std::string readFilePart(const fs::path& path, std::uint64_t offset, std::uint64_t size) {
  requireReadableSize(path.string(), size, limits::fileBytes);
  std::ifstream in{path, std::ios::binary};
  if (!in) {
    throw InputError{codes::unreadable, path.string(),
                     "cannot read: " + std::generic_category().message(errno)};
  }
  std::string bytes(size, '\0');
  in.seekg(static_cast<std::streamoff>(offset));
  if (!in.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw InputError{codes::unreadable, path.string(), "became shorter while it was being read"};
  }
  return bytes;
}

} // namespace adjoin
