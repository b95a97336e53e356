#pragma once

#include "world/loading/item_files.hpp"
#include "world/loading/level_objects.hpp"

/// Works out what each object is: its art, its size and its role. Each function returns the objects
/// that this one drops, or one of those that it generates.
namespace adjoin {

/// Goes by the object's logics.
[[nodiscard]] std::vector<PlacedObject>
classifyDarkForces(ObjectDef& def, ObjectArtLoader& artLoader, const ForceEngineMod& mod);
/// Goes by the object's ITM.
[[nodiscard]] std::vector<PlacedObject> classifyOutlaws(ObjectDef& def, ObjectArtLoader& artLoader,
                                                        ItemFiles& items);

/// Whether the death of an object with this ITM ends the level.
[[nodiscard]] bool isOutlawsBoss(const Itm& item);

} // namespace adjoin
