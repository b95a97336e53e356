#pragma once

#include "renderer/gl/filtered_art.hpp"
#include "renderer/gl/indexed_art.hpp"
#include "renderer/gl/mesh.hpp"

namespace adjoin {

/// Draws the lists of one gallery with OpenGL 3.3. It needs a current context all its life.
class Rasteriser {
public:
  explicit Rasteriser(const TextureCache& textureCache);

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

  /// `P` is the kind of patch that the pieces are of.
  template <typename P> void addLayer(std::span<const Piece> pieces, Layer layer, Look look);
  void useLayer(const DrawList& list, Layer layer, Look look);

  const TextureCache& textureCache_;
  PatchOptimiser optimiser_;
  Mesh mesh_;
  IndexedArt indexed_;
  FilteredArt filtered_;
  gl::Texture lampFalloff_;
  std::map<ShaderChoice, PatchProgram> programs_;
  std::vector<Batch> batches_;
};

} // namespace adjoin
