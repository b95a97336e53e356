#include "renderer/export/level_mesh.hpp"

#include "renderer/art/flipbook_loader.hpp"
#include "renderer/export/model_mesh.hpp"
#include "renderer/surfaces/object_motion.hpp"
#include "renderer/surfaces/sector_surfaces.hpp"
#include "world/explain/element.hpp"

#include <algorithm>
#include <set>

namespace adjoin {
namespace {

/// glTF has no added light, so a shade that adds becomes as opaque as it is bright.
RgbaImage::Pixel withStraightAlpha(Rgba colour) {
  const std::uint8_t alpha = std::max({colour.r, colour.g, colour.b, colour.a});
  if (alpha == 0) return {};
  const auto straight = [&](int part) { return static_cast<std::uint8_t>(part * 255 / alpha); };
  return {straight(colour.r), straight(colour.g), straight(colour.b), alpha};
}

RgbaImage inFullLight(const Image& image, const LightTable& table, Transparency transparency) {
  std::array<RgbaImage::Pixel, 256> colours{};
  std::ranges::transform(table[transparency == Transparency::Glass ? glassRow : fullLight],
                         colours.begin(), withStraightAlpha);
  if (transparency != Transparency::None) colours[0] = {};
  RgbaImage picture{image.width, image.height};
  for (int row = image.height - 1; row >= 0; --row) {
    for (int column = 0; column < image.width; ++column)
      picture.pixels.push_back(colours[image.at(column, row)]);
  }
  return picture;
}

/// Out of the polygon's front, and as long as twice its area.
glm::dvec3 areaNormal(std::span<const glm::dvec3> corners) {
  glm::dvec3 sum{0};
  for (std::size_t last = 2; last < corners.size(); ++last)
    sum += glm::cross(corners[last - 1] - corners[0], corners[last] - corners[0]);
  return sum;
}

class LevelMeshBuilder {
public:
  LevelMeshBuilder(const World& world, std::optional<float> layer)
      : world_{world}, assets_{world.levelAssets()}, layer_{layer} {}

  MeshScene build() && {
    const MeshNodeIndex fixed = scene_.addNode({assets_.level.name});
    addScriptedNodes();
    for (const SectorIndex sector : assets_.level.sectors.indices()) {
      if (isWanted(sector)) addSector(sector, scripted_[sector] ? scripted_[sector] : fixed);
    }
    for (const ObjectIndex object : assets_.objects.defs.indices()) addObject(object);
    return std::move(scene_);
  }

private:
  struct PlacedArt {
    MeshNodeIndex node;
    SectorIndex sector;
    glm::dvec3 position{0};
    glm::dmat3 rotation{1};
    SpriteActionIndex action;
    SpriteTime actionTime{};
  };

  [[nodiscard]] bool isWanted(SectorIndex sector) const {
    return sector && (!layer_ || assets_.level.info[sector].layer == *layer_);
  }

  void addScriptedNodes() {
    const auto add = [&](SectorIndex sector) {
      if (!isWanted(sector) || scripted_[sector]) return;
      scripted_[sector] = scene_.addNode({assets_.addresses.describe(Address::of(sector)),
                                          atHeight(world_.geometry.bounds(sector).centre(),
                                                   world_.geometry.sector(sector).floor.height)});
    };
    const InfProgram& program = world_.loadedLevel->program;
    for (const auto& [address, listeners] : program.listeners) add(address.sector);
    for (const ElevatorDef& elevator : program.elevators) {
      for (const SectorIndex sector : drivenSectors(elevator)) {
        add(sector);
        if (isHeight(elevator.drive) && isWanted(sector)) lifts_.insert(sector);
      }
    }
  }

  /// The face of a door or a lift is a wall of the next sector, but belongs with what moves.
  [[nodiscard]] MeshNodeIndex nodeFor(Surface surface, MeshNodeIndex own) const {
    if (!surface.wall || surface.part == WallPart::Middle || lifts_.contains(surface.sector))
      return own;
    const Wall& wall = world_.geometry.wall(surface.wallRef());
    const bool isUnderLower = wall.lowerAdjoin && surface.part == WallPart::Bottom;
    const SectorIndex beyond = (isUnderLower ? wall.lowerAdjoin : wall.adjoin).sector;
    return lifts_.contains(beyond) ? scripted_[beyond] : own;
  }

