#pragma once

#include "formats/core/diagnostics.hpp"
#include "retro/lemmings/files/grid.hpp"

#include <array>
#include <chrono>
#include <optional>

namespace adjoin::retro::lemmings {

enum class Skill : std::uint8_t {
  Climber,
  Floater,
  Bomber,
  Blocker,
  Builder,
  Basher,
  Miner,
  Digger
};
inline constexpr std::size_t skillCount = 8;
inline constexpr std::array<std::string_view, skillCount> skillNames{
    "climber", "floater", "bomber", "blocker", "builder", "basher", "miner", "digger"};

/// How many of each skill there are.
struct Stock {
  std::array<int, skillCount> counts{};

  int& operator[](Skill skill) { return counts[static_cast<std::size_t>(skill)]; }
  int operator[](Skill skill) const { return counts[static_cast<std::size_t>(skill)]; }
  bool operator==(const Stock&) const = default;
};

inline constexpr std::array<std::string_view, 4> ratingNames{"fun", "tricky", "taxing", "mayhem"};

/// The look of Adjoin's built-in art for a level. The original has no themes.
enum class Theme : std::uint8_t { Meadow, Ruins, Glacier, Volcano, Crystal };
inline constexpr std::array<std::string_view, 5> themeNames{"meadow", "ruins", "glacier", "volcano",
                                                            "crystal"};

/// Side of a lemming's square box. A lemming's position is the top left of the box.
inline constexpr int lemmingSide = 16;

/// The settings that DHTML and Spectrum levels share.
struct Settings {
  std::string title; // UTF-8
  int lemmings = 10;
  int needed = 1;
  int releaseRate = 50;
  int seconds = 300; // on the clock, whose seconds are longer than real ones
  Stock stock;

  bool operator==(const Settings&) const = default;
};

struct Trap {
  Point cell{0};
  std::string picture; // a Picture's key
  std::string sound;
  std::chrono::milliseconds busy{2000};
  std::chrono::milliseconds soundDelay{0};
};

/// A picture that a codebase names. Pictures never affect play.
struct Picture {
  std::string key;
  std::string folder;
  std::string file;
  Point corner{0}; // `corner` and `size` are in pixels, two to a cell
  Point size{0};
  int depth = 0; // higher is nearer
};

/// A ZX Spectrum colour attribute.
struct Attribute {
  std::uint8_t raw = 0x44; // bright green on black

  [[nodiscard]] int ink() const { return raw & 7; }
  [[nodiscard]] int paper() const { return raw >> 3 & 7; }
  [[nodiscard]] bool isBright() const { return (raw & 0x40) != 0; }
  [[nodiscard]] bool flashes() const { return (raw & 0x80) != 0; }
  bool operator==(const Attribute&) const = default;
};

/// The file and position of a value, for diagnostics.
struct Origin {
  std::string file;
  Position at;
};

/// A level of either format, ready to play.
struct Level {
  Settings settings;
  Grid grid;
  std::vector<Point> entrances; // the top left of a new lemming's box; never empty
  std::vector<Trap> traps;
  std::vector<Picture> pictures;
  std::optional<int> viewCentre; // the column that the first view is centred on
  std::string nextCode;
  std::string music; // as the level file names it
  Theme theme = Theme::Meadow;
  std::optional<Attribute> colours; // for a Spectrum level
  /// The top left of a Spectrum level's home, which may lie in terrain and so is not in the grid.
  /// A level with a home is played by the Spectrum's rules.
  std::optional<Point> home;

  struct {
    Origin needed, entrances, traps, grid;
  } origins;
};

} // namespace adjoin::retro::lemmings
