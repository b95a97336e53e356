#include "retro/common/drawing/text.hpp"

#include "renderer/art/lettering.hpp"

#include <fmt/format.h>

#include <sstream>

namespace adjoin::retro {

int textWidth(std::string_view text) { return lettering::widthOf(text); }

void drawText(Canvas& canvas, std::string_view text, Point place, TextStyle style) {
  place.x -= textWidth(text) * style.scale * static_cast<int>(style.align) / 2;
  const auto pixels = lettering::pixelsOf(text);
  const auto paint = [&](Point origin, Colour colour) {
    for (const Point pixel : pixels)
      canvas.fill({origin + pixel * style.scale, Point{style.scale}}, colour);
  };
  if (style.shadow) paint(place + 1, rgb(0));
  paint(place, style.colour);
}

std::string minutesAndSeconds(int seconds) {
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::vector<std::string> wrapText(std::string_view text, int width) {
  std::vector<std::string> lines;
  std::istringstream words{std::string{text}};
  for (std::string word; words >> word;) {
    if (!lines.empty() && textWidth(lines.back() + " " + word) <= width) {
      lines.back() += " " + word;
    } else {
      lines.push_back(fitText(word, width));
    }
  }
  return lines;
}

std::string fitText(std::string_view text, int width) {
  if (textWidth(text) <= width) return std::string{text};
  std::string kept{text.substr(0, std::max(width, 0))}; // no letter is narrower than a pixel
  while (!kept.empty() && textWidth(kept + "..") > width) kept.pop_back();
  return kept + "..";
}

void drawPanel(Canvas& canvas, Box box) {
  canvas.fill(box, colours::panel);
  canvas.outline(box, colours::edge);
}

void drawButton(Canvas& canvas, Box box, std::string_view label, Emphasis emphasis) {
  constexpr int capitalHeight = 7;
  const bool isHighlighted = emphasis == Emphasis::Hovered || emphasis == Emphasis::Chosen;
  canvas.fill(box, isHighlighted ? mix(colours::panel, colours::edge, 170) : colours::panel);
  canvas.outline(box, emphasis == Emphasis::Chosen ? colours::accent : colours::edge);
  drawText(canvas, fitText(label, box.size.x - 4),
           {box.centre().x, box.corner.y + (box.size.y - capitalHeight) / 2},
           {emphasis == Emphasis::Disabled ? colours::edge : colours::text, Align::Centre});
}

} // namespace adjoin::retro