  void addSector(SectorIndex sector, MeshNodeIndex own) {
    constexpr double overlayGap = 0.05; // so that a depth buffer tells a sign from its wall
    for (const auto& [material, points] : surfacesOf(materials_, sector)) {
      const glm::dvec3 normal = areaNormal(points);
      if (glm::length(normal) < 1e-9) continue;
      const glm::dvec3 lift = glm::normalize(normal) * (material.repeats ? 0 : overlayGap);
      const glm::vec3 light = material.transparency == Transparency::Glass
                                  ? glm::vec3{1}
                                  : lightOn(material.image, sector,
                                            material.lighting.ambient + material.lighting.offset);
      std::vector<MeshCorner> corners;
      for (const glm::dvec3& point : points) {
        const auto& [column, row] = material.axes;
        corners.push_back({point + lift, {column.texelAt(point), row.texelAt(point)}, light});
      }
      const PictureIndex picture =
          assets_.textures.pictureOf(mappingOf(world_.geometry, material.surface));
      scene_.addPolygon(nodeFor(material.surface, own),
                        materialFor(material.image, sector,
                                    {.name = nameOfPicture(picture),
                                     .transparency = material.transparency,
                                     .repeats = material.repeats}),
                        corners);
    }
  }

  void addObject(ObjectIndex object) {
    const ObjectDef& def = world_.defOf(object);
    const Body& body = world_.bodies[object];
    if (!isWanted(body.sector) || std::holds_alternative<std::monostate>(def.objectArt)) return;
    const glm::dvec3 angles = spunAngles(def, body.yaw, materials_.seconds);
    PlacedArt placed{{}, body.sector, body.position, modelRotation(angles), body.action};
    if (body.actionStart) {
      placed.actionTime =
          SpriteTime{materials_.seconds} - world_.tickRate().timeOf(*body.actionStart);
    }
    if (!def.path.empty()) {
      const glm::dmat4 matrix =
          placeOnPath(def, body, materials_.seconds, world_.tickRate()).matrix;
      placed.position = matrix[3];
      placed.rotation = glm::dmat3{matrix};
      if (const SectorIndex reached = sectorAt(world_.geometry, placed.position))
        placed.sector = reached;
    }
    placed.node = scene_.addNode({nameOf(assets_, object), placed.position, angles.y});
    std::visit([&](const auto& art) { addArt(art, placed); }, def.objectArt);
  }

  static void addArt(std::monostate /*art*/, const PlacedArt& /*placed*/) {}

  void addArt(const Marker& marker, const PlacedArt& placed) {
    const Image& label = *textures_.images()[imageOf(marker.label, ImageUse::Marker)].image;
    const glm::vec2 size{glm::dvec2{label.width, label.height} / markerTexelsPerUnit};
    addUpright(marker.label, ImageUse::Marker, placed,
               {.left = -size.x / 2, .top = size.y, .width = size.x, .height = size.y});
  }

  void addArt(const std::shared_ptr<const SpriteArt>& art, const PlacedArt& placed) {
    const SpriteFrame* front =
        frameAt(art->sprite, placed.action, SpriteAspect{}.bearing, placed.actionTime);
    if (front == nullptr) return;
    for (const SpritePart& part : front->parts) {
      const PictureIndex picture = art->pictures[part.cell];
      const bool tinted = art->sprite.cells[part.cell].tinted;
      if (tinted) addUpright(picture, ImageUse::SpriteTint, placed, part);
      addUpright(picture, tinted ? ImageUse::SpriteBody : ImageUse::Wall, placed, part);
    }
  }

  void addArt(const std::shared_ptr<const ModelArt>& art, const PlacedArt& placed) {
    const auto pictureOf = [&](ModelTextureIndex texture) {
      return texture ? art->pictures[texture] : art->colours;
    };
    const auto material = [&](ModelTextureIndex texture, ImageUse use) {
      return materialFor(imageOf(pictureOf(texture), use), placed.sector,
                         {nameOfPicture(pictureOf(texture))});
    };
    const auto light = [&](ModelTextureIndex texture, double level) {
      return lightOn(imageOf(pictureOf(texture), ImageUse::Wall), placed.sector, level);
    };
    addModelMesh(
        scene_, placed.node,
        {art->model, world_.geometry.dialect(), placed.position, placed.rotation,
         world_.geometry.sector(placed.sector).floor.mapping.offset},
        {materials_.lightingIn(world_.geometry.sector(placed.sector)).ambient, material, light});
  }

