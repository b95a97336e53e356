#pragma once

#include "formats/archive/source.hpp"

#include <optional>

namespace adjoin {

enum class ArchiveKind : std::uint8_t { Lab, Gob, Zip };

inline constexpr std::uint64_t labEntrySize = 16;
inline constexpr std::uint64_t gobNameSize = 13;

/// Goes by a file's first four bytes. Throws InputError for an archive of another game.
[[nodiscard]] std::optional<ArchiveKind> recogniseArchive(const std::string& name,
                                                          std::string_view start);

/// Opens a LAB or GOB by reading its index alone. Throws InputError.
[[nodiscard]] Source openGameArchive(const std::filesystem::path& path);
/// The same for one that is already in memory.
[[nodiscard]] Source openGameArchive(File file);

/// The same for one in a ZIP, but its bytes are let go, and unzipped again when a file is first
/// read. The files that are `kept` never need that.
[[nodiscard]] Source openOnDemand(const Source::Entry& zipped,
                                  const std::function<bool(std::string_view)>& kept);

/// A ZIP's files under their base names, whatever folders it has. Throws InputError.
[[nodiscard]] Source openZip(const std::filesystem::path& path);

} // namespace adjoin
