#include "formats/sound/decoders.hpp"

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <mutex>
#include <span>

namespace adjoin {
namespace {

/// Lets libsndfile read from memory.
struct Cursor {
  std::string_view bytes;
  sf_count_t position = 0;

  static Cursor& of(void* self) { return *static_cast<Cursor*>(self); }
  static sf_count_t length(void* self) { return std::ssize(of(self).bytes); }
  static sf_count_t tell(void* self) { return of(self).position; }

  static sf_count_t seek(sf_count_t offset, int whence, void* self) {
    const sf_count_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : length(self);
    if (offset < -base || offset > std::numeric_limits<sf_count_t>::max() - base) return -1;
    return of(self).position = base + offset;
  }

  static sf_count_t read(void* target, sf_count_t count, void* self) {
    Cursor& cursor = of(self);
    if (cursor.position >= length(self)) return 0;
    const auto copied = static_cast<sf_count_t>(
        cursor.bytes.copy(static_cast<char*>(target), count, cursor.position));
    cursor.position += copied;
    return copied;
  }
};

/// Loud Ogg music overshoots full scale, and libsndfile's own conversion would wrap it round.
std::int16_t toSample(float value) {
  return static_cast<std::int16_t>(std::lrint(std::clamp(value * 32768, -32768.F, 32767.F)));
}

} // namespace

Sound readWithLibsndfile(const File& file) {
  Cursor cursor{file.bytes};
  SF_VIRTUAL_IO io{Cursor::length, Cursor::seek, Cursor::read, nullptr, Cursor::tell};
  SF_INFO info{};
  static std::mutex lastError; // libsndfile keeps the reason for a failed open in a global
  std::unique_lock opening{lastError};
  const std::unique_ptr<SNDFILE, decltype(&sf_close)> in{
      sf_open_virtual(&io, SFM_READ, &info, &cursor), sf_close};
  if (!in) {
    throw InputError{codes::unreadable, file.name,
                     fmt::format("cannot decode: {}", sf_strerror(nullptr))};
  }
  opening.unlock();
  requirePlayable(file, info.samplerate, info.channels);

  Sound sound{.rate = info.samplerate, .channels = info.channels};
  std::array<float, 4096> chunk{};
  while (true) {
    const auto frames = sf_readf_float(in.get(), chunk.data(), std::ssize(chunk) / info.channels);
    if (frames <= 0) return sound;
    const auto values = std::span{chunk}.first(static_cast<std::size_t>(frames * info.channels));
    requireSampleCount(file, sound.samples.size() + values.size());
    std::ranges::transform(values, std::back_inserter(sound.samples), toSample);
  }
}

} // namespace adjoin
