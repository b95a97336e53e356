#include "world/explain/cause_graph.hpp"

#include "script/words.hpp"
#include "world/explain/player_events.hpp"
#include "world/inf/trace_text.hpp"
#include "world/loading/dark_forces_logics.hpp"
#include "world/player/aiming.hpp"
#include "world/player/pickups.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin {
namespace {

/// Finds the links of a level as it starts.
class LinkFinder {
public:
  explicit LinkFinder(std::shared_ptr<const LoadedLevel> level) : start_{std::move(level)} {}

  std::vector<Link> find() && {
    for (const StartUpStep& step : program_.startUp) {
      if (step.jumpTo) starts_[step.elevator] = step.jumpTo;
    }
    for (const ElevatorIndex index : program_.elevators.indices()) addElevator(index);
    for (const TriggerIndex index : program_.triggers.indices()) addTrigger(index);
    for (const TeleporterDef& def : program_.teleporters) {
      if (!def.target) continue;
      links_.push_back(
          {Address::of(def.sector), Address::of(def.target), Other, "teleports to it", def.line});
    }
    for (const ObjectIndex object : assets_.objects.defs.indices()) {
      if (!start_.defOf(object).owner) addObject(object);
    }
    for (const auto& given : assets_.mod.startItems)
      links_.push_back({Endpoint::Start, given.item, SetsOff, "gives it"});
    for (const GolEntry& entry : assets_.objectives) {
      if (const auto item = goalItemOf(entry))
        links_.push_back({*item, GoalNumber{entry.goal}, SetsOff, "ticks it when taken"});
    }
    for (const ItemId item : goalItemsGiven_) addGameTrigger(item, "complete", "when it is taken");
    weakenNeedlessMasterOns();
    return std::move(links_);
  }

private:
  using enum Link::Kind;

  /// A MASTER_ON allows nothing where the listener is always on.
  void weakenNeedlessMasterOns() {
    for (Link& link : links_) {
      if (link.message.kind == MessageKind::MasterOn && link.receiver &&
          listeningOf(program_, *link.receiver)->enabled && !switchedOff_.contains(*link.receiver))
        link.kind = Other;
    }
  }

  /// What a listener makes of a message.
  [[nodiscard]] Link::Kind kindFor(const Listener& listener, const Message& message) {
    const Listening* listening = listeningOf(program_, listener);
    if (listening == nullptr || !dialect_.passesMask(message.event, listening->events))
      return Other;
    if (message.kind == MessageKind::MasterOn) return Allows;
    if (message.kind == MessageKind::MasterOff) switchedOff_.insert(listener);
    const bool moves =
        std::holds_alternative<ElevatorIndex>(listener) &&
        (traitsOf(message.kind).choosesStop || message.kind == MessageKind::Complete);
    return moves || message.kind == MessageKind::Trigger ? SetsOff : Other;
  }

  /// Adds `link` once for each listener at `to` that acts on its message. Returns whether any does.
  bool addToListeners(Link link, Address to) {
    link.to = to;
    const std::size_t before = links_.size();
    for (const Listener& listener : program_.listenersAt(to)) {
      link.kind = kindFor(listener, link.message);
      link.receiver = listener;
      if (link.kind != Other) links_.push_back(link);
    }
    return links_.size() != before;
  }

  [[nodiscard]] std::vector<ObjectIndex> generatorsAt(Address address) const {
    std::vector<ObjectIndex> found;
    if (address.kind == Address::Kind::Object) {
      const auto& byId = assets_.objects.generatorsById;
      if (byId.contains(address.object)) found.push_back(byId.at(address.object));
    } else if (dialect_.game == Game::DarkForces && !address.wall) {
      start_.bodies.forEachIn(address.sector, [&](ObjectIndex object) {
        if (start_.defOf(object).as<Generator>() != nullptr) found.push_back(object);
      });
    }
    return found;
  }

  /// The message, with what its numbers stand for.
  [[nodiscard]] std::string wordsFor(const Send& send) const {
    const Message& message = send.message;
    const std::string_view name = nameIn(messageNames, message.kind);
    if (message.kind == MessageKind::UserMessage)
      return fmt::format("shows \"{}\"", start_.loadedLevel->textOf(TextId{message.number}));
    if (!message.event.none())
      return fmt::format("{} with event {}", name, describe(message.event));
    std::vector<std::string> flags;
    if (traitsOf(message.kind).numbers == 2 && send.to.wall && message.number >= 1 &&
        message.number <= 3) {
      flags = flagNames(dialect_.game, WallBits{message.bits}, message.number - 1);
    } else if (traitsOf(message.kind).numbers == 2 && !send.to.wall && message.number == 1) {
      flags = flagNames(dialect_.game, SectorBits{message.bits});
    }
    return flags.empty() ? describe(message)
                         : fmt::format("{} {}", name, fmt::join(flags, " and "));
  }

