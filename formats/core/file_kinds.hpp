#pragma once

#include <cstdint>
#include <string_view>

/// What a file's name says about it.
namespace adjoin {

[[nodiscard]] bool isReadByOutlaws(std::string_view name);
/// Includes what only The Force Engine reads.
[[nodiscard]] bool isReadByDarkForces(std::string_view name);
[[nodiscard]] inline bool isGameFile(std::string_view name) {
  return isReadByOutlaws(name) || isReadByDarkForces(name);
}

// The files of a mod for The Force Engine.
inline constexpr std::string_view modConfName = "MOD_CONF.TXT";
inline constexpr std::string_view levelScriptName = "LevelScript.fs";
/// `folder` is the file's place in its mod, with '/' between the parts.
[[nodiscard]] bool holdsCustomLogics(std::string_view folder, std::string_view name);

[[nodiscard]] bool isGameArchiveName(std::string_view name);
[[nodiscard]] bool isZipName(std::string_view name);
/// Whether it has at most 8 bytes, a dot and 3 more.
[[nodiscard]] bool isDosName(std::string_view name);

/// Whether the name is that of a hidden file, or of an editor's or browser's backup, lock or
/// unfinished file. Such a file is used only when the user names it.
[[nodiscard]] bool isHiddenOrBackup(std::string_view name);

/// The size in bytes past which a file of this name is refused unread.
[[nodiscard]] std::uint64_t sizeLimitOf(std::string_view name);

} // namespace adjoin
