#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

/// The port's songs, as its music editor saves them and as its cartridge holds them.
namespace adjoin::retro::breach {

inline constexpr int songChannels = 6;
inline constexpr std::size_t songVoiceBytes = 32;
/// In a pattern, this stands in place of a note after the last one.
inline constexpr std::uint8_t patternEnd = 0xFF;
/// A pattern number from this one up ends the song.
inline constexpr std::uint8_t songEnd = 0x80;

[[nodiscard]] bool isEditorSong(std::string_view bytes);

/// The cartridge's form of an editor's song, as the port's tool MUSICCONVERT makes it. Reports what
/// that form cannot hold. Throws InputError.
[[nodiscard]] std::string convertSong(const File& song, Diagnostics& diagnostics);

} // namespace adjoin::retro::breach
