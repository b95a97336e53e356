#include "world/explain/goals.hpp"

#include "world/explain/cause_tree.hpp"
#include "world/player/pickups.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// "officer #12 in HANGAR".
Mention mentionOf(const LevelAssets& assets, const Element& element) {
  std::string text = nameOf(assets, element);
  if (const auto* object = std::get_if<ObjectIndex>(&element))
    text += " in " + nameOf(assets, Address::of(assets.objects.defs[*object].sector));
  return {element, text};
}

std::string titleOf(const LevelAssets& assets, GoalNumber goal) {
  const std::string comment = commentOf(assets, goal);
  return nameOf(assets, goal) + (comment.empty() ? "" : ": " + comment);
}

/// Lists a tree of causes as the player's acts, under the counters and MASTER_ONs that need them.
class ActLister {
public:
  ActLister(const CauseGraph& graph, const Element& root)
      : graph_{graph}, root_{root}, nodes_{causeTreeOf(graph, root, 0)} {}

  std::vector<Mention> list() && {
    listCauses({.element = root_, .depth = 0}, 0, 0);
    return std::move(acts_);
  }

private:
  /// The causes of `node` begin at `first`.
  void listCauses(const CauseNode& node, std::size_t first, int depth) {
    if (node.isCounter) {
      add(node.element, depth,
          fmt::format("{} counts {} steps to stop {}, {}:", nameOf(assets_, node.element),
                      node.link->steps, node.link->stop.value(),
                      node.needsAll ? "and needs all of" : "from"));
    }
    for (std::size_t i = first; i < nodes_.size() && nodes_[i].depth > node.depth; ++i) {
      const CauseNode& cause = nodes_[i];
      if (cause.depth != node.depth + 1) continue;
      if (cause.kind == Link::Kind::SetsOff) {
        listSender(node, i, node.isCounter ? depth + 1 : depth);
      } else if (cause.kind == Link::Kind::Allows &&
                 std::holds_alternative<Address>(cause.element)) {
        add(cause.element, depth,
            fmt::format("{} switches {} on (line {})", nameOf(assets_, cause.element),
                        nameOf(assets_, node.element), cause.line));
        if (!listGoalTickedBy(cause, depth + 1)) listCauses(cause, i + 1, depth + 1);
      }
    }
  }

  void listSender(const CauseNode& receiver, std::size_t position, int depth) {
    const CauseNode& sender = nodes_[position];
    if (sender.element == Element{Endpoint::Player}) {
      std::string words = "the player " + sender.label.substr(0, sender.label.find(", "));
      words.replace(words.find(" it") + 1, 2, mentionOf(assets_, receiver.element).text);
      const auto isSame = [&](const Mention& act) { return act.depth == 0 && act.text == words; };
      if (depth != 0 || std::ranges::none_of(acts_, isSame)) add(receiver.element, depth, words);
      return;
    }
    if (receiver.isCounter && listGoalTickedBy(sender, depth)) return;
    const std::size_t before = acts_.size();
    listCauses(sender, position + 1, depth);
    if (!receiver.isCounter || acts_.size() != before || sender.line == 0) return;
    add(sender.element, depth,
        fmt::format("{}, {} (line {})", nameOf(assets_, sender.element), sender.label,
                    sender.line));
  }

  /// Names the goal that is ticked as `sender` sends, since that has its own acts listed.
  bool listGoalTickedBy(const CauseNode& sender, int depth) {
    for (const Link* link : graph_.outOf(sender.element)) {
      const auto* goal = std::get_if<GoalNumber>(&link->to);
      if (goal == nullptr || link->to == root_ || link->sender != sender.link->sender ||
          link->stop != sender.link->stop)
        continue;
      add(*goal, depth, titleOf(assets_, *goal));
      return true;
    }
    return false;
  }

  void add(const Element& element, int depth, std::string text) {
    acts_.push_back({element, std::move(text), depth});
  }

  const CauseGraph& graph_;
  const LevelAssets& assets_ = graph_.assets();
  Element root_;
  std::vector<CauseNode> nodes_;
  std::vector<Mention> acts_;
};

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
  if (!std::holds_alternative<ItemId>(element)) summary.acts = ActLister{graph, element}.list();
  return summary;
}

} // namespace

LevelGoals goalsOf(const CauseGraph& graph) {
  const LevelAssets& assets = graph.assets();
  LevelGoals all{.ending = summaryOf(graph, Endpoint::End, "the level's end"),
                 .skipped = assets.skippedGoals};
  std::set<GoalNumber> numbers;
  for (const GolEntry& entry : assets.objectives) numbers.insert(GoalNumber{entry.goal});
  for (const GoalNumber goal : numbers)
    all.goals.push_back(summaryOf(graph, goal, titleOf(assets, goal)));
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
