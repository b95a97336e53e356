#include "world/solve/remarks.hpp"

#include "world/explain/element.hpp"
#include "world/inf/trace_text.hpp"

namespace adjoin::solver {
namespace {

std::string nameOf(const World& world, const Element& element) {
  // A step names an Outlaws item as the script's lock does.
  if (const auto* item = std::get_if<ItemId>(&element); item != nullptr && *item >= ItemId{0})
    return "item " + describe(*item);
  return adjoin::nameOf(world.levelAssets(), element);
}
std::string nameOf(const World& world, SectorIndex sector) {
  return nameOf(world, Address::of(sector));
}

std::string nameOf(const World& world, const ObjectDef& def) {
  const auto* pickup = def.as<Pickup>();
  if (pickup != nullptr && !pickup->gifts.empty()) return nameOf(world, pickup->gifts.front().item);
  const auto* mortal = def.as<Mortal>();
  if (mortal != nullptr && mortal->trigger != DeathTrigger::None) return "the boss " + nounOf(def);
  return (def.placed.logics.empty() ? "" : "the ") + nounOf(def);
}

SolveRemark inScript(const World& world, std::string text, const Listening& listening) {
  const LoadedLevel& level = *world.loadedLevel;
  if (listening.line != 0)
    return {std::move(text), listening.address, level.program.file, listening.line};
  const Level& geometry = level.levelAssets->level;
  return {std::move(text), listening.address, geometry.file,
          geometry.info[listening.address.sector].line};
}

SolveRemark inLevel(const World& world, std::string text, SectorIndex sector) {
  const Level& level = world.geometry.level();
  return {std::move(text), Address::of(sector), level.file, level.info[sector].line};
}

SolveRemark inObjects(const World& world, std::string text, const ObjectDef& def) {
  const LevelFiles& files = world.levelAssets().files;
  const Source* source = files.stack().sourceOf(files.objectsName());
  return {std::move(text), Address::of(def.sector),
          source != nullptr ? source->pathOf(files.objectsName()) : "", def.placed.line};
}

/// " to move GATE", for a switch or a line that works something elsewhere.
std::string purposeOf(const World& world, const Act& act, const Wiring& wiring) {
  const Effects& effects = wiring.effectsOf(act.address);
  if (effects.reshaped.empty() || effects.reshaped.front().hops == 0) return {};
  return " to move " + nameOf(world, effects.reshaped.front().sector);
}

SolveRemark tell(const World& world, const Act& act, const Wiring& wiring) {
  if (act.object) {
    const ObjectDef& def = world.defOf(act.object);
    const std::string_view verb = act.kind == Act::Kind::Take  ? "Take"
                                  : act.kind == Act::Kind::Use ? "Use"
                                                               : "Shoot";
    const bool isDropped =
        act.kind == Act::Kind::Take && def.owner && world.defOf(def.owner).as<Mortal>() != nullptr;
    return inObjects(
        world,
        fmt::format("{} {}{}.", verb, nameOf(world, def),
                    isDropped ? " that was dropped" : " in " + nameOf(world, def.sector)),
        def);
  }
  const std::string name = nameOf(world, act.address);
  std::string text;
  switch (act.kind) {
  case Act::Kind::Walk:
    text = (act.address.wall                ? "Cross "
            : act.events.has(events::leave) ? "Leave "
                                            : "Walk into ") +
           name;
    break;
  case Act::Kind::Shoot: text = "Shoot " + name; break;
  case Act::Kind::Explode: text = "Set off an explosion at " + name; break;
  default: {
    const auto& drivers = wiring.driversOf(act.address.sector);
    const bool isDoor = !act.address.wall && std::ranges::any_of(drivers, [&](ElevatorIndex index) {
      const Drive drive = world.loadedLevel->program.elevators[index].drive;
      return drive == Drive::Ceiling || isMorph(drive);
    });
    text = (isDoor ? "Open " : act.address.wall ? "Use the switch " : "Use ") + name;
    if (act.item && act.listening->requiredItem()) text += " with " + nameOf(world, *act.item);
  }
  }
  return inScript(world, text + purposeOf(world, act, wiring) + ".", *act.listening);
}

SolveRemark tell(const World& world, const Deed& deed, const Acts& acts, const Wiring& wiring) {
  switch (deed.kind) {
  case Deed::Kind::Act: return tell(world, acts[deed.act], wiring);
  case Deed::Kind::Jump:
    return inLevel(world, fmt::format("Jump to {}.", nameOf(world, deed.target)), deed.target);
  case Deed::Kind::Crossing:
    return inLevel(world, fmt::format("Get across to {}, with care.", nameOf(world, deed.target)),
                   deed.target);
  case Deed::Kind::Goto:
    return inLevel(world,
                   fmt::format("Get to {}; no way was found on foot.", nameOf(world, deed.target)),
                   deed.target);
  case Deed::Kind::Ride: break;
  }
  const SectorIndex lift = deed.target;
  const std::string text = fmt::format("Ride {}.", nameOf(world, lift));
  const auto& drivers = wiring.driversOf(lift);
  return drivers.empty()
             ? inLevel(world, text, lift)
             : inScript(world, text,
                        world.loadedLevel->program.elevators[drivers.front()].listening);
}

/// Works out why the parts of a level that were never reached stayed so.
class Blockers {
public:
  explicit Blockers(const Search& search)
      : search_{search}, world_{search.playing().state.world},
        program_{world_.loadedLevel->program} {}

