#pragma once

#include "formats/core/file.hpp"
#include "retro/breakout/files/level.hpp"

#include <span>

namespace adjoin::retro::breakout {

inline constexpr std::size_t maxMapNameLength = 15;

/// A level as a MAP stores it.
struct MapRecord {
  std::string name; // Latin-1
  Grid<std::uint8_t> tiles;

  bool operator==(const MapRecord&) const = default;
};

[[nodiscard]] bool startsLikeMap(std::string_view bytes);

/// The original game's file of levels. Each record is read alone, so a damaged one spoils no other.
class MapFile {
public:
  /// Throws InputError when the file is not a MAP, or holds no complete level.
  MapFile(File file, Diagnostics& diagnostics);

  [[nodiscard]] const std::string& name() const { return file_.name; }
  /// How many whole records the header counts.
  [[nodiscard]] std::uint32_t count() const { return count_; }
  /// Whether the first uncounted record holds a name or a tile. The game would play that record.
  [[nodiscard]] bool hasUncountedLevel() const;
  /// Numbered from 1. Throws InputError.
  [[nodiscard]] MapRecord record(std::uint32_t number, Diagnostics& diagnostics) const;

private:
  File file_;
  std::uint32_t count_ = 0;
};

/// The game treats the count as the last index, so a blank record is added after `records`.
[[nodiscard]] std::string writeMap(std::span<const MapRecord> records);

/// Converts a record, giving it the gravity and description that the original converter would.
[[nodiscard]] Level levelOf(const MapRecord& record, std::uint32_t number);
/// Empty for a status icon.
[[nodiscard]] Brick brickOf(int tile);
/// The tile that stands for a brick. Nothing when a MAP has no such tile.
[[nodiscard]] std::optional<std::uint8_t> tileOf(Brick brick);

// The game keeps its state in the top row, as icons.
inline constexpr Cell gravityCell{0, 0};
inline constexpr Cell multiplierCell{1, 0};
inline constexpr std::uint8_t firstGravityIcon = 3;
inline constexpr std::uint8_t firstMultiplierIcon = 8;

} // namespace adjoin::retro::breakout
