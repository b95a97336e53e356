#pragma once

#include "formats/core/file.hpp"
#include "formats/text/record.hpp"

namespace adjoin {

/// The lines of an LVT, in the order of their tags in an LVB.
inline constexpr auto lvtLines = std::to_array<LinePattern>({
    "LVT v",
    "LEVELNAME ? s",
    "VERSION v",
    "PALETTES i",
    "PALETTE: ? s",
    "CMAPS i",
    "CMAP: ? s",
    "MUSIC ? s",
    "PARALLAX f f",
    "LIGHT SOURCE f f f f",
    "SHADES i",
    "SHADE: i i i i i s",
    "TEXTURES i",
    "TEXTURE: ? s",
    "NUMSECTORS i",
    "SECTOR x",
    "NAME ? s",
    "AMBIENT i",
    "PALETTE i",
    "CMAP i",
    "FRICTION f",
    "GRAVITY f",
    "ELASTICITY f",
    "VELOCITY f f f",
    "VADJOIN i",
    "FLOOR SOUND ? s",
    "FLOOR Y f i o o f",
    "CEILING Y f i o o f",
    "F_OVERLAY i o o f",
    "C_OVERLAY i o o f",
    "FLOOR OFFSETS i",
    "OFFSET: f i o o FLAGS: u u",
    "FLAGS u u",
    "SLOPEDFLOOR i i f",
    "SLOPEDCEILING i i f",
    "LAYER f",
    "VERTICES i",
    "X: f Z: f",
    "WALLS i",
    ("WALL: x V1: i V2: i MID: i o o TOP: i o o BOT: i o o OVERLAY:|SIGN: i o o "
     "ADJOIN: i MIRROR: i DADJOIN: i DMIRROR: i FLAGS: u u _ LIGHT: i"),
});

consteval std::size_t lvtTag(std::string_view keywords) { return tagOf(lvtLines, keywords); }

/// The lines of an OBT, in the order of their tags in an OBB.
inline constexpr auto obtLines = std::to_array<LinePattern>({
    "OBT v",
    "LEVELNAME ? s",
    "OBJECTS i",
    "NAME: s ID: x SECTOR: x X: f Y: f Z: f PCH: f YAW: f ROL: f FLAGS: u u",
});

/// One of Outlaws' formats that have a text form and a binary one.
struct RecordFormat {
  std::string_view name; // of the text form; the binary form's header holds it too
  std::span<const LinePattern> lines;
  void (*read)(const File&, const FileReport&, const RecordSink&, const SkippedSink&);
};

/// Whether the file is an LVB or OBB, which hold the lines of an LVT or OBT as tagged records.
[[nodiscard]] bool isBinaryForm(const File& file);

/// Passes each record to `sink`, with its number from 1 as the line. Damage is reported, and stops
/// the reading if the next record cannot be found. Throws InputError for another format.
void readBinaryRecords(const RecordFormat& format, const File& file, const FileReport& report,
                       const RecordSink& sink);

[[nodiscard]] std::string binaryHeader(const RecordFormat& format);
[[nodiscard]] std::string binaryRecord(const RecordLayout& layout, const Record& record);

/// Widens a float to 0.3, not 0.30000001192, so that the text and binary forms give equal levels.
[[nodiscard]] double toShortestDecimal(float value);

// Both readers take the text or the binary form. Like the game, they tell which by the contents.
void readLevelRecords(const File& file, const FileReport& report, const RecordSink& sink,
                      const SkippedSink& skipped = {});
void readObjectRecords(const File& file, const FileReport& report, const RecordSink& sink,
                       const SkippedSink& skipped = {});

inline constexpr RecordFormat levelFormat{"LVT", lvtLines, readLevelRecords};
inline constexpr RecordFormat objectFormat{"OBT", obtLines, readObjectRecords};

} // namespace adjoin