  /// `link` says who the sender is.
  void addSend(Link link, const Send& send) {
    if (!send.to) return;
    const MessageKind kind = send.message.kind;
    link.label += wordsFor(send);
    link.line = send.line;
    link.message = send.message;
    const auto add = [&](const Element& to, Link::Kind effect) {
      links_.push_back(link);
      links_.back().to = to;
      links_.back().kind = effect;
    };
    if (kind == MessageKind::EndLevel) return add(Endpoint::End, SetsOff);
    const bool isTaken = addToListeners(link, send.to);
    const bool switches = kind == MessageKind::MasterOn || kind == MessageKind::MasterOff;
    const auto generators =
        switches || !send.to.sector ? generatorsAt(send.to) : std::vector<ObjectIndex>{};
    for (const ObjectIndex generator : generators)
      add(generator, kind == MessageKind::MasterOff ? Other : SetsOff);
    // With no listener, a change of flags is all that ever happens to a wall or a sector.
    if (!isTaken && generators.empty()) add(send.to, Other);
    for (const GolEntry& entry : assets_.objectives) {
      if (isTaken && kind == MessageKind::Complete && entry.cause == GolEntry::Cause::Trigger &&
          entry.number == send.message.number)
        add(GoalNumber{entry.goal}, SetsOff);
    }
  }

  void addListening(const Listener& listener, const Listening& listening) {
    const auto add = [&](const Element& from, Link::Kind kind, std::string label, EventBits event) {
      links_.push_back({.from = from,
                        .to = listening.address,
                        .kind = kind,
                        .label = std::move(label),
                        .line = listening.line,
                        .receiver = listener,
                        .message = {.event = event}});
    };
    const auto heard = playerEventsOf(listening, dialect_);
    for (const PlayerEvent& event : heard)
      add(Endpoint::Player, SetsOff, describe(event, listening.address), event.events);
    const EventBits walks =
        listening.events & (listening.address.wall ? events::crossFront | events::crossBack
                                                   : events::enter | events::leave);
    if (heard.empty() && !walks.none() && listening.entities.has(dialect_.entityOf(Actor::Enemy)))
      add(Endpoint::Enemy, SetsOff, "walks there", walks);
    if (const auto item = listening.requiredItem()) add(*item, Allows, "unlocks it", {});
    if (listening.exclusion) add(listening.exclusion->item, Other, "silences a class of it", {});
  }

  void addElevator(ElevatorIndex index) {
    const ElevatorDef& def = program_.elevators[index];
    const Address self = def.listening.address;
    const std::uint32_t line = def.listening.line;
    addListening(index, def.listening);
    if (def.key) links_.push_back({*def.key, self, Allows, "unlocks it", line, {}, {}, {}, index});
    const Elevator& state = start_.elevators[index];
    if (state.enabled && !state.removed && state.wake != Ticks::never())
      links_.push_back({Endpoint::Start, self, SetsOff, "runs it", line, {}, {}, {}, index});
    // A door that is the slave of a light is not opened by it.
    const bool moves = reshapes(def.drive) != Reshapes::Nothing;
    for (const Slave& slave : def.slaves) {
      links_.push_back(
          {self, Address::of(slave.sector), moves ? SetsOff : Other,
           moves ? "moves it as a slave" : fmt::format("has it as a slave of {}", def.className),
           line, index});
    }
    const std::size_t start = starts_.contains(index) ? starts_.at(index).slot() : 0;
    std::size_t holds = 0;
    for (std::size_t i = 0; i < def.stops.size(); ++i) {
      const StopIndex number{(start + i) % def.stops.size()};
      const Stop& stop = def.stops[number];
      const std::size_t steps = holds;
      holds += stop.wait.kind == Wait::Kind::Hold ? 1 : 0;
      const std::string label = fmt::format("stop {}: ", number.value());
      if (stop.wait.kind == Wait::Kind::Complete)
        links_.push_back({self,
                          Endpoint::End,
                          SetsOff,
                          label + "COMPLETE",
                          stop.line,
                          index,
                          number,
                          {},
                          {},
                          {},
                          steps});
      if (stop.wait.isFinal()) continue; // its actions never run
      for (const Send& send : stop.sends)
        addSend({.from = self, .label = label, .sender = index, .stop = number, .steps = steps},
                send);
      for (const auto& [first, second] : stop.adjoins) {
        for (const WallRef wall : {first, second})
          links_.push_back(
              {self, Address::of(wall), SetsOff, label + "ADJOIN", stop.line, index, number});
      }
    }
  }

