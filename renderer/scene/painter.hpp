#pragma once

#include "renderer/scene/draw_list.hpp"

namespace adjoin {

/// What one frame is made from, and where it goes.
struct Frame {
  const LevelAssets& levelAssets;
  const Geometry& geometry;
  double seconds; // of game time
  Projection view;
  TextureCache& textureCache;
  LightTableIndex levelColours;
  DrawList& list;
};

/// The games' rules for placing and lighting textures. Each call adds what `outline` shows of one
/// surface to the draw list, and does nothing when the outline is empty.
namespace paint {

/// A floor or ceiling with its overlay, or the sky in its place.
void flat(Frame& frame, SectorIndex index, Surface::Kind kind, Outline outline);
/// A solid part of a wall with its sign. `anchor` is the height of the texture's bottom row.
void wall(Frame& frame, WallRef ref, WallPart part, double anchor, Outline outline);
/// The middle texture over an opening.
void seeThrough(Frame& frame, WallRef ref, double anchor, Outline outline);

/// A patch with its picture and colours chosen, and nothing else.
[[nodiscard]] Patch patchShowing(const Frame& frame, ArtIndex art);
[[nodiscard]] Lighting lightingIn(const Frame& frame, SectorIndex sector, double offset = 0);

} // namespace paint
} // namespace adjoin
