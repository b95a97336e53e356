#include "formats/core/byte_reader.hpp"
#include "formats/sound/decoders.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace adjoin {
namespace {

enum class Block : std::uint8_t {
  End,
  Samples,
  MoreSamples,
  Silence,
  Marker,
  Text,
  LoopStart,
  LoopEnd,
  Extended,
  WideSamples,
};

enum class Codec : std::uint16_t { Unsigned8 = 0, Signed16 = 4 };

int rateOf(std::uint8_t timeConstant) { return 1'000'000 / (256 - timeConstant); }

class VocReader {
public:
  VocReader(const File& file, Diagnostics& diagnostics)
      : file_{file}, report_{file.name, diagnostics} {}

  Sound read() && {
    ByteReader in{file_, ByteReader{file_, 20}.u16()};
    while (!in.atEnd()) {
      if (!readBlock(in)) break;
    }
    sound_.samples.resize(sound_.frames() * static_cast<std::size_t>(sound_.channels));
    return std::move(sound_);
  }

private:
  /// False when there is no next block to read.
  bool readBlock(ByteReader& in) {
    constexpr std::size_t headerSize = 4;
    constexpr std::array<std::size_t, 10> minBodySizes{0, 2, 0, 3, 0, 0, 2, 0, 0, 12};
    const std::size_t start = in.position();
    const std::uint8_t type = in.at(start).u8();
    if (static_cast<Block>(type) == Block::End) return false;

    const bool hasHeader = type < minBodySizes.size() && in.remaining() >= headerSize;
    const std::size_t stated = hasHeader ? in.u32() >> 8 : 0;
    const std::size_t length = std::min(stated, in.remaining());
    if (!hasHeader || length < minBodySizes.at(type)) {
      report_.warn(codes::unreadable, {}, "has junk from byte {} on, which is not played", start);
      return false;
    }
    if (length < stated) {
      report_.warn(codes::unreadable, {}, "is cut short in the block at byte {}", start);
    }
    const std::size_t end = in.position() + length;
    readBody(static_cast<Block>(type), in, end);
    in = in.at(end);
    return true;
  }

  void readBody(Block block, ByteReader in, std::size_t end) {
    switch (block) {
    case Block::Samples:
      setFormat(rateOf(in.u8()), 1);
      codec_ = Codec{in.u8()};
      addSamples(in, end);
      break;
    case Block::WideSamples: {
      const std::uint32_t rate = in.u32();
      const auto [impliedBits, channels] = in.read<std::array<std::uint8_t, 2>>();
      setFormat(rate, channels);
      codec_ = Codec{in.u16()};
      addSamples(in.at(in.position() + 4), end);
      break;
    }
    case Block::MoreSamples: addSamples(in, end); break;
    case Block::Silence: appendSilence((in.u16() + std::size_t{1}) * sound_.channels); break;
    case Block::LoopStart: loopStart_ = sound_.samples.size(); break;
    case Block::LoopEnd: closeLoop(); break;
    default: break; // nothing to hear
    }
  }

  /// A sound has one format, the first block's. The game plays every block at 11,025 Hz.
  void setFormat(std::int64_t rate, int channels) {
    if (std::exchange(hasFormat_, true)) return;
    requirePlayable(file_, rate, channels);
    sound_.rate = static_cast<int>(rate);
    sound_.channels = channels;
    sound_.loop.reset(); // an earlier loop held only silence, counted as mono
  }

  /// Returns the new samples.
  std::span<std::int16_t> appendSilence(std::size_t count) {
    requireSampleCount(file_, sound_.samples.size() + count);
    sound_.samples.resize(sound_.samples.size() + count);
    return std::span{sound_.samples}.last(count);
  }

  void addSamples(ByteReader in, std::size_t end) {
    const std::size_t bytes = end - in.position();
    if (codec_ == Codec::Unsigned8) {
      const auto samples = appendSilence(bytes);
      std::ranges::transform(in.bytes(bytes), samples.begin(), [](std::uint8_t byte) {
        return static_cast<std::int16_t>((byte - 128) * 256);
      });
    } else if (codec_ == Codec::Signed16) {
      for (auto& sample : appendSilence(bytes / 2)) sample = in.i16();
    } else {
      in.fail(fmt::format("is compressed (codec {}); save it as plain 8-bit or 16-bit samples",
                          static_cast<unsigned>(codec_)));
    }
  }

  /// The game reads no count of repeats, so every loop is endless.
  void closeLoop() {
    const auto start = std::exchange(loopStart_, std::nullopt);
    if (!start) return;
    const Sound::Loop range{*start / sound_.channels, sound_.frames()};
    if (!sound_.loop && range.first < range.end) sound_.loop = range;
  }

  const File& file_;
  FileReport report_;
  Sound sound_;
  Codec codec_ = Codec::Unsigned8;
  bool hasFormat_ = false;
  std::optional<std::size_t> loopStart_; // in samples
};

} // namespace

Sound readVoc(const File& file, Diagnostics& diagnostics) {
  return VocReader{file, diagnostics}.read();
}

} // namespace adjoin
