#include "formats/level/dialect.hpp"

#include <fmt/core.h>

namespace adjoin {
namespace {

using Names = std::array<std::string_view, 32>;

// clang-format off
constexpr Names outlawsSector{
    "sky", "pit", "sky adjoin", "pit adjoin", "no walls", "no sliding", "current only on the floor",
    "under water", "swinging door", "door reversed", "sun angle", "ripples", "secret area",
    "low reverb", "medium reverb", "high reverb", "", "", "small damage", "large damage", "deadly",
    "small floor damage", "large floor damage", "deadly floor", "removes things", "counts as a secret",
    "floor unshaded", "rail chain", "rail line", "hidden on the map", "sloped floor", "sloped ceiling"};
constexpr Names outlawsWall{
    "MID over the opening", "overlay unshaded", "flipped", "anchored", "overlay anchored", "tinted",
    "morphs", "TOP scrolls", "MID scrolls", "BOT scrolls", "overlay scrolls", "blocks walking",
    "any step", "blocks enemies", "breakable", "shots pass", "not a rail", "hidden on the map",
    "hidden on the cheat map"};
constexpr Names darkForcesSector{
    "sky", "door", "shots bounce", "exterior adjoin", "ice", "snow", "exploding wall", "pit",
    "exterior floor adjoin", "crushes", "no walls", "low damage", "high damage", "enemies barred",
    "enemies operate it", "subsector", "respawn point", "was drawn", "holds the player", "secret"};
constexpr Names darkForcesWall{
    "MID over the opening", "sign unshaded", "flipped", "light changes", "anchored", "morphs",
    "TOP scrolls", "MID scrolls", "BOT scrolls", "sign scrolls", "hidden on the map", "wall on the map",
    "sign anchored", "hurts", "ledge on the map", "door on the map"};
constexpr Names darkForcesPassage{"any step", "blocks walking", "blocks enemies", "blocks shots"};
// clang-format on

std::vector<std::string> namesOfBits(const Names& names, std::uint32_t bits) {
  std::vector<std::string> set;
  for (std::size_t bit = 0; bit < names.size(); ++bit) {
    if ((bits >> bit & 1U) == 0) continue;
    set.push_back(names[bit].empty() ? fmt::format("bit {}", bit) : std::string{names[bit]});
  }
  return set;
}

} // namespace

std::vector<std::string> flagNames(Game game, SectorBits firstWord) {
  return namesOfBits(game == Game::Outlaws ? outlawsSector : darkForcesSector, firstWord.raw);
}

std::vector<std::string> flagNames(Game game, WallBits bits, std::size_t word) {
  if (word == 0) return namesOfBits(game == Game::Outlaws ? outlawsWall : darkForcesWall, bits.raw);
  return namesOfBits(word == darkForcesLevel.passage.word ? darkForcesPassage : Names{}, bits.raw);
}

} // namespace adjoin
