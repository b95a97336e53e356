#pragma once

#include "world/world.hpp"

/// The parts of a level that an author asks about, and the words for them.
namespace adjoin {

/// The number of a line on Dark Forces' objectives screen.
enum class GoalNumber : std::int32_t {};
/// Where a chain of causes begins or ends.
enum class Endpoint : std::uint8_t { Player, Enemy, Start, End };

using Element = std::variant<std::monostate, Address, ObjectIndex, ItemId, GoalNumber, Endpoint>;

/// "GATE(3)", "officer #12", "the blue key", "goal 1".
[[nodiscard]] std::string nameOf(const LevelAssets& assets, const Element& element);
/// A longer name, for something that has a place: "Wall GATE(3), id #1A", "Sector @7 GATE".
[[nodiscard]] std::string titleOf(const World& world, const Element& element);
/// "officer". An object that takes no part in the level goes by its file's name.
[[nodiscard]] std::string nounOf(const ObjectDef& def);
/// What an object is and does: "officer, drops the blue key".
[[nodiscard]] std::string describeObject(const LevelAssets& assets, ObjectIndex object);
/// What the object gives when it is taken, or leaves when it is killed, or makes.
[[nodiscard]] std::vector<ItemId> itemsFrom(const LevelAssets& assets, ObjectIndex object);

/// A point, and the sector that it is in.
struct SectorPoint {
  SectorIndex sector;
  glm::dvec3 point{0};
};
/// Where a sector, a wall or an object is now. An object that is gone is where it was last.
[[nodiscard]] std::optional<SectorPoint> sectorPointOf(const World& world, const Element& element);

/// The element's address, id and coordinates, as a script or a command writes them.
[[nodiscard]] std::vector<std::string> scriptFormsOf(const World& world, const Element& element);
/// Whether it is a sector, or a wall of one, that goes by its position, which no script takes.
[[nodiscard]] bool lacksScriptName(const LevelAssets& assets, const Element& element);
/// The games keep numbers to 1/65536, so that a script's 22.2 would show as 22.199997.
[[nodiscard]] double roundedForScript(double value);
/// "22.2 44", as CENTER takes it.
[[nodiscard]] std::string scriptFormOf(MapPoint point);

} // namespace adjoin
