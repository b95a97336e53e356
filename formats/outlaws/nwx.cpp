#include "formats/outlaws/nwx.hpp"

#include "formats/core/byte_reader.hpp"
#include "formats/outlaws/choreography.hpp"

namespace adjoin {
namespace {

using CellBits = Bits<SpriteCell>;
using PartBits = Bits<SpritePart>;

constexpr CellBits storedByColumn{0x1};
constexpr CellBits tinted{0x20};
constexpr PartBits mirrored{0x100};
constexpr PartBits upsideDown{0x200};

constexpr float pixelsPerUnit = 14;
constexpr float maxScale = 1000;

// The records, laid out as in the file.
struct CellRecord {
  std::uint32_t index, dataSize;
  std::int32_t width, height;
  CellBits flags;
};
struct FrameRecord {
  std::uint32_t index;
  std::int32_t x, y;
  std::array<std::uint32_t, 2> unused;
  std::uint32_t partCount;
};
struct PartRecord {
  std::uint32_t cell;
  std::int32_t x, y;
  PartBits flags;
};
struct ChoreographyRecord {
  std::uint32_t index;
  std::array<std::uint32_t, 3> unused;
  std::uint32_t framesPerSecond, alsoUnused, directions, wordsPerDirection;
};

/// Calls `readRecord` for each record of the section whose position comes next in `header`.
void readSection(ByteReader& header, std::string_view tag, const auto& readRecord) {
  const std::uint32_t start = header.u32();
  ByteReader in = header.at(start);
  if (in.bytes(tag.size()) != tag) in.fail(fmt::format("has no {} section at byte {}", tag, start));
  const auto [count, ignoredSize] = in.read<std::array<std::uint32_t, 2>>();
  for (std::uint32_t i = 0; i < count; ++i) readRecord(in);
}

void readLine(ByteReader in, int length, const auto& put) {
  for (int done = 0; done < length;) {
    const int control = in.u8();
    const int end = std::min(done + (control >> 1) + 1, length);
    const bool repeats = (control & 1) != 0;
    const std::uint8_t repeated = repeats ? in.u8() : 0;
    while (done < end) put(done++, repeats ? repeated : in.u8());
  }
}

SpriteCell readCell(ByteReader& in, ImageBudget& images) {
  const auto record = in.read<CellRecord>();
  const std::size_t dataStart = in.position();
  in.bytes(record.dataSize);
  if (record.width == 0 || record.height == 0 || record.dataSize == 0) return {};

  Image image = images.blank(record.width, record.height);
  ByteReader lineStarts = in.at(dataStart);
  const auto nextLine = [&] { return in.at(dataStart + lineStarts.u32()); };
  if (record.flags.has(storedByColumn)) {
    for (int column = 0; column < image.width; ++column) {
      readLine(nextLine(), image.height,
               [&](int row, std::uint8_t colour) { image.at(column, row) = colour; });
    }
  } else {
    for (int row = image.height - 1; row >= 0; --row) {
      readLine(nextLine(), image.width,
               [&](int column, std::uint8_t colour) { image.at(column, row) = colour; });
    }
  }
  return {std::move(image), record.flags.has(tinted)};
}

SpritePart placePart(const PartRecord& part, const FrameRecord& frame, const Image& image,
                     float scale) {
  const auto units = [](int pixels) { return static_cast<float>(pixels) / pixelsPerUnit; };
  const float width = units(image.width) * scale;
  const float left = units(part.x) * scale - static_cast<float>(frame.x);
  // Mirroring reflects the quad about the object. That a vertical flip does not move it is a guess.
  return {.cell = SpriteCellIndex{part.cell},
          .left = part.flags.has(mirrored) ? -left - width : left,
          .top = -units(part.y) - static_cast<float>(frame.y),
          .width = width,
          .height = units(image.height) * scale,
          .mirrored = part.flags.has(mirrored),
          .upsideDown = part.flags.has(upsideDown)};
}

SpriteFrame readFrame(ByteReader& in, const Sprite& sprite, float scale) {
  const auto record = in.read<FrameRecord>();
  SpriteFrame frame;
  for (std::uint32_t i = 0; i < record.partCount; ++i) {
    const auto part = in.read<PartRecord>();
    if (part.cell >= sprite.cells.size()) {
      in.fail(fmt::format("frame {} shows cell {}, but there are {}", sprite.frames.size(),
                          part.cell, sprite.cells.size()));
    }
    const Image& image = sprite.cells[SpriteCellIndex{part.cell}].image;
    if (!image.pixels.empty()) frame.parts.push_back(placePart(part, record, image, scale));
  }
  return frame;
}

Choreography readChoreography(ByteReader& in) {
  const auto record = in.read<ChoreographyRecord>();
  Choreography choreography{.framesPerSecond = static_cast<double>(record.framesPerSecond)};
  // Empty rows take no bytes, so nothing else would bound their number.
  if (record.wordsPerDirection == 0) return choreography;
  for (std::uint32_t direction = 0; direction < record.directions; ++direction) {
    auto& row = choreography.rows.emplace_back();
    while (row.size() < record.wordsPerDirection) row.push_back(in.u16());
  }
  return choreography;
}

} // namespace

Sprite readNwx(const File& file) {
  ByteReader header{file, 20};
  if (!file.bytes.starts_with("WAXF")) header.fail("is not an Outlaws NWX sprite");
  const auto scale = header.at(12).read<float>();
  const bool usable = scale > 0 && scale <= maxScale;
  if (!usable) header.fail(fmt::format("has a scale of {} at byte 12", scale));

  Sprite sprite;
  ImageBudget images{file};
  std::vector<Choreography> choreographies;
  readSection(header, "CELT", [&](ByteReader& in) { sprite.cells.add(readCell(in, images)); });
  readSection(header, "FRMT",
              [&](ByteReader& in) { sprite.frames.add(readFrame(in, sprite, scale)); });
  readSection(header, "CHOT",
              [&](ByteReader& in) { choreographies.push_back(readChoreography(in)); });
  // Showing the first frame of a sprite with no choreography is a guess.
  if (choreographies.empty()) choreographies.push_back({.rows = {{0}}});
  addActions(choreographies, file.name, sprite);
  return sprite;
}

} // namespace adjoin
