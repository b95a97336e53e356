#include "formats/core/byte_reader.hpp"
#include "formats/core/limits.hpp"
#include "formats/image/sprite.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace adjoin {
namespace {

using CellBits = Bits<SpriteCell>;
using PartBits = Bits<SpritePart>;

constexpr CellBits storedByColumn{0x1};
constexpr CellBits tinted{0x20};
constexpr PartBits mirrored{0x100};
constexpr PartBits upsideDown{0x200};

constexpr float pixelsPerUnit = 14;
constexpr float maxScale = 1000;

// The records, laid out as in the file.
struct CellRecord {
  std::uint32_t index, dataSize;
  std::int32_t width, height;
  CellBits flags;
};
struct FrameRecord {
  std::uint32_t index;
  std::int32_t x, y;
  std::array<std::uint32_t, 2> unused;
  std::uint32_t partCount;
};
struct PartRecord {
  std::uint32_t cell;
  std::int32_t x, y;
  PartBits flags;
};
struct ChoreographyRecord {
  std::uint32_t index;
  std::array<std::uint32_t, 3> unused;
  std::uint32_t framesPerSecond, alsoUnused, directions, wordsPerDirection;
};

/// Calls `readRecord` for each record of the section whose position comes next in `header`.
void readSection(ByteReader& header, std::string_view tag, const auto& readRecord) {
  const std::uint32_t start = header.u32();
  ByteReader in = header.at(start);
  if (in.bytes(tag.size()) != tag) in.fail(fmt::format("has no {} section at byte {}", tag, start));
  const auto [count, ignoredSize] = in.read<std::array<std::uint32_t, 2>>();
  for (std::uint32_t i = 0; i < count; ++i) readRecord(in);
}

void readLine(ByteReader in, int length, const auto& put) {
  for (int done = 0; done < length;) {
    const int control = in.u8();
    const int end = std::min(done + (control >> 1) + 1, length);
    const bool repeats = (control & 1) != 0;
    const std::uint8_t repeated = repeats ? in.u8() : 0;
    while (done < end) put(done++, repeats ? repeated : in.u8());
  }
}

SpriteCell readCell(ByteReader& in, ImageBudget& images) {
  const auto record = in.read<CellRecord>();
  const std::size_t dataStart = in.position();
  in.bytes(record.dataSize);
  if (record.width == 0 || record.height == 0 || record.dataSize == 0) return {};

  Image image = images.blank(record.width, record.height);
  ByteReader lineStarts = in.at(dataStart);
  const auto nextLine = [&] { return in.at(dataStart + lineStarts.u32()); };
  if (record.flags.has(storedByColumn)) {
    for (int column = 0; column < image.width; ++column) {
      readLine(nextLine(), image.height,
               [&](int row, std::uint8_t colour) { image.at(column, row) = colour; });
    }
  } else {
    for (int row = image.height - 1; row >= 0; --row) {
      readLine(nextLine(), image.width,
               [&](int column, std::uint8_t colour) { image.at(column, row) = colour; });
    }
  }
  return {std::move(image), record.flags.has(tinted)};
}

SpritePart placePart(const PartRecord& part, const FrameRecord& frame, const Image& image,
                     float scale) {
  const auto units = [](int pixels) { return static_cast<float>(pixels) / pixelsPerUnit; };
  const float width = units(image.width) * scale;
  const float left = units(part.x) * scale - static_cast<float>(frame.x);
  // Mirroring reflects the quad about the object. That a vertical flip does not move it is a guess.
  return {.cell = SpriteCellIndex{part.cell},
          .left = part.flags.has(mirrored) ? -left - width : left,
          .top = -units(part.y) - static_cast<float>(frame.y),
          .width = width,
          .height = units(image.height) * scale,
          .mirrored = part.flags.has(mirrored),
          .upsideDown = part.flags.has(upsideDown)};
}

SpriteFrame readFrame(ByteReader& in, const Sprite& sprite, float scale) {
  const auto record = in.read<FrameRecord>();
  SpriteFrame frame;
  for (std::uint32_t i = 0; i < record.partCount; ++i) {
    const auto part = in.read<PartRecord>();
    if (part.cell >= sprite.cells.size()) {
      in.fail(fmt::format("frame {} shows cell {}, but there are {}", sprite.frames.size(),
                          part.cell, sprite.cells.size()));
    }
    const Image& image = sprite.cells[SpriteCellIndex{part.cell}].image;
    if (!image.pixels.empty()) frame.parts.push_back(placePart(part, record, image, scale));
  }
  return frame;
}

/// An NWX's program for one action: for each direction, a row of frame numbers and commands.
struct Choreography {
  double framesPerSecond = 0;
  std::vector<std::vector<std::uint16_t>> rows;
};

Choreography readChoreography(ByteReader& in) {
  const auto record = in.read<ChoreographyRecord>();
  Choreography choreography{.framesPerSecond = static_cast<double>(record.framesPerSecond)};
  // Empty rows take no bytes, so nothing else would bound their number.
  if (record.wordsPerDirection == 0) return choreography;
  for (std::uint32_t direction = 0; direction < record.directions; ++direction) {
    auto& row = choreography.rows.emplace_back();
    while (row.size() < record.wordsPerDirection) row.push_back(in.u16());
  }
  return choreography;
}

constexpr std::uint16_t firstCommand = 0x8000;

enum class Command : std::uint16_t {
  Remove = 0xFFF8,
  Pause = 0xFFF9,
  Jump = 0xFFFA,
  Event = 0xFFFB,
  Switch = 0xFFFC,
  Restart = 0xFFFE,
  Stop = 0xFFFF,
};

struct ProgramCounter {
  std::size_t choreography = 0;
  std::size_t word = 0;
  auto operator<=>(const ProgramCounter&) const = default;
};

class ChoreographyInterpreter {
public:
  ChoreographyInterpreter(std::span<const Choreography> all, const std::string& file,
                          Sprite& sprite)
      : all_{all}, file_{file}, sprite_{sprite}, frameCount_{sprite.frames.size()} {}

