#pragma once

#include "formats/outlaws/itm.hpp"
#include "world/loading/level_objects.hpp"

namespace adjoin {

/// Works out what each object is, from its logics in Dark Forces and its ITM in Outlaws: its art,
/// its size and whether it can be picked up.
class ObjectClassifier {
public:
  ObjectClassifier(Game game, ObjectArtLoader& artLoader) : game_{game}, artLoader_{artLoader} {}

  void classify(ObjectDef& def);

private:
  void classifyDarkForces(ObjectDef& def);
  void classifyOutlaws(ObjectDef& def);

  Game game_;
  ObjectArtLoader& artLoader_;
  std::map<std::string, std::optional<Itm>> items_;
};

} // namespace adjoin
