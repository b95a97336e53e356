#include "world/explain/player_events.hpp"
#include "world/solve/remarks.hpp"

namespace adjoin::solver {
namespace {

/// Works out why the parts of a level that were never reached stayed so.
class Blockers {
public:
  explicit Blockers(const Search& search)
      : search_{search}, world_{search.playing().state.world},
        program_{world_.loadedLevel->program} {}

  std::vector<SolveRemark> list() {
    constexpr std::size_t maxListed = 12;
    std::vector<std::pair<Suspicion, ElevatorIndex>> barriers;
    for (const ElevatorIndex index : program_.elevators.indices()) {
      if (const auto suspicion = suspicionOf(index)) barriers.emplace_back(*suspicion, index);
    }
    std::ranges::stable_sort(barriers, std::greater{}, [](const auto& each) { return each.first; });
    for (const auto& [suspicion, index] : barriers) addBarrier(index);
    // A missing key is the likeliest cause.
    std::ranges::stable_partition(found_, [](const SolveRemark& each) {
      return each.text.find(" needs ") != std::string::npos;
    });
    found_.resize(std::min(found_.size(), maxListed));
    addEnding();
    return std::move(found_);
  }

private:
  [[nodiscard]] bool wasReached(SectorIndex sector) const {
    return !search_.places().in(sector).empty();
  }

  [[nodiscard]] bool reachedAllStops(ElevatorIndex index) const {
    return std::ranges::all_of(program_.elevators[index].stops.indices(), [&](StopIndex stop) {
      return search_.playing().state.stopsReached.contains({index, stop});
    });
  }

  [[nodiscard]] bool adjoinsAny(SectorIndex sector, const auto& isWanted) const {
    return std::ranges::any_of(world_.geometry.walls(sector), [&](const Wall& wall) {
      return wall.adjoin && isWanted(wall.adjoin.sector);
    });
  }

  /// Why an elevator may be what barred the way, with the weightier reason first.
  struct Suspicion {
    bool adjoinsReached = false;
    bool hidesAct = false;
    bool hidesActForEnding = false;

    auto operator<=>(const Suspicion&) const = default;
  };

  /// Nothing unless the player came near the elevator, and it has unreached sectors beyond it. One
  /// that got to all of its stops needs the first two reasons.
  [[nodiscard]] std::optional<Suspicion> suspicionOf(ElevatorIndex index) const {
    const auto isNear = [&](SectorIndex sector) { return !search_.places().near(sector).empty(); };
    const auto& sectors = search_.wiring().sectorsOf(index);
    if (std::ranges::none_of(sectors, isNear)) return std::nullopt;
    Suspicion suspicion;
    std::set<SectorIndex> hidden;
    for (const SectorIndex sector : sectors) {
      hidden.merge(beyond(sector));
      // A door's frame may be a sector too thin to stand in.
      suspicion.adjoinsReached |= adjoinsAny(sector, [&](SectorIndex frame) {
        return wasReached(frame) ||
               adjoinsAny(frame, [&](SectorIndex next) { return wasReached(next); });
      });
    }
    for (const ActIndex each : search_.acts().indices()) {
      const Act& act = search_.acts()[each];
      if (!hidden.contains(act.object ? world_.defOf(act.object).sector : act.address.sector))
        continue;
      suspicion.hidesAct = true;
      suspicion.hidesActForEnding |= act.isForEnding;
    }
    if (hidden.empty() || (reachedAllStops(index) && suspicion < Suspicion{true, true}))
      return std::nullopt;
    return suspicion;
  }

  /// The sectors never reached that are joined to `sector`, and to no reached one on the way.
  [[nodiscard]] std::set<SectorIndex> beyond(SectorIndex sector) const {
    std::set<SectorIndex> seen;
    for (std::vector waiting{sector}; !waiting.empty();) {
      const SectorIndex here = waiting.back();
      waiting.pop_back();
      for (const Wall& wall : world_.geometry.walls(here)) {
        for (const WallRef mirror : {wall.adjoin, wall.lowerAdjoin}) {
          if (mirror && !wasReached(mirror.sector) && seen.insert(mirror.sector).second)
            waiting.push_back(mirror.sector);
        }
      }
    }
    return seen;
  }

  [[nodiscard]] std::string whereIs(ItemId item, SectorIndex barrier) const {
    for (const ObjectDef& def : world_.levelAssets().objects.defs) {
      const auto* pickup = def.as<Pickup>();
      if (pickup == nullptr || std::ranges::count(pickup->gifts, item, &Pickup::Gift::item) == 0)
        continue;
      if (wasReached(def.sector))
        return fmt::format("which lies in {} but was not got", nameOf(world_, def.sector));
      return beyond(barrier).contains(def.sector)
                 ? fmt::format("which lies behind {}, in {}", nameOf(world_, barrier),
                               nameOf(world_, def.sector))
                 : fmt::format("which lies in {}, a sector never reached",
                               nameOf(world_, def.sector));
    }
    return "which nothing in the level gives";
  }

