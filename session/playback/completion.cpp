#include "session/playback/completion.hpp"

#include "formats/core/text.hpp"
#include "script/words.hpp"
#include "session/games/retro_world.hpp"
#include "session/scenario/properties.hpp"

#include <iterator>
#include <sstream>

namespace adjoin {
namespace {

using Words = std::vector<std::string>;

template <typename Names> Words wordsOf(const Names& names) { return {names.begin(), names.end()}; }

Words targets(const Level& level) {
  Words names;
  for (const SectorInfo& info : level.info) {
    if (!info.name.empty()) names.push_back(info.name);
  }
  return names;
}

Words properties(const std::string& partial, const LevelAssets& levelAssets) {
  const auto target = partial.substr(0, partial.rfind('.'));
  const Address address = levelAssets.addresses.find(target).address;
  Words words = targets(levelAssets.level);
  for (const auto name : propertyNames(Address::Kind::Nowhere)) words.emplace_back(name);
  if (!address.sector || target == partial) return words;
  for (const auto name : propertyNames(address.kind))
    words.push_back(fmt::format("{}.{}", target, name));
  return words;
}

/// The names and logics of the objects with that role which `kill` or `nudge` can reach now.
template <typename Role> Words objectNames(const World& world) {
  Words names;
  for (const ObjectIndex object : world.levelAssets().objects.defs.indices()) {
    const ObjectDef& def = world.defOf(object);
    const Body& body = world.bodies[object];
    if (def.as<Role>() == nullptr || body.life != Life::Alive) continue;
    if (!body.sector && !def.isHiddenBoss) continue;
    names.emplace_back(stemOf(def.placed.name));
    std::ranges::copy(def.placed.logics, std::back_inserter(names));
  }
  std::erase_if(names, [](const std::string& name) {
    return name.empty() || name.find(' ') != std::string::npos;
  });
  return names;
}

Words candidates(const Words& before, const std::string& partial, const World& world) {
  const LevelAssets& levelAssets = world.levelAssets();
  if (before.empty()) {
    Words verbs = wordsOf(statementNames(levelCommands));
    verbs.emplace_back("break");
    return verbs;
  }
  const auto verb = upperCase(before.front());
  const auto previous = upperCase(before.back());
  if (previous == "TO" || previous == "ON" || previous == "BREAK")
    return targets(levelAssets.level);
  if (previous == "BY") return wordsOf(actorNames);
  if (previous == "GIVE" || previous == "USING") return wordsOf(itemNames);
  if (verb == "KILL" && before.size() == 1) return objectNames<Mortal>(world);
  if (verb == "NUDGE" && before.size() == 1) return objectNames<Prop>(world);
  if (verb == "EXPECT") return before.size() == 1 ? properties(partial, levelAssets) : Words{"="};
  if (verb == "SEND") return before.size() == 1 ? wordsOf(messageNames) : Words{"to"};
  if (verb == "EVENT")
    return before.size() == 1 ? wordsOf(namesOf(namedEvents()))
                              : Words{before.size() == 2   ? "on"
                                      : before.size() == 4 ? "by"
                                                           : "using"};
  return {};
}

Words candidates(const Words& before, const std::string& /*partial*/,
                 const retro::RetroWorld& world) {
  if (before.empty()) return wordsOf(statementNames({world.campaign->type->verbs}));
  if (!sameIgnoringCase(before.front(), "expect")) return {};
  return before.size() == 1 ? wordsOf(namesOf(world.game().properties())) : Words{"="};
}

} // namespace

Words completionsOf(std::string_view line, const Playback& playback) {
  const std::size_t start = line.rfind(' ') + 1;
  const std::string partial{line.substr(start)};
  std::istringstream in{std::string{line.substr(0, start)}};
  const Words before{std::istream_iterator<std::string>{in}, {}};

  Words found = std::visit([&](const auto* state) { return candidates(before, partial, *state); },
                           playback.simulation());
  std::erase_if(found, [&](const std::string& word) {
    return !upperCase(word).starts_with(upperCase(partial));
  });
  std::ranges::sort(found, {}, upperCase);
  found.erase(std::ranges::unique(found, sameIgnoringCase).begin(), found.end());
  return found;
}

} // namespace adjoin
