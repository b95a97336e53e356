#pragma once

#include "formats/core/diagnostics.hpp"
#include "retro/breach/files/level.hpp"

namespace adjoin::retro::breach {

/// A scenario of Breach 2 on the Amiga, with what a conversion needs or has to report as lost.
/// Any field may hold junk, and any cell lie beyond the map.
struct AmigaScenario {
  struct Object {
    std::uint8_t type = 0;
    bool held = false;
    Cell cell;
  };
  struct Opponent {
    std::uint8_t type = 0; // 0 is a free slot
    Cell cell;
  };
  struct Marine {
    bool present = false;
    std::array<std::uint8_t, 15> inventory{}; // objects, counted from 1; 0 is an empty slot
  };

  std::string title;                         // UTF-8
  int difficulty = 0;                        // from 0 to 3
  std::array<std::uint8_t, cellCount> map{}; // in the order of Cell::slot
  std::array<Object, 60> objects{};
  std::array<Opponent, 60> opponents{};
  std::array<Marine, 9> marines{};
  Marine leader;
  std::array<Link, transporterCount> transporters{}; // a free slot starts on floor -1
  Cell entry;
  decltype(Level::briefing) briefing{};
  Victory victory;
  std::string next; // the file of the scenario that follows
};

inline constexpr std::size_t scenarioBytes = 20'808;

/// The scenario's title as UTF-8, read from the header alone. Throws InputError.
[[nodiscard]] std::string titleOfScenario(const File& file);
/// Every whole byte that a `.b2s` file's bit stream yields. Throws InputError.
[[nodiscard]] std::string unpackScenario(const File& file);
/// Reads a `.b2s` file, and warns if its values suggest a broken bit stream. Throws InputError.
[[nodiscard]] AmigaScenario readScenario(const File& file, Diagnostics& diagnostics);

/// The records that the port's own converter makes, which may be more than a level holds.
[[nodiscard]] std::vector<Record> exactRecords(const AmigaScenario& scenario);
/// The level that the port's own converter makes. Its faults are reproduced and reported.
[[nodiscard]] Level convertExactly(const AmigaScenario& scenario, const FileReport& report);
/// A playable level, with doors, closed buildings and no junk. Reports what is lost.
[[nodiscard]] Level convertForPlay(const AmigaScenario& scenario, const FileReport& report);

} // namespace adjoin::retro::breach
