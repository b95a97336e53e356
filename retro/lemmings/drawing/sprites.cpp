#include "retro/lemmings/drawing/sprites.hpp"

#include <algorithm>

// Positions are in the lemming's box as it faces right, with its feet in row 15.
namespace adjoin::retro::lemmings {
namespace {

constexpr Point margin{8}; // around the box, for tools and parasols

constexpr Colour fur = rgb(0xF4B942);
constexpr Colour furShade = rgb(0xCF8330);
constexpr Colour cream = rgb(0xFFF4DC);
constexpr Colour paw = rgb(0xFFB0A0);
constexpr Colour soot = rgb(0x1C1018);
constexpr Colour wood = rgb(0xB07A48);
constexpr Colour metal = rgb(0xD4E0F0);
constexpr Colour plank = rgb(0xF2D29A);
constexpr Colour dust = rgb(0xD8BC98);
constexpr Colour alarm = rgb(0xFF4A3C);
constexpr Colour flame = rgb(0xFFE066);
constexpr Colour foam = rgb(0xCDEEFF);

using Rows = std::array<std::string_view, 5>;
enum class Face : std::uint8_t { Side, Squint, Front, Blink, Shock };
constexpr std::array<Rows, 5> faces{{{".ff.....", "fpffff..", "ffffkf..", "dfffkccn", ".dfcccc."},
                                     {".ff.....", "fpffff..", "ffffff..", "dffkkccn", ".dfcccc."},
                                     {"ff...ff", "pfffffp", "fkfffkf", "fkcnckf", ".fcccf."},
                                     {"ff...ff", "pfffffp", "fffffff", "kkcnckk", ".fcccf."},
                                     {"ff...ff", "pkfffkp", "fkfnfkf", "fcckccf", ".fckcf."}}};
constexpr std::array<std::string_view, 3> sideTorso{"dfffcc", "dffccc", ".dfcc."};
constexpr std::array<std::string_view, 3> frontTorso{".fcccf.", "dfcccfd", ".dfffd."};
constexpr std::array<std::string_view, 3> hardHat{"..hwh...", ".hhhhh..", "hhhhhhhh"};

constexpr std::array spritePalette{
    PaletteEntry{'f', fur},           PaletteEntry{'d', furShade}, PaletteEntry{'c', cream},
    PaletteEntry{'p', paw},           PaletteEntry{'k', soot},     PaletteEntry{'n', rgb(0xE0506A)},
    PaletteEntry{'h', rgb(0xFF6A3C)}, PaletteEntry{'w', cream}};

struct Pose {
  Point body{0}; // offset from the upright position
  Point head{0}; // offset from the body
  Face face = Face::Side;
  Point backFoot{6, 15};
  Point frontFoot{9, 15};
  std::optional<Point> backHand;
  std::optional<Point> frontHand;
  Point scarfEnd{-2, 1}; // from the knot
  bool hasHat = false;
};

/// Builds one animation frame. Shapes get a dark outline, and overlays are drawn on top without
/// one.
class SpriteBuilder {
public:
  explicit SpriteBuilder(Colour scarf) : scarf_{scarf} {}

  void pose(const Pose& pose) {
    const bool facesUs = pose.face != Face::Side && pose.face != Face::Squint;
    const Point neck = Point{5, 11} + pose.body;
    if (pose.backHand) arm(neck + Point{1, 1}, *pose.backHand);
    block(pose.backFoot, {2, 1}, mix(paw, furShade, 110));
    stamp(facesUs ? frontTorso : sideTorso, neck + Point{0, 1});
    block(pose.frontFoot, {2, 1}, paw);
    line(neck, neck + pose.scarfEnd, mix(scarf_, soot, 50));
    block(neck + Point{facesUs ? 1 : 0, 0}, {facesUs ? 5 : 6, 1}, scarf_);
    const Point crown = neck + pose.head - Point{0, 5};
    stamp(faces.at(static_cast<std::size_t>(pose.face)), crown);
    if (pose.hasHat) stamp(hardHat, crown - Point{0, 1});
    if (pose.frontHand) arm(neck + Point{facesUs ? 5 : 3, 1}, *pose.frontHand);
  }

