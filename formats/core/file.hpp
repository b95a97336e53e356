#pragma once

#include "formats/core/limits.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace adjoin {

/// A file's contents, and what findings call it: `MOD.ZIP/MOD.GOB/SECBASE.LEV`.
struct File {
  std::string name;
  std::string bytes;
};

// These throw InputError, and keep nothing open.
[[nodiscard]] std::uint64_t fileSize(const std::filesystem::path& path);
[[nodiscard]] File readFile(const std::filesystem::path& path);
[[nodiscard]] std::string readFilePart(const std::filesystem::path& path, std::uint64_t offset,
                                       std::uint64_t size);
/// Writes the whole file or leaves the old one as it was.
void writeFile(const std::filesystem::path& path, std::string_view bytes);
/// The same for contents that `produce` makes piece by piece. It may throw.
void streamFile(const std::filesystem::path& path,
                const std::function<void(std::ostream&)>& produce);

enum class Overwrite : bool { No, Yes };

/// Throws InputError when something is at `path`, even a broken link, and may not be replaced.
void requireFreePath(const std::filesystem::path& path, Overwrite overwrite);

/// Throws InputError when `size` is past `limit`, by default the most that is ever read at once.
void requireReadableSize(const std::string& name, std::uint64_t size,
                         std::uint64_t limit = limits::fileBytes);

} // namespace adjoin
