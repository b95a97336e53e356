#include "retro/common/view/notice_lines.hpp"

#include "retro/common/drawing/text.hpp"

#include <algorithm>
#include <ranges>

namespace adjoin::retro {
namespace {

/// Breaks `text` at a wide gap where it has one, or else at a space, or else inside a long path.
std::vector<std::string> linesOf(std::string_view text, int width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && textWidth(text.substr(0, length + 1)) <= width) ++length;
    if (length < text.size()) {
      const std::size_t gap = text.rfind("  ", length);
      length = std::min(gap != std::string_view::npos ? gap : text.rfind(' ', length), length);
    }
    lines.emplace_back(text.substr(0, length));
    text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
  }
  return lines;
}

} // namespace

bool drawNotices(std::span<const NoticeText> notices, std::chrono::duration<double> shownFor,
                 Box box, Canvas& canvas) {
  constexpr Point margin{3, 2};
  constexpr std::size_t maxLength = 400;
  const std::size_t rows = std::max((box.size.y - margin.y) / lineHeight, 1);
  std::vector<NoticeText> shown;
  for (const auto& [text, isProblem] : notices | std::views::reverse) {
    const auto lines = linesOf(text.substr(0, maxLength), box.size.x - 2 * margin.x);
    const bool fits = shown.size() + lines.size() <= rows;
    if (!fits && !isProblem && !shown.empty()) continue;
    for (const std::string& line : lines | std::views::reverse) shown.push_back({line, isProblem});
  }
  if (shown.empty()) return false;
  const std::size_t pages = (shown.size() + rows - 1) / rows;
  // A problem stays for ten seconds, in which all its pages must have had their turn.
  const std::chrono::duration<double> pageTime{std::min(2.5, 10.0 / static_cast<double>(pages))};
  const std::size_t page = static_cast<std::size_t>(shownFor / pageTime) % pages;
  const int height = static_cast<int>(std::min(shown.size(), rows)) * lineHeight + margin.y;
  Point place{box.corner.x, std::max(box.end().y - height, 0)};
  canvas.fill({place, {box.size.x, height}}, colours::backdrop);
  for (const auto& [text, isProblem] :
       shown | std::views::reverse | std::views::drop(page * rows) | std::views::take(rows)) {
    drawText(canvas, text, place + margin + Point{0, 1},
             {isProblem ? colours::bad : colours::accent});
    place.y += lineHeight;
  }
  return pages > 1;
}

} // namespace adjoin::retro
