#pragma once

#include "renderer/scene/draw_list.hpp"

#include <algorithm>

namespace adjoin {

/// What one frame is made from, and the draw list that receives it.
struct FrameContext : LevelMaterials {
  Projection view;
  LightTableIndex levelLightTable;
  DrawList& list;

  [[nodiscard]] LightTableIndex lightTableOf(CachedImageIndex image) const {
    const LightTableIndex own = textureCache.images()[image].lightTable;
    return own ? own : levelLightTable;
  }
  /// A cutaway is there to show the layout, so nothing in it is very dark.
  [[nodiscard]] Lighting visibleLighting(Lighting lighting) const {
    constexpr float minCutawayAmbient = 20;
    if (list.cutaway) lighting.ambient = std::max(lighting.ambient, minCutawayAmbient);
    return lighting;
  }
};

/// The part of the screen where the sector beyond a wall shows.
struct Opening {
  ScreenPolygon polygon;
  SectorIndex sector;
  double bottom = 0; // the height that a see-through texture stands on
};

// Each of these adds to the draw list what a polygon shows of a surface, if anything.

/// A floor or ceiling with its overlay, or the sky in its place.
void projectFlat(FrameContext& frame, Surface surface, ScreenPolygon polygon);
/// A solid part of a wall with its sign. `anchor` is the height of the texture's bottom row.
void projectWall(FrameContext& frame, Surface surface, const Segment& segment, double anchor,
                 ScreenPolygon polygon);
/// The middle texture over an opening.
void projectSeeThrough(FrameContext& frame, WallRef ref, const Opening& opening);
/// Divides the part of the screen that looks towards one wall into ceiling, wall parts, openings
/// and floor. Returns the openings and adds the rest, but in a cutaway no floor or ceiling.
[[nodiscard]] std::array<Opening, 2> projectWallColumn(FrameContext& frame, WallRef ref,
                                                       ScreenPolygon polygon);

} // namespace adjoin
