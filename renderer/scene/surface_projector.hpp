#pragma once

#include "renderer/scene/draw_list.hpp"

#include <algorithm>

namespace adjoin {

/// What one frame is made from, and the draw list that receives it.
struct FrameContext : LevelMaterials {
  Projection view;
  LightTableIndex levelLightTable;
  DrawList& list;
  /// What lets one patch be copied from another: the mapping of the last in `list.sky`, and the
  /// place in `list.solid` of each flat's latest, by a hash of the flat.
  std::optional<TextureMapping> latestSky;
  std::array<std::uint32_t, 256> latestFlats{};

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
void projectFlat(FrameContext& frame, const Surface& surface, ScreenPolygon polygon);
/// A solid part of a wall with its sign. `anchor` is the height of the texture's bottom row.
void projectWall(FrameContext& frame, const PlacedWall& wall, WallPart part, double anchor,
                 ScreenPolygon polygon);
/// The middle texture over an opening.
void projectSeeThrough(FrameContext& frame, const PlacedWall& wall, const Opening& opening);
/// Divides the part of the screen that looks towards one wall into ceiling, wall parts, openings
/// and floor. Returns the openings and adds the rest, but in a cutaway no floor or ceiling.
[[nodiscard]] std::array<Opening, 2> projectWallColumn(FrameContext& frame, const PlacedWall& wall,
                                                       ScreenPolygon polygon);

} // namespace adjoin
