#include "formats/level/dialect.hpp"
#include "script/words.hpp"
#include "viewer/panels/panels.hpp"
#include "world/inf/trace_text.hpp"
#include "world/loading/dark_forces_logics.hpp"

#include <fmt/format.h>

namespace adjoin {
namespace {

/// All that is known about the surface or object that was clicked.
class Inspection {
public:
  explicit Inspection(LevelRef mode)
      : mode_{mode}, world_{mode->world()}, levelAssets_{world_.levelAssets()},
        level_{levelAssets_.level} {}

  void draw(std::monostate) {
    ui::wrapped("Click any wall, floor, ceiling or object in the view.", theme::dim);
  }

  void draw(Surface surface) {
    if (surface.wall) drawWall(surface.wallRef());
    ImGui::PushID("sector");
    drawSector(surface.sector);
    ImGui::PopID();
  }

  void draw(ObjectIndex object) {
    const ObjectDef& def = levelAssets_.objects.defs[object];
    const Body& body = world_.bodies[object];
    const PlacedObject& placed = def.placed;
    ui::heading(fmt::format("Object {}{}",
                            def.inFile ? def.number() + " " + placed.name : placed.name,
                            idNote(placed.id)));
    const auto name = levelAssets_.files.objectsName();
    const Source* source = levelAssets_.files.stack().sourceOf(name);
    if (source != nullptr) drawOrigin(source->pathOf(name), placed.line);
    if (!def.art.empty()) {
      ui::label("Art");
      drawAssetLink(def.art);
    }
    ui::field("Position", fmt::format("{:.2f}, {:.2f}, {:.2f}; yaw {:.0f}", body.position.x,
                                      body.position.y * level_.dialect->ySign + 0.0,
                                      body.position.z, body.yaw));
    ui::field("Size", fmt::format("height {:.2f}, {}", body.height,
                                  def.solid && def.radius > 0 && !body.passable
                                      ? fmt::format("radius {:.2f}", def.radius)
                                      : "not solid"));
    if (!placed.logics.empty())
      ui::field("Logic", fmt::format("{}", fmt::join(placed.logics, ", ")));
    if (const auto* pickup = def.as<Pickup>()) {
      for (const Pickup::Gift& gift : pickup->gifts)
        ui::field("Gives", "item " + describe(gift.item));
    }
    if (const auto* mortal = def.as<Mortal>()) {
      for (const ObjectIndex drop : def.offspring)
        ui::field("Drops", levelAssets_.objects.defs[drop].placed.name);
      if (mortal->trigger != DeathTrigger::None) {
        const auto sector = sectorNameOf(mortal->trigger);
        ui::field("Its death", sector.empty() ? "ends the level"
                                              : fmt::format("triggers the sector '{}'", sector));
      }
      if (body.life == Life::Alive && ImGui::SmallButton("Kill"))
        mode_.request(&LevelMode::execute, commands::Kill{def.number()});
    }
    if (body.sector) drawSector(body.sector);
  }

private:
  [[nodiscard]] std::string idNote(Id id) const {
    return level_.dialect->hasIds ? fmt::format(", id #{:X}", static_cast<std::uint32_t>(id)) : "";
  }

  void drawOrigin(const std::string& file, std::uint32_t line) {
    ui::label("Source");
    if (ui::link(fmt::format("{}, line {}", baseName(file), line)))
      mode_.request(&Mode::edit, file, line);
    ui::tip(file);
  }

  void drawAssetLink(const std::string& name) {
    const Source* source = levelAssets_.files.stack().sourceOf(name);
    if (source == nullptr) return ui::text(name + " (missing)", theme::bad);
    if (ui::link(name)) mode_.request(&LevelMode::showAsset, name);
    ui::tip("From " + source->name());
  }

  void drawMapping(std::string_view name, const TextureMapping& mapping) {
    if (!mapping.texture || level_.textures[mapping.texture].empty()) return;
    ui::label(name);
    drawAssetLink(level_.textures[mapping.texture]);
    ImGui::SameLine();
    ui::text(fmt::format("at {:.2f}, {:.2f}", mapping.offset.x, mapping.offset.y), theme::dim);
  }

  static void drawFlags(std::size_t word, std::uint32_t raw,
                        const std::vector<std::string>& names) {
    if (raw == 0 && word != 0) return;
    ui::field(fmt::format("Flags {}", word + 1),
              names.empty() ? std::to_string(raw)
                            : fmt::format("{}: {}", raw, fmt::join(names, ", ")));
  }

