#pragma once

#include "renderer/gl/filtered_art.hpp"
#include "renderer/gl/indexed_art.hpp"
#include "renderer/gl/mesh.hpp"

namespace adjoin {

/// Draws the lists of one gallery with OpenGL 3.3. It needs a current context all its life.
class Rasteriser {
public:
  explicit Rasteriser(const Gallery& gallery);

  /// Into the current target, which needs depth for a cutaway. Returns the number of draw calls.
  /// `corner` is where its bottom left goes.
  std::size_t draw(const DrawList& list, Look look, glm::ivec2 corner = {0, 0});

private:
  struct Batch {
    Layer layer;
    FilteredArt::Key key; // in the smooth look
    std::size_t firstIndex;
    std::size_t count;
  };

  /// A patch, or the part of it that is drawn with one key.
  struct Piece {
    const Patch* patch;
    const Outlines* outlines;
    Outline outline;
    FilteredArt::Key key;
  };

  void addFilteredPieces(const Patch& patch, const Outlines& outlines);
  template <typename P>
  void addLayer(const DrawList& list, const std::vector<P>& patches, Layer layer, Look look);
  void useLayer(const DrawList& list, Layer layer, Look look);

  const Gallery& gallery_;
  Mesh mesh_;
  IndexedArt indexed_;
  FilteredArt filtered_;
  gl::Texture lampFalloff_;
  std::map<ShaderChoice, PatchProgram> programs_;
  std::vector<Batch> batches_;
  std::vector<Piece> pieces_;
  Outlines cutOutlines_;
};

} // namespace adjoin
