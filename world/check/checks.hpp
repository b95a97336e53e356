#pragma once

#include "world/check/review.hpp"
#include "world/stage/stage.hpp"

/// The checks that need more than a level and its program, a file each.
namespace adjoin {

/// A level's objects on every difficulty.
struct Roster {
  std::string file; // empty when the level has none
  IndexedVector<Index<PlacedObject>, PlacedObject> objects;
  IndexedVector<Index<PlacedObject>, SectorIndex> sectors;

  [[nodiscard]] Spot spotOf(Index<PlacedObject> index) const {
    return {file, {objects[index].line}, {sectors[index], {}, index}};
  }
};

[[nodiscard]] Roster rosterOf(const Scenery& scenery);
[[nodiscard]] Population populationOf(const Scenery& scenery, const Roster& roster);

void checkObjects(const Review& review, const Roster& roster);
void checkHeights(const Review& review, const Population& population,
                  const std::shared_ptr<const Stage>& stage);
void checkAssets(const Review& review, const Stage& stage, const Roster& roster);
void checkAtxAssets(const AtxProgram& program, const FileStack& files, const Reporter& reporter);
/// The files beside a level that loading takes to say nothing when they are empty.
void checkCompanions(const Review& review, const Scenery& scenery, Diagnostics& findings);
void checkSpelling(const Review& review, const LevelFiles& files);

} // namespace adjoin
