#include "retro/lemmings/files/tape.hpp"

#include "formats/core/byte_reader.hpp"
#include "formats/core/text.hpp"
#include "retro/lemmings/files/codes.hpp"

#include <array>
#include <numeric>

namespace adjoin::retro::lemmings {
namespace {

constexpr std::size_t framingBytes = 2; // the flag and the checksum
constexpr std::size_t headerBytes = 17;
constexpr int headerFlag = 0;
constexpr int dataFlag = 0xFF;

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

TapeBlock readBlock(ByteReader& in) {
  const std::size_t offset = in.position();
  const bool hasLength = in.remaining() >= sizeof(std::uint16_t);
  const std::size_t length = hasLength ? in.u16() : sizeof(std::uint16_t);
  if (length > in.remaining()) {
    const std::size_t left = in.bytes(in.remaining()).size();
    return {offset, fmt::format("cut short: {} of {}", left, counted(length, "byte")), false};
  }
  auto description = describeBlock(in, length);
  const auto bytes = in.bytes(length);
  const int sum = std::accumulate(bytes.begin(), bytes.end(), 0, std::bit_xor{});
  return {offset, std::move(description), true, length >= framingBytes && sum == 0};
}

} // namespace

std::vector<TapeBlock> readTape(const File& file) {
  requireReadableSize(file.name, file.bytes.size(), limits::tapeBytes);
  ByteReader in{file};
  if (in.atEnd()) in.fail("is empty");
  std::vector<TapeBlock> blocks;
  while (!in.atEnd()) {
    if (blocks.size() == limits::tapeBlocks) {
      in.fail(fmt::format("has more than {} blocks", limits::tapeBlocks), codes::overLimit);
    }
    blocks.push_back(readBlock(in));
  }
  return blocks;
}

} // namespace adjoin::retro::lemmings
