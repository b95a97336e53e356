#include "retro/breach/rules/mission.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/rules/goals.hpp"
#include "retro/breach/rules/round.hpp"
#include "script/words.hpp"
#include "session/games/saves.hpp"

#include <fmt/format.h>

#include <sstream>

namespace adjoin::retro::breach {
namespace {

int survivors(const Battle& battle) {
  return static_cast<int>(battle.squadSize) - countOf(battle.squad(), Presence::Dead);
}

/// "commando1" is the leader, and "enemy1" the first in the file.
std::string propertyPrefix(const Battle& battle, FigureIndex who) {
  return battle.isCommando(who) ? fmt::format("commando{}", who.slot() + 1)
                                : fmt::format("enemy{}", who.slot() + 1 - battle.squadSize);
}

void addProperties(const Battle& battle, FigureIndex who, std::vector<Property>& list) {
  constexpr std::array<std::string_view, 4> presences{"waiting", "here", "left", "dead"};
  const Figure& figure = battle.figures[who];
  const auto add = [&](std::string_view name, const auto& value) {
    list.push_back(
        {fmt::format("{}.{}", propertyPrefix(battle, who), name), fmt::to_string(value)});
  };
  add("state", nameIn(presences, figure.presence));
  add("position", fmt::format("({}, {})", figure.cell.x, figure.cell.y));
  add("floor", figure.cell.floor);
  add("health", figure.health);
  if (!battle.isCommando(who)) return;
  add("mp", figure.movePoints);
  add("ammo", figure.ammo);
}

std::optional<std::string> tileProperty(const Battle& battle, std::string name) {
  std::ranges::replace(name, '.', ' ');
  std::istringstream parts{name};
  std::string word;
  Cell cell;
  parts >> word >> cell.x >> cell.y >> cell.floor;
  if (!parts || !parts.eof() || !sameIgnoringCase(word, "tile") || !cell.onMap()) return {};
  return fmt::to_string(numberOf(battle.terrain.at(cell)));
}

} // namespace

Mission::Mission(const Level& level, std::string title, MissionOptions options)
    : start_{std::make_shared<Start>(
          Start{level, std::move(title), std::move(options.nextPassword)})},
      battle_{startBattle(level, options.entry)} {}

void Mission::tick(GameOutput& out) {
  while (battle_.acting && !animations_.busy()) {
    BattleEvents events;
    advanceEnemies(battle_, events);
    animations_.add(battle_, events);
  }
  for (const std::string_view sound : animations_.tick()) out.sounds.emplace_back(sound);
}

void Mission::execute(std::size_t verb, Tokens& words, GameOutput& /*out*/) {
  Battle next = battle_; // so that a refused order does not finish the enemies' turn
  BattleEvents skipped;
  finishEnemies(next, skipped);
  const int floor = next.selected ? next.selectedCell().floor : 0;
  const Order order = parseOrder(static_cast<Verb>(verb), words, floor);
  if (const auto reason = refusal(next, order)) throw CommandError{*reason};

  BattleEvents events;
  executeOrder(next, order, events);
  battle_ = std::move(next);
  animations_.add(battle_, skipped);
  if (order.verb != Verb::End || !skipped.empty()) animations_.dropClips();
  animations_.add(battle_, events);
}

GameStatus Mission::status() const {
  if (!battle_.over()) return {};
  const bool won = battle_.verdict == Verdict::Won;
  GameStatus status{won ? Ending::Won : Ending::Lost};
  status.summary = {
      std::string{explain(battle_.verdict)},
      fmt::format("Rounds: {}", battle_.round - (battle_.verdict == Verdict::OutOfTime ? 1 : 0)),
      fmt::format("Enemies killed: {} of {}", countOf(battle_.enemies(), Presence::Dead),
                  battle_.enemies().size()),
      fmt::format("Commandos alive: {} of {}", survivors(battle_), battle_.squadSize)};
  if (won && !start_->nextPassword.empty()) {
    status.summary.push_back("Next password: " + start_->nextPassword);
  }
  return status;
}

std::vector<Property> Mission::properties() const {
  const bool won = battle_.verdict == Verdict::Won;
  std::vector<Property> list{
      {"won", yesOrNo(won)},
      {"lost", yesOrNo(battle_.over() && !won)},
      {"rules", std::string{nameIn(rulesNames, battle_.rules)}},
      {"round", fmt::to_string(battle_.round)},
      {"turn", battle_.acting ? "enemy" : "squad"},
      {"selected", fmt::to_string(battle_.selected.value() + 1)},
      {"alive", fmt::to_string(survivors(battle_))},
      {"kills", fmt::to_string(countOf(battle_.enemies(), Presence::Dead))},
  };
  for (const FigureIndex who : battle_.figures.indices()) addProperties(battle_, who, list);
  return list;
}

std::optional<std::string> Mission::property(std::string_view name) const {
  if (name == correctedRuleProperty) {
    if (std::ranges::any_of(level().terrain.tiles, isSlant)) return "walls can slant";
    return battle_.waded ? "shallow water can be waded" : "";
  }
  for (const FigureIndex who : indicesBelow<FigureIndex>(battle_.squadSize)) {
    for (std::size_t kind = 0; kind < itemRules().size(); ++kind) {
      const auto known = fmt::format("{}.{}", propertyPrefix(battle_, who), itemRules()[kind].word);
      if (!sameIgnoringCase(name, known)) continue;
      return fmt::to_string(battle_.countCarried(who, static_cast<Kind>(kind)));
    }
  }
  return tileProperty(battle_, std::string{name});
}

} // namespace adjoin::retro::breach
