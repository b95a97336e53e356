#include "world/explain/cause_tree.hpp"

#include "formats/core/ranges.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin {
namespace {

using LinkGroup = std::vector<const Link*>;

/// The links in groups by one of their ends, the strongest first, without an element's own loops.
std::vector<LinkGroup> groupedBy(Element Link::*end, LinkGroup links) {
  std::ranges::stable_sort(links, {}, &Link::kind);
  std::vector<LinkGroup> groups;
  std::map<Element, std::size_t> positions;
  for (const Link* link : links) {
    if (link->from == link->to) continue;
    const auto [position, isNew] = positions.try_emplace(link->*end, groups.size());
    if (isNew) groups.emplace_back();
    groups[position->second].push_back(link);
  }
  return groups;
}

CauseNode nodeOf(const Element& element, const LinkGroup& links) {
  constexpr std::size_t maxLabels = 3;
  std::vector<std::string_view> labels;
  std::set<std::string_view> seen;
  for (const Link* link : links) {
    if (seen.insert(link->label).second && labels.size() < maxLabels) labels.push_back(link->label);
  }
  const std::size_t others = seen.size() - labels.size();
  return {element,
          links.front()->kind,
          fmt::format("{}{}", fmt::join(labels, ", "),
                      others == 0 ? "" : fmt::format(" and {} more", others)),
          links.front()->line,
          1,
          false,
          links.front()};
}

/// Whether an elevator that is sent to stop `number` then comes to `wanted` by itself.
bool comesTo(const ElevatorDef& def, std::int32_t number, StopIndex wanted) {
  const std::size_t count = def.stops.size();
  std::size_t stop = number < 0 ? count - 1 : static_cast<std::size_t>(number) % count;
  for (std::size_t step = 0; step < count; ++step, stop = (stop + 1) % count) {
    if (StopIndex{stop} == wanted) return true;
    if (!def.stops[StopIndex{stop}].wait.endsByItself()) break;
  }
  return false;
}

/// Whether `cause`, which ends where `effect` begins, can bring `effect` about.
bool leadsTo(const InfProgram& program, const Link& cause, const Link& effect) {
  if (cause.kind == Link::Kind::Other || cause.receiver != effect.sender) return false;
  if (cause.kind == Link::Kind::Allows) return true;
  if (effect.clientMask) return effect.clientMask->has(cause.message.event);
  return !effect.stop || cause.message.kind != MessageKind::GotoStop ||
         comesTo(program.elevators[std::get<ElevatorIndex>(*effect.sender)], cause.message.number,
                 effect.stop);
}

/// All the causes of an element, breadth first. Each link is followed once, so loops end.
class CauseSearch {
public:
  CauseSearch(const CauseGraph& graph, const Element& root) : graph_{graph} {
    constexpr std::size_t maxSteps = 2000;
    const CauseGraph::Links direct = graph.into(root);
    steps_.push_back({{root}});
    addCauses(0, {direct.begin(), direct.end()});
    for (std::size_t next = 1; next < steps_.size() && steps_.size() < maxSteps; ++next) {
      // What does not set a thing off is no step towards the player.
      LinkGroup causes = causesOf(steps_[next].links);
      if (steps_[next].node.kind != Link::Kind::Other) {
        findCounter(steps_[next], causes);
        addCauses(next, std::move(causes));
      } else {
        steps_[next].node.hasMore = !causes.empty();
      }
    }
  }

  std::vector<CauseNode> tree(std::size_t maxNodes) && {
    steps_[0].isShown = true;
    for (const std::size_t cause : steps_[0].causes) {
      constexpr std::size_t maxChains = 4;
      show(steps_[cause]);
      if (isKey(cause) || ++chains_ <= maxChains) showChainToPlayer(cause);
    }
    for (Step& step : steps_) {
      if (shown_ < maxNodes && steps_[step.parent].isShown) show(step);
    }
    std::vector<CauseNode> nodes;
    append(steps_[0], nodes);
    return nodes;
  }

private:
  struct Step {
    CauseNode node;
    LinkGroup links; // to its parent
    std::size_t parent = 0;
    std::vector<std::size_t> causes;
    bool isShown = false;
  };

  [[nodiscard]] LinkGroup causesOf(const LinkGroup& effects) const {
    const InfProgram& program = graph_.level().program;
    const Element& element = effects.front()->from;
    LinkGroup causes;
    const auto addWhere = [&](const LinkGroup& among) {
      for (const Link* cause : graph_.into(element)) {
        const auto bringsAbout = [&](const Link* effect) {
          return leadsTo(program, *cause, *effect);
        };
        if (std::ranges::any_of(among, bringsAbout) && std::ranges::count(causes, cause) == 0)
          causes.push_back(cause);
      }
    };
    addWhere(effects);
    // A trigger often passes an act on to an elevator of its own sector.
    for (std::size_t known = 0; known < causes.size();) {
      const Link* cause = causes[known++]; // `causes` grows meanwhile
      if (cause->from == element) addWhere({cause});
    }
    return causes;
  }

