#pragma once

#include "formats/core/text.hpp"
#include "retro/breach/files/amiga.hpp"

/// What amiga_convert.cpp and amiga_walls.cpp share.
namespace adjoin::retro::breach {

inline constexpr int firstAmigaDoor = 36;
inline constexpr int lastAmigaDoor = 53;

/// Counts what a conversion loses or changes, by noun, and reports it in one line.
class LossCounter {
public:
  void add(std::string_view noun, std::ptrdiff_t count = 1) {
    if (count > 0) counts_[noun] += static_cast<std::size_t>(count);
  }
  void warn(const FileReport& report, std::string_view what) const {
    std::string list;
    for (const auto& [noun, count] : counts_) {
      list += list.empty() ? "" : ", ";
      list += counted(count, noun);
    }
    if (!list.empty()) report.warn(codes::leftOut, {}, "{}: {}", what, list);
  }

private:
  std::map<std::string_view, std::size_t> counts_;
};

/// An Amiga wall runs diagonally through the corners of cells, and leaves the rest of each cell
/// open. The port's walls fill their cells. Gives `level`, which already has the scenario's
/// terrain, records and transporters, the Amiga's walls and doors, and reports each change.
void rebuildWalls(const AmigaScenario& scenario, Level& level, const FileReport& report);

} // namespace adjoin::retro::breach
