#include "retro/lemmings/drawing/themes.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

/// In the order of Theme.
constexpr std::array<ThemeArt, themeNames.size()> themes{{
    {RockPattern::Soil,
     DecorationKind::Grass,
     {rgb(0x2E1A16), rgb(0x47291C), rgb(0x5E3822), rgb(0x74482A), rgb(0x8C5C36), rgb(0xA87A4E),
      rgb(0xC8A070)},
     {rgb(0xA4E05A), rgb(0x5CB03C), rgb(0x327A36)},
     rgb(0xFFE9F4),
     rgb(0x101C44),
     rgb(0x4A7496),
     rgb(0x16304A),
     rgb(0xF4F0D0),
     1},
    {RockPattern::Bricks,
     DecorationKind::Grass,
     {rgb(0x35221E), rgb(0x5A3A2C), rgb(0x7E563A), rgb(0x9C7048), rgb(0xB68A58), rgb(0xD2AA70),
      rgb(0xEED098)},
     {rgb(0xC4D468), rgb(0x84A444), rgb(0x52743A)},
     rgb(0xFF8060),
     rgb(0x241440),
     rgb(0xB8604E),
     rgb(0x38203E),
     rgb(0xFFD08A),
     1},
    {RockPattern::Facets,
     DecorationKind::Icicles,
     {rgb(0x16284E), rgb(0x224478), rgb(0x2E5E9A), rgb(0x407CB8), rgb(0x5C9ED2), rgb(0x8AC6EA),
      rgb(0xC4ECFF)},
     {rgb(0xFFFFFF), rgb(0xE2F0FF), rgb(0xAECAEC)},
     rgb(0xC4ECFF),
     rgb(0x060A22),
     rgb(0x1E5460),
     rgb(0x0E2040),
     rgb(0xDCF4FF),
     3},
    {RockPattern::Cobbles,
     DecorationKind::Embers,
     {rgb(0x1A1218), rgb(0x30242E), rgb(0x453642), rgb(0x5A4854), rgb(0x725C66), rgb(0x90767C),
      rgb(0xB89C98)},
     {rgb(0xD8B49C), rgb(0xA88478), rgb(0x7A5C5C)},
     rgb(0xFF8A2A),
     rgb(0x14060E),
     rgb(0x8A2A18),
     rgb(0x260A10),
     rgb(0xFF9450),
     3},
    {RockPattern::Facets,
     DecorationKind::Mushrooms,
     {rgb(0x1E1238), rgb(0x35205C), rgb(0x4A2E7E), rgb(0x62409C), rgb(0x7E58B8), rgb(0xA47CD8),
      rgb(0xD4B4F6)},
     {rgb(0x8CFADC), rgb(0x38C4B0), rgb(0x22808C)},
     rgb(0xFF8AD0),
     rgb(0x06061A),
     rgb(0x26305E),
     rgb(0x100E2C),
     rgb(0x9CE8E0),
     4},
}};

constexpr int textureSide = 96; // rock repeats at this size

/// A cell of a repeating Voronoi pattern, as seen from one point.
struct Stone {
  Point offset{0}; // from the stone's middle
  double gap = 0;  // roughly the distance to the nearest other stone's cell
  int seed = 0;
};

Stone stoneAt(Point p, int spacing) {
  Stone nearest;
  double best = textureSide;
  double second = textureSide;
  for (const Point square : pointsIn({p / spacing - 1, {3, 3}})) {
    const int x = wrapped(square.x, textureSide / spacing);
    const int y = wrapped(square.y, textureSide / spacing);
    const Point middle =
        square * spacing + Point{hashNoise(x, y, 1), hashNoise(x, y, 2)} * spacing / 300;
    const double distance = std::hypot(p.x - middle.x, p.y - middle.y);
    second = std::min(second, std::max(distance, best));
    if (distance >= best) continue;
    best = distance;
    nearest = {p - middle, 0, hashNoise(x, y, 3)};
  }
  nearest.gap = second - best;
  return nearest;
}

int soilShade(Point p) {
  const Stone stone = stoneAt(p, 12);
  const int radius = stone.seed % 4;
  const auto isInside = [&](Point q) {
    return q.x * q.x + 2 * q.y * q.y < radius * radius + radius;
  };
  if (isInside(stone.offset)) return stone.offset.x + 2 * stone.offset.y < 0 ? 5 : 4;
  if (isInside(stone.offset - Point{0, 1})) return 1;
  const int stratum =
      wave(p.y + wave(p.x, textureSide, 4) + wave(p.x, textureSide / 3, 1.5), 16, 90);
  const int grit = hashNoise(p.x / 2, p.y);
  return grit < 12 ? 4 : grit + 2 * stratum > 90 ? 3 : 2;
}

