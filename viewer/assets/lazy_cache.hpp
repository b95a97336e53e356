#pragma once

#include <chrono>
#include <list>
#include <optional>
#include <string>
#include <unordered_map>

namespace adjoin {

/// Loads what each frame asks for until that frame's time is spent, and keeps the latest used.
template <typename Value, typename Clock = std::chrono::steady_clock> class LazyCache {
public:
  using Duration = Clock::duration;

  LazyCache(std::size_t capacity, Duration budget) : capacity_{capacity}, budget_{budget} {}

  /// Only this drops values, and never the last frame's, so a frame can rely on what it is given.
  void beginFrame() {
    while (entries_.size() > capacity_ && !entries_.back().isInUse) {
      byName_.erase(entries_.back().name);
      entries_.pop_back();
    }
    for (auto at = entries_.begin(); at != entries_.end() && at->isInUse; ++at) at->isInUse = false;
    spent_ = {};
    isBehind_ = false;
  }

  /// Null until there is time to call `load`.
  template <typename Load> const Value* get(const std::string& name, Load load) {
    auto known = byName_.find(name);
    if (known == byName_.end()) {
      entries_.push_front({name});
      known = byName_.emplace(name, entries_.begin()).first;
    }
    entries_.splice(entries_.begin(), entries_, known->second);
    Entry& entry = entries_.front();
    entry.isInUse = true;
    if (!entry.isFresh && spent_ < budget_) {
      const auto start = Clock::now();
      entry.value.emplace(load());
      entry.isFresh = true;
      spent_ += Clock::now() - start;
    }
    isBehind_ |= !entry.isFresh;
    return entry.value ? &*entry.value : nullptr;
  }

  /// Marks every value for loading again. The old values stand in until then, so nothing flickers.
  void expire() {
    for (Entry& entry : entries_) entry.isFresh = false;
  }

  /// Whether this frame has asked for something that there was no time for.
  [[nodiscard]] bool isBehind() const { return isBehind_; }

private:
  struct Entry {
    std::string name;
    std::optional<Value> value;
    bool isFresh = false;
    bool isInUse = false;
  };

  std::size_t capacity_;
  Duration budget_;
  Duration spent_{};
  bool isBehind_ = false;
  std::list<Entry> entries_; // the latest used first
  std::unordered_map<std::string, typename std::list<Entry>::iterator> byName_;
};

} // namespace adjoin
