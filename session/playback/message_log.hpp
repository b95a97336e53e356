#pragma once

#include "world/sim_output.hpp"

#include <deque>

namespace adjoin {

struct LogEntry {
  TraceEntry trace;
  bool fromUser = false; // its chain of causes goes back to the player, an event or a command
};

/// The messages of a run, oldest first.
class MessageLog {
public:
  /// A full log first drops the messages that the user did not cause, which never end.
  static constexpr std::size_t capacity = 20'000;

  void add(const LogEntry& entry);
  void dropAfter(Ticks tick);

  [[nodiscard]] const std::deque<LogEntry>& entries() const { return entries_; }
  /// Changes whenever entries are removed, and so their positions move.
  [[nodiscard]] std::uint64_t contentVersion() const { return contentVersion_; }
  /// Whether the entry at `position` tells the user something. Those that do not are the events of
  /// walking that nothing wants, and the refusals of an act or a message that something else took.
  [[nodiscard]] bool matters(std::size_t position) const;
  /// The entries that led to `entry`, nearest first, as far as the log still has them.
  [[nodiscard]] std::vector<TraceEntry> causesOf(const TraceEntry& entry) const;

private:
  void makeRoom();

  std::deque<LogEntry> entries_;
  std::uint64_t contentVersion_ = 0;
};

} // namespace adjoin
