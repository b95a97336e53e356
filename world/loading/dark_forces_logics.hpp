#pragma once

#include "world/loading/force_engine_mod.hpp"
#include "world/loading/object_roles.hpp"

/// What the words after `LOGIC:` mean.
namespace adjoin {

/// A logic that can be killed or destroyed.
struct MortalLogic {
  std::string_view name;
  std::array<std::string_view, 2> drops; // by the names of their logics
  std::string_view sound;
  SpriteActionIndex dying{3};
  SpriteActionIndex corpse{4};
  Mortal::Kind kind = Mortal::Kind::Enemy;
  double blastRange = 0;
  DeathTrigger asBoss = DeathTrigger::None; // needs a BOSS line
  glm::dvec2 modelSize{0};                  // radius and height, for one that is a 3DO
};

/// A logic that can be picked up.
struct PickupLogic {
  std::string_view name;
  std::string_view art; // shown when an enemy drops it

  /// The key or goal item that it is.
  [[nodiscard]] std::optional<ItemId> item() const { return itemNamed(name); }
};

/// What the object is, or for a generator what it makes. The result may point into `mod`.
[[nodiscard]] std::optional<MortalLogic> mortalLogicOf(const PlacedObject& object,
                                                       const ForceEngineMod& mod);
/// Null when the object is no pickup.
[[nodiscard]] const PickupLogic* pickupLogicOf(const PlacedObject& object);
[[nodiscard]] const PickupLogic* pickupLogicNamed(std::string_view name);

/// The name of the sector that the game triggers, or empty.
[[nodiscard]] std::string_view sectorNameOf(DeathTrigger trigger);

} // namespace adjoin