  /// A trigger or a waiting elevator that leads to the address, but answers no act and gets no
  /// message.
  [[nodiscard]] Address listenerWithNoCause(Address address) const {
    const auto leadsTo = [&](Address from, Address to) {
      return std::ranges::count(search_.wiring().effectsOf(from).addresses, to) != 0;
    };
    std::vector<Address> listeners;
    for (const TriggerDef& def : program_.triggers) listeners.push_back(def.listening.address);
    for (const ElevatorIndex index : program_.elevators.indices()) {
      if (!reachedAllStops(index)) listeners.push_back(program_.elevators[index].listening.address);
    }
    for (const Address listener : listeners) {
      const auto setsOff = [&](ActIndex act) {
        return leadsTo(search_.acts()[act].address, listener);
      };
      const auto isItself = [&](ElevatorIndex index) {
        return program_.elevators[index].listening.address == listener;
      };
      if (listener != address && leadsTo(listener, address) &&
          std::ranges::all_of(search_.wiring().causesOf(listener), isItself) &&
          std::ranges::none_of(search_.acts().indices(), setsOff))
        return listener;
    }
    return {};
  }

  /// Why the acts that lead to a listener did not set it off.
  [[nodiscard]] std::string whyIdle(Address address) const {
    const Acts& acts = search_.acts();
    std::string reason = "nothing that the player can do sets it off";
    for (const ActIndex index : acts.indices()) {
      const Act& act = acts[index];
      if (!act.address ||
          std::ranges::count(search_.wiring().effectsOf(act.address).addresses, address) == 0)
        continue;
      const std::string what =
          act.object ? nameOf(world_, world_.defOf(act.object)) : nameOf(world_, act.address);
      if (search_.playing().state.timesDone[index] != 0) {
        if (reason.starts_with("nothing"))
          reason = fmt::format("setting off {} was not enough", what);
      } else if (act.item && !world_.carries(*act.item)) {
        return fmt::format("{} needs {}, {}", what, nameOf(world_, *act.item),
                           whereIs(*act.item, address.sector));
      } else if (act.approaches.empty() || isPossible(world_, act)) {
        if (!act.object && act.address == address) {
          const auto events = playerEventsOf(*act.listening, world_.loadedLevel->dialect());
          return fmt::format(
              "it waits until the player {}, which never happened",
              describe(*std::ranges::find(events, act.events, &PlayerEvent::events), address));
        }
        return fmt::format("it is set off by {}, which the player never got to", what);
      } else {
        reason = fmt::format("it is set off by {}, which is switched off", what);
      }
    }
    const Address idle = listenerWithNoCause(address);
    return idle ? fmt::format("it waits for {}, and nothing that the player can do sets that off",
                              nameOf(world_, idle))
                : reason;
  }

  void addBarrier(ElevatorIndex index) {
    const ElevatorDef& def = program_.elevators[index];
    const auto key = def.key ? def.key : def.listening.requiredItem();
    const std::string cause =
        key && !world_.carries(*key)
            ? fmt::format("needs {}, {}", nameOf(world_, *key), whereIs(*key, def.sector))
        : reachedAllStops(index)
            ? "got to all of its stops, but the player got past it at none"
            : "never got to all of its stops: " + whyIdle(def.listening.address);
    found_.push_back(
        inScript(world_, fmt::format("{} {}.", nameOf(world_, def.sector), cause), def.listening));
  }

  void addEnding() {
    const auto add = [&](const Listening& listening) {
      found_.insert(found_.begin(), inScript(world_,
                                             fmt::format("The ending at {} never came: {}.",
                                                         nameOf(world_, listening.address),
                                                         whyIdle(listening.address)),
                                             listening));
    };
    const auto ends = [](const Send& send) { return send.message.kind == MessageKind::EndLevel; };
    for (const ElevatorDef& def : program_.elevators) {
      if (std::ranges::any_of(def.stops, [&](const Stop& stop) {
            return stop.wait.kind == Wait::Kind::Complete || std::ranges::any_of(stop.sends, ends);
          }))
        add(def.listening);
    }
    for (const TriggerDef& def : program_.triggers) {
      if (std::ranges::any_of(def.toSystem, ends) ||
          std::ranges::any_of(def.clients, ends, &Client::send))
        add(def.listening);
    }
    for (const ObjectDef& def : world_.levelAssets().objects.defs) {
      const auto* mortal = def.as<Mortal>();
      if (mortal == nullptr || mortal->trigger != DeathTrigger::EndOfLevel) continue;
      found_.insert(found_.begin(),
                    inObjects(world_,
                              fmt::format("The death of {} ends the level, but he was never {}.",
                                          nameOf(world_, def),
                                          def.isHiddenBoss && !world_.objects.bossHasAppeared
                                              ? "made to appear"
                                              : "in sight"),
                              def));
      break;
    }
  }

  const Search& search_;
  const World& world_;
  const InfProgram& program_;
  std::vector<SolveRemark> found_;
};

} // namespace

std::vector<SolveRemark> blockersOf(const Search& search) { return Blockers{search}.list(); }

} // namespace adjoin::solver
