#include "retro/breach/files/amiga.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/files/big_endian.hpp"
#include "retro/breach/files/codes.hpp"

namespace adjoin::retro::breach {
namespace {

constexpr std::size_t titleBytes = 20;
constexpr std::size_t ranksOffset = 21;
constexpr std::size_t streamOffset = 277;
constexpr std::size_t commonValues = 7;
/// A stream of nothing but literals takes 39 KB.
constexpr std::size_t maxPackedBytes = std::size_t{1} << 20;

// Offsets in the unpacked structure.
constexpr std::size_t objectsOffset = 15'000;
constexpr std::size_t opponentsOffset = 17'160;
constexpr std::size_t marinesOffset = 18'120;
constexpr std::size_t transportersOffset = 18'840;
constexpr std::size_t entryOffset = 19'920;
constexpr std::size_t briefingOffset = 19'932;
constexpr std::size_t timeLimitOffset = 20'476;
constexpr std::size_t endOfGoals = 20'491; // real streams may stop soon after
constexpr std::size_t nextOffset = 20'768;

/// Reads bits, least significant first.
class BitReader {
public:
  explicit BitReader(std::string_view bytes) : bytes_{bytes} {}

  [[nodiscard]] bool has(std::size_t count) const { return position_ + count <= bytes_.size() * 8; }
  [[nodiscard]] std::size_t byte() const { return position_ / 8; }
  unsigned take(int count) {
    unsigned value = 0;
    for (int bit = 0; bit < count; ++bit, ++position_) {
      value |= (static_cast<std::uint8_t>(bytes_[byte()]) >> position_ % 8 & 1U) << bit;
    }
    return value;
  }

private:
  std::string_view bytes_;
  std::size_t position_ = 0;
};

std::array<std::optional<char>, commonValues> readRanks(ByteReader in) {
  std::array<std::optional<char>, commonValues> values;
  for (int value = 0; value < 256; ++value) {
    const std::size_t rank = in.u8();
    if (rank == commonValues) continue;
    if (rank > commonValues || values[rank]) {
      in.fail(fmt::format("is not a Breach scenario, or its table of ranks is damaged: byte {} "
                          "gives rank {}{}",
                          in.position() - 1, rank,
                          rank > commonValues ? ", and the last is 7" : " a second time"));
    }
    values[rank] = static_cast<char>(value);
  }
  return values;
}

Cell readByteCell(ByteReader in) { return {in.u8(), in.u8(), in.u8()}; }
Cell readWordCell(ByteReader in) { return {bigI16(in), bigI16(in), bigI16(in)}; }

AmigaScenario::Marine readMarine(const ByteReader& all, std::size_t slot) {
  const std::size_t start = marinesOffset + slot * 72;
  return {all.at(start + 20).u16() != 0,
          all.at(start + 44).read<decltype(AmigaScenario::Marine::inventory)>()};
}

Victory readVictory(ByteReader in) {
  Victory victory;
  victory.timeLimitSeconds = static_cast<std::uint16_t>(bigU32(in));
  victory.killPercent = static_cast<std::uint8_t>(bigU16(in));
  victory.squaresToOccupy = static_cast<std::uint8_t>(bigU16(in));
  for (int flag = 0; flag < 7; ++flag) {
    if (in.u8() != 0) victory.bits |= static_cast<std::uint8_t>(1 << flag);
  }
  return victory;
}

void readStructure(const ByteReader& all, AmigaScenario& scenario) {
  ByteReader map = all;
  for (std::size_t slot = 0; slot < cellCount; ++slot) {
    const Cell transposed = Cell::atSlot(slot);
    scenario.map[Cell{transposed.y, transposed.x, transposed.floor}.slot()] = map.u8();
  }
  for (std::size_t i = 0; i < scenario.objects.size(); ++i) {
    ByteReader in = all.at(objectsOffset + i * 36);
    scenario.objects[i] = {in.u8(), in.u8() >= 0x80,
                           readByteCell(all.at(objectsOffset + i * 36 + 32))};
  }
  for (std::size_t i = 0; i < scenario.opponents.size(); ++i) {
    const std::size_t start = opponentsOffset + i * 16;
    scenario.opponents[i] = {all.at(start).u8(), readByteCell(all.at(start + 12))};
  }
  for (std::size_t i = 0; i < scenario.marines.size(); ++i) {
    scenario.marines[i] = readMarine(all, i);
  }
  scenario.leader = readMarine(all, scenario.marines.size());
  for (std::size_t i = 0; i < scenario.transporters.size(); ++i) {
    const std::size_t start = transportersOffset + i * 12;
    scenario.transporters[i] = {readWordCell(all.at(start)), readWordCell(all.at(start + 6))};
  }
  scenario.entry = readWordCell(all.at(entryOffset));
  scenario.briefing = all.at(briefingOffset).read<decltype(scenario.briefing)>();
  scenario.victory = readVictory(all.at(timeLimitOffset));
  scenario.next = fromLatin1(untilNul(all.at(nextOffset).bytes(40)));
}

} // namespace

std::string titleOfScenario(const File& file) {
  return fromLatin1(untilNul(ByteReader{file}.bytes(titleBytes)));
}

std::string unpackScenario(const File& file) {
  requireReadableSize(file.name, file.bytes.size(), maxPackedBytes);
  const ByteReader in{file, ranksOffset};
  if (file.bytes.size() < streamOffset) {
    in.fail(fmt::format("is cut short: it has {}, and a Breach scenario's header alone has {}",
                        counted(file.bytes.size(), "byte"), streamOffset));
  }
  const auto values = readRanks(in);
  BitReader bits{std::string_view{file.bytes}.substr(streamOffset)};
  std::string bytes;
  for (std::size_t zeros = 0; bits.has(zeros == commonValues ? 8 : 1);) {
    if (zeros == commonValues) {
      bytes += static_cast<char>(bits.take(8));
    } else if (bits.take(1) == 0) {
      ++zeros;
      continue;
    } else if (values[zeros]) {
      bytes += *values[zeros];
    } else {
      in.fail(
          fmt::format("has a broken bit stream: near byte {} it uses rank {}, which no value has",
                      streamOffset + bits.byte(), zeros));
    }
    zeros = 0;
  }
  return bytes;
}

AmigaScenario readScenario(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  File structure{file.name, unpackScenario(file)};
  if (structure.bytes.size() < endOfGoals) {
    report.fail(codes::unreadable, {},
                fmt::format("is cut short or broken: its bit stream ends after {} of a scenario's "
                            "{} bytes",
                            structure.bytes.size(), scenarioBytes));
  }
  structure.bytes.resize(scenarioBytes);

  AmigaScenario scenario;
  scenario.title = titleOfScenario(file);
  scenario.difficulty = ByteReader{file, titleBytes}.u8();
  readStructure(ByteReader{structure}, scenario);
  // There is no checksum, but a wrong bit usually shifts all later data, which these values show.
  if (!scenario.entry.onMap() || scenario.victory.killPercent > 100) {
    report.warn(codes::damagedScenario, {},
                "the bit stream is probably broken: it gives the entry as ({}, {}) on floor {}, "
                "and the share to kill as {}%",
                scenario.entry.x, scenario.entry.y, scenario.entry.floor,
                scenario.victory.killPercent);
  }
  return scenario;
}

} // namespace adjoin::retro::breach
