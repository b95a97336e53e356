#include "world/solve/remarks.hpp"

#include "world/inf/trace_text.hpp"

namespace adjoin::solver {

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

SolveRemark inObjects(const World& world, std::string text, const ObjectDef& def) {
  const LevelFiles& files = world.levelAssets().files;
  const Source* source = files.stack().sourceOf(files.objectsName());
  return {std::move(text), Address::of(def.sector),
          source != nullptr ? source->pathOf(files.objectsName()) : "", def.placed.line};
}

namespace {

SolveRemark inLevel(const World& world, std::string text, SectorIndex sector) {
  const Level& level = world.geometry.level();
  return {std::move(text), Address::of(sector), level.file, level.info[sector].line};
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

} // namespace adjoin::solver
