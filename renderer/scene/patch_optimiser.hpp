#pragma once

#include "renderer/scene/draw_list.hpp"

namespace adjoin {

/// A software driver takes 50% longer with mipmaps, even where it reads only the first level.
enum class Mipmaps : bool { Unneeded, Needed };

/// A polygon to be filled with one patch's picture and light.
struct PatchPiece {
  const Patch* patch = nullptr;
  const PolygonPool* polygons = nullptr;
  ScreenPolygon polygon;
  Mipmaps mipmaps = Mipmaps::Unneeded;

  [[nodiscard]] std::span<const ScreenPoint> corners() const { return polygons->corners(polygon); }
};

/// Recuts a draw list's layers into the pieces that give the same picture for the least work.
///
/// The portal walk leaves tall slivers, and drivers shade whole blocks of pixels, so pixels along a
/// shared edge are shaded twice. Each result is valid until the next call.
class PatchOptimiser {
public:
  /// Sky pieces may overlap solid patches, so they must be drawn first.
  std::span<const PatchPiece> sky(const DrawList& list);
  /// Of a cutaway, this leaves out the patches before `first`.
  std::span<const PatchPiece> solid(const DrawList& list, std::size_t first = 0);
  std::span<const PatchPiece> overlays(const DrawList& list);

private:
  void begin(const DrawList& list);
  void addWhole(const DrawList& list, std::span<const Patch> patches);
  void addJoined(const DrawList& list);
  /// Merges `other` into `piece`, if they share an edge and together are convex.
  bool join(PatchPiece& piece, std::span<const ScreenPoint> other);
  void splitByMipmaps();
  /// Sorts the pieces from `first` on, so that the smooth look binds fewer textures.
  void sortByPicture(std::size_t first);

  std::vector<PatchPiece> pieces_;
  std::vector<PatchPiece> unsplit_;
  std::vector<ScreenPoint> joined_;
  PolygonPool polygons_;
};

} // namespace adjoin
