#pragma once

#include "script/time.hpp"

#include <bit>
#include <set>
#include <utility>
#include <vector>

namespace adjoin {

/// Which of a list of things need looking at each tick, so that the resting ones cost nothing.
template <typename I> class ActiveSet {
public:
  /// All start awake.
  explicit ActiveSet(std::size_t count = 0)
      : awake_((count + wordBits - 1) / wordBits), alarmTimes_(count) {
    for (std::size_t i = 0; i < count; ++i) wake(I{i});
  }

  void wake(I item) { awake_[item.slot() / wordBits] |= bitOf(item); }
  void sleep(I item) { awake_[item.slot() / wordBits] &= ~bitOf(item); }
  /// Replaces the item's earlier alarm, so that long waits cut short do not pile up.
  void sleepUntil(I item, Ticks time) {
    sleep(item);
    const Ticks earlier = std::exchange(alarmTimes_[item.slot()], time);
    if (!alarms_.empty() && earlier >= alarms_.begin()->first) alarms_.erase({earlier, item});
    alarms_.emplace(time, item);
  }

  void ringAlarms(Ticks now) {
    for (; !alarms_.empty() && alarms_.begin()->first <= now; alarms_.erase(alarms_.begin())) {
      wake(alarms_.begin()->second);
    }
  }

  /// In order. One that `visit` wakes is visited too, if it comes later.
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
  std::vector<Ticks> alarmTimes_; // the latest set for each item
  std::set<std::pair<Ticks, I>> alarms_;
};

} // namespace adjoin
