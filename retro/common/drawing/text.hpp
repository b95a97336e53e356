#pragma once

#include "retro/common/drawing/canvas.hpp"

namespace adjoin::retro {

/// Capitals are 7 pixels high, and most are 6 wide.
inline constexpr int lineHeight = 11;

/// The colours of every game's bars, buttons and dialogs.
namespace colours {
inline constexpr Colour backdrop = rgb(0x10121A);
inline constexpr Colour panel = rgb(0x232838);
inline constexpr Colour edge = rgb(0x49526E);
inline constexpr Colour text = rgb(0xE8EAF0);
inline constexpr Colour dim = rgb(0x97A0B8);
inline constexpr Colour accent = rgb(0xF0B85C);
inline constexpr Colour good = rgb(0x84D08C);
inline constexpr Colour bad = rgb(0xFA8076);
} // namespace colours

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  Colour colour = colours::text;
  Align align = Align::Left;
  int scale = 1;
  bool shadow = false;
};

[[nodiscard]] int textWidth(std::string_view text);
/// Draws one line. `place` is at the top of the capitals.
void drawText(Canvas& canvas, std::string_view text, Point place, TextStyle style = {});
/// Such as "2:05".
[[nodiscard]] std::string minutesAndSeconds(int seconds);
/// Breaks `text` at spaces into lines of at most `width` pixels.
[[nodiscard]] std::vector<std::string> wrapText(std::string_view text, int width);
/// Ends `text` early with ".." when it is wider than `width` pixels.
[[nodiscard]] std::string fitText(std::string_view text, int width);

enum class Emphasis : std::uint8_t { Disabled, Plain, Hovered, Chosen };

void drawPanel(Canvas& canvas, Box box);
void drawButton(Canvas& canvas, Box box, std::string_view label, Emphasis emphasis);

} // namespace adjoin::retro
