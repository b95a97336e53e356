#include "formats/outlaws/msc.hpp"

#include "formats/text/word_lines.hpp"

namespace adjoin {

std::optional<CdTrack> readCdTrack(const File& file) {
  constexpr std::int64_t lastTrack = 99;
  for (const WordLine& line : WordLines{file, Comments::Hash}) {
    if (!line.is("CD_TRACK") && !line.is("CD_TRACK:")) continue;
    // One other reader skips a word before the number. Taking a lone number too is a guess.
    const auto track = leadingInteger(line.word(line.words.size() > 2 ? 2 : 1)).value_or(0);
    if (track >= 1 && track <= lastTrack) return static_cast<CdTrack>(track);
  }
  return std::nullopt;
}

} // namespace adjoin
