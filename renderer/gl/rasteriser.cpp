#include "renderer/gl/rasteriser.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

glm::vec4 shadingOf(const Patch& patch, glm::dvec2 /*size*/, Look look) {
  if (patch.transparency == Transparency::Glass) return {0, glassRow, 0, glassRow};
  const auto [ambient, offset] = patch.lighting;
  if (ambient >= fullLight) return {ambient, ambient, offset, fullLight}; // never dimmed
  if (look == Look::Smooth) return {ambient, ambient * 0.875F, offset, fullLight};
  const auto level = static_cast<int>(std::floor(std::clamp(ambient, -1000.0F, 1000.0F) + 0.5F));
  return {level, (level >> 1) + (level >> 2) + (level >> 3), std::floor(offset), fullLight};
}

glm::vec4 shadingOf(const SkyPatch& sky, glm::dvec2 size, Look /*look*/) {
  return {glm::dvec2{sky.columnAhead, sky.horizonRow} / size,
          glm::dvec2{sky.columnsPerRadian, skyRowsPerSlope} / size};
}

void enable(GLenum capability, bool on) { (on ? glEnable : glDisable)(capability); }

} // namespace

Rasteriser::Rasteriser(const TextureCache& textureCache, std::shared_ptr<PatchPrograms> programs)
    : textureCache_{textureCache}, programs_{std::move(programs)} {
  const auto falloff = textureCache.lampFalloff();
  gl::bindTexture(lampFalloff_, GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, falloff.size(), 1, 0, GL_RED, GL_UNSIGNED_BYTE,
               falloff.data());
}

template <typename P>
void Rasteriser::addLayer(std::span<const PatchPiece> pieces, ShaderChoice shader) {
  const Look look = shader.look;
  const DrawLayer layer = shader.layer;
  const bool smooth = look == Look::Smooth;
  for (const PatchPiece& piece : pieces) {
    const auto* patch = static_cast<const P*>(piece.patch);
    const auto key = smooth ? FilteredTextures::keyOf(piece) : FilteredTextures::Key{};
    shader.ripples = patch->ripples;
    if (batches_.empty() || batches_.back().shader != shader || batches_.back().key != key) {
      batches_.push_back({shader, key, mesh_.size(), 0});
    }
    const Image& image = *textureCache_.images()[patch->image].image;
    const glm::dvec2 size{image.width, image.height};
    const glm::ivec4 source =
        smooth ? glm::ivec4{size, 0, 0} : indexed_.sourceOf(textureCache_, *patch);
    // Cracks in signs, grates and sprites matter only on a coarse grid. Where glass overlapped, it
    // would tint twice.
    const bool expand = layer != DrawLayer::Overlay ||
                        (patch->object && patch->transparency == Transparency::None) ||
                        (mesh_.isCoarse() && patch->transparency != Transparency::Glass);
    mesh_.add(*patch, piece.corners(), layer == DrawLayer::Sky ? glm::dvec2{1} : 1.0 / size,
              {shadingOf(*patch, size, look), source}, expand);
    batches_.back().count = mesh_.size() - batches_.back().firstIndex;
  }
}

void Rasteriser::useShader(const DrawList& list, ShaderChoice choice) {
  constexpr double depthScale = 1; // depths under 1/2 are all as near as can be
  const bool isOverlay = choice.layer == DrawLayer::Overlay;
  const PatchProgram& shader = programs_->get(choice);
  glUseProgram(shader.program.get());
  glUniform1f(shader.depthScale,
              static_cast<float>(list.cutaway ? depthScale * (isOverlay ? overlayBias : 1) : 0));
  glUniform1f(shader.lamp, static_cast<float>(list.lamp));
  glUniform1f(shader.skyEdge, static_cast<float>(std::cos(glm::radians(list.fieldOfView / 2))));
  glUniform1f(shader.ripplePhase, static_cast<float>(list.ripplePhase));
  enable(GL_BLEND, isOverlay);
  glDepthMask(isOverlay ? GL_FALSE : GL_TRUE);
}

void Rasteriser::buildAndDraw(const std::function<const DrawList&(const DrawListSink&)>& build,
                              glm::ivec2 corner) {
  std::size_t drawn = 0;
  const DrawList& list = build([&](const DrawList& soFar) {
    if (!driver_.isSoftware) return;
    drawFrom(std::exchange(drawn, soFar.solid.size()), soFar, corner, Stage::SolidsOnly);
    glFlush();
  });
  drawFrom(list.cutShort ? 0 : drawn, list, corner, Stage::Last);
}

std::size_t Rasteriser::drawFrom(std::size_t firstSolid, const DrawList& list, glm::ivec2 corner,
                                 Stage stage) {
  const Look look = list.look;
  const bool lamp = list.lamp != 0;
  const bool modelLight = std::ranges::any_of(
      list.overlays, [](const Patch& patch) { return patch.modelLight != ScreenFunction{}; });
  if (look == Look::Original) indexed_.bind(textureCache_);
  batches_.clear();
  mesh_.begin(list.size);
  addLayer<SkyPatch>(optimiser_.sky(list), {look, DrawLayer::Sky});
  addLayer<Patch>(optimiser_.solid(list, firstSolid), {look, DrawLayer::Solid, lamp});
  if (stage == Stage::Last) {
    addLayer<Patch>(
        optimiser_.overlays(list),
        {.look = look, .layer = DrawLayer::Overlay, .lamp = lamp, .modelLight = modelLight});
  }
  mesh_.upload();

  glViewport(corner.x, corner.y, list.size.width, list.size.height);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthFunc(GL_LEQUAL);
  enable(GL_DEPTH_TEST, list.cutaway);
#ifdef GL_DEPTH_CLAMP
  enable(GL_DEPTH_CLAMP, list.cutaway);
#endif
  // A graphics card clears for nothing, and a pixel that it misses then shows no earlier frame.
  if (firstSolid == 0 && (list.cutaway || !driver_.isSoftware)) {
    glDepthMask(GL_TRUE);
    glClearColor(0.11F, 0.13F, 0.17F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  }
  activate(TextureUnit::Lamp);
  glBindTexture(GL_TEXTURE_2D, lampFalloff_.get());

  std::optional<ShaderChoice> shader;
  for (const Batch& batch : batches_) {
    if (std::exchange(shader, batch.shader) != batch.shader) useShader(list, batch.shader);
    if (look == Look::Smooth) filtered_.bind(textureCache_, batch.key, batch.shader.layer);
    PatchMesh::draw(batch.firstIndex, batch.count);
  }
  FilteredTextures::unbind();
  activate(TextureUnit::Picture);
  return batches_.size();
}

} // namespace adjoin
