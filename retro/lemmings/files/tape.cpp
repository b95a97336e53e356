#include "retro/lemmings/files/tape.hpp"

#include "formats/core/byte_writer.hpp"
#include "formats/core/text.hpp"
#include "retro/lemmings/files/user_text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace adjoin::retro::lemmings {
namespace {

using Damage = TapeBlock::Damage;

constexpr std::size_t lengthBytes = 2;
constexpr std::size_t framingBytes = 2; // the flag and the checksum
constexpr std::size_t headerBytes = 17;
constexpr int headerFlag = 0;
constexpr int dataFlag = 0xFF;

constexpr std::size_t levelBytes = 8405;
constexpr std::size_t payloadAt = lengthBytes + 1;
constexpr std::size_t lemmingsAt = payloadAt + 1;
constexpr std::size_t ratingAt = payloadAt + 20;
constexpr std::size_t tapeHazards = 40;
constexpr std::size_t hazardBytes = 4;

std::string describeHeader(ByteReader in) {
  constexpr std::array types{"program", "number array", "character array", "code"};
  constexpr std::size_t nameBytes = 10;
  const std::size_t type = in.u8();
  auto name = in.bytes(nameBytes);
  name = name.substr(0, name.find_last_not_of(' ') + 1);
  const std::size_t length = in.u16();
  const int address = in.u16();
  return fmt::format("header: {} \"{}\", {}{}",
                     type < types.size() ? types.at(type) : fmt::format("type {}", type),
                     fromLatin1(name), counted(length, "byte"),
                     type == types.size() - 1 ? fmt::format(" at {}", address) : "");
}

std::string describeBlock(ByteReader in, std::size_t length) {
  if (length < framingBytes) return fmt::format("a fragment of {}", counted(length, "byte"));
  const int flag = in.u8();
  const std::size_t payload = length - framingBytes;
  if (flag == headerFlag && payload == headerBytes) return describeHeader(in);
  return fmt::format("{}: {}", flag == dataFlag ? "data" : fmt::format("flag {}", flag),
                     counted(payload, "byte"));
}

/// Finds where blocks end, even on a tape that has lost or gained bytes.
class BlockFinder {
public:
  explicit BlockFinder(const File& file) : file_{file}, sums_(file.bytes.size() + 1) {
    std::partial_sum(file.bytes.begin(), file.bytes.end(), sums_.begin() + 1, std::bit_xor<char>{});
    for (std::size_t at = 0; at < file.bytes.size(); ++at) {
      if (isIntactLevel(at)) levels_.push_back(at);
    }
  }

  [[nodiscard]] std::size_t lengthAt(std::size_t at) const {
    return at + lengthBytes <= file_.bytes.size() ? ByteReader{file_, at}.u16() : framingBytes;
  }
  [[nodiscard]] bool hasLevelLength(std::size_t at) const {
    return lengthAt(at) == levelBytes + framingBytes;
  }
  [[nodiscard]] std::size_t statedEnd(std::size_t at) const {
    return at + lengthBytes + lengthAt(at);
  }
  [[nodiscard]] bool isIntact(std::size_t at) const {
    return lengthAt(at) >= framingBytes && statedEnd(at) <= file_.bytes.size() &&
           sums_[at + lengthBytes] == sums_[statedEnd(at)];
  }
  [[nodiscard]] bool isIntactLevel(std::size_t at) const {
    if (!hasLevelLength(at) || !isIntact(at)) return false;
    const std::size_t rating = ByteReader{file_, at + ratingAt}.u8();
    return rating >= 1 && rating <= ratingNames.size() && file_.bytes[at + lemmingsAt] != 0;
  }

