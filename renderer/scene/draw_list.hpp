#pragma once

#include "renderer/scene/polygon_pool.hpp"
#include "renderer/surfaces/materials.hpp"

#include <functional>

namespace adjoin {

/// A visible, convex piece of one surface.
struct Patch {
  ScreenPolygon polygon;
  CachedImageIndex image;
  LightTableIndex lightTable;
  /// A pixel shows column u / inverseDepth and row v / inverseDepth, from the picture's bottom
  /// left. On a sky, the three are instead the pixel's direction: right, up and horizontally ahead.
  ScreenFunction u;
  ScreenFunction v;
  ScreenFunction inverseDepth;
  Lighting lighting;
  ScreenFunction modelLight; // over inverseDepth: how far a model's lights raise the ambient
  Transparency transparency = Transparency::None;
  bool repeats = true;
  bool ripples = false;
  bool isSky = false;
  Surface surface;
  ObjectIndex object; // instead of a surface
};

struct SkyPatch : Patch {
  double columnAhead = 0;
  double columnsPerRadian = 0;
  double horizonRow = 0; // from the picture's bottom
};

/// The games' sky moves this many rows for each unit of height over depth.
inline constexpr double skyRowsPerSlope = 160;

/// In a cutaway an overlay counts as this much nearer, so that a sign wins over its wall.
inline constexpr double overlayBias = 1.002;

/// One frame, independent of OpenGL. From inside a level, `solid` and `sky` cover every pixel
/// once, so there is nothing to clear and no depth to test.
struct DrawList {
  ScreenSize size;
  double fieldOfView = 90;
  Look look = Look::Original;
  ScreenPoint ahead{0};   // what the camera is aimed at
  double ripplePhase = 0; // in turns
  bool cutaway = false;   // patches overlap, and the nearest wins
  bool cutShort = false;  // there was too much in view to draw it all
  int lamp = 0;           // the lamp's light level at the eye
  PolygonPool polygons;
  std::vector<Patch> solid;
  std::vector<SkyPatch> sky;
  std::vector<Patch> overlays; // signs, see-through walls and objects, from back to front

  /// Drops the first patches of a layer that would cover the screen hundreds of times over.
  void limitOverdraw();

  enum class Objects : bool { Ignored, Included };
  /// The patch that is frontmost at a point, or null where there is only background.
  [[nodiscard]] const Patch* patchAt(ScreenPoint point, Objects objects = Objects::Included) const;
};

/// Is shown a cutaway's list from time to time while it grows. Its solid patches so far will stay,
/// unless it ends up cut short.
using DrawListSink = std::function<void(const DrawList&)>;

} // namespace adjoin