  /// A picture that faces the way its node does.
  void addUpright(PictureIndex picture, ImageUse use, const PlacedArt& placed,
                  const SpritePart& part) {
    const CachedImageIndex image = imageOf(picture, use);
    const bool isGlass = use == ImageUse::SpriteTint;
    const MeshMaterialIndex material =
        materialFor(image, placed.sector,
                    {.name = nameOfPicture(picture),
                     .transparency = isGlass ? Transparency::Glass : Transparency::ColourZero,
                     .repeats = false,
                     .isTwoSided = true});
    const glm::vec3 light =
        isGlass || use == ImageUse::Marker
            ? glm::vec3{1}
            : lightOn(image, placed.sector,
                      materials_.lightingIn(world_.geometry.sector(placed.sector)).ambient);
    const glm::dmat3 turn = modelRotation({0, scene_.nodes()[placed.node].yaw, 0});
    const auto corner = [&](double right, double up) {
      const glm::dvec3 local{-(part.left + part.width * right), part.top - part.height * (1 - up),
                             0};
      const glm::dvec2 share{part.mirrored ? 1 - right : right, part.upsideDown ? 1 - up : up};
      return MeshCorner{placed.position + turn * local, share * scene_.materials()[material].size,
                        light};
    };
    scene_.addPolygon(placed.node, material,
                      std::array{corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)});
  }

  [[nodiscard]] CachedImageIndex imageOf(PictureIndex picture, ImageUse use) const {
    return materials_.imageFor(picture, use, FrameIndex{0});
  }

  [[nodiscard]] std::string nameOfPicture(PictureIndex picture) const {
    return picture ? assets_.textures.pictures[picture].name : "untextured";
  }

  /// The games take the palette of the eye's sector. With no eye, each sector has its own.
  [[nodiscard]] LightTableIndex tableOf(CachedImageIndex image, SectorIndex sector) const {
    const LightTableIndex own = textures_.images()[image].lightTable;
    return own ? own : textures_.levelLightTable(sector);
  }

  MeshMaterialIndex materialFor(CachedImageIndex image, SectorIndex sector, MeshMaterial wanted) {
    const Image* pixels = textures_.images()[image].image;
    const LightTableIndex table = tableOf(image, sector);
    MeshMaterialIndex& known =
        known_[{pixels, table, wanted.transparency, wanted.repeats, wanted.isTwoSided}];
    if (!known) {
      const RgbaImage picture =
          inFullLight(*pixels, textures_.tables()[table], wanted.transparency);
      known = scene_.addMaterial(std::move(wanted), picture);
    }
    return known;
  }

  /// A vertex colour can only multiply, so it is the factor that this level gives to middle grey.
  glm::vec3 lightOn(CachedImageIndex image, SectorIndex sector, double level) {
    constexpr float grey = 0.5F;
    const auto [fits, isNew] = fits_.try_emplace(tableOf(image, sector));
    if (isNew) fits->second = fitLight(textures_.tables()[fits->first]);
    const double row = level > 0 ? std::min<double>(level, fullLight) : 0;
    const LightFit& fit = fits->second[static_cast<std::size_t>(row)];
    return glm::clamp(fit.gain + fit.bias / grey, 0.0F, 1.0F);
  }

  const World& world_;
  const LevelAssets& assets_;
  std::optional<float> layer_;
  TextureCache textures_{world_.loadedLevel->levelAssets};
  LevelMaterials materials_{assets_, world_.geometry,
                            inSeconds(world_.tickRate().timeOf(world_.now)), textures_,
                            Look::Smooth};
  MeshScene scene_{assets_.level.file};
  IndexedVector<SectorIndex, MeshNodeIndex> scripted_ =
      IndexedVector<SectorIndex, MeshNodeIndex>(assets_.level.sectors.size());
  std::set<SectorIndex> lifts_; // whose floor or ceiling an elevator moves
  std::map<std::tuple<const Image*, LightTableIndex, Transparency, bool, bool>, MeshMaterialIndex>
      known_;
  std::map<LightTableIndex, std::array<LightFit, lightLevels>> fits_;
};

} // namespace

MeshScene meshSceneOf(const World& world, std::optional<float> layer) {
  return LevelMeshBuilder{world, layer}.build();
}

} // namespace adjoin
