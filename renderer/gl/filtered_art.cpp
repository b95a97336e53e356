#include "renderer/gl/filtered_art.hpp"

namespace adjoin {
namespace {

void uploadPicture(const Image& image, const LightTable& table, Transparency transparency,
                   Layer layer) {
  auto colours = table[transparency == Transparency::Glass ? glassRow : fullLight];
  if (transparency != Transparency::None) colours[0] = {};
  if (layer == Layer::Solid) {
    for (std::size_t index = 0; index < colours.size(); ++index) {
      colours[index].a = glows(table, static_cast<std::uint8_t>(index)) ? 255 : 0;
    }
  }
  std::vector<Rgba> pixels;
  pixels.reserve(image.pixels.size());
  for (const std::uint8_t index : image.pixels) pixels.push_back(colours[index]);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               pixels.data());
  if (layer != Layer::Sky) glGenerateMipmap(GL_TEXTURE_2D);
}

} // namespace

void FilteredArt::bind(const Gallery& gallery, Key key, Layer layer) {
  const auto [art, colours, transparency, repeats] = key;
  const LightTable& table = gallery.tables()[colours];

  activate(Unit::Light);
  const auto [fit, isNewFit] = fits_.try_emplace(colours);
  gl::bindTexture(fit->second, GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
  if (isNewFit) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, lightLevels, 1, 0, GL_RGBA, GL_FLOAT,
                 fitLight(table).data());
  }

  activate(Unit::Picture);
  const auto [picture, isNew] = pictures_.try_emplace({key, layer});
  gl::bindTexture(picture->second, layer == Layer::Sky ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR,
                  GL_LINEAR, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  if (isNew) uploadPicture(*gallery.art()[art].image, table, transparency, layer);
}

} // namespace adjoin