  /// A block whose length leads to no other block ends where the next intact level starts.
  [[nodiscard]] std::size_t end(std::size_t at) const {
    const std::size_t stated = statedEnd(at);
    const bool leadsOn = stated == file_.bytes.size() || isIntact(stated) || hasLevelLength(stated);
    const auto next = std::ranges::upper_bound(levels_, at);
    if (next == levels_.end()) return std::min(stated, file_.bytes.size());
    if (isIntact(at) && (leadsOn || *next >= stated)) return stated;
    return leadsOn ? std::min(stated, *next) : *next;
  }

private:
  const File& file_;
  std::vector<char> sums_;          // the XOR of all bytes before each offset
  std::vector<std::size_t> levels_; // offsets of the intact levels
};

TapeBlock blockAt(const File& file, std::size_t at, const BlockFinder& finder) {
  const std::size_t end = finder.end(at);
  const std::size_t length = finder.lengthAt(at);
  TapeBlock block{file.bytes.substr(at, end - at)};
  if (end != finder.statedEnd(at)) {
    block.damage = Damage::Cut;
    block.description =
        fmt::format("{}: {} of {}", end < finder.statedEnd(at) ? "cut short" : "wrong length",
                    std::max(end - at, lengthBytes) - lengthBytes, counted(length, "byte"));
  } else {
    if (!finder.isIntact(at)) block.damage = Damage::BadChecksum;
    block.description = describeBlock(ByteReader{file, at + lengthBytes}, length) +
                        (finder.isIntact(at) ? ", checksum good" : ", checksum bad");
  }
  const bool isLevel =
      block.damage == Damage::None
          ? finder.isIntactLevel(at)
          : finder.hasLevelLength(at) || end - at == lengthBytes + framingBytes + levelBytes;
  if (isLevel && block.bytes.size() > payloadAt)
    block.levelName = fmt::format("level{:02}", static_cast<std::uint8_t>(block.bytes[payloadAt]));
  return block;
}

bool isHeader(const TapeBlock& block) {
  return block.damage == Damage::None && block.bytes[lengthBytes] == headerFlag &&
         block.bytes.size() == lengthBytes + framingBytes + headerBytes;
}

std::string payloadOf(const SpectrumLevel& level, const FileReport& report) {
  const LemFile& lem = level.lem;
  const Settings& settings = lem.settings;
  ByteWriter out;
  const auto byte = [&](int value, std::string_view what) {
    out.write(static_cast<std::uint8_t>(
        numberWithin(value, 0, UINT8_MAX, fmt::format("for a tape, {}", what), {lem.file})));
  };
  const auto place = [&](Point at, std::string_view what) {
    out.write(static_cast<std::uint16_t>(numberWithin(
        at.x, 0, UINT16_MAX, fmt::format("for a tape, the {}'s x", what), {lem.file})));
    byte(at.y, fmt::format("the {}'s y", what));
  };
  byte(lem.number, "the level's number");
  byte(settings.lemmings, "the number of lemmings");
  byte(settings.releaseRate, "the release rate");
  place(lem.trapdoor, "trapdoor");
  byte(settings.seconds / secondsPerMinute - 1, "the time limit");
  for (const int count : settings.stock.counts) byte(count, "a skill's stock");
  out.write(lem.colours.raw);
  byte(settings.needed, "the number to save");
  place(lem.home, "home");
  byte(lem.rating, "the rating");

  std::string name = settings.title;
  if (std::erase_if(name, [](unsigned char c) { return c >= 0x80; }) != 0)
    report.warn(codes::leftOut, {}, "the name becomes '{}': a tape holds only ASCII", name);
  name.resize(maxSpectrumNameLength, ' ');
  out.bytes += name;
  for (const Point corner : lem.water) {
    byte(waterHazard, "a hazard's type");
    place(corner, "water");
  }
  out.bytes.append((tapeHazards - lem.water.size()) * hazardBytes, '\0');
  return out.bytes + writePixels(level.terrain, RowOrder::TopFirst);
}

std::string framed(char flag, const std::string& payload) {
  ByteWriter out;
  out.write(static_cast<std::uint16_t>(payload.size() + framingBytes));
  return out.bytes + flag + payload +
         std::accumulate(payload.begin(), payload.end(), flag, std::bit_xor<char>{});
}

} // namespace

std::vector<TapeBlock> readTape(const File& file) {
  requireReadableSize(file.name, file.bytes.size(), limits::tapeBytes);
  const BlockFinder finder{file};
  std::vector<TapeBlock> blocks;
  for (std::size_t at = 0; at < file.bytes.size(); at += blocks.back().bytes.size()) {
    if (blocks.size() == limits::tapeBlocks) {
      throw InputError{codes::overLimit, file.name,
                       fmt::format("has more than {} blocks", limits::tapeBlocks)};
    }
    TapeBlock& block = blocks.emplace_back(blockAt(file, at, finder));
    block.description =
        fmt::format("block {} at byte {} ({})", blocks.size(), at, block.description);
  }
  // A damaged block's number may be wrong, so the intact levels have the first choice of names.
  std::map<std::string, int> uses;
  for (const bool isIntact : {true, false}) {
    for (TapeBlock& block : blocks) {
      if (block.levelName.empty() || (block.damage == Damage::None) != isIntact) continue;
      if (const int use = ++uses[block.levelName]; use > 1)
        block.levelName += fmt::format("_{}", use);
    }
  }
  return blocks;
}

