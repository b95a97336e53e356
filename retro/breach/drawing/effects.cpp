#include "retro/breach/drawing/field.hpp"
#include "retro/common/drawing/text.hpp"

#include <glm/common.hpp>

#include <numbers>

namespace adjoin::retro::breach {
namespace {

Box around(Point centre, double radius) {
  const auto size = static_cast<int>(radius);
  return {centre - size, Point{2 * size}};
}

/// Draws one event at `progress`, which runs from 0 to 1.
struct Effect {
  Canvas& canvas;
  Point from;
  Point to;
  double progress;

  [[nodiscard]] Point along(double part) const {
    return Point{glm::mix(glm::dvec2{from}, glm::dvec2{to}, part)};
  }
  [[nodiscard]] Colour fading(std::uint32_t colour) const {
    return rgb(colour, static_cast<std::uint8_t>(255 * (1 - progress * progress)));
  }

  void laser(std::uint32_t colour) const {
    for (const Point side : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
      canvas.line(from + side, to + side, fading(colour));
    }
    canvas.line(from, to, fading(0xFFFFFF));
    canvas.ellipse(around(to, 3 + 4 * progress), fading(colour));
  }

  void claws() const {
    for (const int gap : {-5, 0, 5}) {
      for (const int thickness : {0, 1}) {
        const Point middle = to + Point{gap + thickness, 0};
        canvas.line(middle + Point{4, -8}, middle + Point{-4, 8}, fading(0xFFE0D0));
      }
    }
  }

  void burst(std::uint32_t rim, std::uint32_t core, double size) const {
    const double radius = size * std::min(0.3 + 2.5 * progress, 1.0);
    for (int lobe = 0; lobe < 8; ++lobe) {
      const double angle = lobe * std::numbers::pi / 4;
      const Point offset{glm::dvec2{std::cos(angle), std::sin(angle)} * (radius * 0.65)};
      canvas.ellipse(around(to + offset, radius * 0.42), fading(rim));
    }
    canvas.ellipse(around(to, radius * 0.7 * (1 - progress)), fading(core));
  }

  void teleportBeam(Point foot) const {
    const int half = 1 + static_cast<int>(10 * std::sin(progress * std::numbers::pi));
    canvas.fill({foot - Point{half, 36}, {2 * half, 47}}, rgb(0x90E0FF, 120));
    canvas.fill({foot - Point{half / 2, 36}, {half, 47}}, rgb(0xFFFFFF, 150));
  }

  void missile(const Canvas& picture, double height) const {
    const Point rise{0, height * std::sin(progress * std::numbers::pi)};
    canvas.draw(picture, along(progress) - rise - cellSide / 2);
  }

  void rocket() const {
    canvas.line(from, along(progress), rgb(0xFFC060));
    canvas.ellipse(around(along(progress), 4), rgb(0xFFF4D0));
  }

  void label(const std::string& text, Colour colour) const {
    drawText(canvas, text, to - Point{0, 12 + 24 * progress}, {colour, Align::Centre, 1, true});
  }
};

void draw(const Effect& effect, const BattleEvent& event, const TileSet& tiles) {
  constexpr double threeCells = 1.5 * cellSide;
  constexpr std::uint32_t ourLaser = 0x50C8FF;
  constexpr std::uint32_t theirLaser = 0xFF5040; // an enemy shoots with no item
  switch (event.type) {
  case EventType::Shoot:
    effect.laser(itemRule(event.item).usage == Usage::Gun ? ourLaser : theirLaser);
    break;
  case EventType::Strike: effect.claws(); break;
  case EventType::Throw: effect.missile(tiles.sprite(event.item), cellSide); break;
  case EventType::Use: effect.missile(tiles.sprite(event.item), cellSide / 2.0); break;
  case EventType::Launch: effect.rocket(); break;
  case EventType::Blast: effect.burst(0xF87020, 0xFFF0A0, threeCells); break;
  case EventType::Flash: effect.burst(0xA060F0, 0xE0FFFF, threeCells); break;
  case EventType::SmokeBurst: effect.burst(0xB0B4BC, 0xE8EAF0, threeCells); break;
  case EventType::Die: effect.burst(0xC03028, 0xFFD0A0, cellSide / 2.0); break;
  case EventType::Drown: effect.burst(0x80C8E0, 0xFFFFFF, cellSide / 2.0); break;
  case EventType::Enter:
  case EventType::Leave: effect.teleportBeam(effect.to); break;
  case EventType::Transport:
    effect.teleportBeam(effect.progress < 0.5 ? effect.from : effect.to);
    break;
  case EventType::Hurt: effect.label("-" + std::to_string(event.amount), rgb(0xFFF080)); break;
  default: break;
  }
}

} // namespace

void drawEffects(Canvas& canvas, const Viewport& viewport, const TileSet& tiles,
                 ClipPosition playback) {
  for (const Clip& clip : playback.clips) {
    const BattleEvent& event = clip.event;
    const double progress = clip.progress(playback.tick);
    if (progress < 0 || progress >= 1 || event.to.floor != viewport.floor) continue;
    draw({canvas, viewport.boxOf(event.from).centre(), viewport.boxOf(event.to).centre(), progress},
         event, tiles);
  }
}

} // namespace adjoin::retro::breach
