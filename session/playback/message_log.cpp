#include "session/playback/message_log.hpp"

#include <algorithm>
#include <ranges>

namespace adjoin {

void MessageLog::add(const LogEntry& entry) {
  entries_.push_back(entry);
  if (entries_.size() > capacity) makeRoom();
}

void MessageLog::makeRoom() {
  std::size_t toDrop = capacity / 2;
  std::erase_if(entries_, [&](const LogEntry& entry) {
    const bool isDropped = !entry.fromUser && toDrop > 0;
    if (isDropped) --toDrop;
    return isDropped;
  });
  entries_.erase(entries_.begin(), entries_.begin() + static_cast<std::ptrdiff_t>(toDrop));
  ++contentVersion_;
}

void MessageLog::dropAfter(Ticks tick) {
  const std::size_t before = entries_.size();
  while (!entries_.empty() && entries_.back().trace.time > tick) entries_.pop_back();
  if (entries_.size() != before) ++contentVersion_;
}

std::vector<TraceEntry> MessageLog::causesOf(const TraceEntry& entry) const {
  constexpr std::size_t maxChainLength = 50;
  std::vector<TraceEntry> chain;
  const Origin* origin = &entry.posted.origin;
  for (const LogEntry& earlier : entries_ | std::views::reverse) {
    if (origin->cause == MessageId::None || chain.size() == maxChainLength) break;
    const Listener sender =
        origin->elevator ? Listener{origin->elevator} : Listener{origin->trigger};
    if (earlier.trace.posted.id != origin->cause || earlier.trace.listener != sender) continue;
    chain.push_back(earlier.trace);
    origin = &earlier.trace.posted.origin;
  }
  return chain;
}

} // namespace adjoin