SpectrumLevel readTapeLevel(const TapeBlock& block, const FileReport& report) {
  if (block.damage != Damage::None) {
    report.fail(codes::badChecksum, {},
                fmt::format("{} is damaged, so {} is lost", block.description, block.levelName));
  }
  const File file{report.file(), block.bytes};
  ByteReader in{file, payloadAt};
  const auto within = [&](int value, int maximum, std::string_view what) {
    return numberWithin(value, 0, maximum, fmt::format("in {}, {}", block.description, what),
                        {file.name});
  };
  const auto place = [&] { return Point{within(in.u16(), limits::maxWidth, "an x"), in.u8()}; };
  LemFile lem;
  lem.file = file.name;
  lem.number = in.u8();
  Settings& settings = lem.settings;
  settings.lemmings = in.u8();
  settings.releaseRate = playableRate(in.u8(), report, {});
  lem.trapdoor = place();
  settings.seconds =
      within(in.u8() + 1, maxMinutes, "the time limit in minutes") * secondsPerMinute;
  for (int& count : settings.stock.counts) count = in.u8();
  lem.colours = {in.u8()};
  settings.needed = in.u8();
  lem.home = place();
  lem.rating = numberWithin(in.u8(), 1, ratingNames.size(), "the rating", {file.name});
  std::string name{in.bytes(maxSpectrumNameLength)};
  std::ranges::replace_if(
      name, [](unsigned char c) { return c < ' ' || c > '~'; }, ' ');
  settings.title = name.substr(0, name.find_last_not_of(' ') + 1);

  const ByteReader pixels = in.at(in.position() + tapeHazards * hazardBytes);
  while (in.position() < pixels.position()) {
    const int type = in.u8();
    if (type == 0) break;
    const Point corner = place();
    if (type == waterHazard) {
      lem.water.push_back(corner);
    } else {
      report.warn(codes::ignored, {}, "in {}, hazard type {} is ignored", block.description, type);
    }
  }
  return {lem, readPixels(pixels, RowOrder::TopFirst, TerrainBit::One)};
}

void warnOfOtherDamage(std::span<const TapeBlock> blocks, const FileReport& report) {
  for (const TapeBlock& block : blocks) {
    if (block.damage != Damage::None && block.levelName.empty())
      report.warn(codes::badChecksum, {}, "{} is damaged", block.description);
  }
}

InputError noLevelError(const File& tape) {
  for (const TapeBlock& block : readTape(tape)) {
    if (block.damage == Damage::None) continue;
    return {codes::badChecksum, tape.name,
            fmt::format("holds no level that can be read, and {} is damaged", block.description)};
  }
  return {codes::tape, tape.name, fmt::format("holds no level that can be read; {}", tapeGuess)};
}

std::string appendToTape(const File& tape, std::span<const SpectrumLevel> levels,
                         const FileReport& report) {
  const auto blocks = readTape(tape);
  std::string header;
  std::optional<char> flag;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const TapeBlock& block = blocks[i];
    if (block.damage == Damage::Cut) {
      report.fail(codes::badChecksum, {},
                  fmt::format("nothing was appended, since a Spectrum could not read past {}",
                              block.description));
    }
    if (block.levelName.empty() || block.damage != Damage::None) continue;
    flag = block.bytes[lengthBytes];
    header = i > 0 && isHeader(blocks[i - 1]) ? blocks[i - 1].bytes : "";
  }
  report.note(codes::tape, {}, "{}, {}", tapeGuess,
              flag ? "with the flag and header of the tape's last level"
                   : "with flag 255 and no header");
  File longer = tape;
  for (const SpectrumLevel& level : levels)
    longer.bytes +=
        header + framed(flag.value_or(static_cast<char>(dataFlag)), payloadOf(level, report));
  (void)readTape(longer); // refuses a tape that has outgrown the limits
  return longer.bytes;
}

} // namespace adjoin::retro::lemmings
