#include "formats/core/text.hpp"
#include "script/commands/tokens.hpp"
#include "world/objects/objects.hpp"

#include <algorithm>

namespace adjoin {
namespace {

bool answersTo(const World& world, const ObjectDef& def, const std::string& text) {
  if (text.starts_with('#')) {
    // The number of a generator stands for what it has made, too.
    const std::string number = def.number();
    return number == text || number.starts_with(text + '.');
  }
  if (text.starts_with("!#")) {
    const Address address = world.levelAssets().addresses.find(text).address;
    return world.geometry.dialect().hasIds && address && address.object == def.placed.id;
  }
  const auto matches = [&](std::string_view name) { return sameIgnoringCase(name, text); };
  return matches(def.placed.name) || matches(stemOf(def.placed.name)) ||
         std::ranges::any_of(def.placed.logics, matches);
}

} // namespace

ObjectIndex objectNamed(const World& world, const std::string& text, bool (*fits)(const ObjectDef&),
                        std::string_view can) {
  const auto& defs = world.levelAssets().objects.defs;
  bool exists = false;
  ObjectIndex first;
  for (const ObjectIndex object : defs.indices()) {
    if (!answersTo(world, defs[object], text)) continue;
    exists = true;
    if (!fits(defs[object])) continue;
    if (world.bodies[object].sector && world.bodies[object].life == Life::Alive) return object;
    if (!first) first = object;
  }
  if (first) return first;
  throw CommandError{
      exists ? fmt::format("'{}' is not an object that {}", text, can)
             : fmt::format("no object is '{}' with these objects loaded; give its name, or its "
                           "position in the object file, from #0",
                           text)};
}

} // namespace adjoin
