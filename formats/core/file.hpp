#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace adjoin {

/// A file's contents, and what findings call it: `MOD.ZIP/MOD.GOB/SECBASE.LEV`.
struct File {
  std::string name;
  std::string bytes;
};

// These functions throw InputError, and keep no file open.
[[nodiscard]] std::uint64_t fileSize(const std::filesystem::path& path);
/// Refuses a file that is past the size limit of its kind, without reading it.
[[nodiscard]] File readFile(const std::filesystem::path& path);
[[nodiscard]] std::string readFilePart(const std::filesystem::path& path, std::uint64_t offset,
                                       std::uint64_t size);

/// Writes the whole file to disk, or leaves the old file as it was. Keeps the old file's mode and
/// links, and refuses a read-only file.
void writeFile(const std::filesystem::path& path, std::string_view bytes);
using ByteSink = std::function<void(std::string_view)>;
/// As `writeFile`, for contents that `produce` makes piece by piece. `produce` may throw.
void streamFile(const std::filesystem::path& path,
                const std::function<void(const ByteSink&)>& produce);

enum class Overwrite : bool { No, Yes };

/// Throws InputError when something is at `path`, even a broken link, and may not be replaced.
void requireFreePath(const std::filesystem::path& path, Overwrite overwrite);

/// Throws InputError when `size` is past `limit`.
void requireReadableSize(const std::string& name, std::uint64_t size, std::uint64_t limit);

} // namespace adjoin
