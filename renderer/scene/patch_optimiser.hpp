#pragma once

#include "renderer/look.hpp"
#include "renderer/scene/draw_list.hpp"

namespace adjoin {

/// A software driver takes half as long again with mipmaps, even where it reads only the first.
enum class Mipmaps : bool { Unneeded, Needed };

/// A polygon to fill as one patch says.
struct Piece {
  const Patch* patch = nullptr;
  const Outlines* outlines = nullptr;
  Outline outline;
  Mipmaps mipmaps = Mipmaps::Unneeded;

  [[nodiscard]] std::span<const ScreenPoint> corners() const { return outlines->corners(outline); }
};

/// Recuts a draw list's layers into the pieces that give the same picture for the least work.
///
/// The portal walk leaves tall slivers, and drivers shade whole blocks of pixels, so those along a
/// shared edge are shaded twice. Each result is good until the next call.
class PatchOptimiser {
public:
  /// These may spill over solid patches, so they must be drawn first.
  std::span<const Piece> sky(const DrawList& list, Look look);
  std::span<const Piece> solid(const DrawList& list, Look look);
  std::span<const Piece> overlays(const DrawList& list, Look look);

private:
  void begin(const DrawList& list);
  void addWhole(const DrawList& list, std::span<const Patch> patches);
  void addJoined(const DrawList& list);
  /// Makes `piece` take in `other`, if they share an edge and together are convex.
  bool join(Piece& piece, std::span<const ScreenPoint> other);
  void splitByMipmaps();
  /// So that the smooth look changes texture as seldom as it can.
  void sortByPicture(std::size_t first);

  std::vector<Piece> pieces_;
  std::vector<Piece> unsplit_;
  std::vector<ScreenPoint> joined_;
  Outlines outlines_;
};

} // namespace adjoin