  void findCounter(Step& step, const LinkGroup& causes) const {
    // One message is enough for most receivers, but a counter needs the last one too.
    const bool needsLast = steps_[step.parent].node.needsAll;
    const Link* effect = step.links.front();
    for (const Link* other : step.links) {
      if (other->kind == effect->kind &&
          (needsLast ? other->steps > effect->steps : other->steps < effect->steps))
        effect = other;
    }
    if (effect->steps < 2) return;
    const InfProgram& program = graph_.level().program;
    const ElevatorDef& def = program.elevators[std::get<ElevatorIndex>(*effect->sender)];
    std::size_t senders = 0;
    bool repeats = false;
    for (const Link* cause : causes) {
      const MessageKind kind = cause->message.kind;
      if (cause->kind != Link::Kind::SetsOff || !leadsTo(program, *cause, *effect) ||
          kind == MessageKind::PrevStop || cause->from == Element{Endpoint::Start} ||
          cause->sender == effect->sender)
        continue;
      if (kind == MessageKind::GotoStop ||
          (kind == MessageKind::Trigger && def.mode == TriggerMode::Last))
        return; // it jumps there
      const auto* trigger = cause->sender ? std::get_if<TriggerIndex>(&*cause->sender) : nullptr;
      repeats |= cause->from == Element{Endpoint::Player} ||
                 (trigger != nullptr && program.triggers[*trigger].kind == TriggerKind::Toggle);
      ++senders;
    }
    if (senders == 0) return;
    step.node.link = effect;
    step.node.isCounter = true;
    step.node.needsAll = senders > 1 && senders <= effect->steps && !repeats;
    step.node.label += fmt::format(", after {} steps", effect->steps);
  }

  void addCauses(std::size_t parent, LinkGroup links) {
    const auto wasFollowed = [&](const Link* link) {
      return link->from != Element{Endpoint::Player} && !followed_.insert(link).second;
    };
    steps_[parent].node.hasMore = std::erase_if(links, wasFollowed) != 0;
    std::vector<LinkGroup> groups = groupedBy(&Link::from, std::move(links));
    for (LinkGroup& group : groups) {
      const Element& from = group.front()->from;
      if (isOnChain(from, parent)) continue;
      CauseNode node = nodeOf(from, group);
      node.isOneOfSeveral = steps_[parent].node.isCounter && groups.size() > 1;
      node.depth = parent == 0 ? 1 : steps_[parent].node.depth + 1;
      steps_[parent].causes.push_back(steps_.size());
      steps_.push_back({std::move(node), std::move(group), parent});
    }
  }

  [[nodiscard]] bool isOnChain(const Element& element, std::size_t step) const {
    for (; steps_[step].node.element != element; step = steps_[step].parent) {
      if (step == 0) return false;
    }
    return true;
  }

  void show(Step& step) { shown_ += std::exchange(step.isShown, true) ? 0 : 1; }

  /// The cause of `first` that sets it off by the shortest chain from the player.
  [[nodiscard]] std::optional<std::size_t> causeNearestPlayer(std::size_t first) const {
    std::vector<std::pair<std::size_t, std::size_t>> waiting; // a step, and the cause it is under
    for (const std::size_t cause : steps_[first].causes) waiting.emplace_back(cause, cause);
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const auto [step, under] = waiting[next];
      if (steps_[step].node.kind != Link::Kind::SetsOff) continue;
      if (steps_[step].node.element == Element{Endpoint::Player}) return under;
      for (const std::size_t cause : steps_[step].causes) waiting.emplace_back(cause, under);
    }
    return std::nullopt;
  }

  /// Shows the shortest chain from the player, and all else that it needs on the way.
  void showChainToPlayer(std::size_t step) {
    constexpr std::size_t maxShown = 80;
    show(steps_[step]);
    const auto nearest = causeNearestPlayer(step);
    for (const std::size_t cause : steps_[step].causes) {
      const Link::Kind kind = steps_[cause].node.kind;
      const bool isCounted = steps_[step].node.isCounter && kind == Link::Kind::SetsOff;
      if (isCounted) show(steps_[cause]);
      if (cause == nearest || isKey(cause) ||
          ((isCounted || kind == Link::Kind::Allows) && shown_ < maxShown))
        showChainToPlayer(cause);
    }
  }

  [[nodiscard]] bool isKey(std::size_t step) const {
    return std::holds_alternative<ItemId>(steps_[step].node.element);
  }

  void append(const Step& step, std::vector<CauseNode>& nodes) const {
    const auto isHidden = [&](std::size_t cause) { return !steps_[cause].isShown; };
    for (const std::size_t cause : step.causes) {
      if (isHidden(cause)) continue;
      nodes.push_back(steps_[cause].node);
      nodes.back().hasMore |= std::ranges::any_of(steps_[cause].causes, isHidden);
      append(steps_[cause], nodes);
    }
  }

