#pragma once

#include "script/inf/program.hpp"

namespace adjoin {

/// Numbers the messages of a run from 1, so that each can name the one that caused it.
enum class MessageId : std::uint64_t { None };

/// Who sent a message.
struct Origin {
  enum class Kind : std::uint8_t { Direct, Event, Stop, Trigger, OwnMove, Player, Object };

  Kind kind = Kind::Direct;
  std::uint32_t line = 0; // in the INF
  ElevatorIndex elevator;
  StopIndex stop;
  TriggerIndex trigger;
  MessageId cause = MessageId::None; // what set the sender off

  bool operator==(const Origin&) const = default;
};

/// A message with its receiver and sender.
struct PostedMessage {
  Address to;
  Message message;
  Origin origin;
  Actor actor = Actor::Nobody;
  std::optional<ItemId> itemUsed;
  MessageId id = MessageId::None;
  bool atxOnly = false; // the game's own NEXT_STOP, from a switch or glass

  bool operator==(const PostedMessage&) const = default;
};

} // namespace adjoin
