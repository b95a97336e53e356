#pragma once

#include "script/time.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>
#include <vector>

namespace adjoin {

/// Some of the indexes below a count.
template <typename I> class IndexSet {
public:
  explicit IndexSet(std::size_t count = 0) : words_((count + wordBits - 1) / wordBits) {}

  void insert(I item) { words_[item.slot() / wordBits] |= bitOf(item); }
  void erase(I item) { words_[item.slot() / wordBits] &= ~bitOf(item); }
  [[nodiscard]] bool contains(I item) const {
    return (words_[item.slot() / wordBits] & bitOf(item)) != 0;
  }
  [[nodiscard]] bool empty() const { return std::ranges::all_of(words_, std::logical_not{}); }

  /// Visits in index order. An item that `visit` inserts is visited too, if its index is higher.
  template <typename Visit> void forEach(Visit visit) const {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      for (std::uint64_t left = words_[word]; left != 0;) {
        const int bit = std::countr_zero(left);
        visit(I{word * wordBits + bit});
        left = words_[word] & ~std::uint64_t{1} << bit;
      }
    }
  }

  bool operator==(const IndexSet&) const = default;

private:
  static constexpr std::size_t wordBits = 64;
  static std::uint64_t bitOf(I item) { return std::uint64_t{1} << item.slot() % wordBits; }

  std::vector<std::uint64_t> words_;
};

/// The items of a list that need an update each tick, so that resting items cost nothing.
template <typename I> class ActiveSet {
public:
  /// All start awake.
  explicit ActiveSet(std::size_t count = 0) : awake_(count), wakeTimes_(count) {
    for (std::size_t i = 0; i < count; ++i) wake(I{i});
  }

  void wake(I item) { awake_.insert(item); }
  void sleep(I item) { awake_.erase(item); }
  /// Replaces the item's earlier timer, so that long waits cut short do not pile up.
  void sleepUntil(I item, Ticks time) {
    sleep(item);
    const Ticks earlier = std::exchange(wakeTimes_[item.slot()], time);
    if (earlier >= nextTimer()) timers_.erase({earlier, item});
    timers_.emplace(time, item);
  }

  void wakeDue(Ticks now) {
    for (; nextTimer() <= now; timers_.erase(timers_.begin())) wake(timers_.begin()->second);
  }
  [[nodiscard]] const IndexSet<I>& awake() const { return awake_; }
  [[nodiscard]] Ticks nextTimer() const {
    return timers_.empty() ? Ticks::never() : timers_.begin()->first;
  }

  bool operator==(const ActiveSet&) const = default;

private:
  IndexSet<I> awake_;
  std::vector<Ticks> wakeTimes_; // the latest set for each item
  std::set<std::pair<Ticks, I>> timers_;
};

} // namespace adjoin