  void drawWall(WallRef ref) {
    const Wall& wall = world_.geometry.wall(ref);
    ui::heading(fmt::format("Wall {}{}", levelAssets_.addresses.describe(Address::of(ref)),
                            idNote(wall.id)));
    drawOrigin(level_.file, wall.line);
    for (const WallPart part : wallParts) {
      if (wall.adjoin || part == WallPart::Middle || part == WallPart::Sign)
        drawMapping(nameIn(wallPartNames, part), wall.mapping(part));
    }
    for (std::size_t word = 0; word < wall.flags.size(); ++word) {
      drawFlags(word, wall.flags[word].raw,
                flagNames(level_.dialect->game, wall.flags[word], word));
    }
    if (wall.light != 0) ui::field("Light", fmt::format("{:+g}", wall.light));
    for (const WallRef beyond : {wall.adjoin, wall.lowerAdjoin}) {
      if (!beyond) continue;
      ui::label("Adjoins");
      if (ui::link(levelAssets_.addresses.describe(Address::of(beyond))))
        mode_.request(&LevelMode::select, Surface::of(beyond, WallPart::Middle));
    }
    drawScripts(Address::of(ref));
    // A door is clicked on from outside, so what is behind the wall is what was meant.
    if (wall.adjoin) drawListeners("Beyond it", Address::of(wall.adjoin.sector));
  }

  void drawSector(SectorIndex index) {
    const Sector& sector = world_.geometry.sector(index);
    const SectorInfo& info = level_.info[index];
    ui::heading(fmt::format("Sector @{}{}{}{}", index.value(), info.name.empty() ? "" : " ",
                            info.name, idNote(info.id)));
    drawOrigin(level_.file, info.line);
    ui::field("Heights", fmt::format("floor {:g}, ceiling {:g} (up is positive)",
                                     sector.floor.height, sector.ceiling.height));
    if (sector.secondAltitude != 0) ui::field("Second", fmt::format("{:g}", sector.secondAltitude));
    ui::field("Light", fmt::format("{:.0f}, on layer {:g}", sector.light, info.layer));
    drawMapping("Floor", sector.floor.mapping);
    drawMapping("Ceiling", sector.ceiling.mapping);
    drawMapping("On floor", sector.floor.overlay);
    drawMapping("On ceiling", sector.ceiling.overlay);
    for (std::size_t word = 0; word < sector.flags.size(); ++word) {
      drawFlags(word, sector.flags[word].raw,
                flagNames(level_.dialect->game, word == 0 ? sector.flags[0] : SectorBits{}));
    }
    drawScripts(Address::of(index));
  }

  void drawListener(std::string_view name, const Listener& listener) {
    ui::label(name);
    if (ui::link(describe(*world_.loadedLevel, listener)))
      mode_.request(&LevelMode::showListener, listener);
  }

  void drawListeners(std::string_view name, Address address) {
    for (const Listener& listener : world_.loadedLevel->program.listenersAt(address)) {
      drawListener(name, listener);
    }
  }

  void drawScripts(Address address) {
    const InfProgram& program = world_.loadedLevel->program;
    drawListeners("Script", address);
    const auto drawSender = [&](const Send& send) {
      if (send.to != address) return;
      ui::label("Is sent");
      if (ui::link(fmt::format("{} (line {})", describe(send.message), send.line)))
        mode_.request(&LevelMode::showScriptLine, send.line);
    };
    for (const ElevatorIndex index : program.elevators.indices()) {
      const ElevatorDef& def = program.elevators[index];
      for (const Stop& stop : def.stops) std::ranges::for_each(stop.sends, drawSender);
      if (!address.wall && std::ranges::count(def.slaves, address.sector, &Slave::sector) != 0)
        drawListener("Slave of", index);
    }
    for (const TriggerDef& def : program.triggers)
      std::ranges::for_each(def.clients, drawSender, &Client::send);
    drawSendButtons(mode_, address);
  }

  LevelRef mode_;
  const World& world_;
  const LevelAssets& levelAssets_;
  const Level& level_;
};

class InspectorPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    ImGui::BeginChild("inspector");
    std::visit([&](auto chosen) { Inspection{mode}.draw(chosen); }, mode->selection());
    ImGui::EndChild();
  }
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeInspectorPanel() {
  return std::make_unique<InspectorPanel>();
}

} // namespace adjoin
