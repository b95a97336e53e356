#include "renderer/map/map_features.hpp"

#include "world/explain/cause_tree.hpp"
#include "world/explain/player_events.hpp"

#include <algorithm>

namespace adjoin {
namespace {

std::map<ItemId, MapColour> keyColoursOf(const std::set<ItemId>& items) {
  constexpr std::array colours{mapColour(255, 84, 84),  mapColour(255, 228, 60),
                               mapColour(90, 140, 255), mapColour(255, 150, 60),
                               mapColour(150, 230, 60), mapColour(90, 220, 255)};
  std::map<ItemId, MapColour> found;
  for (const ItemId item : items) {
    if (isGoalItem(item)) continue;
    // Dark Forces' red, yellow and blue are -1, -2 and -3.
    const std::size_t position = item < ItemId{0} ? -1 - static_cast<int>(item) : found.size();
    found[item] = colours.at(position % colours.size());
  }
  return found;
}

std::string withoutArticle(const std::string& name) {
  return name.starts_with("the ") ? name.substr(4) : name;
}

MapMarker markerOf(const CauseGraph& graph, const MapFeatures& features, ObjectIndex object) {
  const ObjectDef& def = graph.assets().objects.defs[object];
  const bool isPickup = def.as<Pickup>() != nullptr;
  for (const ItemId item : itemsFrom(graph.assets(), object)) {
    const std::string label =
        withoutArticle(nameOf(graph.assets(), item)) + (isPickup ? "" : ", from " + nounOf(def));
    if (isGoalItem(item)) return {object, MapSymbol::Goal, map_colours::goal, label};
    if (features.keyColours.contains(item))
      return {object, MapSymbol::Key, features.keyColours.at(item), label};
  }
  const auto* mortal = def.as<Mortal>();
  if (mortal != nullptr && mortal->trigger != DeathTrigger::None)
    return {object, MapSymbol::Goal, map_colours::goal, "boss: " + nounOf(def)};
  if (mortal != nullptr && mortal->isLiving())
    return {object, MapSymbol::Enemy, map_colours::enemy};
  return isPickup ? MapMarker{object, MapSymbol::Pickup, map_colours::pickup}
                  : MapMarker{object, MapSymbol::Other, map_colours::step};
}

void addGoalMarkers(const CauseGraph& graph, std::vector<MapMarker>& markers) {
  std::set<Element> goals{Endpoint::End};
  for (const GolEntry& entry : graph.assets().objectives) goals.insert(GoalNumber{entry.goal});
  for (const Element& goal : goals) {
    // A goal is often ticked from a sector that nobody sees, so the mark goes where the player
    // acts.
    const auto causes = originsOf(graph, goal);
    const std::string label = withoutArticle(nameOf(graph.assets(), goal));
    for (const CauseNode& cause : causes) {
      if (goal == Element{Endpoint::End} && cause.isOneOfSeveral) continue;
      if (std::holds_alternative<Address>(cause.element))
        markers.push_back({cause.element, MapSymbol::Goal, map_colours::goal, label});
    }
  }
}

} // namespace

MapFeatures::MapFeatures(const CauseGraph& graph) : keyColours{keyColoursOf(graph.items())} {
  const InfProgram& program = graph.level().program;
  const Level& level = graph.assets().level;
  for (const auto& [item, colour] : keyColours) {
    for (const Link* link : graph.outOf(item)) {
      const auto* lock = std::get_if<Address>(&link->to);
      if (link->kind == Link::Kind::Allows && lock != nullptr &&
          locks.emplace(*lock, colour).second)
        markers.push_back({*lock, MapSymbol::Lock, colour});
    }
  }
  for (const TriggerDef& def : program.triggers) {
    const auto isByHand = [](const PlayerEvent& event) {
      return event.kind == PlayerEvent::Kind::Use || event.kind == PlayerEvent::Kind::Shoot;
    };
    if (def.listening.address.wall &&
        std::ranges::any_of(playerEventsOf(def.listening, graph.level().dialect()), isByHand))
      markers.push_back({def.listening.address, MapSymbol::Switch, map_colours::scripted});
  }
  addGoalMarkers(graph, markers);
  const LevelObjects& objects = graph.assets().objects;
  for (const ObjectIndex object : objects.defs.indices()) {
    if (object != objects.player) markers.push_back(markerOf(graph, *this, object));
  }
  std::ranges::stable_sort(markers, {}, &MapMarker::symbol);

  for (const SectorIndex sector : level.info.indices()) {
    if (!level.info[sector].name.empty()) namedSectors.push_back(sector);
  }
  std::ranges::stable_sort(namedSectors, std::greater{},
                           [&](SectorIndex sector) { return level.info[sector].bounds.area(); });
  const auto others = std::ranges::stable_partition(namedSectors, [&](SectorIndex sector) {
    return !program.listenersAt(Address::of(sector)).empty();
  });
  scriptedCount = namedSectors.size() - others.size();
  std::ranges::stable_partition(
      std::span{namedSectors}.first(scriptedCount),
      [&](SectorIndex sector) { return locks.contains(Address::of(sector)); });
  std::set<SectorIndex> moved;
  for (const ElevatorDef& def : program.elevators) {
    if (isHeight(def.drive))
      std::ranges::copy(drivenSectors(def), std::inserter(moved, moved.end()));
  }
  doors.assign(moved.begin(), moved.end());
}

std::optional<SectorPoint> sectorPointOf(const World& world, const MapMarker& marker) {
  const auto* object = std::get_if<ObjectIndex>(&marker.element);
  if (object != nullptr) {
    const Body& body = world.bodies[*object];
    const bool isHiddenBoss = world.defOf(*object).isHiddenBoss;
    if ((!body.sector && !isHiddenBoss) || body.life != Life::Alive) return std::nullopt;
  }
  return sectorPointOf(world, marker.element);
}

} // namespace adjoin
