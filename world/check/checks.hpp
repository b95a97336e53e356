#pragma once

#include "world/check/check_context.hpp"
#include "world/loading/loaded_level.hpp"

/// The checks, which `checkLoadedLevel` runs.
namespace adjoin {

/// A level's objects on every difficulty.
struct PlacedObjects {
  std::string file; // empty when the level has none
  IndexedVector<Index<PlacedObject>, PlacedObject> objects;
  IndexedVector<Index<PlacedObject>, SectorIndex> sectors;

  [[nodiscard]] Location locationOf(Index<PlacedObject> index) const {
    return {file, {objects[index].line}, {sectors[index], {}, index}};
  }
};

[[nodiscard]] PlacedObjects placedObjectsOf(const LevelAssets& levelAssets);
[[nodiscard]] ObjectFacts objectFactsOf(const LevelAssets& levelAssets,
                                        const PlacedObjects& placed);

void checkGeometry(const CheckContext& context);
void checkScriptText(const CheckContext& context);
void checkClassSettings(const CheckContext& context);
void checkNamesAndWallFlags(const CheckContext& context);
void checkMessageReceivers(const CheckContext& context, const ObjectFacts& objectFacts);
/// Follows the messages from all that a player or the level's start can set off.
void checkUnreachable(const CheckContext& context, const ObjectFacts& objectFacts);
void checkAtxLoops(const AtxProgram& program, const Reporter& reporter);
void checkObjects(const CheckContext& context, const PlacedObjects& placed);
void checkHeights(const CheckContext& context, const ObjectFacts& objectFacts,
                  const std::shared_ptr<const LoadedLevel>& loadedLevel);
void checkRequiredFiles(const CheckContext& context, const LoadedLevel& loadedLevel,
                        const PlacedObjects& placed);
void checkAtxFiles(const AtxProgram& program, const FileStack& files, const Reporter& reporter);
/// The files beside a level that loading takes to say nothing when they are empty.
void checkEmptyFiles(const CheckContext& context, const LevelAssets& levelAssets,
                     Diagnostics& findings);
void checkLevelText(const CheckContext& context, const LevelFiles& files);

} // namespace adjoin
