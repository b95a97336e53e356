#include "retro/breakout/files/map_file.hpp"

#include "formats/core/byte_reader.hpp"
#include "formats/core/byte_writer.hpp"
#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "retro/breakout/files/codes.hpp"

namespace adjoin::retro::breakout {
namespace {

using namespace std::string_view_literals;

/// The game writes the first magic. Its converter's manual shows the second.
constexpr std::array magics{"ML01"sv, "MAP\0"sv};
constexpr std::size_t headerBytes = 8;
constexpr std::size_t recordBytes = 432;

struct SizeField {
  std::string_view name;
  std::uint32_t value;
};
constexpr std::array<SizeField, 3> sizeFields{
    {{"width", gridSide}, {"height", gridSide}, {"area", cellCount}}};

/// A range of tiles that stand for consecutive bricks. Tiles in no range are status icons.
struct TileRun {
  int first;
  int last;
  Brick firstBrick;
};
constexpr int lastTile = 155; // the next would be brick 256
constexpr std::array<TileRun, 6> tileRuns{{{0, 2, Brick::Empty},
                                           {12, 12, Brick::Plain},
                                           {13, 16, Brick::TwoHits},
                                           {17, 53, Brick::ZeroGravity},
                                           {54, 61, Brick::Solid},
                                           {62, lastTile, Brick::FirstScoreTile}}};

void writeRecord(const MapRecord& record, ByteWriter& out) {
  std::string name = record.name.substr(0, maxMapNameLength);
  out.write(static_cast<std::uint8_t>(name.size()));
  name.resize(maxMapNameLength);
  out.bytes += name;
  for (const SizeField& field : sizeFields) out.u32(field.value);
  out.u32(0);
  out.write(record.tiles.cells);
}

} // namespace

bool startsLikeMap(std::string_view bytes) {
  return std::ranges::any_of(magics, [&](auto magic) { return bytes.starts_with(magic); });
}

MapFile::MapFile(File file, Diagnostics& diagnostics) : file_{std::move(file)} {
  ByteReader in{file_};
  const auto magic = in.bytes(magics[0].size());
  if (!startsLikeMap(magic)) {
    in.fail(fmt::format("is not a YaAC map: it starts with '{}', not 'ML01'", fromLatin1(magic)));
  }
  const std::uint32_t promised = in.u32();
  const std::size_t whole = in.remaining() / recordBytes;
  // The game treats the count as the last index, so it writes 0 for a file of one level.
  const std::uint32_t wanted = std::max(promised, 1U);
  count_ = static_cast<std::uint32_t>(std::min<std::size_t>(wanted, whole));
  if (count_ > limits::levels) {
    in.fail(fmt::format("holds {} levels; the most is {}", count_, limits::levels),
            codes::overLimit);
  }
  if (count_ == wanted) return;

  const auto cause = fmt::format(
      "level {} of {} is cut short: its record needs bytes {} to {}, and the file has {}",
      whole + 1, wanted, headerBytes + whole * recordBytes,
      headerBytes + (whole + 1) * recordBytes - 1, file_.bytes.size());
  if (count_ == 0) in.fail(cause, findings::shortMap);
  FileReport{file_.name, diagnostics}.error(findings::shortMap, {}, "{}", cause);
}

bool MapFile::hasUncountedLevel() const {
  const auto rest = std::string_view{file_.bytes}.substr(headerBytes + count_ * recordBytes);
  if (rest.size() < recordBytes) return false;
  const auto tiles = rest.substr(recordBytes - cellCount, cellCount);
  return rest.front() != '\0' || tiles.find_first_not_of('\0') != std::string_view::npos;
}

MapRecord MapFile::record(std::uint32_t number, Diagnostics& diagnostics) const {
  ByteReader in{file_, headerBytes + (number - 1) * recordBytes};
  const std::size_t nameLength = in.u8();
  if (nameLength > maxMapNameLength) {
    in.fail(fmt::format("level {}, byte {}: the name's length is {}; the most is {}", number,
                        in.position() - 1, nameLength, maxMapNameLength),
            findings::badRecord);
  }
  MapRecord record{std::string{in.bytes(maxMapNameLength).substr(0, nameLength)}};
  const auto level = fmt::format("level {} ({})", number, fromLatin1(record.name));

  for (const SizeField& field : sizeFields) {
    const std::size_t start = in.position();
    if (const std::uint32_t found = in.u32(); found != field.value) {
      in.fail(fmt::format("{}, byte {}: the {} is {}, and must be {}", level, start, field.name,
                          found, field.value),
              findings::badRecord);
    }
  }
  in.u32(); // an address in the editor's memory

  for (const Cell cell : everyCell) {
    const std::uint8_t tile = record.tiles[cell] = in.u8();
    if (tile <= lastTile && isKnown(brickOf(tile))) continue;
    const auto cause = fmt::format("{}, {} (byte {}): unknown brick {}", level, placeOf(cell),
                                   in.position() - 1, tile);
    if (tile > lastTile) in.fail(cause, findings::unknownBrick);
    FileReport{file_.name, diagnostics}.warn(findings::unknownBrick, {}, "{}", cause);
  }
  return record;
}

std::string writeMap(std::span<const MapRecord> records) {
  ByteWriter out{std::string{magics.front()}};
  out.u32(records.size());
  for (const MapRecord& record : records) writeRecord(record, out);
  writeRecord({}, out);
  return std::move(out.bytes);
}

Level levelOf(const MapRecord& record, std::uint32_t number) {
  const int icon = record.tiles[gravityCell] - firstGravityIcon;
  const bool hasIcon = icon >= 0 && icon < std::ssize(gravityPresets);
  const GravityPreset& gravity = hasIcon ? gravityPresets.at(icon) : gravityPresets.back();

  Level level{.number = number,
              .description = convertedDescription(fromLatin1(record.name), gravity),
              .gravity = gravity.ron};
  const int multiplier = record.tiles[multiplierCell] - firstMultiplierIcon + 2;
  if (multiplier >= 2 && multiplier <= 4) level.multiplier = multiplier;
  std::ranges::transform(record.tiles.cells, level.bricks.cells.begin(), brickOf);
  return level;
}

Brick brickOf(int tile) {
  for (const TileRun& run : tileRuns) {
    if (tile >= run.first && tile <= run.last) {
      return static_cast<Brick>(numberOf(run.firstBrick) + tile - run.first);
    }
  }
  return Brick::Empty;
}

std::optional<std::uint8_t> tileOf(Brick brick) {
  for (const TileRun& run : tileRuns) {
    const int tile = run.first + numberOf(brick) - numberOf(run.firstBrick);
    if (tile >= run.first && tile <= run.last) return static_cast<std::uint8_t>(tile);
  }
  return std::nullopt;
}

} // namespace adjoin::retro::breakout