  void block(Point at, Point size, Colour colour) { outlined_.fill({at + margin, size}, colour); }
  void ellipse(Point at, Point size, Colour colour) {
    outlined_.ellipse({at + margin, size}, colour);
  }
  void line(Point from, Point to, Colour colour) {
    outlined_.line(from + margin, to + margin, colour);
  }
  void overlay(Point at, Colour colour, Point size = Point{1}) {
    overlay_.fill({at + margin, size}, colour);
  }
  /// Particles that were thrown from `from`, `age` frames ago.
  void particles(Point from, int towards, int age, Colour colour) {
    if (age < 0 || age > 5) return;
    for (int i = 0; i < 4; ++i) {
      overlay(from + Point{towards * (age + 1) * (i + 1) / 3, age * (age - 3 - i) / 2 - i}, colour);
    }
  }
  /// Nothing from `row` down is shown.
  void clipBelow(int row) { outlined_.clipTo({{0, 0}, {outlined_.size().x, row + margin.y}}); }
  void tint(Colour colour, int part) {
    for (const Point p : pointsIn(outlined_.bounds())) {
      if (outlined_[p][3] != 0) outlined_[p] = mix(outlined_[p], colour, part);
    }
  }

  [[nodiscard]] Canvas finish() const {
    Canvas frame{outlined_.size()};
    for (const Point here : pointsIn(frame.bounds())) {
      const auto isFilled = [&](Point step) { return outlined_.at(here + step)[3] != 0; };
      if (isFilled({1, 0}) || isFilled({-1, 0}) || isFilled({0, 1})) {
        frame.plot(here, rgb(0x140A14, 190));
      }
    }
    frame.draw(outlined_, {0, 0});
    frame.draw(overlay_, {0, 0});
    return frame;
  }

private:
  void stamp(std::span<const std::string_view> rows, Point at) {
    outlined_.draw(spriteFromText(rows, spritePalette), at + margin);
  }
  void arm(Point shoulder, Point hand) {
    line(shoulder, hand, furShade);
    block(hand, {1, 1}, paw);
  }

