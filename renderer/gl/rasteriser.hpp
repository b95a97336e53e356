#pragma once

#include "renderer/gl/driver.hpp"
#include "renderer/gl/filtered_textures.hpp"
#include "renderer/gl/indexed_textures.hpp"
#include "renderer/gl/patch_mesh.hpp"

#include <memory>

namespace adjoin {

/// Draws the draw lists of one `TextureCache` with OpenGL 3.3. Needs a current context for its
/// whole life.
class Rasteriser {
public:
  explicit Rasteriser(const TextureCache& textureCache,
                      std::shared_ptr<PatchPrograms> programs = std::make_shared<PatchPrograms>());

  /// Draws into the current target, which needs depth for a cutaway. Returns the number of draw
  /// calls. `corner` is the picture's bottom left. Throws TooMuchArt.
  std::size_t draw(const DrawList& list, glm::ivec2 corner = {0, 0}) {
    return drawFrom(0, list, corner, Stage::Last);
  }
  /// Draws the list that `build` returns. A software driver is given a cutaway in parts, and fills
  /// each on its own threads while the next is built.
  void buildAndDraw(const std::function<const DrawList&(const DrawListSink&)>& build,
                    glm::ivec2 corner = {0, 0});

private:
  struct Batch {
    ShaderChoice shader;
    FilteredTextures::Key key; // in the smooth look
    std::size_t firstIndex;
    std::size_t count;
  };

  enum class Stage : bool { SolidsOnly, Last };

  /// The solid patches before `firstSolid` have been drawn already.
  std::size_t drawFrom(std::size_t firstSolid, const DrawList& list, glm::ivec2 corner,
                       Stage stage);
  /// `P` is the kind of patch that the pieces are of.
  template <typename P> void addLayer(std::span<const PatchPiece> pieces, ShaderChoice shader);
  void useShader(const DrawList& list, ShaderChoice choice);

  const TextureCache& textureCache_;
  std::shared_ptr<PatchPrograms> programs_;
  gl::Driver driver_;
  PatchOptimiser optimiser_;
  PatchMesh mesh_{driver_.subPixelBits};
  IndexedTextures indexed_;
  FilteredTextures filtered_{driver_.anisotropy};
  gl::Texture lampFalloff_;
  std::vector<Batch> batches_;
};

} // namespace adjoin
