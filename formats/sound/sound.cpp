#include "formats/sound/sound.hpp"

#include "formats/core/limits.hpp"
#include "formats/sound/decoders.hpp"

namespace adjoin {

void requirePlayable(const File& file, std::int64_t rate, int channels) {
  if (rate >= 1 && rate <= limits::soundRate && (channels == 1 || channels == 2)) return;
  throw InputError{codes::overLimit, file.name,
                   fmt::format("has {} channels at {} Hz; one or two are played, at 1 to {} Hz",
                               channels, rate, limits::soundRate)};
}

void requireSampleCount(const File& file, std::size_t samples) {
  if (samples <= limits::soundSamples) return;
  throw InputError{codes::overLimit, file.name,
                   fmt::format("has more than {} samples", limits::soundSamples)};
}

Sound readSound(const File& file, Diagnostics& diagnostics) {
  const bool isVoc = file.bytes.starts_with("Creative Voice File");
  const std::string_view mark = std::string_view{file.bytes}.substr(0, 4);
  if (!isVoc && mark != "RIFF" && mark != "OggS" && mark != "fLaC")
    throw InputError{codes::unreadable, file.name, "has no VOC, WAV, Ogg or FLAC header"};
#ifdef __EMSCRIPTEN__
  const auto decode = mark == "OggS" ? readWithStbVorbis : readWithLibsndfile;
#else
  const auto decode = readWithLibsndfile;
#endif
  Sound sound = isVoc ? readVoc(file, diagnostics) : decode(file);
  if (sound.samples.empty()) throw InputError{codes::unreadable, file.name, "has no samples"};
  return sound;
}

} // namespace adjoin
