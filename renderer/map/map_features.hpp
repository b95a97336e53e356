#pragma once

#include "renderer/map/map_canvas.hpp"
#include "world/explain/cause_graph.hpp"

namespace adjoin {

/// The most important first, which is the order of a map's markers.
enum class MapSymbol : std::uint8_t { Goal, Key, Lock, Switch, Enemy, Pickup, Other };

struct MapMarker {
  Element element;
  MapSymbol symbol = MapSymbol::Other;
  MapColour colour = 0;
  std::string label; // may be empty
};

/// What a map shows of a level beyond its walls.
struct MapFeatures {
  MapFeatures() = default;
  explicit MapFeatures(const CauseGraph& graph);

  /// The colour of the key, and of what it opens. Outlaws' colours are ours, and not the game's.
  std::map<ItemId, MapColour> keyColours;
  std::map<Address, MapColour> locks;
  std::vector<MapMarker> markers;        // the most important first
  std::vector<SectorIndex> namedSectors; // the scripted first, and then the largest
  std::size_t scriptedCount = 0;         // how many of `namedSectors` have a script
  std::vector<SectorIndex> doors;        // sectors whose floor or ceiling moves
};

/// Where a marker is now. Nothing for an object that is dead, gone or yet to appear, except that a
/// hidden boss is marked before he appears.
[[nodiscard]] std::optional<SectorPoint> sectorPointOf(const World& world, const MapMarker& marker);

} // namespace adjoin
