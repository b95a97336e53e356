#include "retro/breach/rules/goals.hpp"

#include "script/words.hpp"

#include <algorithm>
#include <utility>

namespace adjoin::retro::breach {
namespace {

int countIf(const auto& list, auto wanted) {
  return static_cast<int>(std::ranges::count_if(list, wanted));
}

struct ItemCounts {
  int all = 0;
  int carried = 0;
  int gone = 0;
};

ItemCounts countItems(const Battle& battle, Kind kind) {
  ItemCounts counts;
  for (const Item& item : battle.items) {
    if (item.kind != kind) continue;
    ++counts.all;
    if (item.gone) ++counts.gone;
    if (!item.gone && battle.isCommando(item.carrier)) ++counts.carried;
  }
  return counts;
}

GoalProgress progressOf(const Battle& battle, Goal goal) {
  const auto squad = battle.squad();
  switch (goal) {
  case Goal::RescueHostages:
  case Goal::RecoverPacks: {
    const ItemCounts counts =
        countItems(battle, goal == Goal::RecoverPacks ? Kind::DataPack : Kind::Hostage);
    return {goal, counts.carried, counts.all};
  }
  case Goal::Exit: {
    const int left = countOf(squad, Presence::BeamedOut);
    return {goal, left, left + countIf(squad, &Figure::available)};
  }
  case Goal::Kill: {
    const auto enemies = static_cast<int>(battle.enemies().size());
    return {goal, countOf(battle.enemies(), Presence::Dead),
            (enemies * battle.victory.killPercent + 99) / 100};
  }
  case Goal::DestroyPacks: {
    const ItemCounts counts = countItems(battle, Kind::DataPack);
    return {goal, counts.gone, counts.all};
  }
  case Goal::Occupy: break;
  }
  const auto occupies = [&](const Figure& commando) {
    return commando.isPresent() && battle.terrain.at(commando.cell) == Tile::Occupation;
  };
  return {goal, countIf(squad, occupies), battle.victory.squaresToOccupy};
}

} // namespace

std::vector<GoalProgress> progressOf(const Battle& battle) {
  std::vector<GoalProgress> list;
  for (const Goal goal : allGoals) {
    if (battle.victory.has(goal)) list.push_back(progressOf(battle, goal));
  }
  return list;
}

Verdict judge(const Battle& battle) {
  const Victory& victory = battle.victory;
  const int available = countIf(battle.squad(), &Figure::available);
  if (victory.has(Goal::RescueHostages) && countItems(battle, Kind::Hostage).gone > 0) {
    return Verdict::HostageKilled;
  }
  if (victory.has(Goal::RecoverPacks) && countItems(battle, Kind::DataPack).gone > 0) {
    return Verdict::PackDestroyed;
  }
  if (victory.has(Goal::Occupy) && std::cmp_less(available, victory.squaresToOccupy)) {
    return Verdict::TooFewToOccupy;
  }
  if (std::ranges::all_of(progressOf(battle), &GoalProgress::met)) return Verdict::Won;
  if (battle.figures[leader].presence == Presence::Dead) return Verdict::LeaderDead;
  // A guess: commandos who have beamed out do not count, since no further action is possible.
  return available == 0 ? Verdict::NobodyRemains : Verdict::Undecided;
}

int countOf(std::span<const Figure> figures, Presence presence) {
  return static_cast<int>(std::ranges::count(figures, presence, &Figure::presence));
}

std::string_view labelOf(Goal goal) {
  constexpr std::array<std::string_view, 6> labels{"Hostages", "Data packs",      "Beamed out",
                                                   "Kills",    "Packs destroyed", "Squares"};
  return nameIn(labels, goal);
}

std::string_view descriptionOf(Goal goal) {
  constexpr std::array<std::string_view, 6> orders{
      "Pick up every hostage", "Pick up every data pack", "Beam everyone out at an exit",
      "Kill enemies",          "Destroy every data pack", "Stand on occupation squares"};
  return nameIn(orders, goal);
}

std::string_view explain(Verdict verdict) {
  constexpr std::array<std::string_view, 9> reasons{"The mission goes on",
                                                    "Every order has been carried out",
                                                    "A hostage has been killed",
                                                    "A data pack has been destroyed",
                                                    "Too few commandos remain to hold the squares",
                                                    "No commando remains to finish the mission",
                                                    "The leader is dead",
                                                    "Time has run out",
                                                    "The mission was aborted"};
  return nameIn(reasons, verdict);
}

} // namespace adjoin::retro::breach
