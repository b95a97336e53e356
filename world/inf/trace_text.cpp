#include "world/inf/trace_text.hpp"

#include "script/words.hpp"
#include "world/explain/element.hpp"
#include "world/explain/player_events.hpp"
#include "world/player/death.hpp"

#include <fmt/format.h>

namespace adjoin {
namespace {

std::string lineNote(std::uint32_t line) {
  return line == 0 ? " (from the level's flags)" : fmt::format(" (line {})", line);
}

struct ListenerInfo {
  std::string className;
  Address address;
  std::uint32_t line = 0;
};

ListenerInfo infoOf(const InfProgram& program, const Listener& listener) {
  if (const auto* index = std::get_if<TeleporterIndex>(&listener)) {
    const TeleporterDef& def = program.teleporters[*index];
    return {"teleporter", Address::of(def.sector), def.line};
  }
  const Listening& listening = *listeningOf(program, listener);
  if (const auto* index = std::get_if<ElevatorIndex>(&listener))
    return {std::string{program.elevators[*index].className}, listening.address, listening.line};
  const TriggerKind kind = program.triggers[std::get<TriggerIndex>(listener)].kind;
  return {fmt::format("{} trigger", nameIn(triggerKindNames, kind)), listening.address,
          listening.line};
}

std::string maskReason(const LoadedLevel& loadedLevel, const TraceEntry& entry,
                       const Listening* listening) {
  const PostedMessage& posted = entry.posted;
  if (entry.outcome == Outcome::ClientMask) {
    if (entry.incoming.none())
      return "the trigger was fired with event 0, which matches no CLIENT mask";
    return fmt::format("event {} is not in its CLIENT mask {}", describe(entry.incoming),
                       describe(entry.clientMask));
  }
  if (entry.outcome == Outcome::EventMask) {
    return fmt::format("event {} is not in its event mask {}", describe(posted.message.event),
                       describe(listening != nullptr ? listening->events : events::animation));
  }
  if (posted.origin.kind != Origin::Kind::Event) return "its entity mask is 0";
  return fmt::format("the {} ({}) is not in its entity mask {}", nameIn(actorNames, posted.actor),
                     loadedLevel.dialect().entityOf(posted.actor).raw, listening->entities.raw);
}

std::string plainMaskReason(const LoadedLevel& loadedLevel, const TraceEntry& entry,
                            const Listening* listening) {
  if (listening == nullptr || entry.outcome == Outcome::ClientMask)
    return maskReason(loadedLevel, entry, listening);
  if (entry.outcome == Outcome::EventMask)
    return "it hears " + eventsInWords(listening->events, listening->address);
  return "it answers to " + entitiesInWords(listening->entities, loadedLevel.dialect());
}

std::string itemText(const LoadedLevel& loadedLevel, ItemId item, Wording wording) {
  return wording == Wording::Plain ? nameOf(*loadedLevel.levelAssets, item)
                                   : "item " + describe(item);
}

std::string reasonOf(const LoadedLevel& loadedLevel, const TraceEntry& entry, Wording wording) {
  const InfProgram& program = loadedLevel.program;
  const Listening* listening = entry.listener ? listeningOf(program, *entry.listener) : nullptr;
  switch (entry.outcome) {
  case Outcome::EventMask:
  case Outcome::EntityMask:
  case Outcome::ClientMask:
    return (wording == Wording::Plain ? plainMaskReason : maskReason)(loadedLevel, entry,
                                                                      listening);
  case Outcome::NoListener:
    return entry.posted.to ? "no listener is there"
                           : "no listener: the receiver is not in the level";
  case Outcome::MasterOff: {
    const auto* trigger = std::get_if<TriggerIndex>(&*entry.listener);
    const auto kind = trigger != nullptr ? program.triggers[*trigger].kind : TriggerKind::Standard;
    if (kind == TriggerKind::Glass) return "it is already broken";
    return fmt::format("its master is off, until {}",
                       kind == TriggerKind::Switch1 ? "DONE or MASTER_ON" : "MASTER_ON");
  }
  case Outcome::KeyMissing:
    return fmt::format("the {} key is missing",
                       describe(*program.elevators[std::get<ElevatorIndex>(*entry.listener)].key));
  case Outcome::ItemMissing:
    return fmt::format(
        "it is locked until {} is {}", itemText(loadedLevel, listening->lock->item, wording),
        listening->lock->carryingCounts ? "carried here by the player" : "used on it");
  case Outcome::ItemExcluded:
    return "OBJECT_EXCLUDE refuses " + itemText(loadedLevel, listening->exclusion->item, wording);
  case Outcome::EnemyBarred: return "enemies may not operate it";
  case Outcome::AlreadyMoving: return "it is already moving";
  case Outcome::AlreadyThere: return "it is already at that stop";
  case Outcome::NotAtStop: return "it is not at a STOP";
  case Outcome::NoSuchInstruction: return "the message leads to no instruction from this STOP";
  case Outcome::Removed: return "it was removed at a TERMINATE or COMPLETE stop";
  case Outcome::LoopCut: return "it is in a loop or flood of messages, which was cut off";
  default: return "this message means nothing to it";
  }
}

std::string effectOf(const TraceEntry& entry) {
  const auto stop = entry.target ? fmt::format(" for stop {}", entry.target.value()) : "";
  switch (entry.outcome) {
  case Outcome::Started: return "started" + stop;
  case Outcome::Redirected: return "now heads" + stop;
  case Outcome::Fired: return "fired";
  case Outcome::Enabled: return "was enabled";
  case Outcome::Disabled: return "was disabled";
  case Outcome::Rearmed: return "was re-armed";
  case Outcome::Resumed: return "resumed";
  default: return "done";
  }
}

} // namespace

std::string describeLines(std::span<const std::uint32_t> lines) {
  constexpr std::size_t maxListed = 20;
  const auto listed = lines.first(std::min(lines.size(), maxListed));
  return fmt::format("line{} {}{}", lines.size() == 1 ? "" : "s", fmt::join(listed, ", "),
                     lines.size() > maxListed ? ", ..." : "");
}

const Listening* listeningOf(const InfProgram& program, const Listener& listener) {
  if (const auto* i = std::get_if<ElevatorIndex>(&listener))
    return &program.elevators[*i].listening;
  if (const auto* i = std::get_if<TriggerIndex>(&listener)) return &program.triggers[*i].listening;
  return nullptr;
}

std::string describe(const LoadedLevel& loadedLevel, const Listener& listener) {
  const auto [className, address, line] = infoOf(loadedLevel.program, listener);
  return fmt::format("{} on {}{}", className, loadedLevel.levelAssets->addresses.describe(address),
                     lineNote(line));
}

std::string describeMessage(const LoadedLevel& loadedLevel, const PostedMessage& posted,
                            Wording wording) {
  const auto target = loadedLevel.levelAssets->addresses.describe(posted.to);
  if (posted.origin.kind == Origin::Kind::OwnMove) return "a move of " + target;
  if (posted.origin.kind == Origin::Kind::Player) return "the player in " + target;
  if (posted.origin.kind == Origin::Kind::Object) return "an object in " + target;
  if (posted.origin.kind == Origin::Kind::Event) {
    const EventBits event = posted.message.event;
    return wording == Wording::Plain
               ? fmt::format("{}: {}", target, eventsInWords(event, posted.to))
               : fmt::format("event {} on {}", describe(event), target);
  }
  return fmt::format("{} to {}", describe(posted.message), target);
}

std::string describeCause(const LoadedLevel& loadedLevel, const PostedMessage& posted,
                          Wording wording) {
  const Origin& origin = posted.origin;
  const AddressBook& addresses = loadedLevel.levelAssets->addresses;
  const auto after = origin.cause == MessageId::None || wording == Wording::Plain
                         ? std::string{}
                         : fmt::format(", after #{}", static_cast<std::uint64_t>(origin.cause));
  switch (origin.kind) {
  case Origin::Kind::Direct: return "from a command";
  case Origin::Kind::Event:
    return fmt::format("by {}{}", nameIn(actorNames, posted.actor),
                       !posted.itemUsed
                           ? ""
                           : " using " + (wording == Wording::Plain
                                              ? nameOf(*loadedLevel.levelAssets, *posted.itemUsed)
                                              : describe(*posted.itemUsed)));
  case Origin::Kind::Stop:
    return fmt::format(
        "from stop {} of {}{}{}", origin.stop.value(),
        addresses.describe(loadedLevel.program.elevators[origin.elevator].listening.address),
        lineNote(origin.line), after);
  case Origin::Kind::OwnMove: return "by its elevator" + after;
  case Origin::Kind::Player:
  case Origin::Kind::Object: return "by the game's rules";
  case Origin::Kind::Trigger: break;
  }
  return fmt::format(
      "from the trigger on {}{}{}",
      addresses.describe(loadedLevel.program.triggers[origin.trigger].listening.address),
      lineNote(origin.line), after);
}

std::string describeOutcome(const LoadedLevel& loadedLevel, const TraceEntry& entry,
                            Wording wording) {
  const Outcome outcome = entry.outcome;
  std::string who;
  if (entry.listener) {
    const ListenerInfo info = infoOf(loadedLevel.program, *entry.listener);
    who = info.className + lineNote(info.line) + " ";
  } else if (outcome == Outcome::Resumed || outcome == Outcome::NotAtStop ||
             outcome == Outcome::NoSuchInstruction || outcome == Outcome::EventMask) {
    who = "the ATX ";
  } else if (outcome == Outcome::Enabled || outcome == Outcome::Disabled ||
             outcome == Outcome::Fired) {
    who = "the generator ";
  }
  if (outcome == Outcome::Died) return "was killed by " + describe(entry.deathCause);
  if (entry.object) {
    const ObjectDef& def = loadedLevel.levelAssets->objects.defs[entry.object];
    const auto* mortal = def.as<Mortal>();
    return fmt::format("{} was {}",
                       wording == Wording::Plain
                           ? nameOf(*loadedLevel.levelAssets, entry.object)
                           : fmt::format("{} {}", def.number(), def.placed.name),
                       mortal == nullptr    ? "picked up"
                       : mortal->isLiving() ? "killed"
                                            : "destroyed");
  }
  if (outcome == Outcome::FoundSecret) return "found a secret";
  if (outcome == Outcome::Obstructed)
    return who + "turned back: an object or the player is in the way";
  if (!wasIgnored(outcome)) return who + effectOf(entry);
  return fmt::format("{}ignored{}: {}", who, who.empty() ? "" : " it",
                     reasonOf(loadedLevel, entry, wording));
}

std::string describe(const LoadedLevel& loadedLevel, const TraceEntry& entry, Wording wording) {
  const PostedMessage& posted = entry.posted;
  const auto id = static_cast<std::uint64_t>(posted.id);
  return fmt::format(
      "{:8.3f} {:>5} {} {}: {}", inSeconds(loadedLevel.dialect().tickRate.timeOf(entry.time)),
      id == 0 ? "" : fmt::format("#{}", id), describeMessage(loadedLevel, posted, wording),
      describeCause(loadedLevel, posted, wording), describeOutcome(loadedLevel, entry, wording));
}

} // namespace adjoin
