#include "retro/breach/view/sounds.hpp"

#include "formats/sound/decoders.hpp"
#include "retro/breach/files/big_endian.hpp"
#include "retro/breach/files/song_vgm.hpp"

#include <algorithm>
#include <array>
#include <memory>

// This comes last, since it defines `byte` and other common names as macros.
#include <gme/gme.h>

namespace adjoin::retro::breach {
namespace {

struct SampleUse {
  std::string_view sound;
  int number; // counts from 1
};

/// The port's choices. Those for the robot, the alien and transporters are the Amiga game's.
constexpr auto sampleUses = std::to_array<SampleUse>({
    {"strike", 1},
    {"pistol", 3},
    {"laser", 4},
    {"robot", 5},
    {"alien", 6},
    {"quills", 7},
    {"claws", 8},
    {"blast", 9},
    {"smoke", 9},
    {"rocket", 10},
    {"reload", 11},
    {"door", 12},
    {"lift", 13},
    {"death", 14},
    {"splash", 14},
    {"transport", 15},
    {"flash", 17},
});

/// Plays at the rate in the file. The port ignores that, and plays all at about 8,600 Hz.
Sound readPortSample(const File& file, int number) {
  ByteReader in{file};
  if (const int count = bigU16(in); count < number)
    in.fail(fmt::format("has {} of Breach's 18 samples", count));
  Sound sound;
  std::string_view bytes;
  for (int i = 0; i < number; ++i) {
    sound.rate = bigU16(in);
    bytes = in.bytes(bigU32(in));
  }
  requirePlayable(file, sound.rate, 1);
  requireSampleCount(file, bytes.size());
  // Half of full scale is as loud as the synthesised sounds get.
  for (const char value : bytes)
    sound.samples.push_back(static_cast<std::int16_t>(static_cast<std::int8_t>(value) * 128));
  return sound;
}

/// Emulating the chip takes about a twentieth of the song's length at any sample rate, so the song
/// is made in parts, and can start at once.
class SongSynthesiser {
public:
  SongSynthesiser(const File& song, Diagnostics& diagnostics) : vgm_{songToVgm(song, diagnostics)} {
    Music_Emu* opened = nullptr;
    gme_err_t error =
        gme_open_data(vgm_.bytes.data(), static_cast<long>(vgm_.bytes.size()), &opened, vgmRate);
    chip_.reset(opened);
    if (error == nullptr) {
      gme_ignore_silence(opened, 1);
      error = gme_start_track(opened, 0);
    }
    if (error != nullptr) throw InputError{codes::unreadable, song.name, error};
  }

  std::optional<Sound> nextPart() {
    constexpr std::size_t partFrames = vgmRate / 4;
    const std::size_t frames = std::min(partFrames, vgm_.samples - framesMade_);
    framesMade_ += frames;
    Sound part{std::vector<std::int16_t>(2 * frames), vgmRate, 2};
    if (frames == 0 || gme_play(chip_.get(), static_cast<int>(part.samples.size()),
                                part.samples.data()) != nullptr)
      return std::nullopt;
    return part;
  }

private:
  Vgm vgm_;
  std::unique_ptr<Music_Emu, decltype(&gme_delete)> chip_{nullptr, gme_delete};
  std::size_t framesMade_ = 0;
};

} // namespace

std::optional<Sound> portSound(std::string_view name, const FileStack& files,
                               Diagnostics& diagnostics) {
  for (const SampleUse& use : sampleUses) {
    if (use.sound != name) continue;
    return files.load("sounddata", diagnostics,
                      [&](const File& file) { return readPortSample(file, use.number); });
  }
  return std::nullopt;
}

MusicDecoder portMusic(const std::string& name, const FileStack& files) {
  // The editor's `title1` is `t1` in the cartridge.
  const std::string converted{name.front(), '1'};
  const std::string file = files.has(converted) ? converted : name + '1';
  return
      [file, files, song = std::shared_ptr<SongSynthesiser>{}](Diagnostics& diagnostics) mutable {
        const auto open = [&](const File& found) {
          return std::make_shared<SongSynthesiser>(found, diagnostics);
        };
        if (!song) song = files.load(file, diagnostics, open).value_or(nullptr);
        return song ? song->nextPart() : std::nullopt;
      };
}

} // namespace adjoin::retro::breach