  void addTrigger(TriggerIndex index) {
    const TriggerDef& def = program_.triggers[index];
    const Address self = def.listening.address;
    addListening(index, def.listening);
    for (const Client& client : def.clients)
      addSend({.from = self, .sender = index, .clientMask = client.mask}, client.send);
    for (const Send& send : def.toSystem) addSend({.from = self, .sender = index}, send);
  }

  /// The M_TRIGGER that the game itself sends to the sector of that name.
  void addGameTrigger(const Element& from, std::string_view sectorName, std::string_view when) {
    if (const SectorIndex sector = assets_.addresses.sectorNamed(sectorName))
      addToListeners({.from = from, .label = fmt::format("M_TRIGGER {}", when)},
                     Address::of(sector));
  }

  void addDeath(ObjectIndex object, const Mortal& mortal) {
    const ObjectDef& def = start_.defOf(object);
    if (mortal.trigger == DeathTrigger::EndOfLevel)
      links_.push_back({object, Endpoint::End, SetsOff, "by dying"});
    addGameTrigger(object, sectorNameOf(mortal.trigger), "at its death");
    if (mortal.blastRange <= 0 || !def.sector) return;
    for (const WorldEvent& event :
         explosionEvents(start_, def.sector, def.placed.position, mortal.blastRange)) {
      addToListeners(
          {.from = object, .label = "explodes near it", .message = {.event = event.event}},
          event.address);
    }
  }

  void addObject(ObjectIndex object) {
    const ObjectDef& def = start_.defOf(object);
    const auto* mortal = def.as<Mortal>();
    const auto* prop = def.as<Prop>();
    const bool isGenerator = def.as<Generator>() != nullptr;
    const std::size_t before = links_.size();
    for (const ItemId item : itemsFrom(assets_, object)) {
      links_.push_back({object, item, SetsOff,
                        isGenerator         ? "makes it"
                        : mortal != nullptr ? "drops it"
                                            : "gives it"});
      if (isGoalItem(item)) goalItemsGiven_.insert(item);
    }
    if (mortal != nullptr) addDeath(object, *mortal);
    if (prop != nullptr && signalsSector(def)) {
      addToListeners(
          {.from = object, .label = "signals its sector", .message = {.event = events::prop}},
          Address::of(def.sector));
    }
    if (links_.size() == before || isGenerator) return;
    const bool isShot = mortal != nullptr || (prop != nullptr && prop->takesShots);
    links_.push_back({Endpoint::Player, object, SetsOff,
                      isShot            ? "shoots it"
                      : prop != nullptr ? "uses it"
                                        : "takes it"});
  }

  static bool signalsSector(const ObjectDef& def) {
    return def.sprite() != nullptr &&
           std::ranges::any_of(def.sprite()->actions, [](const SpriteAction& action) {
             return std::ranges::count(action.cues, SpriteCue::Kind::SignalSector,
                                       &SpriteCue::kind) != 0;
           });
  }

  World start_;
  const LevelAssets& assets_ = start_.levelAssets();
  const InfProgram& program_ = start_.loadedLevel->program;
  const InfDialect& dialect_ = start_.loadedLevel->dialect();
  std::vector<Link> links_;
  std::set<ItemId> goalItemsGiven_;
  std::set<Listener> switchedOff_;
  std::map<ElevatorIndex, StopIndex> starts_;
};

} // namespace

CauseGraph::CauseGraph(std::shared_ptr<const LoadedLevel> level)
    : level_{std::move(level)}, links_{LinkFinder{level_}.find()} {
  for (const Link& link : links_) {
    into_[link.to].push_back(&link);
    outOf_[link.from].push_back(&link);
    for (const Element& end : {link.from, link.to}) {
      if (const auto* item = std::get_if<ItemId>(&end)) items_.insert(*item);
    }
  }
}

CauseGraph::Links CauseGraph::find(const LinkIndex& index, const Element& element) {
  const auto found = index.find(element);
  return found == index.end() ? Links{} : found->second;
}

Element CauseGraph::nearestLinked(const Element& element) const {
  const auto* address = std::get_if<Address>(&element);
  if (address == nullptr || !address->wall) return element;
  const WallRef mirror = assets().level.wallsOf(address->sector)[address->wall.slot()].adjoin;
  for (const Address near :
       {*address, Address::of(mirror), Address::of(mirror.sector), Address::of(address->sector)}) {
    if (into_.contains(near) || outOf_.contains(near) || !level_->program.listenersAt(near).empty())
      return near;
  }
  return element;
}

} // namespace adjoin
