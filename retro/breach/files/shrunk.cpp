#include "retro/breach/files/shrunk.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/files/codes.hpp"
#include "retro/breach/files/level_parts.hpp"

#include <fmt/format.h>

#include <bitset>

namespace adjoin::retro::breach {
namespace {

constexpr std::size_t headerBytes = briefingAndVictoryBytes + 2;
constexpr std::size_t extensionBytes = 86;

struct Layout {
  std::size_t records = 0;
  std::size_t floors = 0;
  bool extended = false;
};

std::optional<Layout> layoutOf(std::string_view bytes) {
  if (bytes.size() < headerBytes || bytes[briefingAndVictoryBytes] != 0) return std::nullopt;
  const std::size_t records = static_cast<std::uint8_t>(bytes[briefingAndVictoryBytes + 1]);
  const std::size_t beforeFloors = headerBytes + records * recordBytes;
  if (records > recordCount || bytes.size() < beforeFloors) return std::nullopt;
  const std::size_t floors = (bytes.size() - beforeFloors) / cellsPerFloor;
  const std::size_t leftOver = (bytes.size() - beforeFloors) % cellsPerFloor;
  if (floors > floorCount || (leftOver != 0 && leftOver != extensionBytes)) return std::nullopt;
  return Layout{records, floors, leftOver != 0};
}

std::vector<int> floorsWhere(const auto& wanted) {
  std::vector<int> floors;
  std::ranges::copy_if(std::views::iota(0, floorCount), std::back_inserter(floors), wanted);
  return floors;
}

/// Guesses that the stored floors are the ones with the most enemies and ground items. Ties go to
/// floors near the busiest floor, where a lift could lead.
std::vector<int> guessFloors(const Level& level, std::size_t count) {
  std::array<int, floorCount> things{};
  for (const Record& record : level.records) {
    if (const auto cell = record.cell()) ++things[cell->floor];
  }
  const auto busiest = std::ranges::max_element(things) - things.begin();
  std::vector<int> floors = floorsWhere([](int) { return true; });
  std::ranges::sort(floors, {}, [&](int floor) {
    return std::tuple{-things[floor], std::abs(floor - busiest), floor};
  });
  floors.resize(count);
  std::ranges::sort(floors);
  return floors;
}

/// Returns the floors that are stored.
std::vector<int> readExtension(ByteReader in, Level& level, std::size_t stored) {
  const std::bitset<8> mask{in.u8()};
  std::vector<int> floors = floorsWhere([&](int floor) { return mask[floor]; });
  if (floors.size() != stored) {
    in.fail(fmt::format("is a damaged shrunk level: it holds {} and lists {}",
                        counted(stored, "floor"), floors.size()));
  }
  for (int floor = 0; floor < floorCount; ++floor) level.terrain.fillFloor(floor, in.read<Tile>());
  readTransporters(in, level);
  return floors;
}

void writeExtension(ByteWriter& out, const Level& level, const std::vector<int>& floors) {
  unsigned mask = 0;
  for (const int floor : floors) mask |= 1U << floor;
  out.write(static_cast<std::uint8_t>(mask));
  for (int floor = 0; floor < floorCount; ++floor) out.write(level.terrain.at({0, 0, floor}));
  writeTransporters(out, level);
}

void reportDropped(const Level& level, const std::vector<int>& floors, const FileReport& report) {
  if (const auto links = std::ranges::count_if(level.transporters, &Transporter::used)) {
    report.warn(codes::leftOut, {}, "the exact shrunk form drops {}",
                counted(static_cast<std::size_t>(links), "transporter"));
  }
  if (floors.size() < floorCount) {
    report.warn(codes::leftOut, {},
                "the exact shrunk form drops the floors' numbers ({}), which loading will guess "
                "{}, and the tile that fills each other floor",
                fmt::format("{}", fmt::join(floors, ", ")),
                guessFloors(level, floors.size()) == floors ? "rightly" : "wrongly");
  }
  report.note(codes::leftOut, {},
              "the shrunk form drops the original editor's state and the free record slots");
}

} // namespace

bool isShrunk(std::string_view bytes) { return layoutOf(bytes).has_value(); }

Level readShrunk(const File& file, Diagnostics& diagnostics) {
  ByteReader in{file};
  const auto layout = layoutOf(file.bytes);
  if (!layout) {
    in.fail(fmt::format("has the wrong size: {}, where a Breach level has {}, and a shrunk one {} "
                        "with {} more for each record and {} for each floor",
                        counted(file.bytes.size(), "byte"), levelBytes, headerBytes, recordBytes,
                        cellsPerFloor));
  }
  Level level = blankLevel();
  level.terrain.tiles.fill(Tile::Blank);
  readBriefingAndVictory(in, level);
  in = in.at(headerBytes);
  for (std::size_t slot = 0; slot < layout->records; ++slot) level.records[slot] = readRecord(in);

  const std::vector<int> floors =
      layout->extended
          ? readExtension(in.at(file.bytes.size() - extensionBytes), level, layout->floors)
          : guessFloors(level, layout->floors);
  for (const int floor : floors) readFloor(in, level.terrain, floor);
  if (!layout->extended && !floors.empty() && floors.size() < floorCount) {
    FileReport{file.name, diagnostics}.note(
        codes::guessedFloors, {},
        "this shrunk level does not say which floors it holds; going by its enemies and items: {}",
        fmt::format("{}", fmt::join(floors, ", ")));
  }
  return level;
}

std::string writeShrunk(const Level& level, ShrunkVariant variant, const FileReport& report) {
  ByteWriter out;
  writeBriefingAndVictory(out, level);
  writeBig16(out, static_cast<int>(std::ranges::count_if(level.records, &Record::used)));
  for (const Record& record : level.records) {
    if (record.used()) writeRecord(out, record);
  }
  const auto floors = floorsWhere([&](int floor) { return level.terrain.usesFloor(floor); });
  for (const int floor : floors) writeFloor(out, level.terrain, floor);
  if (variant == ShrunkVariant::Lossless) {
    writeExtension(out, level, floors);
  } else {
    reportDropped(level, floors, report);
  }
  return std::move(out.bytes);
}

} // namespace adjoin::retro::breach
