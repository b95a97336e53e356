#include "retro/lemmings/files/spectrum.hpp"

#include "formats/text/common_rules.hpp"
#include "retro/lemmings/files/user_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace adjoin::retro::lemmings {
namespace {

namespace peg = grammar::peg;

struct blank : peg::sor<grammar::blank, peg::string<'\xC2', '\xA0'>> {}; // no-break space
struct blanks : peg::star<blank> {};

struct line_text : grammar::rest_of_line {};
struct lem_file : peg::list<line_text, grammar::line_break> {};

struct comment : peg::seq<peg::one<';'>, peg::star<peg::any>> {};
struct nothing_more : peg::seq<blanks, peg::opt<comment>, peg::eof> {};
struct number : peg::seq<peg::opt<peg::one<'-'>>, peg::rep_min_max<1, 9, peg::digit>> {};
struct numbers : peg::list_tail<peg::pad<number, blank>, peg::one<','>> {};
struct number_line : peg::seq<numbers, nothing_more> {};
struct words : peg::list<peg::plus<peg::not_at<peg::one<';'>>, grammar::word_character>, blanks> {};
struct file_name : words {};
struct bitmap_line : peg::seq<blanks, file_name> {};
struct invert_mark
    : peg::seq<peg::until<peg::one<';'>>, blanks, TAO_PEGTL_ISTRING("invert"), nothing_more> {};

using Matches = std::vector<std::string_view>;

template <typename Rule> struct Collect : peg::nothing<Rule> {};
template <> struct Collect<line_text> {
  static void apply(const auto& in, Matches& matches) { matches.push_back(in.string_view()); }
};
template <> struct Collect<number> : Collect<line_text> {};
template <> struct Collect<file_name> : Collect<line_text> {};

constexpr std::size_t maxQuotedLength = 40;

/// Reads a `.lem` file's lines in order, skipping lines that hold only a comment.
class Lines {
public:
  Lines(const File& file, Diagnostics& diagnostics) : report{file.name, diagnostics} {
    requireReadableSize(file.name, file.bytes.size(), limits::textBytes);
    grammar::parse<lem_file, Collect>(grammar::textOf(file), lines_);
  }

  [[nodiscard]] Position at() const { return {static_cast<std::uint32_t>(next_), 0}; }

  /// The next line, even if it is blank or a comment.
  std::string_view take(std::string_view what) {
    if (next_ == lines_.size()) {
      report.fail(codes::syntax, at(), fmt::format("the file ends before {}", what));
    }
    return lines_[next_++];
  }

  /// Skips blank and comment lines. Returns whether any line remains.
  bool skipBlanks() {
    const std::size_t first = next_;
    while (next_ < lines_.size() && grammar::parse<nothing_more>(lines_[next_])) ++next_;
    if (next_ == lines_.size()) return false;
    for (std::size_t i = first; i < next_; ++i) {
      if (lines_[i].find(';') != std::string_view::npos) continue;
      report.warn(codes::ignored, static_cast<std::uint32_t>(i + 1),
                  "a blank line is skipped here, but Lem2Tap allows one only at the end");
    }
    return true;
  }

  /// Reads a line of `minimum` to `maximum` numbers.
  std::vector<int> takeNumbers(std::string_view what, std::size_t minimum, std::size_t maximum) {
    skipBlanks();
    const auto line = take(what);
    Matches matches;
    if (!grammar::parse<number_line, Collect>(line, matches)) {
      report.fail(codes::syntax, at(),
                  fmt::format("expected {} as whole numbers with commas between, found '{}'", what,
                              asUtf8(line.substr(0, maxQuotedLength))));
    }
    if (matches.size() < minimum || matches.size() > maximum) {
      report.fail(codes::syntax, at(),
                  fmt::format("expected {} for {}, found {}; a comma parts whole numbers",
                              counted(minimum, "number"), what, matches.size()));
    }
    std::vector<int> values(matches.size());
    for (std::size_t i = 0; i < matches.size(); ++i) {
      std::from_chars(matches[i].data(), matches[i].data() + matches[i].size(), values[i]);
    }
    return values;
  }
  std::vector<int> takeNumbers(std::string_view what, std::size_t count) {
    return takeNumbers(what, count, count);
  }
  int takeNumber(std::string_view what, int minimum, int maximum) {
    return within(takeNumbers(what, 1).front(), what, minimum, maximum);
  }

