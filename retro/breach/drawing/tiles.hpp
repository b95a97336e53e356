#pragma once

#include "retro/breach/files/art.hpp"
#include "retro/breach/rules/battle.hpp"
#include "retro/common/drawing/canvas.hpp"

namespace adjoin::retro::breach {

inline constexpr int cellSide = 24;

/// The picture, `cellSide` square, of everything on a map. Each comes from the user's art if
/// present, and otherwise from the built-in art.
class TileSet {
public:
  explicit TileSet(const Art& art = {});
  /// Uses whatever art `files` holds, and reports damaged files.
  TileSet(const FileStack& files, Diagnostics& diagnostics)
      : TileSet{loadArt(files, diagnostics)} {}

  /// Opaque. An unknown tile looks as Blank does.
  [[nodiscard]] const Canvas& tile(Tile tile) const { return tiles_[numberOf(tile)]; }
  /// An item or figure, or a question mark for an unknown kind. Only figures use `facing`.
  [[nodiscard]] const Canvas& sprite(Kind kind, Facing facing = Facing::South) const;
  /// A transporter's pad, which the port has no picture for, to draw over its tile.
  [[nodiscard]] const Canvas& pad() const { return pad_; }
  [[nodiscard]] const Canvas& smoke() const { return smoke_; }
  /// The tile's colour on a floor map.
  [[nodiscard]] Colour averageColour(Tile tile) const { return averageColours_[numberOf(tile)]; }

private:
  std::vector<Canvas> tiles_;
  std::vector<Colour> averageColours_;
  std::vector<Canvas> items_;
  std::vector<Canvas> figures_; // eight facings of each kind
  Canvas unknown_;
  Canvas pad_;
  Canvas smoke_;
};

} // namespace adjoin::retro::breach
