#include "retro/breach/view/sounds.hpp"

#include "formats/sound/decoders.hpp"
#include "retro/breach/files/big_endian.hpp"
#include "retro/breach/files/song_vgm.hpp"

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

Sound synthesiseSong(const File& song, Diagnostics& diagnostics) {
  const Vgm vgm = songToVgm(song, diagnostics);
  const auto throwIf = [&](gme_err_t error) {
    if (error != nullptr) throw InputError{codes::unreadable, song.name, error};
  };
  Music_Emu* opened = nullptr;
  throwIf(gme_open_data(vgm.bytes.data(), static_cast<long>(vgm.bytes.size()), &opened, vgmRate));
  const std::unique_ptr<Music_Emu, decltype(&gme_delete)> chip{opened, gme_delete};
  gme_ignore_silence(chip.get(), 1);
  throwIf(gme_start_track(chip.get(), 0));
  Sound sound{std::vector<std::int16_t>(2 * vgm.samples), vgmRate, 2};
  throwIf(gme_play(chip.get(), static_cast<int>(sound.samples.size()), sound.samples.data()));
  return sound;
}

} // namespace

std::optional<Sound> portSound(std::string_view name, const FileStack& files,
                               Diagnostics& diagnostics) {
  for (const SampleUse& use : sampleUses) {
    if (use.sound != name) continue;
    return files.load("sounddata", diagnostics,
                      [&](const File& file) { return readPortSample(file, use.number); });
  }
  if (name != "title" && name != "success" && name != "fail") return std::nullopt;
  // The editor's `title1` is `t1` in the cartridge.
  const std::string converted{name.front(), '1'};
  return files.load(files.has(converted) ? converted : std::string{name} + '1', diagnostics,
                    [&](const File& song) { return synthesiseSong(song, diagnostics); });
}

} // namespace adjoin::retro::breach