  SpriteAction actionOf(std::size_t choreography) {
    SpriteAction action{.framesPerSecond = all_[choreography].framesPerSecond};
    for (std::size_t direction = 0; direction < all_[choreography].rows.size(); ++direction) {
      Played played = play(choreography, direction);
      action.views.push_back(std::move(played.view));
      if (direction != 0) continue;
      action.cues = std::move(played.cues);
      action.loopCue = played.loopCue;
    }
    return action;
  }

private:
  struct Played {
    SpriteView view;
    std::vector<SpriteCue> cues;
    Index<SpriteCue> loopCue;
  };

  /// Runs the commands until they stop, or loop back to a word that has already run.
  Played play(std::size_t first, std::size_t direction) {
    struct Progress {
      std::size_t frames, cues;
    };
    Played played;
    auto& [view, cues, loopCue] = played;
    std::map<ProgramCounter, Progress> before;
    SpriteTime time{};
    bool changesRate = false;
    for (std::optional<ProgramCounter> counter = ProgramCounter{first, 0}; counter;) {
      countStep();
      const auto& [rate, rows] = all_[counter->choreography];
      if (rows.empty()) break;
      const auto& row = rows[direction * rows.size() / all_[first].rows.size()];
      if (counter->word >= row.size()) break;
      const auto [passed, isNew] =
          before.emplace(*counter, Progress{view.frames.size(), cues.size()});
      if (!isNew) {
        if (passed->second.frames == view.frames.size()) break;
        view.loopStart = Index<SpriteFrameIndex>{passed->second.frames};
        if (passed->second.cues < cues.size()) loopCue = Index<SpriteCue>{passed->second.cues};
        break;
      }
      const auto words = std::span{row}.subspan(counter->word);
      if (words[0] < firstCommand) {
        view.frames.push_back(frameOrBlank(row[counter->word++]));
        view.ends.push_back(time += SpriteTime{rate > 0 ? 1 / rate : HUGE_VAL});
        changesRate |= rate != all_[first].framesPerSecond;
        continue;
      }
      const bool hasSwitched = !cues.empty() && cues.back().target;
      if (const auto cue = cueOf(words, time); cue && !hasSwitched) cues.push_back(*cue);
      counter = execute(words, *counter);
    }
    if (!changesRate) view.ends.clear();
    return played;
  }

