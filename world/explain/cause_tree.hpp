#pragma once

#include "world/explain/cause_graph.hpp"

namespace adjoin {

/// An element near the one that was asked about, with all the links between it and its parent.
struct CauseNode {
  Element element;
  Link::Kind kind = Link::Kind::Other; // the strongest among the links
  std::string label;
  std::uint32_t line = 0;     // of the first link
  int depth = 1;              // in links from the element that was asked about
  bool hasMore = false;       // further causes or effects, which were left out
  const Link* link = nullptr; // the first, or for a counter the one whose stop is counted to
  /// A counter is an elevator that must be stepped several times to come to that stop.
  bool isCounter = false;
  /// A counter has no more senders than steps. That each sends only once is a guess.
  bool needsAll = false;
  bool isOneOfSeveral = false; // among the causes of a counter
};

/// What leads to `element`, each node before its own causes. It has every direct cause, the
/// shortest chain from the player with the keys, MASTER_ONs and counters' senders that it needs,
/// and then the nearest other causes up to `maxNodes`.
[[nodiscard]] std::vector<CauseNode> causeTreeOf(const CauseGraph& graph, const Element& element,
                                                 std::size_t maxNodes);
/// What the player acts on at the start of those chains. Each label says how, as in "uses it".
[[nodiscard]] std::vector<CauseNode> playerActsFor(const CauseGraph& graph, const Element& element);
/// `playerActsFor`, or the direct causes when no chain leads back to the player.
[[nodiscard]] std::vector<CauseNode> originsOf(const CauseGraph& graph, const Element& element);
/// The elements that act on `element` directly, and those that it acts on.
[[nodiscard]] std::vector<CauseNode> directCausesOf(const CauseGraph& graph,
                                                    const Element& element);
[[nodiscard]] std::vector<CauseNode> directEffectsOf(const CauseGraph& graph,
                                                     const Element& element);

/// A direct cause or effect that has a place in the level.
struct PlacedLink {
  SectorPoint spot;
  std::string label; // "PUMP (stop 1: NEXT_STOP)"
  bool isCause = false;
};

/// The first few causes and effects. A key or a goal item stands for the objects that give it.
[[nodiscard]] std::vector<PlacedLink> placedLinksOf(const CauseGraph& graph, const World& world,
                                                    const Element& element);

} // namespace adjoin
