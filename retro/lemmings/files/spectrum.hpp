#pragma once

#include "formats/archive/file_stack.hpp"
#include "retro/lemmings/files/level.hpp"

namespace adjoin::retro::lemmings {

inline constexpr std::size_t maxSpectrumNameLength = 32;
inline constexpr std::size_t maxHazards = 10;
inline constexpr int maxMinutes = 99;
/// A guess: the format's manual gives no size.
inline constexpr Point waterSize{16, 8};

inline constexpr Point bitmapSize{512, 128};

/// Which pixel value is terrain. The format's manual does not say, so `One` is a guess.
enum class TerrainBit : bool { Zero, One };

/// Reads a two-colour BMP as earth and empty cells. Throws InputError.
[[nodiscard]] Grid readBitmap(const File& file, TerrainBit terrain);
/// The grid must be of `bitmapSize`. Whatever is solid becomes terrain.
[[nodiscard]] std::string writeBitmap(const Grid& grid);

/// A ZX Spectrum `.lem` file.
struct LemFile {
  int number = 1;
  int rating = 1;    // from 1, in ratingNames
  Settings settings; // the time limit is in whole minutes
  Point trapdoor{0};
  Point home{0};
  Attribute colours;
  std::vector<Point> water;
  std::string bitmap;
  TerrainBit terrain = TerrainBit::One;

  std::string file; // the name used in diagnostics
  Position neededAt, placesAt, bitmapAt;
};

// These throw InputError.
[[nodiscard]] LemFile readLemFile(const File& file, Diagnostics& diagnostics);
/// The bitmap is looked up by its bare name in `files`, and nowhere else.
[[nodiscard]] Grid readTerrainOf(const LemFile& lem, const FileStack& files);

[[nodiscard]] std::string writeLemFile(const LemFile& lem);

/// The meaning of a `.lem` file's positions is a guess, made only here and in `trapdoorOf`.
[[nodiscard]] Level levelOf(const LemFile& lem, Grid terrain);
[[nodiscard]] Point trapdoorOf(Point entrance);

} // namespace adjoin::retro::lemmings