  [[nodiscard]] int within(int value, std::string_view what, int minimum, int maximum) const {
    return numberWithin(value, minimum, maximum, what, {report.file(), at()});
  }
  [[nodiscard]] Point place(int x, int y) const {
    constexpr int maxDistance = limits::maxWidth;
    return {within(x, "x", -maxDistance, maxDistance), within(y, "y", -maxDistance, maxDistance)};
  }

  FileReport report;

private:
  Matches lines_;
  std::size_t next_ = 0;
};

/// The name is the first 32 columns, semicolons and all.
std::string readName(Lines& lines) {
  std::string line{lines.take("the name")};
  std::ranges::replace(line, '\t', ' ');
  line = asUtf8(line);
  std::size_t columns = 0;
  const auto end = std::ranges::find_if(line, [&](unsigned char byte) {
    return (byte & 0xC0) != 0x80 && ++columns > maxSpectrumNameLength;
  });
  std::string name{line.begin(), end};
  name.erase(name.find_last_not_of(' ') + 1);
  if (!grammar::parse<nothing_more>(std::string_view{end, line.end()})) {
    lines.report.warn(codes::oddName, lines.at(), "the name is cut to {} characters",
                      maxSpectrumNameLength);
  } else if (name.find_first_not_of(spectrumCharacters) != std::string::npos) {
    lines.report.note(codes::oddName, lines.at(),
                      "the Spectrum shows only capitals, digits, spaces and !'()-.? properly");
  }
  return name;
}

void readSettings(Lines& lines, LemFile& lem) {
  const auto identity = lines.takeNumbers("the level's number and rating", 2);
  lem.number = lines.within(identity[0], "the level's number", 0, UINT8_MAX);
  lem.rating = lines.within(identity[1], "the rating", 1, ratingNames.size());
  const auto counts = lines.takeNumbers("the lemmings and how many to save", 2);
  lem.settings.lemmings = lines.within(counts[0], "the number of lemmings", 1, limits::lemmings);
  lem.settings.needed = lines.within(counts[1], "the number to save", 0, limits::lemmings);
  lem.neededAt = lines.at();

  const int rate = lines.takeNumber("the release rate", 0, UINT8_MAX);
  lem.settings.releaseRate = playableRate(rate, lines.report, lines.at());
  lem.settings.seconds =
      lines.takeNumber("the time limit in minutes", 1, maxMinutes) * secondsPerMinute;
  std::ranges::transform(
      lines.takeNumbers("the skills", skillCount), lem.settings.stock.counts.begin(),
      [&](int count) { return lines.within(count, "a skill's stock", 0, limits::stock); });
  lem.settings.title = readName(lines);
}

void readColours(Lines& lines, LemFile& lem) {
  const int raw = lines.takeNumbers("the colours", 1, SIZE_MAX).front();
  lem.colours = {static_cast<std::uint8_t>(lines.within(raw, "the attribute", 0, UINT8_MAX))};
  if (lem.colours.ink() == lem.colours.paper()) {
    lines.report.warn(codes::oddColour, lines.at(),
                      "ink and paper are the same colour, so nothing can be seen");
  }
}

void readHazards(Lines& lines, LemFile& lem) {
  for (std::size_t i = 1; i <= maxHazards; ++i) {
    const auto hazard = lines.takeNumbers(fmt::format("hazard {} of {}", i, maxHazards), 3);
    if (hazard[0] == waterHazard) {
      lem.water.push_back(lines.place(hazard[1], hazard[2]));
      if (Box{lem.water.back(), waterSize}.intersect({{0, 0}, bitmapSize}).size.x == 0) {
        lines.report.warn(codes::ignored, lines.at(),
                          "the water at ({}, {}) is outside the level's {}x{}", hazard[1],
                          hazard[2], bitmapSize.x, bitmapSize.y);
      }
    } else if (hazard[0] != 0) {
      lines.report.warn(codes::ignored, lines.at(),
                        "hazard type {} is ignored; the only one is {}, water", hazard[0],
                        waterHazard);
    }
  }
}

void readBitmapName(Lines& lines, LemFile& lem) {
  lines.skipBlanks();
  const auto line = lines.take("the bitmap's name");
  Matches name;
  grammar::parse<bitmap_line, Collect>(line, name);
  lem.bitmap = baseName(name.at(0));
  lem.bitmapAt = lines.at();
  if (grammar::parse<invert_mark>(line)) lem.terrain = TerrainBit::Zero;
  if (lines.skipBlanks()) {
    lines.take("more");
    lines.report.warn(codes::ignored, lines.at(), "everything after the bitmap's name is ignored");
  }
}

} // namespace

