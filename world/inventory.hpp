#pragma once

#include "script/message.hpp"

#include <map>
#include <vector>

namespace adjoin {

/// The items that the player carries, and how many of each.
class Inventory {
public:
  void insert(ItemId item, int count = 1) { counts_[item] += count; }
  /// Uses up one.
  void erase(ItemId item) {
    const auto found = counts_.find(item);
    if (found != counts_.end() && --found->second == 0) counts_.erase(found);
  }

  [[nodiscard]] bool empty() const { return counts_.empty(); }
  [[nodiscard]] bool contains(ItemId item) const { return counts_.contains(item); }
  [[nodiscard]] int count(ItemId item) const { return contains(item) ? counts_.at(item) : 0; }
  /// Each item once, in ascending order.
  [[nodiscard]] std::vector<ItemId> items() const {
    const auto keys = std::views::keys(counts_);
    return {keys.begin(), keys.end()};
  }

  bool operator==(const Inventory&) const = default;

private:
  std::map<ItemId, int> counts_;
};

} // namespace adjoin
