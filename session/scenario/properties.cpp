#include "session/scenario/properties.hpp"

#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "formats/text/word_lines.hpp"
#include "script/commands/tokens.hpp"
#include "script/words.hpp"
#include "world/player/pickups.hpp"
#include "world/player/player.hpp"
#include "world/player/secrets.hpp"

#include <fmt/format.h>

namespace adjoin {
namespace {

using Shape = PropertyValue::Shape;

std::string textOf(double number) {
  return fmt::format("{}", std::round(number * 1e4) / 1e4 + 0.0);
}
PropertyValue measure(double number) { return {Shape::Single, {textOf(number)}, true}; }
PropertyValue measure(glm::dvec2 pair) {
  return {Shape::Tuple, {textOf(pair.x), textOf(pair.y)}, true};
}
PropertyValue measure(const glm::dvec3& point) {
  return {Shape::Tuple, {textOf(point.x), textOf(point.y), textOf(point.z)}, true};
}
PropertyValue word(std::string text) { return {Shape::Single, {std::move(text)}}; }
template <typename Tag> PropertyValue word(Bits<Tag> bits) {
  return word(std::to_string(bits.raw));
}

template <typename Items, typename ToText>
PropertyValue listOf(Shape shape, const Items& items, ToText toText) {
  return {shape, transformed(items, toText)};
}

PropertyValue pictureName(const World& world, const TextureMapping& mapping) {
  const TextureSet& set = world.levelAssets().textures;
  const PictureIndex picture = set.pictureOf(mapping);
  return word(picture ? set.pictures[picture].name : "none");
}

template <typename Subject> struct Property {
  std::string_view name;
  PropertyValue (*read)(const World&, const Subject&);
};

// clang-format off
constexpr auto sectorProperties = std::to_array<Property<Sector>>({
  {"floor",           [](auto&, auto& s) { return measure(s.floor.height); }},
  {"ceiling",         [](auto&, auto& s) { return measure(s.ceiling.height); }},
  {"second",          [](auto&, auto& s) { return measure(s.secondAltitude); }},
  {"light",           [](auto& w, auto& s) { return measure(w.geometry.dialect().game == Game::Outlaws ? std::round(s.light) : s.light); }},
  {"flags1",          [](auto&, auto& s) { return word(s.flags[0]); }},
  {"flags2",          [](auto&, auto& s) { return word(s.flags[1]); }},
  {"flags3",          [](auto&, auto& s) { return word(s.flags[2]); }},
  {"floor_offset",    [](auto&, auto& s) { return measure(s.floor.mapping.offset); }},
  {"ceiling_offset",  [](auto&, auto& s) { return measure(s.ceiling.mapping.offset); }},
  {"floor_texture",   [](auto& w, auto& s) { return pictureName(w, s.floor.mapping); }},
  {"ceiling_texture", [](auto& w, auto& s) { return pictureName(w, s.ceiling.mapping); }},
  {"floor_slope",     [](auto&, auto& s) { return measure(s.floor.slope); }},
  {"ceiling_slope",   [](auto&, auto& s) { return measure(s.ceiling.slope); }},
  {"friction",        [](auto&, auto& s) { return measure(s.friction); }},
  {"velocity_x",      [](auto&, auto& s) { return measure(s.velocity.x); }},
  {"velocity_y",      [](auto&, auto& s) { return measure(s.velocity.y); }},
  {"velocity_z",      [](auto&, auto& s) { return measure(s.velocity.z); }},
});

constexpr auto wallProperties = std::to_array<Property<Wall>>({
  {"flags1",       [](auto&, auto& wall) { return word(wall.flags[0]); }},
  {"flags2",       [](auto&, auto& wall) { return word(wall.flags[1]); }},
  {"flags3",       [](auto&, auto& wall) { return word(wall.flags[2]); }},
  {"adjoin",       [](auto& w, auto& wall) { return word(wall.adjoin ? w.levelAssets().addresses.describe(Address::of(wall.adjoin.sector)) : "none"); }},
  {"texture",      [](auto& w, auto& wall) { return pictureName(w, wall.mapping(WallPart::Middle)); }},
  {"sign_texture", [](auto& w, auto& wall) { return pictureName(w, wall.mapping(WallPart::Sign)); }},
  {"frame",        [](auto&, auto& wall) { return word(std::to_string(wall.mapping(WallPart::Sign).frame.value())); }},
  {"mid_offset",   [](auto&, auto& wall) { return measure(wall.mapping(WallPart::Middle).offset); }},
  {"light",        [](auto&, auto& wall) { return measure(wall.light); }},
});

constexpr auto levelProperties = std::to_array<Property<Observed>>({
  {"texts",     [](auto& w, auto&) { return listOf(Shape::List, w.texts, [](TextId id) { return std::to_string(static_cast<int>(id)); }); }},
  {"sounds",    [](auto&, auto& seen) { return listOf(Shape::List, seen.sounds, std::identity{}); }},
  {"goals",     [](auto& w, auto&) { return listOf(Shape::List, w.goals, [](int goal) { return std::to_string(goal); }); }},
  {"inventory", [](auto& w, auto&) { return listOf(Shape::Set, w.inventory.items(), [](ItemId item) { return describe(item); }); }},
  {"item_counts", [](auto& w, auto&) { return listOf(Shape::List, w.inventory.items(), [&](ItemId item) { return std::to_string(w.inventory.count(item)); }); }},
  {"kills",     [](auto& w, auto&) { return word(std::to_string(w.objects.kills)); }},
  {"secrets",   [](auto& w, auto&) { return word(std::to_string(w.player.secretsFound.size())); }},
  {"secrets_total", [](auto& w, auto&) { return word(std::to_string(secretCount(w.levelAssets().level))); }},
  {"complete",  [](auto& w, auto&) { return word(yesOrNo(w.complete)); }},
  {"objectives", [](auto& w, auto&) { return listOf(Shape::List, objectivesMet(w), [](int goal) { return std::to_string(goal); }); }},
});

// None shares a name with a sector's, so a sector called "player" keeps all of its own.
constexpr auto playerProperties = std::to_array<Property<Body>>({
  {"sector",    [](auto& w, auto& body) { return word(w.levelAssets().addresses.describe(Address::of(body.sector))); }},
  {"position",  [](auto&, auto& body) { return measure(body.position); }},
  {"x",         [](auto&, auto& body) { return measure(body.position.x); }},
  {"y",         [](auto&, auto& body) { return measure(body.position.y); }},
  {"z",         [](auto&, auto& body) { return measure(body.position.z); }},
  {"yaw",       [](auto&, auto& body) { return measure(body.yaw); }},
  {"pitch",     [](auto& w, auto&) { return measure(w.player.pitch); }},
  {"eye",       [](auto& w, auto&) { return measure(w.player.motion.eye.y); }},
  {"on_ground", [](auto& w, auto&) { return word(yesOrNo(w.player.motion.onGround)); }},
  {"crushed",   [](auto& w, auto&) { return word(yesOrNo(w.player.motion.crushed)); }},
  {"alive",     [](auto& w, auto&) { return word(yesOrNo(!w.player.death)); }},
  {"on_rail",   [](auto& w, auto&) { return word(yesOrNo(w.player.motion.railHeading.has_value())); }},
  {"swimming",  [](auto& w, auto&) { return word(yesOrNo(isSwimming(w))); }},
});
// clang-format on

template <typename Table, typename Subject>
PropertyValue readFrom(const Table& table, std::string_view owner, const std::string& name,
                       const World& world, const Subject& subject) {
  if (const auto* property = rowNamed(table, name)) return property->read(world, subject);
  throw CommandError{
      fmt::format("'{}' is not a property of {}{}", name, owner, suggestion(name, namesOf(table)))};
}

PropertyValue readSector(const World& world, SectorIndex sector, const std::string& property) {
  const auto number = upperCase(property).starts_with('V')
                          ? leadingInteger(std::string_view{property}.substr(1))
                          : std::nullopt;
  if (!number || std::to_string(*number) != property.substr(1)) {
    return readFrom(sectorProperties, "a sector", property, world, world.geometry.sector(sector));
  }
  const auto vertices = world.geometry.vertices(sector);
  if (*number < 0 || *number >= std::ssize(vertices)) {
    throw CommandError{fmt::format("there is no {}: the sector has {} vertices, from v0", property,
                                   vertices.size())};
  }
  return measure(vertices[static_cast<std::size_t>(*number)]);
}

} // namespace

std::vector<std::string_view> propertyNames(Address::Kind kind) {
  if (kind == Address::Kind::Sector) return namesOf(sectorProperties);
  return kind == Address::Kind::Wall ? namesOf(wallProperties) : namesOf(levelProperties);
}

PropertyValue readProperty(const Observed& observed, const std::string& target,
                           const std::string& property) {
  const World& world = observed.world;
  if (target.empty()) return readFrom(levelProperties, "the level", property, world, observed);
  const auto [address, problem, meant] = world.levelAssets().addresses.find(target);
  if (sameIgnoringCase(target, "player") &&
      (!address || rowNamed(playerProperties, property) != nullptr)) {
    return readFrom(playerProperties, "the player", property, world, playerBody(world));
  }
  if (address.kind == Address::Kind::Sector) return readSector(world, address.sector, property);
  if (address.kind == Address::Kind::Wall) {
    return readFrom(wallProperties, "a wall", property, world,
                    world.geometry.wall(address.wallRef()));
  }
  throw CommandError{address ? fmt::format("'{}' has no properties", target) : problem};
}

std::optional<std::string> check(const Observed& observed, statements::Expect expect) {
  // A sector can be given by name or by position.
  const AddressBook& addresses = observed.world.levelAssets().addresses;
  const bool isSector =
      sameIgnoringCase(expect.property, "adjoin") || sameIgnoringCase(expect.property, "sector");
  if (isSector && expect.values.size() == 1) {
    if (const Address address = addresses.find(expect.values[0]).address) {
      expect.values[0] = addresses.describe(address);
    }
  }
  return compare(readProperty(observed, expect.target, expect.property), expect);
}

} // namespace adjoin
