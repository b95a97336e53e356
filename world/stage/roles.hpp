#pragma once

#include "formats/outlaws/itm.hpp"
#include "world/stage/cast.hpp"

namespace adjoin {

/// Works out what each object is, from its logics in Dark Forces and its ITM in Outlaws: its art,
/// its size and whether it can be picked up.
class Roles {
public:
  Roles(Game game, Wardrobe& wardrobe) : game_{game}, wardrobe_{wardrobe} {}

  void assign(Prop& prop);

private:
  void assignDarkForces(Prop& prop);
  void assignOutlaws(Prop& prop);

  Game game_;
  Wardrobe& wardrobe_;
  std::map<std::string, std::optional<Itm>> items_;
};

} // namespace adjoin
