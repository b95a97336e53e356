#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/core/byte_reader.hpp"
#include "retro/lemmings/files/level.hpp"

namespace adjoin::retro::lemmings {

inline constexpr std::size_t maxSpectrumNameLength = 32;
inline constexpr std::size_t maxHazards = 10;
inline constexpr int maxMinutes = 99;
inline constexpr int secondsPerMinute = 60;
/// The characters that the Spectrum shows properly: those of the game's own names.
inline constexpr std::string_view spectrumCharacters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !'()-.?";
inline constexpr int waterHazard = 4;
inline constexpr Point waterSize{16, 16};
inline constexpr Point bitmapSize{512, 128};

/// From the corner of a lemming's box to its foot, which is the position that the Spectrum keeps.
inline constexpr Point footOffset{lemmingSide / 2, lemmingSide};
/// From the top left of the home's 32x32 picture to the ground under its door.
inline constexpr Point doorstepOffset{16, 32};
/// A lemming turns back when its foot leaves these columns.
inline constexpr int firstColumn = 10;
inline constexpr int lastColumn = 495;

/// The Spectrum marks the exit and blockers on a map of squares. A walker looks at the map in a
/// square's first column, `squareProbeHeight` rows above its foot.
inline constexpr int squareSide = 4;
inline constexpr int squareProbeHeight = 5;
/// The top left of the square that holds a pixel.
[[nodiscard]] inline Point squareOf(Point pixel) { return pixel & -squareSide; }
[[nodiscard]] inline Point exitSquareOf(Point home) { return squareOf(home + Point{16, 26}); }

/// Which pixel value is terrain. The format's manual does not say, so `One` is a guess.
enum class TerrainBit : bool { Zero, One };

/// Reads a two-colour BMP as earth and empty cells. Throws InputError.
[[nodiscard]] Grid readBitmap(const File& file, TerrainBit terrain);
/// The grid must be of `bitmapSize`. Whatever is solid becomes terrain.
[[nodiscard]] std::string writeBitmap(const Grid& grid);

enum class RowOrder : bool { TopFirst, BottomFirst };
/// A bitmap's bare pixels, with the high bit leftmost, as BMPs and tapes hold them.
[[nodiscard]] Grid readPixels(ByteReader in, RowOrder order, TerrainBit terrain);
[[nodiscard]] std::string writePixels(const Grid& grid, RowOrder order);

/// A ZX Spectrum `.lem` file.
struct LemFile {
  int number = 1;
  int rating = 1;    // from 1, in ratingNames
  Settings settings; // the time is in whole minutes, and spaces may centre the title
  Point trapdoor{0};
  Point home{0};
  Attribute colours;
  std::vector<Point> water;
  std::string bitmap;
  TerrainBit terrain = TerrainBit::One;

  std::string file; // the name used in diagnostics
  Position neededAt, placesAt, bitmapAt;

  /// The title without the spaces that centre it.
  [[nodiscard]] std::string name() const {
    const std::string& title = settings.title;
    return title.substr(std::min(title.find_first_not_of(' '), title.size()));
  }
};

/// A level as a `.lem` file with its bitmap, or a tape, holds it.
struct SpectrumLevel {
  LemFile lem;
  Grid terrain;
};

// These throw InputError.
[[nodiscard]] LemFile readLemFile(const File& file, Diagnostics& diagnostics);
/// The bitmap is looked up by its bare name in `files`, and nowhere else.
[[nodiscard]] SpectrumLevel withTerrain(const LemFile& lem, const FileStack& files);

[[nodiscard]] std::string writeLemFile(const LemFile& lem);

/// The rate that the game can play, with a warning if that is another.
[[nodiscard]] int playableRate(int rate, const FileReport& report, Position at);

[[nodiscard]] Level levelOf(const SpectrumLevel& spectrum);
/// The home that a lemming enters when it walks onto `ground`.
[[nodiscard]] Point homeOn(Point ground);

} // namespace adjoin::retro::lemmings