  /// The event numbers are those that a prop understands.
  [[nodiscard]] std::optional<SpriteCue> cueOf(std::span<const std::uint16_t> words,
                                               SpriteTime time) const {
    using enum SpriteCue::Kind;
    const auto command = static_cast<Command>(words[0]);
    if (command == Command::Remove) return SpriteCue{Remove, time};
    if (words.size() < 3) return std::nullopt;
    if (command == Command::Switch && words[2] < all_.size())
      return SpriteCue{Switch, time, SpriteActionIndex{words[2]}};
    if (command != Command::Event || words[1] == 0) return std::nullopt;
    switch (words[2]) {
    case 3:
    case 5: return SpriteCue{SignalSector, time};
    case 4: return SpriteCue{StopBlocking, time};
    case 0x5E:
    case 0x66: return SpriteCue{Remove, time};
    default: return std::nullopt;
    }
  }

  /// Runs one command and returns where to continue, or nothing to stop. `words` is the command,
  /// its argument count and the rest of the row.
  [[nodiscard]] std::optional<ProgramCounter> execute(std::span<const std::uint16_t> words,
                                                      ProgramCounter at) const {
    const auto command = static_cast<Command>(words[0]);
    // A pause lasts until the object is given another choreography.
    if (command == Command::Stop || command == Command::Pause) return std::nullopt;
    if (command == Command::Restart) return ProgramCounter{at.choreography, 0};
    if (words.size() < 3) return std::nullopt;
    if (command == Command::Jump) return ProgramCounter{at.choreography, words[2]};
    if (command == Command::Switch && words[2] < all_.size()) return ProgramCounter{words[2], 0};
    return ProgramCounter{at.choreography, at.word + 2 + words[1]};
  }

  /// That the game loads a sprite whose rows name frames it lacks is a guess.
  SpriteFrameIndex frameOrBlank(std::uint16_t number) {
    if (number < frameCount_) return SpriteFrameIndex{number};
    if (!blank_) blank_ = sprite_.frames.add({});
    return blank_;
  }

  void countStep() {
    if (++steps_ <= limits::spriteSteps) return;
    throw InputError{codes::overLimit, file_,
                     fmt::format("has more than {} animation steps", limits::spriteSteps)};
  }

  std::span<const Choreography> all_;
  const std::string& file_;
  Sprite& sprite_;
  std::size_t frameCount_;
  SpriteFrameIndex blank_;
  std::size_t steps_ = 0;
};

} // namespace

Sprite readNwx(const File& file) {
  ByteReader header{file, 20};
  if (!file.bytes.starts_with("WAXF")) header.fail("is not an Outlaws NWX sprite");
  const auto scale = header.at(12).read<float>();
  const bool usable = scale > 0 && scale <= maxScale;
  if (!usable) header.fail(fmt::format("has a scale of {} at byte 12", scale));

  Sprite sprite;
  ImageBudget images{file};
  std::vector<Choreography> choreographies;
  readSection(header, "CELT", [&](ByteReader& in) { sprite.cells.add(readCell(in, images)); });
  readSection(header, "FRMT",
              [&](ByteReader& in) { sprite.frames.add(readFrame(in, sprite, scale)); });
  readSection(header, "CHOT",
              [&](ByteReader& in) { choreographies.push_back(readChoreography(in)); });
  // Showing the first frame of a sprite with no choreography is a guess.
  if (choreographies.empty()) choreographies.push_back({.rows = {{0}}});
  ChoreographyInterpreter interpreter{choreographies, file.name, sprite};
  for (std::size_t i = 0; i < choreographies.size(); ++i)
    sprite.actions.add(interpreter.actionOf(i));
  return sprite;
}

} // namespace adjoin
