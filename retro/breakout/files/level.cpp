#include "retro/breakout/files/level.hpp"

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
  text = text.substr(0, text.find('\n'));
  return std::string{text.substr(0, text.find_last_not_of(" \t") + 1)};
}

} // namespace adjoin::retro::breakout
