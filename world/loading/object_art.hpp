#pragma once

#include "formats/image/sprite.hpp"
#include "formats/model/model.hpp"
#include "formats/model/vue.hpp"
#include "world/loading/textures.hpp"

#include <map>
#include <variant>

namespace adjoin {

/// A sprite whose cells have moved into the level's pictures.
struct SpriteArt {
  Sprite sprite;
  IndexedVector<SpriteCellIndex, PictureIndex> pictures;
  double radius = 0; // of all frames, about the feet
  std::size_t maxParts = 0;
};

struct ModelArt {
  Model model;
  IndexedVector<ModelTextureIndex, PictureIndex> pictures;
  PictureIndex colours;    // one texel for each colour of the palette, for plain faces
  double radius = 0;       // about the origin
  bool isPlatform = false; // it has faces that are textured like a floor
};

/// Stands in for an object whose art is missing.
struct Marker {
  PictureIndex label; // a picture with a name and no image
};

/// An object's art. An object with `std::monostate` is not drawn.
using ObjectArt = std::variant<std::monostate, Marker, std::shared_ptr<const SpriteArt>,
                               std::shared_ptr<const ModelArt>>;

/// Loads and caches objects' art. A damaged file is reported and treated as missing.
class ObjectArtLoader {
public:
  ObjectArtLoader(Game game, const ArtLoader& loader, TextureSet& textures)
      : game_{game}, loader_{loader}, textures_{textures} {}

  /// A sprite or a model, by the file's extension. For a missing file it is what the game shows:
  /// Dark Forces' default of that kind, or nothing. Without the game's own art it is a marker.
  ObjectArt objectArtOf(const std::string& file);
  /// Empty when the file is missing.
  std::vector<glm::dmat4> pathOf(const std::string& file, const std::string& id);
  [[nodiscard]] const ArtLoader& loader() const { return loader_; }

private:
  ObjectArt load(const std::string& file);
  ObjectArt loadArt(const std::string& file, Sprite sprite);
  ObjectArt loadArt(const std::string& file, Model model);

  Game game_;
  const ArtLoader& loader_;
  TextureSet& textures_;
  std::map<std::string, ObjectArt> objectArt_;
  std::map<std::string, PictureIndex> modelTextures_;
  std::map<std::string, Vue> paths_;
};

} // namespace adjoin
