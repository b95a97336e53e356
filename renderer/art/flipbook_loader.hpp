#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/image/flipbook.hpp"
#include "formats/image/sprite.hpp"
#include "formats/level/dialect.hpp"

namespace adjoin {

/// The extensions that `loadFlipbook` takes.
inline constexpr std::array<std::string_view, 6> flipbookFormats{"PCX", "BM",  "NWX",
                                                                 "WAX", "FME", "ATX"};

/// What a sprite is doing, and where it is seen from.
struct SpriteAspect {
  SpriteActionIndex action{0};
  double bearing = -1; // as for `frameAt`; the front view ends just short of 0
};

struct FlipbookOptions {
  /// A level's, which overrides a PCX's own as in the game.
  std::optional<Palette> palette;
  SpriteAspect aspect;
};

/// An animation that waits for a message, such as a switch or an ATX at a STOP, goes on after a
/// second. Throws InputError when the file, one of its frames or a palette is missing or damaged.
[[nodiscard]] Flipbook loadFlipbook(const FileStack& files, const std::string& name,
                                    const FlipbookOptions& options, Diagnostics& diagnostics);

struct FoundPalette {
  Palette colours;
  std::string guessedFrom; // a palette's or a level's file; empty when the palette is no guess

  /// Warns that `file` is shown in these colours, if they are a guess.
  void report(const std::string& file, Diagnostics& diagnostics) const;
};

/// What `loadFlipbook` falls back on for art with no colours of its own: the palette of a level of
/// that game, or else any of that game's kind. It reads a level, so call it once when loading many
/// files.
[[nodiscard]] std::optional<FoundPalette> findPalette(const FileStack& files, Game game,
                                                      Diagnostics& diagnostics);

/// Why `file` cannot be shown when `findPalette` finds nothing.
[[nodiscard]] InputError missingPalette(std::string file, Game game);

/// A PAL's, or a PCX's own. Nothing for any other file, or a damaged one.
[[nodiscard]] std::optional<Palette> paletteIn(const FileStack& files, const std::string& name,
                                               Diagnostics& diagnostics);

} // namespace adjoin
