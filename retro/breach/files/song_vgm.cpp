#include "retro/breach/files/song_vgm.hpp"

#include "retro/breach/files/big_endian.hpp"
#include "retro/breach/files/song.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <utility>

namespace adjoin::retro::breach {
namespace {

// The driver has no timer, and keeps time by counting. These lengths are added up from its Z80
// instructions, for an NTSC console. Those of a row and of a register write are averages.
using Z80Cycles = std::chrono::duration<std::int64_t, std::ratio<1, 3'579'545>>;
constexpr Z80Cycles tempoUnit{256 * 241};
constexpr Z80Cycles rowOverhead{390};
constexpr Z80Cycles registerWrite{130};
constexpr Z80Cycles finalHold{3 * 65536 * 24};

constexpr std::chrono::seconds releaseTime{1}; // for the last notes to fade
constexpr std::chrono::minutes maxSongLength{10};
constexpr std::uint32_t fmChipHertz = 7'670'453;

/// The chip's octave and frequency number for a note. The driver's table starts at note 24 and ends
/// at note 84. Beyond those the port plays junk, and here the scale goes on.
int pitchOf(int note) {
  constexpr std::array scale{0x440, 0x480, 0x4C0, 0x500, 0x540, 0x5A0,
                             0x600, 0x640, 0x6C0, 0x720, 0x780, 0x7F0};
  const int octave = (note + 3) / 12 - 2;
  const int number = scale.at((note + 3) % 12);
  return octave < 0 ? number >> -octave : std::min(octave, 7) << 11 | number;
}

class SongDriver {
public:
  explicit SongDriver(const File& song) : song_{song} {}

  Vgm run() {
    ByteReader order = follow(4);
    for (std::uint8_t pattern = order.u8(); pattern < songEnd; pattern = order.u8()) {
      const int tempo = order.u8();
      playPattern(follow(follow(2).position() + std::size_t{2} * pattern),
                  tempoUnit * (tempo == 0 ? 256 : tempo));
    }
    wait(finalHold);
    for (int channel = 0; channel < songChannels; ++channel) setKey(channel, false);
    wait(releaseTime);
    return {header() + commands_.bytes + '\x66', samples_};
  }

private:
  /// Where the offset at `position` leads.
  [[nodiscard]] ByteReader follow(std::size_t position) const {
    ByteReader in = song_.at(position);
    return song_.at(static_cast<std::uint16_t>(position + 1 + bigU16(in)));
  }

  /// As in the port, the next pattern starts without waiting out the last row.
  void playPattern(ByteReader notes, Z80Cycles rowLength) {
    for (int channel = 0, gap = notes.u8();; channel = (channel + 1) % songChannels) {
      if (gap-- == 0) {
        const std::uint8_t note = notes.u8();
        if (note == patternEnd) return;
        playNote(channel, note, notes.u8());
        gap = notes.u8();
      }
      if (channel == songChannels - 1) wait(rowLength + rowOverhead);
    }
  }

  void playNote(int channel, int note, std::uint8_t voice) {
    const auto set = [&](int address, int value) {
      write(channel / 3, address + channel % 3, value);
    };
    if (std::exchange(voices_.at(channel), voice) != voice) {
      ByteReader values = song_.at(follow(0).position() + voice * songVoiceBytes);
      for (int i = 0; i < 24; ++i) set(0x30 + i / 6 * 4 + i % 6 * 16, values.u8());
      set(0xB0, values.u8());
      set(0xB4, values.u8());
    }
    set(0xA4, pitchOf(note) >> 8);
    set(0xA0, pitchOf(note));
    setKey(channel, false);
    setKey(channel, true);
  }

  void setKey(int channel, bool isDown) {
    write(0, 0x28, (isDown ? 0xF0 : 0) | channel / 3 << 2 | channel % 3);
  }

  void write(int port, int address, int value) {
    for (const int byte : {0x52 + port, address, value})
      commands_.write(static_cast<std::uint8_t>(byte));
    wait(registerWrite);
  }

  void wait(Z80Cycles length) {
    now_ += length;
    if (now_ > maxSongLength) {
      song_.fail(fmt::format("plays for more than {} minutes", maxSongLength.count()),
                 codes::overLimit);
    }
    const auto due = static_cast<std::size_t>(now_ * vgmRate / std::chrono::seconds{1});
    while (samples_ < due) {
      const auto count = static_cast<std::uint16_t>(std::min<std::size_t>(due - samples_, 0xFFFF));
      commands_.bytes += '\x61';
      commands_.write(count);
      samples_ += count;
    }
  }

  /// The header of VGM 1.50.
  [[nodiscard]] std::string header() const {
    constexpr std::size_t size = 0x40;
    ByteWriter out{"Vgm "};
    const auto put = [&](std::size_t position, std::size_t value) {
      out.bytes.resize(position);
      out.u32(value);
    };
    put(0x04, size + commands_.bytes.size() + 1 - 0x04); // to the end of the file
    put(0x08, 0x150);
    put(0x18, samples_);
    put(0x2C, fmChipHertz);
    put(0x34, size - 0x34); // to the commands
    out.bytes.resize(size);
    return out.bytes;
  }

  ByteReader song_;
  std::array<std::optional<std::uint8_t>, songChannels> voices_; // what each channel is set to
  ByteWriter commands_;
  Z80Cycles now_{0};
  std::size_t samples_ = 0;
};

} // namespace

Vgm songToVgm(const File& song, Diagnostics& diagnostics) {
  if (isEditorSong(song.bytes))
    return SongDriver{{song.name, convertSong(song, diagnostics)}}.run();
  // The voices always follow the header, so the first offset is always the same.
  if (song.bytes.starts_with(std::string_view{"\0\5", 2})) return SongDriver{song}.run();
  throw InputError{codes::unreadable, song.name,
                   "is not a Breach song, in the editor's form or the cartridge's"};
}

} // namespace adjoin::retro::breach