  const CauseGraph& graph_;
  std::vector<Step> steps_; // the first is the element that was asked about
  std::set<const Link*> followed_;
  std::size_t shown_ = 0;
  std::size_t chains_ = 0;
};

std::vector<CauseNode> neighboursBy(Element Link::*end, CauseGraph::Links links) {
  return transformed(groupedBy(end, {links.begin(), links.end()}),
                     [&](const LinkGroup& group) { return nodeOf(group.front()->*end, group); });
}

/// A goal has no place of its own, and its direct cause is often a sector that nobody sees.
std::vector<PlacedLink> placedActsFor(const CauseGraph& graph, const World& world,
                                      const Element& goal) {
  std::vector<PlacedLink> links;
  if (!std::holds_alternative<GoalNumber>(goal) && goal != Element{Endpoint::End}) return links;
  for (const CauseNode& act : playerActsFor(graph, goal)) {
    const std::string name = nameOf(graph.assets(), act.element);
    if (const auto spot = sectorPointOf(world, act.element))
      links.push_back({*spot, fmt::format("{} (the player {})", name, act.label), true});
  }
  return links;
}

} // namespace

std::vector<CauseNode> causeTreeOf(const CauseGraph& graph, const Element& element,
                                   std::size_t maxNodes) {
  return CauseSearch{graph, element}.tree(maxNodes);
}

std::vector<CauseNode> playerActsFor(const CauseGraph& graph, const Element& element) {
  std::vector<CauseNode> acts;
  std::vector<CauseNode> chain{
      {element, Link::Kind::SetsOff}}; // from the element to the latest node
  for (const CauseNode& node : causeTreeOf(graph, element, 0)) {
    chain.resize(node.depth);
    const auto setsOff = [](const CauseNode& each) { return each.kind == Link::Kind::SetsOff; };
    if (node.element == Element{Endpoint::Player} && std::ranges::all_of(chain, setsOff) &&
        std::ranges::count(acts, chain.back().element, &CauseNode::element) == 0)
      acts.push_back({.element = chain.back().element,
                      .kind = node.kind,
                      .label = node.label,
                      .isOneOfSeveral = std::ranges::any_of(chain, &CauseNode::isOneOfSeveral)});
    chain.push_back(node);
  }
  return acts;
}

std::vector<CauseNode> originsOf(const CauseGraph& graph, const Element& element) {
  const auto acts = playerActsFor(graph, element);
  return acts.empty() ? directCausesOf(graph, element) : acts;
}

std::vector<CauseNode> directCausesOf(const CauseGraph& graph, const Element& element) {
  return neighboursBy(&Link::from, graph.into(element));
}

std::vector<CauseNode> directEffectsOf(const CauseGraph& graph, const Element& element) {
  std::vector<CauseNode> effects = neighboursBy(&Link::to, graph.outOf(element));
  for (CauseNode& effect : effects) effect.hasMore = !graph.outOf(effect.element).empty();
  // A goal or the level's end must not be lost among dozens of lights and sounds.
  std::ranges::stable_partition(effects, [](const CauseNode& effect) {
    return std::holds_alternative<GoalNumber>(effect.element) ||
           effect.element == Element{Endpoint::End};
  });
  return effects;
}

std::vector<PlacedLink> placedLinksOf(const CauseGraph& graph, const World& world,
                                      const Element& element) {
  constexpr std::size_t maxEachWay = 6;
  std::vector<PlacedLink> links = placedActsFor(graph, world, element);
  const auto nameOfNode = [&](const CauseNode& node) {
    return nameOf(graph.assets(), node.element);
  };
  for (const auto neighboursOf : {directCausesOf, directEffectsOf}) {
    const bool isCause = neighboursOf == directCausesOf;
    const std::size_t limit = links.size() + maxEachWay;
    const auto add = [&](const CauseNode& node, const std::string& what) {
      if (const auto spot = sectorPointOf(world, node.element); spot && links.size() < limit)
        links.push_back({*spot, nameOfNode(node) + what, isCause});
    };
    for (const CauseNode& node : neighboursOf(graph, element)) {
      const std::size_t firstLabel = node.label.find(", ");
      add(node, " (" + node.label.substr(0, firstLabel) +
                    (firstLabel == std::string::npos ? ")" : ", ...)"));
      if (!std::holds_alternative<ItemId>(node.element)) continue;
      for (const CauseNode& beyond : neighboursOf(graph, node.element)) {
        const auto* object = std::get_if<ObjectIndex>(&beyond.element);
        const bool isItself = object != nullptr && world.defOf(*object).as<Pickup>() != nullptr;
        add(beyond, isItself ? "" : (isCause ? " has " : " needs ") + nameOfNode(node));
      }
    }
  }
  return links;
}

} // namespace adjoin