  Colour scarf_;
  Canvas outlined_{2 * margin + lemmingSide};
  Canvas overlay_{2 * margin + lemmingSide};
};

void walk(SpriteBuilder& sprite, int frame) {
  const int stride = wave(frame, 8, 2.4);
  const int bounce = frame % 4 == 0 ? -1 : 0;
  sprite.pose({.body = {0, bounce},
               .backFoot = {7 - stride, frame >= 3 && frame <= 5 ? 14 : 15},
               .frontFoot = {7 + stride, frame <= 1 || frame == 7 ? 14 : 15},
               .frontHand = Point{8 - stride, 13 + bounce},
               .scarfEnd = {-3, frame / 2 % 2}});
}

void jump(SpriteBuilder& sprite, int frame) {
  sprite.pose({.body = {0, -1},
               .frontFoot = {10, 13},
               .frontHand = Point{12, 9 - frame},
               .scarfEnd = {-3, 2}});
}

void fall(SpriteBuilder& sprite, int frame) {
  const int flap = wave(frame, 4, 1);
  sprite.pose({.face = Face::Shock,
               .backFoot = {5, 15 - std::max(flap, 0)},
               .frontFoot = {10, 15 + std::min(flap, 0)},
               .backHand = Point{3, 9 + flap},
               .frontHand = Point{13, 9 - flap},
               .scarfEnd = {-2, -3}});
}

void hangFromParasol(SpriteBuilder& sprite, int width, int sway) {
  const Point top{9 + sway, -1};
  sprite.line(top, {11, 10}, wood);
  for (int row = 0; row < 4; ++row) {
    const int reach = std::max(width * std::array{4, 7, 9, 10}.at(row) / 20, 1);
    for (int x = -reach; x <= reach; ++x) {
      sprite.block(top + Point{x, row}, {1, 1}, (x * 5 / (2 * reach) + 4) % 2 == 0 ? alarm : cream);
    }
  }
  sprite.pose({.body = {-1, 0},
               .backFoot = {5 - sway, 15},
               .frontFoot = {8 - sway, 15},
               .frontHand = Point{11, 11},
               .scarfEnd = {-2, sway - 1}});
}

void open(SpriteBuilder& sprite, int frame) {
  hangFromParasol(sprite, std::array{2, 4, 8, 13, 16, 15}.at(frame), 0);
}

void floatDown(SpriteBuilder& sprite, int frame) {
  hangFromParasol(sprite, 14, wave(frame, 8, 1.3));
}

void climb(SpriteBuilder& sprite, int frame) {
  const int rise = std::max(frame - 4, 0);
  const int reach = std::min(frame, 4);
  sprite.pose({.body = {-2, -rise},
               .head = {-1, 0},
               .face = rise > 0 ? Face::Squint : Face::Side,
               .backFoot = {7, 15 - rise},
               .frontFoot = {8, 14 - reach / 2 - rise / 2},
               .backHand = Point{9, 10 - reach},
               .frontHand = Point{9, 12 - 2 * rise},
               .scarfEnd = {-1, 3}});
}

void hoist(SpriteBuilder& sprite, int frame) {
  const Point body{std::min(frame / 2 - 2, 1), -std::min(frame + frame / 2, 7)};
  sprite.pose({.body = body,
               .head = {frame > 1 && frame < 6 ? 1 : 0, 0},
               .face = frame < 5 ? Face::Squint : Face::Side,
               .backFoot = Point{6 - frame % 2, 15} + body,
               .frontFoot = Point{8, 15 - frame % 2} + body,
               .frontHand = Point{11, 8}});
}

void block(SpriteBuilder& sprite, int frame) {
  for (const int x : {1, 13}) {
    sprite.block({x, 10}, {3, 3}, alarm);
    sprite.block({x, 11}, {3, 1}, cream);
  }
  sprite.pose({.head = {wave(frame, 16, 0.8), 0},
               .face = frame == 8 ? Face::Blink : Face::Front,
               .backFoot = {5, 15},
               .frontFoot = {10, frame % 4 == 0 ? 14 : 15},
               .backHand = Point{3, 12},
               .frontHand = Point{13, 12},
               .scarfEnd = {0, 0}});
}

void build(SpriteBuilder& sprite, int frame) {
  constexpr std::array<Point, 8> hands{
      {{5, 11}, {4, 9}, {7, 5}, {11, 6}, {13, 10}, {12, 13}, {11, 14}, {11, 13}}};
  const Point hand = hands.at(frame / 2);
  const int stoop = frame >= 9 && frame < 14 ? 1 : 0;
  sprite.block({2, 10}, {3, 4}, wood);
  sprite.block({2, 9}, {2, 1}, plank);
  sprite.pose({.head = Point{stoop},
               .frontFoot = {9, frame >= 14 ? 14 : 15},
               .frontHand = hand,
               .hasHat = true});
  if (frame >= 12) {
    sprite.block({7, 15}, {6, 1}, plank);
  } else if (frame >= 2) {
    sprite.block(hand - Point{1, 1}, {4, 1}, plank);
  }
}

void shrug(SpriteBuilder& sprite, int frame) {
  const int lift = frame >= 2 && frame <= 5 ? 1 : 0;
  sprite.pose({.head = {0, lift},
               .face = lift != 0 ? Face::Blink : Face::Front,
               .backHand = Point{3, 12 - 2 * lift},
               .frontHand = Point{13, 12 - 2 * lift}});
  constexpr std::array<Point, 6> question{{{7, -1}, {8, -2}, {9, -1}, {9, 0}, {8, 1}, {8, 3}}};
  for (const Point dot : question) sprite.overlay(dot, cream);
}

/// Draws a tool: a handle from `hand` to `tip`, and a head that extends `reach` to each side.
void swing(SpriteBuilder& sprite, Point hand, Point tip, int reach, int thickness) {
  const Point along = tip - hand;
  const Point across = std::abs(along.x) > std::abs(along.y) ? Point{0, 1} : Point{1, 0};
  sprite.line(hand, tip, wood);
  for (int i = -reach; i <= reach; ++i) {
    sprite.block(tip + across * i, Point{thickness}, i < 0 ? metal : mix(metal, soot, 60));
  }
}

void bash(SpriteBuilder& sprite, int frame) {
  constexpr std::array<Point, 16> tips{{{3, 6},
                                        {7, 3},
                                        {12, 6},
                                        {15, 10},
                                        {15, 11},
                                        {14, 12},
                                        {14, 13},
                                        {13, 13},
                                        {13, 12},
                                        {13, 11},
                                        {13, 10},
                                        {13, 8},
                                        {12, 6},
                                        {9, 4},
                                        {6, 4},
                                        {4, 5}}};
  const int phase = frame % 16;
  const bool strikes = phase >= 2 && phase <= 6;
  const int stride = phase >= 10 ? wave(phase, 4, 1) : 2;
  const Point hand{strikes ? 11 : 9, 11};
  swing(sprite, hand, tips.at(phase), 1, 2);
  sprite.pose({.head = {strikes ? 1 : 0, 0},
               .face = strikes ? Face::Squint : Face::Side,
               .backFoot = {7 - stride, 15},
               .frontFoot = {8 + stride, 15},
               .frontHand = hand,
               .hasHat = true});
  sprite.particles({14, 10}, -1, phase - 3, dust);
}

void mine(SpriteBuilder& sprite, int frame) {
  constexpr std::array<Point, 12> tips{{{13, 7},
                                        {15, 14},
                                        {15, 14},
                                        {14, 14},
                                        {14, 13},
                                        {14, 12},
                                        {14, 10},
                                        {13, 7},
                                        {10, 4},
                                        {6, 3},
                                        {3, 5},
                                        {5, 3}}};
  // The rules move a miner in one jump, so the sprite lags behind to look smooth.
  const int lag = frame == 0 ? 0 : std::clamp(8 - frame / 2, 0, 4);
  const Point shift{-lag, -lag / 2};
  const bool strikes = frame >= 1 && frame < 8;
  const Point hand = Point{10, 12} + shift;
  swing(sprite, hand, tips.at(frame / 2) + shift, 2, 1);
  sprite.pose({.body = shift,
               .head = Point{strikes ? 1 : 0},
               .face = strikes ? Face::Squint : Face::Side,
               .backFoot = Point{5, 15} + shift,
               .frontFoot = Point{9, 15} + shift,
               .frontHand = hand,
               .hasHat = true});
  sprite.overlay(Point{11, 6} + shift + Point{strikes ? 1 : 0}, flame);
  sprite.particles({10, 11}, -2, frame - 2, dust);
}

void dig(SpriteBuilder& sprite, int frame) {
  const int side = frame < 8 ? -1 : 1;
  const int scoop = frame % 8 < 4 ? frame % 8 : 7 - frame % 8;
  const Point body{-1, scoop < 2 ? 0 : -1};
  const Point raised{7 + side * 4, 14 - 2 * scoop};
  sprite.pose({.body = body,
               .head = {0, 1},
               .face = scoop < 2 ? Face::Blink : Face::Front,
               .backFoot = {4, 14},
               .frontFoot = {9, 14},
               .backHand = side < 0 ? raised : Point{5, 14},
               .frontHand = side > 0 ? raised : Point{9, 14},
               .hasHat = true});
  sprite.block(raised + Point{std::min(side, 0), -1}, {2, 2}, metal);
  sprite.particles({7 + side * 4, 8}, side, frame % 8 - 2, dust);
}

void ohNo(SpriteBuilder& sprite, int frame) {
  const int shake = frame % 2 * (frame % 4 - 2);
  if (frame >= 11) sprite.ellipse({8 - (frame - 4) / 2, 9}, {frame - 3, 7}, fur);
  sprite.pose({.head = {shake, frame >= 13 ? -1 : 0},
               .face = frame < 4 ? Face::Front : Face::Shock,
               .backHand = Point{4 + shake, frame < 2 ? 11 : 8},
               .frontHand = Point{12 + shake, frame < 2 ? 11 : 8}});
  if (frame >= 8) sprite.tint(frame % 2 == 0 ? alarm : cream, 12 * frame - 40);
}

void goHome(SpriteBuilder& sprite, int frame) {
  const Point body{1, -std::array{0, 2, 4, 5, 5, 4, 3, 2}.at(frame)};
  sprite.pose({.body = body,
               .face = Face::Blink,
               .backFoot = Point{5, 15} + body,
               .frontFoot = Point{10, 15} + body,
               .backHand = Point{3, 8} + body,
               .frontHand = Point{13, 8} + body});
  sprite.tint(rgb(0xFFF6C8), std::max(frame - 2, 0) * 50);
}

void splat(SpriteBuilder& sprite, int frame) {
  if (frame < 3) {
    sprite.clipBelow(16);
    sprite.pose({.body = {0, 2 * frame}, .head = {0, frame}, .face = Face::Blink});
    return;
  }
  const int width = std::min(2 * frame + 4, 14);
  sprite.ellipse({8 - width / 2, 13}, {width, 3}, fur);
  sprite.block({8 - width / 2, 15}, {width, 1}, furShade);
  for (const int x : {5, 9}) sprite.block({x, 14}, {2, 1}, soot);
  for (int star = 0; star < 3; ++star) {
    const int turn = 2 * frame + 4 * star;
    sprite.overlay({8 + wave(turn, 12, 5), 9 + wave(turn + 3, 12, 1.4)}, flame);
  }
}

void drown(SpriteBuilder& sprite, int frame) {
  const Point body{0, frame / 3 - 4};
  const int flap = wave(frame, 4, 2);
  sprite.clipBelow(11);
  sprite.pose({.body = body,
               .face = Face::Shock,
               .backHand = Point{3, 8 + flap} + body,
               .frontHand = Point{13, 8 - flap} + body});
  sprite.particles({4, 7}, -1, frame % 6, foam);
  sprite.particles({12, 7}, 1, (frame + 3) % 6, foam);
}

void burn(SpriteBuilder& sprite, int frame) {
  if (frame < 10) {
    sprite.pose({.body = {0, -(frame % 2)},
                 .face = Face::Shock,
                 .backHand = Point{3, 8},
                 .frontHand = Point{13, 8}});
    sprite.tint(rgb(0x3A2A30), 26 * frame);
  } else {
    sprite.ellipse({5, frame + 1}, {7, 15 - frame}, rgb(0x5A505A));
  }
  for (int x = 4; x < 13; ++x) {
    const int height = hashNoise(x, frame) * (frame < 10 ? 4 : 14 - frame) / 200;
    const int base = 15 - hashNoise(x, frame, 1) * 9 / 256;
    sprite.overlay({x, base - height},
                   frame >= 10  ? dust
                   : x % 2 == 0 ? flame
                                : alarm,
                   {1, height});
  }
}

/// In the order of State.
constexpr std::array<void (*)(SpriteBuilder&, int), stateCount> animations{
    walk, fall, open, floatDown, climb,  hoist, block, build, shrug,
    bash, mine, dig,  ohNo,      goHome, splat, drown, burn,  jump};

Colour scarfOf(const Lemming& lemming) {
  if (lemming.isClimber) return lemming.isFloater ? rgb(0xFFFFFF) : rgb(0x8CF04C);
  return lemming.isFloater ? rgb(0xFF6AD5) : rgb(0x2EB8F0);
}

} // namespace

void LemmingSprites::draw(const Lemming& lemming, Point corner, Canvas& canvas) {
  const int frame = std::max(lemming.frame, 0);
  const auto [found, isNew] =
      frames_.try_emplace({lemming.state, frame, lemming.isClimber, lemming.isFloater});
  if (isNew) {
    SpriteBuilder sprite{scarfOf(lemming)};
    animations.at(static_cast<std::size_t>(lemming.state))(sprite, frame);
    found->second = sprite.finish();
  }
  // A digger's hole is the same whichever way it faces.
  const bool isMirrored = lemming.facing == Facing::Left && lemming.state != State::Dig &&
                          lemming.state != State::Shrug;
  canvas.draw(found->second, corner - margin, isMirrored ? Mirror::Yes : Mirror::No);
}

} // namespace adjoin::retro::lemmings
