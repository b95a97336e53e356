#pragma once

#include <filesystem>
#include <optional>
#include <vector>

/// Use these in place of the standard library's functions. MinGW's know no links, and turn the
/// network path \\server\share into a folder of the current drive. None of them throws.
namespace adjoin {

/// Whether `path` names a server. Only Windows has such paths.
[[nodiscard]] bool isNetworkPath(const std::filesystem::path& path);
/// As `lexically_normal`.
[[nodiscard]] std::filesystem::path withoutDots(const std::filesystem::path& path);
/// As `absolute`. A relative `path` starts from `base`, and a relative `base` from the current
/// folder.
[[nodiscard]] std::filesystem::path absolutePath(const std::filesystem::path& path,
                                                 const std::filesystem::path& base = {});
/// As `weakly_canonical`, but always absolute. On Windows it does not follow links.
[[nodiscard]] std::filesystem::path realPath(const std::filesystem::path& path);

// These follow links, and take what cannot be reached for absent.
[[nodiscard]] bool pathExists(const std::filesystem::path& path);
[[nodiscard]] bool isFile(const std::filesystem::path& path);
[[nodiscard]] bool isFolder(const std::filesystem::path& path);
[[nodiscard]] bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);
/// In no particular order.
[[nodiscard]] std::vector<std::filesystem::directory_entry>
entriesOf(const std::filesystem::path& folder);
/// The file on disk that `path` is, or that it leads into as if an archive were a folder.
[[nodiscard]] std::optional<std::filesystem::path> fileHolding(std::filesystem::path path);

/// Whether `path` is a symbolic link, or a junction on Windows.
[[nodiscard]] bool isLink(const std::filesystem::path& path);
/// Where a link leads, which may be another link.
[[nodiscard]] std::filesystem::path followLink(const std::filesystem::path& link);

} // namespace adjoin
