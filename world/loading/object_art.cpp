#include "world/loading/object_art.hpp"

#include "formats/core/text.hpp"
#include "formats/model/model.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <numeric>

namespace adjoin {

ObjectArt ObjectArtLoader::objectArtOf(const std::string& file) {
  const auto [known, isNew] = objectArt_.try_emplace(file);
  if (isNew) known->second = load(file);
  return known->second;
}

ObjectArt ObjectArtLoader::load(const std::string& file) {
  if (extensionOf(file) == "3DO") {
    const auto read = [&](const File& text) { return read3do(text, loader_.diagnostics); };
    if (auto model = loader_.load(file, read)) return loadArt(file, std::move(*model));
  } else if (!file.empty()) {
    if (auto sprite = loader_.load(file, readSprite)) return loadArt(file, std::move(*sprite));
  }
  if (!hasGameArt(loader_.files, game_))
    return Marker{textures_.pictures.add({std::string{stemOf(file)}})};
  const std::string fallback = "DEFAULT." + extensionOf(file);
  const bool hasDefault =
      game_ == Game::DarkForces && file != fallback && loader_.files.has(fallback);
  return hasDefault ? objectArtOf(fallback) : ObjectArt{};
}

ObjectArt ObjectArtLoader::loadArt(const std::string& file, Sprite sprite) {
  SpriteArt art{std::move(sprite)};
  for (SpriteCell& cell : art.sprite.cells)
    art.pictures.add(textures_.pictures.add({file, std::move(cell.image)}));
  for (const SpriteFrame& frame : art.sprite.frames) {
    art.maxParts = std::max(art.maxParts, frame.parts.size());
    for (const SpritePart& part : frame.parts) {
      art.radius = std::max<double>({art.radius, -part.left, part.left + part.width});
    }
  }
  return std::make_shared<const SpriteArt>(std::move(art));
}

ObjectArt ObjectArtLoader::loadArt(const std::string& file, Model model) {
  Image colours{256, 1};
  std::iota(colours.pixels.begin(), colours.pixels.end(), std::uint8_t{0});
  ModelArt art{.model = std::move(model),
               .colours = textures_.pictures.add({file, std::move(colours)})};
  for (const std::string& name : art.model.textures) {
    const auto [known, isNew] = modelTextures_.try_emplace(name);
    if (isNew) known->second = loadPicture(name, game_, loader_, textures_);
    art.pictures.add(known->second);
  }
  for (const glm::vec3& vertex : art.model.vertices)
    art.radius = std::max<double>(art.radius, glm::length(vertex));
  art.isPlatform =
      std::ranges::count(art.model.faces, ModelShading::Plane, &ModelFace::shading) != 0;
  return std::make_shared<const ModelArt>(std::move(art));
}

std::vector<glm::dmat4> ObjectArtLoader::pathOf(const std::string& file, const std::string& id) {
  const auto [known, isNew] = paths_.try_emplace(file);
  const auto read = [&](const File& text) { return readVue(text, loader_.diagnostics); };
  if (isNew) known->second = loader_.load(file, read).value_or(Vue{});
  // Charge the whole file, because `path` searches every frame and returns a copy for each object.
  const Vue& vue = known->second;
  const std::size_t bytes = (vue.frames.size() + vue.camera.size()) * sizeof(glm::dmat4);
  return loader_.reserveMemory(file, bytes) ? vue.path(id) : std::vector<glm::dmat4>{};
}

} // namespace adjoin
