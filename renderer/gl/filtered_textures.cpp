#include "renderer/gl/filtered_textures.hpp"

#include "renderer/gl/driver.hpp"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include <bit>

namespace adjoin {
namespace {

void uploadPicture(const Image& image, const LightTable& table, Transparency transparency,
                   DrawLayer layer) {
  auto colours = table[transparency == Transparency::Glass ? glassRow : fullLight];
  if (transparency != Transparency::None) colours[0] = {};
  if (layer == DrawLayer::Solid) {
    for (std::size_t index = 0; index < colours.size(); ++index) {
      colours[index].a = glows(table, static_cast<std::uint8_t>(index)) ? 255 : 0;
    }
  }
  RgbaImage picture{image.width, image.height};
  picture.pixels.reserve(image.pixels.size());
  for (const std::uint8_t index : image.pixels)
    picture.pixels.push_back(std::bit_cast<RgbaImage::Pixel>(colours[index]));
  gl::uploadTexture(picture,
                    layer == DrawLayer::Sky ? gl::TextureLevels::First : gl::TextureLevels::All);
}

/// Interpolates between light levels here, because filtered texture reads are slow in software
/// drivers.
void uploadFit(const LightTable& table, gl::TexelArray& array) {
  const auto fits = fitLight(table);
  const auto at = [&](int level) {
    const LightFit& fit = fits[std::min(level, fullLight)];
    return glm::clamp(glm::vec4{fit.bias, fit.gain}, 0.0F, 1.0F) * 255.0F;
  };
  std::vector<glm::vec<4, std::uint8_t>> steps;
  for (int step = 0; step <= glassRow * smoothLightSteps; ++step) {
    const int level = step / smoothLightSteps;
    const int part = step % smoothLightSteps;
    steps.emplace_back(
        glm::mix(at(level), at(level + 1), static_cast<float>(part) / smoothLightSteps) + 0.5F);
  }
  array.append(std::as_bytes(std::span{steps}));
}

} // namespace

void FilteredTextures::bind(const TextureCache& textureCache, Key key, DrawLayer layer) {
  const auto [mipmaps, image, lightTable, transparency, repeats] = key;
  const LightTable& table = textureCache.tables()[lightTable];

  activate(TextureUnit::Light);
  const auto [fit, isNewFit] = fits_.try_emplace(lightTable, gl::TexelArray::Format::Colour);
  fit->second.bind();
  if (isNewFit) uploadFit(table, fit->second);

  activate(TextureUnit::Picture);
  const auto [picture, isNew] = pictures_.try_emplace({image, lightTable, transparency, layer});
  glBindTexture(GL_TEXTURE_2D, picture->second.get());
  if (isNew) uploadPicture(*textureCache.images()[image].image, table, transparency, layer);

  const auto [sampler, isNewSampler] = samplers_.try_emplace({mipmaps, repeats});
  const GLuint id = sampler->second.get();
  glBindSampler(static_cast<GLuint>(TextureUnit::Picture), id);
  if (!isNewSampler) return;
  glSamplerParameteri(id, GL_TEXTURE_MIN_FILTER,
                      mipmaps == Mipmaps::Needed ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  if (mipmaps == Mipmaps::Needed && anisotropy_ > 1)
    glSamplerParameterf(id, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy_);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glSamplerParameteri(id, axis, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

} // namespace adjoin