int brickShade(Point p) {
  constexpr Point brick{16, 8};
  const Point shifted{(p.x + p.y / brick.y % 2 * brick.x / 2) % textureSide, p.y};
  const Point within = shifted % brick;
  if (within.x == 0 || within.y == brick.y - 1) return 1;
  const int tone = 3 + hashNoise(shifted.x / brick.x, p.y / brick.y) / 150;
  if (within.y == 0 || within.x == 1) return tone + 1;
  return within.y == brick.y - 2 || hashNoise(p.x, p.y) < 22 ? tone - 1 : tone;
}

int facetShade(Point p) {
  const Stone stone = stoneAt(p, 16);
  const int slope = stone.offset.x + stone.offset.y;
  if (stone.gap < 1) return slope < 0 ? 4 : 1;
  if (hashNoise(p.x, p.y) == 0) return 6;
  return 2 + stone.seed / 140 + (slope + (p.x + p.y) % 2 * 3 < -2 ? 1 : 0);
}

int cobbleShade(Point p) {
  const Stone stone = stoneAt(p, 12);
  const int slope = stone.offset.x + 2 * stone.offset.y;
  if (stone.gap < 1) return 0;
  const int tone = 2 + stone.seed / 150;
  if (stone.gap < 3) return slope < 0 ? tone + 1 : tone - 1;
  return hashNoise(p.x, p.y) < 20 ? tone - 1 : tone;
}

Array2D<int> textureOf(int (*shadeAt)(Point)) {
  Array2D<int> texture{Point{textureSide}};
  for (const Point p : pointsIn({{0, 0}, texture.size()})) texture.set(p, shadeAt(p));
  return texture;
}

/// How high a range of hills is at `x`.
int ridgeAt(int x, int range, int ruggedness) {
  const auto zigzag = [&](int period, int height) {
    const int square = (x - wrapped(x, period)) / period;
    const int along = wrapped(x, period);
    return (hashNoise(square, range, period) * (period - along) +
            hashNoise(square + 1, range, period) * along) *
           height / (256 * period);
  };
  return wave(x + 170 * range, 310, 9) + wave(x + 40 * range, 127, 5) + zigzag(34, 9 * ruggedness) +
         zigzag(9, 2 * ruggedness);
}

} // namespace

const ThemeArt& artOf(Theme theme) { return themes.at(static_cast<std::size_t>(theme)); }

int rockShadeAt(RockPattern pattern, Point cell) {
  static const std::array textures{textureOf(soilShade), textureOf(brickShade),
                                   textureOf(facetShade), textureOf(cobbleShade)};
  return textures.at(static_cast<std::size_t>(pattern)).at(cell % textureSide);
}

void drawBackdrop(const ThemeArt& art, Box window, Point origin, std::int64_t time,
                  Canvas& canvas) {
  const Box shown = window.intersect(canvas.bounds());
  if (shown.size.y == 0) return;
  for (int y = shown.corner.y; y < shown.end().y; ++y) {
    const int part = std::min((y - window.corner.y) * 330 / window.size.y, 255);
    std::ranges::fill(canvas.row(y).subspan(shown.corner.x, shown.size.x),
                      mix(art.zenith, art.horizon, part * part / 255));
  }
  for (int x = shown.corner.x; x < shown.end().x; ++x) {
    const int star = x - origin.x / 16;
    if (hashNoise(star, 0) > 50) continue;
    const int twinkle = 110 + wave(time + hashNoise(star, 2), 130, 70);
    canvas.plot({x, window.corner.y + hashNoise(star, 1) * window.size.y / 440},
                rgb(0xFFFFFF, static_cast<std::uint8_t>(twinkle)));
  }
  const Box orb{window.corner + Point{window.size.x * 3 / 4 + origin.x / 16, 18}, Point{18}};
  for (const int halo : {12, 7, 3}) {
    canvas.ellipse(orb.inset(-halo), {art.orb[0], art.orb[1], art.orb[2], 14});
  }
  canvas.ellipse(orb, mix(art.orb, art.horizon, 70));

  constexpr int ranges = 3;
  for (int range = 0; range < ranges; ++range) {
    const Colour colour = mix(art.horizon, art.hills, 110 + 65 * range);
    const int base = window.end().y - window.size.y * (ranges + 1 - range) / 9;
    for (int x = shown.corner.x; x < shown.end().x; ++x) {
      const int top = base - ridgeAt(x - origin.x * (range + 1) / 6, range, art.ruggedness);
      for (int y = std::max(top, shown.corner.y); y < shown.end().y; ++y) canvas.row(y)[x] = colour;
    }
  }
}

} // namespace adjoin::retro::lemmings
