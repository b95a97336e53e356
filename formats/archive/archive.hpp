#pragma once

#include "formats/archive/source.hpp"

#include <optional>

namespace adjoin {

enum class ArchiveKind : std::uint8_t { Lab, Gob, Zip };

inline constexpr std::uint64_t labEntrySize = 16;
inline constexpr std::uint64_t gobNameSize = 13;

/// Identifies an archive by its first four bytes. Throws InputError for an archive of another game.
[[nodiscard]] std::optional<ArchiveKind> recogniseArchive(const std::string& name,
                                                          std::string_view start);
/// Identifies an archive on disk by its contents, so a self-extracting ZIP counts. A file with only
/// an archive's name counts too, so that opening it reports the damage. Throws InputError.
[[nodiscard]] std::optional<ArchiveKind> archiveKindOf(const std::filesystem::path& path);

/// Opens a LAB or GOB by reading its index alone. Throws InputError.
[[nodiscard]] Source openGameArchive(const std::filesystem::path& path);
/// Opens a LAB or GOB that is already in memory. Throws InputError.
[[nodiscard]] Source openGameArchive(File file);

/// A copy of `archive`, which was opened from the ZIP entry `zipped`, that holds none of its bytes.
/// The copy unzips the archive again when a file is first read, and keeps it from then on.
[[nodiscard]] Source unzipOnDemand(Source archive, const Source::Entry& zipped);

/// Every file of a ZIP, the least deeply nested first. Throws InputError.
[[nodiscard]] std::vector<Source::Entry> zipEntries(const std::filesystem::path& path);
/// A ZIP's files under their base names, without hidden files and backups. Throws InputError.
[[nodiscard]] Source openZip(const std::filesystem::path& path);
/// How many bytes come before the ZIP in a file that ends with one. Throws InputError.
[[nodiscard]] std::optional<std::uint64_t> zipOffsetIn(const std::filesystem::path& path);

} // namespace adjoin
