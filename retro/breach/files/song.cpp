#include "retro/breach/files/song.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/files/big_endian.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace adjoin::retro::breach {
namespace {

constexpr std::size_t maxEditorSongBytes = 65536; // MUSICCONVERT reads no further
constexpr std::size_t editorRowBytes = 32;
constexpr std::size_t editorNoteBytes = 4;
constexpr std::size_t editorVoiceBytes = 140;

struct EditorSong {
  std::vector<std::string_view> patterns;
  std::string_view order;
  std::string_view tempos; // one for each place in `order`
  std::string_view voices;
};

EditorSong readEditorSong(const File& file) {
  ByteReader in{file};
  if (!isEditorSong(file.bytes))
    in.fail("is not a song of Breach's music editor, which starts with STEP, PICK, RATE or INST");
  if (file.bytes.size() > maxEditorSongBytes)
    in.fail(fmt::format("is a song of more than {} bytes", maxEditorSongBytes), codes::overLimit);
  EditorSong song;
  // The editor may leave zeros after the last chunk.
  while (!in.atEnd() && file.bytes[in.position()] != '\0') {
    const std::string_view tag = in.bytes(4);
    const std::string_view body = in.bytes(bigU32(in));
    const auto requireWhole = [&](std::size_t size, std::string_view noun) {
      if (!body.empty() && body.size() % size == 0) return body;
      in.fail(fmt::format("has a {} chunk of {} bytes, and each of its {} takes {}", tag,
                          body.size(), noun, size));
    };
    if (tag == "STEP") song.patterns.push_back(requireWhole(editorRowBytes, "rows"));
    if (tag == "INST") song.voices = requireWhole(editorVoiceBytes, "voices");
    if (tag == "PICK") song.order = body;
    if (tag == "RATE") song.tempos = body;
  }
  if (song.patterns.empty()) in.fail("has no pattern (STEP)");
  if (song.voices.empty()) in.fail("has no voices (INST)");
  return song;
}

/// A voice's values for the FM chip's registers: six for each operator, and two for the channel.
std::string convertVoice(std::string_view voice) {
  constexpr std::size_t firstOperator = 12;
  constexpr std::size_t operatorBytes = 16;
  constexpr int fullLevel = 104;
  constexpr int bothSpeakers = 0xC0;
  std::string registers;
  const auto add = [&](std::initializer_list<int> values) {
    for (const int value : values) registers += static_cast<char>(value);
  };
  const auto byteAt = [&](std::size_t at) { return static_cast<std::uint8_t>(voice[at]); };
  std::size_t at = firstOperator;
  for (int i = 0; i < 4; ++i, at += operatorBytes) {
    // The editor's order is multiple, level, key scaling, attack, decay, sustain level, sustain
    // rate and release. The chip counts both levels down from the loudest.
    add({byteAt(at), fullLevel - byteAt(at + 1), byteAt(at + 2) << 5 | byteAt(at + 3),
         byteAt(at + 4), byteAt(at + 6), (0xFF - byteAt(at + 5)) << 4 | byteAt(at + 7)});
  }
  add({byteAt(at) | byteAt(at + 1) << 3, bothSpeakers}); // the algorithm and its feedback
  registers.resize(songVoiceBytes);
  return registers;
}

/// The place of each voice in the file, by the number that notes use, which counts from 1.
using VoicePlaces = std::array<char, 256>;

/// Each note is the number of empty places before it, its pitch and its voice.
std::string convertPattern(std::string_view rows, std::size_t number, const VoicePlaces& voices,
                           const FileReport& report) {
  std::string notes;
  int gap = 0;
  std::size_t dropped = 0;
  const auto endGap = [&](int count, std::size_t offset) {
    if (count < 0 || count > 0xFF) {
      report.warn(codes::leftOut, {}, "pattern {} loses its timing at row {}: {}", number,
                  offset / editorRowBytes,
                  count < 0 ? "its very last place must be empty"
                            : "a rest can be at most 255 places long, at six to a row");
    }
    notes += static_cast<char>(count);
    gap = 0;
  };
  for (std::size_t at = 0; at < rows.size(); at += editorNoteBytes) {
    if (at % editorRowBytes >= songChannels * editorNoteBytes) {
      dropped += rows[at] == '\0' ? 0 : 1;
    } else if (rows[at] == '\0') {
      ++gap;
    } else {
      endGap(gap, at);
      notes += {rows[at], voices.at(static_cast<std::uint8_t>(rows[at + 1]))};
    }
  }
  if (dropped > 0) {
    report.warn(codes::leftOut, {}, "pattern {} loses {} beyond channel {}", number,
                counted(dropped, "note"), songChannels);
  }
  endGap(gap - 1, rows.size() - 1); // the end mark takes the last place
  return notes + static_cast<char>(patternEnd);
}

std::string convertOrder(const EditorSong& song, const FileReport& report) {
  constexpr char defaultTempo = 6;
  const std::string_view order = song.order.empty() ? std::string_view{"\0\xFF", 2} : song.order;
  std::string list;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const auto pattern = static_cast<std::uint8_t>(order[i]);
    if (pattern >= songEnd) return list + order[i];
    if (pattern >= song.patterns.size()) {
      report.fail(codes::unreadable, {},
                  fmt::format("plays pattern {}, and has only patterns 0 to {}", pattern,
                              song.patterns.size() - 1));
    }
    list += {order[i], i < song.tempos.size() ? song.tempos[i] : defaultTempo};
  }
  return list + '\xFF';
}

} // namespace

bool isEditorSong(std::string_view bytes) {
  return std::ranges::any_of(std::array{"STEP", "PICK", "RATE", "INST"},
                             [&](const char* tag) { return bytes.starts_with(tag); });
}

std::string convertSong(const File& song, Diagnostics& diagnostics) {
  const EditorSong parts = readEditorSong(song);
  constexpr std::size_t songHeaderBytes = 6;
  std::string body;
  VoicePlaces places{};
  for (std::size_t i = 0; i < parts.voices.size() / editorVoiceBytes; ++i) {
    const std::string_view voice = parts.voices.substr(i * editorVoiceBytes);
    places.at(static_cast<std::uint8_t>(voice[1] + 1)) = static_cast<char>(i);
    body += convertVoice(voice);
  }
  const std::string order = convertOrder(parts, {song.name, diagnostics});
  std::set<std::size_t> played;
  for (std::size_t i = 0; i + 1 < order.size(); i += 2)
    played.insert(static_cast<std::uint8_t>(order[i]));
  std::vector<std::size_t> starts;
  for (std::size_t i = 0; i < parts.patterns.size(); ++i) {
    Diagnostics unheard;
    starts.push_back(songHeaderBytes + body.size());
    body += convertPattern(parts.patterns[i], i, places,
                           {song.name, played.contains(i) ? diagnostics : unheard});
  }

  ByteWriter out;
  // An offset counts from its own second byte, and may wrap round to go backwards.
  const auto pointTo = [&](std::size_t target) {
    writeBig16(out, static_cast<std::uint16_t>(target - out.bytes.size() - 1));
  };
  const std::size_t table = songHeaderBytes + body.size();
  for (const std::size_t part : {songHeaderBytes, table, table + 2 * starts.size()}) pointTo(part);
  out.bytes += body;
  std::ranges::for_each(starts, pointTo);
  out.bytes += order;
  out.bytes.resize(out.bytes.size() + out.bytes.size() % 2);
  return out.bytes;
}

} // namespace adjoin::retro::breach