  std::vector<SolveRemark> list() {
    constexpr std::size_t maxListed = 12;
    for (const ElevatorIndex index : program_.elevators.indices()) {
      if (isBarrier(index)) addBarrier(program_.elevators[index]);
    }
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

  /// Whether the player came up to an elevator that never got to all of its stops.
  [[nodiscard]] bool isBarrier(ElevatorIndex index) const {
    const auto isReached = [&](StopIndex stop) {
      return search_.playing().state.stopsReached.contains({index, stop});
    };
    const auto isNear = [&](SectorIndex sector) { return !search_.places().near(sector).empty(); };
    const auto& sectors = search_.wiring().sectorsOf(index);
    return std::ranges::any_of(sectors, isNear) &&
           !std::ranges::all_of(program_.elevators[index].stops.indices(), isReached) &&
           std::ranges::any_of(sectors,
                               [&](SectorIndex sector) { return !beyond(sector).empty(); });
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

  /// A trigger that leads to the address, but answers no act and gets no message.
  [[nodiscard]] Address triggerWithNoCause(Address address) const {
    const auto leadsTo = [&](Address from, Address to) {
      return std::ranges::count(search_.wiring().effectsOf(from).addresses, to) != 0;
    };
    for (const TriggerDef& def : program_.triggers) {
      const Address trigger = def.listening.address;
      const auto setsOff = [&](ActIndex act) {
        return leadsTo(search_.acts()[act].address, trigger);
      };
      if (trigger != address && leadsTo(trigger, address) &&
          search_.wiring().causesOf(trigger).empty() &&
          std::ranges::none_of(search_.acts().indices(), setsOff))
        return trigger;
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
        if (!act.object && act.address == address) return "the player never got to set it off";
        return fmt::format("it is set off by {}, which the player never got to", what);
      } else {
        reason = fmt::format("it is set off by {}, which is switched off", what);
      }
    }
    const Address idle = triggerWithNoCause(address);
    return idle ? fmt::format("it waits for {}, and nothing that the player can do sets that off",
                              nameOf(world_, idle))
                : reason;
  }

  void addBarrier(const ElevatorDef& def) {
    const std::string name = nameOf(world_, def.sector);
    const auto key = def.key ? def.key : def.listening.requiredItem();
    found_.push_back(inScript(
        world_,
        key && !world_.carries(*key)
            ? fmt::format("{} needs {}, {}.", name, nameOf(world_, *key), whereIs(*key, def.sector))
            : fmt::format("{} never got to all of its stops: {}.", name,
                          whyIdle(def.listening.address)),
        def.listening));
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

std::vector<WalkthroughStep> stepsOf(const Playing& playing, const Acts& acts,
                                     const Wiring& wiring) {
  std::vector<WalkthroughStep> steps;
  std::string latest;
  int times = 0;
  for (const Deed& deed : playing.deeds) {
    SolveRemark remark = tell(playing.state.world, deed, acts, wiring);
    if (std::exchange(latest, remark.text) != remark.text) {
      times = 1;
      steps.push_back({std::move(remark), deed.time, deed.where.feet, deed.where.sector});
    } else if (deed.kind == Deed::Kind::Act && !acts[deed.act].object) {
      steps.back().remark.text = fmt::format("{} Do it {} times.", latest, ++times);
    }
  }
  return steps;
}

std::vector<SolveRemark> blockersOf(const Search& search) { return Blockers{search}.list(); }

} // namespace adjoin::solver
