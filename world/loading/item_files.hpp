#pragma once

#include "formats/outlaws/itm.hpp"
#include "world/loading/object_roles.hpp"
#include "world/loading/textures.hpp"

namespace adjoin {

/// Loads each of Outlaws' ITM files once, with the ones that it names. A name that is missing or
/// leads back is reported and emptied, so following the names that remain always ends.
class ItemFiles {
public:
  explicit ItemFiles(const ArtLoader& loader) : loader_{loader} {}

  /// With what it inherits filled in. Null when the file is absent or damaged.
  const Itm* find(std::string_view name);
  /// What a ground item gives.
  [[nodiscard]] Pickup pickupOf(const Itm& item);
  /// How many of each USE_ID the player can carry, over the files loaded so far.
  [[nodiscard]] std::map<ItemId, int> carryLimits() const;

private:
  /// "; did you mean 'X'?" for an ITM that is missing.
  std::string hintFor(std::string_view stem);
  const Itm* follow(Itm& item, const std::string& key);
  void followAll(Itm& item);
  /// Reports the PICKUP lines that the game skips, where they would give an item with a USE_ID.
  void checkIgnoredPickups(const Itm& item) const;
  void checkGenerator(const Itm& item, const std::string& file) const;

  const ArtLoader& loader_;
  std::map<std::string, std::optional<Itm>> items_;
  std::vector<std::string> beingLoaded_;
  int hints_ = 0;
};

[[nodiscard]] Generator generatorOf(const Itm& item);

} // namespace adjoin