LemFile readLemFile(const File& file, Diagnostics& diagnostics) {
  Lines lines{file, diagnostics};
  LemFile lem{.file = file.name};
  readSettings(lines, lem);
  const auto places = lines.takeNumbers("the trapdoor and the home", 4);
  lem.trapdoor = lines.place(places[0], places[1]);
  lem.home = lines.place(places[2], places[3]);
  lem.placesAt = lines.at();
  readColours(lines, lem);
  readHazards(lines, lem);
  readBitmapName(lines, lem);
  return lem;
}

SpectrumLevel withTerrain(const LemFile& lem, const FileStack& files) {
  const auto failure = [&](Code code, std::string_view cause) {
    return InputError{{Severity::Error, code, lem.file, lem.bitmapAt,
                       fmt::format("the bitmap '{}' {}", asUtf8(lem.bitmap), cause)}};
  };
  const auto bitmap = files.read(lem.bitmap);
  if (!bitmap) throw failure(codes::missingTerrain, "is missing; it belongs beside this file");
  try {
    return {lem, readBitmap(*bitmap, lem.terrain)};
  } catch (const InputError& error) {
    throw failure(codes::badBitmap, error.diagnostic().message);
  }
}

std::string writeLemFile(const LemFile& lem) {
  const Settings& settings = lem.settings;
  std::string text;
  const auto line = [&](std::string_view remark, std::span<const int> values) {
    text += fmt::format("{:<24}; {}\n", fmt::to_string(fmt::join(values, ",")), remark);
  };
  line("number, rating", std::array{lem.number, lem.rating});
  line("lemmings, to save", std::array{settings.lemmings, settings.needed});
  line("release rate", std::array{settings.releaseRate});
  line("minutes", std::array{settings.seconds / secondsPerMinute});
  line(fmt::to_string(fmt::join(skillNames, ", ")), settings.stock.counts);
  text += settings.title + "\n";
  line("trapdoor, home", std::array{lem.trapdoor.x, lem.trapdoor.y, lem.home.x, lem.home.y});
  line("colours", std::array{int{lem.colours.raw}});
  for (const Point corner : lem.water) line("water", std::array{waterHazard, corner.x, corner.y});
  for (std::size_t i = lem.water.size(); i < maxHazards; ++i) text += "0,0,0\n";
  return text + lem.bitmap + (lem.terrain == TerrainBit::Zero ? " ; invert\n" : "\n");
}

int playableRate(int rate, const FileReport& report, Position at) {
  const int played = std::clamp(rate, 1, limits::maxReleaseRate);
  if (played != rate)
    report.warn(codes::ignored, at, "a release rate of {} is played as {}", rate, played);
  return played;
}

// That a `.lem` file holds its positions as the game does is a guess.
Level levelOf(const SpectrumLevel& spectrum) {
  const LemFile& lem = spectrum.lem;
  Level level{.settings = lem.settings,
              .grid = spectrum.terrain,
              .entrances = {lem.trapdoor - footOffset},
              .colours = lem.colours,
              .home = lem.home};
  level.settings.title = lem.name();
  for (const Point corner : lem.water) fillEmpty(level.grid, {corner, waterSize}, Cell::Water);
  const Origin places{lem.file, lem.placesAt};
  level.origins = {{lem.file, lem.neededAt}, places, places, places};
  return level;
}

Point homeOn(Point ground) {
  const Point home = ground - doorstepOffset;
  const bool isMet = squareOf(ground - Point{0, squareProbeHeight}) == exitSquareOf(home);
  return isMet ? home : home + Point{0, 1};
}

} // namespace adjoin::retro::lemmings
