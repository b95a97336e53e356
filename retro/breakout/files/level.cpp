#include "retro/breakout/files/level.hpp"

#include "formats/core/text.hpp"

namespace adjoin::retro::breakout {
namespace {

constexpr std::string_view convertedPrefix = "YAAC - ";

} // namespace

std::vector<Cell> cellsHolding(const Bricks& bricks, Brick brick) {
  std::vector<Cell> found;
  for (const Cell cell : everyCell) {
    if (bricks[cell] == brick) found.push_back(cell);
  }
  return found;
}

std::string placeOf(Cell cell) { return fmt::format("row {}, column {}", cell.y + 1, cell.x + 1); }

std::string convertedDescription(std::string_view name, const GravityPreset& gravity) {
  return fmt::format("{}{} - {}", convertedPrefix, name, gravity.label);
}

std::string withoutLinks(std::string text) {
  for (std::size_t start = 0; (start = text.find('[', start)) != std::string::npos;) {
    const std::size_t middle = text.find_first_of("[]", start + 1);
    if (middle == std::string::npos) break;
    if (text.compare(middle, 2, "](") == 0) {
      const std::size_t end = text.find(')', middle);
      if (end == std::string::npos) break;
      text.erase(middle, end + 1 - middle).erase(start, 1);
    } else {
      start = middle;
    }
  }
  return text;
}

std::string titleOf(const Level& level) {
  if (!level.description) return {};
  std::string_view text = *level.description;
  if (text.starts_with(convertedPrefix)) {
    const auto rest = text.substr(convertedPrefix.size());
    for (const GravityPreset& gravity : gravityPresets) {
      const auto suffix = fmt::format(" - {}", gravity.label);
      if (rest.ends_with(suffix)) return std::string{rest.substr(0, rest.size() - suffix.size())};
    }
  }
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  return std::string{trim(text.substr(0, text.find('\n')))};
}

} // namespace adjoin::retro::breakout
