#pragma once

#include "script/time.hpp"

#include <bit>
#include <set>
#include <utility>
#include <vector>

namespace adjoin {

/// The items of a list that need an update each tick, so that resting items cost nothing.
template <typename I> class ActiveSet {
public:
  /// All start awake.
  explicit ActiveSet(std::size_t count = 0)
      : awake_((count + wordBits - 1) / wordBits), wakeTimes_(count) {
    for (std::size_t i = 0; i < count; ++i) wake(I{i});
  }

  void wake(I item) { awake_[item.slot() / wordBits] |= bitOf(item); }
  void sleep(I item) { awake_[item.slot() / wordBits] &= ~bitOf(item); }
  /// Replaces the item's earlier timer, so that long waits cut short do not pile up.
  void sleepUntil(I item, Ticks time) {
    sleep(item);
    const Ticks earlier = std::exchange(wakeTimes_[item.slot()], time);
    if (!timers_.empty() && earlier >= timers_.begin()->first) timers_.erase({earlier, item});
    timers_.emplace(time, item);
  }

  void wakeDue(Ticks now) {
    for (; !timers_.empty() && timers_.begin()->first <= now; timers_.erase(timers_.begin())) {
      wake(timers_.begin()->second);
    }
  }

  /// Visits in index order. An item that `visit` wakes is visited too, if its index is higher.
  template <typename Visit> void forEachAwake(Visit visit) const {
    for (std::size_t word = 0; word < awake_.size(); ++word) {
      for (std::uint64_t left = awake_[word]; left != 0;) {
        const int bit = std::countr_zero(left);
        visit(I{word * wordBits + bit});
        left = awake_[word] & ~std::uint64_t{1} << bit;
      }
    }
  }

  bool operator==(const ActiveSet&) const = default;

private:
  static constexpr std::size_t wordBits = 64;
  static std::uint64_t bitOf(I item) { return std::uint64_t{1} << item.slot() % wordBits; }

  std::vector<std::uint64_t> awake_;
  std::vector<Ticks> wakeTimes_; // the latest set for each item
  std::set<std::pair<Ticks, I>> timers_;
};

} // namespace adjoin
