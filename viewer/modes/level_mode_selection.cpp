#include "viewer/modes/level_mode.hpp"

#include "world/explain/cause_tree.hpp"
#include "world/flight.hpp"
#include "world/geometry/shapes.hpp"

/// The part of LevelMode that selects things, and goes to them.
namespace adjoin {
namespace {

/// A pose that looks at `spot` from inside its sector, up to 10 units away.
Pose poseFacingPoint(const Geometry& geometry, const SectorPoint& spot) {
  for (const double distance : {10.0, 6.0, 3.0}) {
    for (int yaw = 0; yaw < 360; yaw += 45) {
      Pose pose{.eye = spot.point, .yaw = static_cast<double>(yaw), .pitch = -15};
      pose.eye -= pose.forward() * distance;
      pose.sector = spot.sector;
      if (holds(geometry, spot.sector, pose.eye)) return pose;
    }
  }
  return viewpointOf(geometry, Address::of(spot.sector));
}

} // namespace

void LevelMode::updateAnalysis() {
  const bool isNeeded = showsWorkbench() || mapPlace() != MapPlace::Hidden || showsSearch_ ||
                        showsCornerMap() || services_.settings.arrows;
  if (isNeeded && !analysis_ && !analysing_.isPending()) {
    analysing_ = {services_.jobs, [level = content().loadedLevel](const std::stop_token&) {
                    return std::make_shared<const LevelAnalysis>(level);
                  }};
  }
  if (auto finished = analysing_.take()) {
    analysis_ = std::move(*finished);
    carried_.deleter.add(analysis_);
    services_.ui.needsFrame = true;
  }
}

void LevelMode::select(const Element& element) {
  selections_.select(Selection::of(loadedLevel(), element));
}

void LevelMode::selectListener(const Listener& listener) {
  selections_.select(Selection::of(loadedLevel(), listener));
}

void LevelMode::selectLine(std::uint32_t line) {
  selections_.select(Selection::ofLine(loadedLevel(), line));
}

Element LevelMode::linkedSelection() const {
  return analysis_ ? analysis_->graph.nearestLinked(selection().element) : selection().element;
}

void LevelMode::flyTo(const Pose& pose) {
  if (carried_.mapPlace == MapPlace::Alone) carried_.mapPlace = MapPlace::Hidden;
  jumpTo(pose);
}

void LevelMode::goTo(const Element& element) {
  const auto* address = std::get_if<Address>(&element);
  if (address != nullptr && !address->sector) return;
  if (selection().element != element) select(element);
  // A key or a goal is where the player first acts to get it.
  Element place = element;
  if (!sectorPointOf(world(), element) && analysis_) {
    const auto causes = originsOf(analysis_->graph, element);
    if (!causes.empty()) place = causes.front().element;
  }
  const auto spot = sectorPointOf(world(), place);
  if (!spot) return;
  address = std::get_if<Address>(&place);
  flyTo(address != nullptr ? viewpointOf(world().geometry, *address)
                           : poseFacingPoint(world().geometry, *spot));
}

void LevelMode::showListener(const Listener& listener) {
  selectListener(listener);
  showTab("Inspect");
}

void LevelMode::showScriptLine(std::uint32_t line) {
  selectLine(line);
  showTab("INF");
}

void LevelMode::showAsset(const std::string& name) {
  services_.ui.asset = name;
  showTab("Assets");
}

void LevelMode::showFound(const SearchIndex::Entry& found) {
  closeSearch();
  const auto show = [&](const Element& element) {
    // On a map that stands alone, the map goes there and the camera stays.
    mapPlace() == MapPlace::Alone ? select(element) : goTo(element);
    showTab(services_.settings.detailTab.empty() ? "Graph" : services_.settings.detailTab);
  };
  std::visit(Overloaded{[&](Action action) { services_.ui.actions.push_back(action); }, show,
                        [&](TextureIndex texture) {
                          showAsset(world().levelAssets().level.textures[texture]);
                        },
                        [&](SearchIndex::LineNumber line) { showScriptLine(line.value); }},
             found.target);
}

} // namespace adjoin
