#include "formats/outlaws/msc.hpp"

#include "formats/level/codes.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>
#include <map>

namespace adjoin {
namespace {

enum class CueNumber : std::int64_t {};

struct CueJump {
  CueNumber target{1};
  Position at;
};

struct Cue {
  std::vector<CdTrack> tracks;
  std::optional<CueJump> jump; // without one, the next cue follows
};

/// The colon after a keyword is optional.
bool isMscLine(const WordLine& line, const std::string& keyword) {
  return line.is(keyword) || line.is(keyword + ":");
}

void addTrack(const WordLine& line, const FileReport& report, Cue& cue) {
  constexpr std::int64_t lastTrack = 99;
  // Taking a number with no disc label before it is a guess.
  const bool hasLabel = line.words.size() > 2;
  const auto number = leadingInteger(line.word(hasLabel ? 2 : 1)).value_or(0);
  if (number < 1 || number > lastTrack) {
    report.warn(codes::badMusic, line.at, "expected a disc label and a track from 1 to {}; skipped",
                lastTrack);
  } else if (!cue.jump) {
    const bool isSecond = hasLabel && line.word(1).ends_with('2');
    cue.tracks.push_back(
        {isSecond ? CdTrack::Disc::Second : CdTrack::Disc::First, static_cast<int>(number)});
  }
}

Playlist playlistOf(const std::map<CueNumber, Cue>& cues, CueJump start, const FileReport& report) {
  const auto follow = [&](CueJump jump) {
    const auto cue = cues.find(jump.target);
    if (cue == cues.end() && jump.at.line != 0) {
      report.warn(codes::badMusic, jump.at, "there is no cue {}, so the music stops here",
                  static_cast<std::int64_t>(jump.target));
    }
    return cue;
  };
  Playlist playlist;
  std::map<CueNumber, std::size_t> firstTracks; // of the cues played so far
  for (auto cue = follow(start); cue != cues.end();) {
    const auto [first, isNew] = firstTracks.try_emplace(cue->first, playlist.tracks.size());
    if (!isNew) {
      if (first->second < playlist.tracks.size()) playlist.loopStart = first->second;
      break;
    }
    std::ranges::copy(cue->second.tracks, std::back_inserter(playlist.tracks));
    cue = cue->second.jump ? follow(*cue->second.jump) : std::next(cue);
  }
  return playlist;
}

} // namespace

Playlist readMsc(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  std::map<CueNumber, Cue> cues;
  CueJump start;
  CueNumber current{1};
  for (const WordLine& line : WordLines{file, Comments::Hash}) {
    const CueNumber number{leadingInteger(line.word(1)).value_or(0)};
    if (isMscLine(line, "START_CUE")) {
      start = {number, line.at};
    } else if (isMscLine(line, "CUE")) {
      cues.try_emplace(current = number);
    } else if (isMscLine(line, "CD_TRACK")) {
      addTrack(line, report, cues[current]);
    } else if (isMscLine(line, "GOTO_CUE") && !cues[current].jump) {
      cues[current].jump = {number, line.at};
    }
  }
  return playlistOf(cues, start, report);
}

} // namespace adjoin
