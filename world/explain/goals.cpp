#include "world/explain/goals.hpp"

#include "world/explain/cause_tree.hpp"
#include "world/player/pickups.hpp"

namespace adjoin {
namespace {

/// "officer #12 in HANGAR".
Mention mentionOf(const LevelAssets& assets, const Element& element) {
  std::string text = nameOf(assets, element);
  if (const auto* object = std::get_if<ObjectIndex>(&element))
    text += " in " + nameOf(assets, Address::of(assets.objects.defs[*object].sector));
  return {element, text};
}

GoalSummary summaryOf(const CauseGraph& graph, const Element& element, std::string title) {
  GoalSummary summary{element, std::move(title)};
  for (const CauseNode& cause : directCausesOf(graph, element)) {
    if (const auto* item = std::get_if<ItemId>(&cause.element)) {
      for (Mention& holder : summaryOf(graph, *item, {}).sources)
        summary.sources.push_back(std::move(holder));
      continue;
    }
    summary.sources.push_back(mentionOf(graph.assets(), cause.element));
    if (cause.line != 0)
      summary.sources.back().text += fmt::format(", {} (line {})", cause.label, cause.line);
  }
  for (const CauseNode& effect : directEffectsOf(graph, element)) {
    if (effect.kind == Link::Kind::Allows)
      summary.locks.push_back(mentionOf(graph.assets(), effect.element));
  }
  if (std::holds_alternative<ItemId>(element)) return summary;
  for (const CauseNode& act : playerActsFor(graph, element)) {
    std::string words = "the player " + act.label.substr(0, act.label.find(", "));
    words.replace(words.find(" it") + 1, 2, mentionOf(graph.assets(), act.element).text);
    summary.acts.push_back({act.element, words});
  }
  return summary;
}

} // namespace

LevelGoals goalsOf(const CauseGraph& graph) {
  const LevelAssets& assets = graph.assets();
  LevelGoals all{.ending = summaryOf(graph, Endpoint::End, "the level's end")};
  std::set<GoalNumber> numbers;
  for (const GolEntry& entry : assets.objectives) numbers.insert(GoalNumber{entry.goal});
  for (const GoalNumber goal : numbers) {
    const std::string comment = commentOf(assets, goal);
    all.goals.push_back(
        summaryOf(graph, goal, nameOf(assets, goal) + (comment.empty() ? "" : ": " + comment)));
  }
  for (const ItemId item : graph.items()) {
    if (!isGoalItem(item)) all.keys.push_back(summaryOf(graph, item, nameOf(assets, item)));
  }
  return all;
}

bool isAchieved(const World& world, const Element& element) {
  if (const auto* goal = std::get_if<GoalNumber>(&element))
    return objectivesMet(world).contains(static_cast<std::int32_t>(*goal));
  if (const auto* item = std::get_if<ItemId>(&element)) return world.carries(*item);
  return element == Element{Endpoint::End} && world.complete;
}

std::string commentOf(const LevelAssets& assets, GoalNumber goal) {
  for (const GolEntry& entry : assets.objectives) {
    if (GoalNumber{entry.goal} == goal && !entry.comment.empty()) return entry.comment;
  }
  return {};
}

} // namespace adjoin
