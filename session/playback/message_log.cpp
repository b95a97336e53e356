#include "session/playback/message_log.hpp"

#include <algorithm>
#include <ranges>

namespace adjoin {
namespace {

bool wentUnheard(const TraceEntry& entry) {
  using enum Outcome;
  return entry.outcome == NoListener || entry.outcome == EventMask || entry.outcome == EntityMask ||
         entry.outcome == ItemExcluded || entry.outcome == NotUnderstood;
}

/// Whether the event is of using, shooting or exploding, and not of moving about.
bool isDeliberate(const TraceEntry& entry) {
  using namespace events;
  // On a sector, the bit of a shot from behind means a landing.
  const EventBits acts = nudge | nudgeBack | explosion | blast | shot;
  return entry.posted.message.event.has(entry.posted.to.wall ? acts | shotBack : acts);
}

} // namespace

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

bool MessageLog::matters(std::size_t position) const {
  const TraceEntry& entry = entries_[position].trace;
  if (!wentUnheard(entry)) return true;
  const bool isEvent = entry.posted.origin.kind == Origin::Kind::Event;
  if (isEvent && !isDeliberate(entry)) return false;

  // One act raises events on a wall, its other side and both sectors, all in one tick.
  constexpr std::size_t reach = 16;
  const std::size_t end = std::min(position + reach, entries_.size());
  for (std::size_t at = position - std::min(position, reach); at < end; ++at) {
    const TraceEntry& other = entries_[at].trace;
    const bool isOfSameAct = isEvent ? other.posted.origin.kind == Origin::Kind::Event &&
                                           isDeliberate(other) && other.time == entry.time
                                     : other.posted == entry.posted;
    if (!isOfSameAct) continue;
    // Of an act that nothing took, the masks that refused it say most, or else the first line.
    const bool saysMore = entry.outcome == Outcome::NoListener &&
                          (other.outcome != Outcome::NoListener || at < position);
    if (!wentUnheard(other) || saysMore) return false;
  }
  return true;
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
