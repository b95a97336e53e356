#pragma once

#include "world/explain/element.hpp"

namespace adjoin {

/// One way in which one element acts on another.
struct Link {
  enum class Kind : std::uint8_t {
    SetsOff,
    Allows, // a key, or the MASTER_ON of a listener that is or can be switched off
    Other,  // such as DONE, a change of flags, or a message that no listener takes
  };

  Element from;
  Element to;
  Kind kind = Kind::SetsOff;
  std::string label;      // "stop 2: NEXT_STOP", "drops it"
  std::uint32_t line = 0; // in the script

  // The rest says which part of each end is meant, since an address can have several listeners.
  std::optional<Listener> sender;
  StopIndex stop;
  std::optional<EventBits> clientMask;
  std::optional<Listener> receiver;
  Message message;
  std::size_t steps = 0; // the HOLD stops that the sender must leave to come to `stop`
};

/// What can set off what in a level, by its script, its objects and the game's own rules. It tells
/// what is connected, and not whether the player can get there.
class CauseGraph {
public:
  using Links = std::span<const Link* const>;

  explicit CauseGraph(std::shared_ptr<const LoadedLevel> level);
  CauseGraph(const CauseGraph&) = delete;
  CauseGraph& operator=(const CauseGraph&) = delete;

  [[nodiscard]] const LoadedLevel& level() const { return *level_; }
  [[nodiscard]] const LevelAssets& assets() const { return *level_->levelAssets; }
  [[nodiscard]] Links into(const Element& element) const { return find(into_, element); }
  [[nodiscard]] Links outOf(const Element& element) const { return find(outOf_, element); }
  /// Every key and goal item that the level gives or asks for.
  [[nodiscard]] const std::set<ItemId>& items() const { return items_; }
  /// The element, if it has links. A wall that has none stands for its other side, or else for the
  /// sector behind it or its own, since a door is clicked on from outside.
  [[nodiscard]] Element nearestLinked(const Element& element) const;

private:
  using LinkIndex = std::map<Element, std::vector<const Link*>>;
  static Links find(const LinkIndex& index, const Element& element);

  std::shared_ptr<const LoadedLevel> level_;
  std::vector<Link> links_;
  LinkIndex into_;
  LinkIndex outOf_;
  std::set<ItemId> items_;
};

} // namespace adjoin
