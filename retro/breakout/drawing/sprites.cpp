#include "retro/breakout/drawing/art.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace adjoin::retro::breakout {
namespace {

int toByte(double fraction) { return static_cast<int>(std::clamp(fraction, 0.0, 1.0) * 255); }

Canvas paintBall(int width) {
  Canvas ball{Point{width}};
  const double radius = width / 2.0;
  for (const Point p : pointsIn(ball.bounds())) {
    const Vector place = Vector{p} + 0.5 - radius;
    const double shade = glm::distance(place / radius, Vector{-0.35, -0.4}) / 1.45;
    Colour colour = mix(rgb(0xFFFFFF), rgb(0x5C78B8), toByte(shade * shade));
    colour[3] = static_cast<std::uint8_t>(toByte(radius + 0.6 - glm::length(place)));
    ball[p] = colour;
  }
  return ball;
}

} // namespace

Canvas paintSky(LevelIndex level) {
  constexpr std::array glows{rgb(0x24306C), rgb(0x45235E), rgb(0x124650), rgb(0x50243C),
                             rgb(0x1A3C64)};
  Rng rng{static_cast<std::uint32_t>(level.value())};
  const Colour glow = glows.at(level.slot() % glows.size());
  const Vector centre{rng.between(60, 260), rng.between(130, 230)};

  Canvas sky{fieldPixels};
  for (int y = 0; y < fieldPixels.y; ++y) {
    const auto row = sky.row(y);
    for (int x = 0; x < fieldPixels.x; ++x) {
      row[x] = mix(glow, rgb(0x080A16), toByte(glm::distance(Vector{x, y}, centre) / 250));
    }
  }
  for (int star = 0; star < 110; ++star) {
    const Point place{rng.below(fieldPixels.x), rng.below(fieldPixels.y)};
    sky.plot(place, rgb(0xD8E4FF, static_cast<std::uint8_t>(20 + rng.below(70))));
  }
  // A red glow warns that the floor is open.
  for (int y = 1; y <= 10; ++y) {
    sky.fill({{0, fieldPixels.y - y}, {fieldPixels.x, 1}},
             rgb(0xFF4060, static_cast<std::uint8_t>(70 / y)));
  }
  return sky;
}

const Canvas& ballSprite(double width) {
  static const std::array balls{paintBall(8), paintBall(12), paintBall(16)};
  return balls.at(static_cast<std::size_t>(width) / 8 - 2);
}

const Canvas& skullSprite() {
  // clang-format off
  static constexpr auto rows = std::to_array<std::string_view>({
      "......#########......",
      "....##ooooooooo##....",
      "...#ooooooooooooo#...",
      "..#oooooooooooooo+#..",
      ".#oooooooooooooooo+#.",
      ".#oooooooooooooooo+#.",
      "#ooooooooooooooooo++#",
      "#oo####ooooooo####++#",
      "#oo######ooo######++#",
      "#oo##rr##ooo##rr##++#",
      "#oo##rr##ooo##rr##++#",
      ".#oo####ooooo####++#.",
      ".#oooooooo#oooooo++#.",
      "..#+ooooo###oooo++#..",
      "...##+ooo#o#ooo+##...",
      "....#ooooooooooo#....",
      "....#o#o#o#o#o#o#....",
      "....#############....",
      "....#+#o#o#o#o#+#....",
      ".....#+ooooooo+#.....",
      "......#########......"});
  // clang-format on
  static constexpr std::array<PaletteEntry, 4> palette{
      {{'#', rgb(0x2A0C14)}, {'o', rgb(0xF4ECDC)}, {'+', rgb(0xB8A898)}, {'r', rgb(0xFF3838)}}};
  static const Canvas skull = spriteFromText(rows, palette);
  return skull;
}

const Canvas& heartSprite() {
  static constexpr auto rows = std::to_array<std::string_view>(
      {".##.##.", "#o#####", "#######", "#######", ".#####.", "..###..", "...#..."});
  static constexpr std::array<PaletteEntry, 2> palette{
      {{'#', rgb(0xFF5C78)}, {'o', rgb(0xFFD0D8)}}};
  static const Canvas heart = spriteFromText(rows, palette);
  return heart;
}

void drawPaddle(Canvas& canvas, Box box, bool slowed) {
  constexpr std::array shine{110, 190, 90, 20, 0, -40, -80, -120};
  const Colour caps = slowed ? rgb(0x8890A0) : rgb(0xFFB830);
  const int cap = std::min(4, box.size.x / 2);
  for (int y = 0; y < std::ssize(shine); ++y) {
    const auto lit = [&](Colour colour) {
      return mix(colour, rgb(shine.at(y) > 0 ? 0xFFFFFF : 0x101020), std::abs(shine.at(y)));
    };
    const int inset = y == 0 || y + 1 == std::ssize(shine) ? 1 : 0;
    canvas.fill({box.corner + Point{inset, y}, {box.size.x - 2 * inset, 1}}, lit(caps));
    canvas.fill({box.corner + Point{cap, y}, {box.size.x - 2 * cap, 1}}, lit(rgb(0xA8C0E0)));
  }
  canvas.fill({box.corner + Point{cap + 2, 3}, {box.size.x - 2 * cap - 4, 2}}, rgb(0x2888E0));
}

} // namespace adjoin::retro::breakout
