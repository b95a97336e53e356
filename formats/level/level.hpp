#pragma once

#include "formats/core/strong_types.hpp"
#include "formats/level/dialect.hpp"

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cmath>
#include <span>
#include <string>

/// The one level model. X is east, Y is up and Z is north, whichever game the file came from.
/// Every index in a loaded level is valid or "none".
namespace adjoin {

struct Sector;
struct Wall;

/// A place on the map: `x` is east and `y` is the world's Z.
using MapPoint = glm::dvec2;

using SectorIndex = Index<Sector>;
using WallIndex = Index<Wall>;                 // within its sector
using VertexIndex = Index<struct VertexTag>;   // within its sector
using TextureIndex = Index<struct TextureTag>; // in the level's table
using FrameIndex = Index<struct FrameTag>;     // within an animated texture
using PaletteIndex = Index<struct PaletteTag>;

/// What Outlaws' object and script files call a sector, wall or object.
enum class Id : std::uint32_t {};

inline constexpr double texelsPerUnit = 8;
inline constexpr double angleUnitsPerTurn = 16384;

struct WallRef {
  SectorIndex sector;
  WallIndex wall;

  explicit operator bool() const { return static_cast<bool>(sector); }
  auto operator<=>(const WallRef&) const = default;
};

/// The texture of one surface, with its frame and offset.
struct TextureMapping {
  TextureIndex texture;
  FrameIndex frame{0};
  glm::dvec2 offset{0}; // world units; texels on a sky

  bool operator==(const TextureMapping&) const = default;
};

enum class WallPart : std::uint8_t { Middle, Top, Bottom, Sign };
inline constexpr std::array wallParts{WallPart::Middle, WallPart::Top, WallPart::Bottom,
                                      WallPart::Sign};

inline constexpr std::array<std::string_view, 4> wallPartNames{"MID", "TOP", "BOT", "Sign"};

/// Seen from inside its sector, a wall runs from `left` to `right`.
struct Wall {
  VertexIndex left;
  VertexIndex right;
  WallRef adjoin;      // the mirror wall; the upper one of a double adjoin
  WallRef lowerAdjoin; // Outlaws
  std::array<WallBits, 3> flags{};
  Id id{};
  std::uint32_t line = 0;
  double light = 0;
  std::array<TextureMapping, wallParts.size()> mappings{};

  TextureMapping& mapping(WallPart part) { return mappings[static_cast<std::size_t>(part)]; }
  [[nodiscard]] const TextureMapping& mapping(WallPart part) const {
    return mappings[static_cast<std::size_t>(part)];
  }
  [[nodiscard]] bool has(WallBits mask) const { return flags[0].has(mask); }
  bool operator==(const Wall&) const = default;
};

/// A floor or a ceiling.
struct Flat {
  double height = 0; // at the hinge, when it slopes
  TextureMapping mapping;
  double slope = 0; // degrees, rising to the right of the hinge
  WallRef hinge;
  TextureMapping overlay;
  float rotation = 0; // degrees
  float overlayRotation = 0;

  bool operator==(const Flat&) const = default;
};

/// What a script can change about a sector, apart from its walls and vertices.
struct Sector {
  double light = 0;
  std::array<SectorBits, 3> flags{};
  Flat floor;
  Flat ceiling;
  double secondAltitude = 0; // with the LEV's sign: water is positive, a platform negative
  glm::dvec3 velocity{0};
  double friction = 1;

  [[nodiscard]] bool has(SectorBits mask) const { return flags[0].has(mask); }
  bool operator==(const Sector&) const = default;
};

/// Where a sector's walls or vertices lie in the level's list.
struct Range {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  template <typename List> [[nodiscard]] auto of(List& list) const {
    return std::span{list.data() + first, count};
  }
};

/// A rectangle on the map.
struct Bounds {
  MapPoint low{HUGE_VAL};
  MapPoint high{-HUGE_VAL};

  void include(MapPoint point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  void include(const Bounds& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }
  [[nodiscard]] static Bounds around(std::span<const MapPoint> points) {
    Bounds bounds;
    for (const MapPoint point : points) bounds.include(point);
    return bounds;
  }
  [[nodiscard]] bool contains(MapPoint p) const {
    return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
  }
  [[nodiscard]] bool overlaps(const Bounds& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
           other.low.y <= high.y;
  }
  [[nodiscard]] MapPoint centre() const {
    return low.x <= high.x ? (low + high) / 2.0 : MapPoint{0};
  }
  [[nodiscard]] double area() const { return (high.x - low.x) * (high.y - low.y); }
};

inline constexpr std::size_t wallsPerGroup = 8;

/// What never changes about a sector.
struct SectorInfo {
  std::string name;
  Id id{};
  std::uint32_t line = 0;
  Range vertices;
  Range walls;
  Range wallGroups;              // none in a sector with few walls
  Bounds bounds;                 // as drawn
  SectorIndex verticalAdjoin;    // Outlaws: the water below or the air above
  PaletteIndex palette;          // 0 even when the level lists no palettes
  bool touchesAnchors = false;   // as drawn, a wall or its mirror has an anchored texture
  bool hasMorphingWalls = false; // as drawn
  float layer = 0;
  float gravity = -60; // Outlaws
};

/// How one of the colours 1 to 15 tints what lies behind Outlaws' glass.
struct Shade {
  enum class Kind : std::uint8_t { Blend, Darken, Add };
  std::uint8_t colour = 0;
  Kind kind = Kind::Blend;
  glm::vec3 rgb{0}; // 0 to 255
  float strength = 0;
};

struct Level {
  const LevelDialect* dialect = nullptr;
  std::string name;
  std::string file;
  std::string music;
  glm::dvec2 parallax{1024}; // sky texels in a full turn
  IndexedVector<PaletteIndex, std::string> palettes;
  std::string colourMap;
  std::vector<Shade> shades;
  IndexedVector<TextureIndex, std::string> textures; // upper case; an unused slot is empty

  IndexedVector<SectorIndex, Sector> sectors;
  IndexedVector<SectorIndex, SectorInfo> info;
  std::vector<MapPoint> vertices;
  std::vector<Wall> walls;
  /// The bounds, as drawn, of each `wallsPerGroup` walls of a sector, so that a query can skip
  /// them.
  std::vector<Bounds> wallGroups;

  [[nodiscard]] std::span<const Wall> wallsOf(SectorIndex sector) const {
    return info[sector].walls.of(walls);
  }
  [[nodiscard]] std::span<const MapPoint> verticesOf(SectorIndex sector) const {
    return info[sector].vertices.of(vertices);
  }
  [[nodiscard]] bool has(WallRef ref) const {
    return info.has(ref.sector) && ref.wall.isBelow(info[ref.sector].walls.count);
  }
};

/// Truncates a number to the games' 16.16 fixed point. Sums of such numbers are exact in a double,
/// so a lift returns to precisely the height that it left, and scripts depend on that.
[[nodiscard]] inline double toFixedPoint(double value) {
  constexpr double one = 65536;
  return static_cast<double>(static_cast<std::int64_t>(static_cast<float>(value) * one)) / one;
}

} // namespace adjoin
