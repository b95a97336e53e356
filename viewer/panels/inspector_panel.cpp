#include "formats/level/dialect.hpp"
#include "script/words.hpp"
#include "viewer/panels/panels.hpp"
#include "world/geometry/shapes.hpp"
#include "world/inf/trace_text.hpp"

#include <fmt/format.h>

namespace adjoin {
namespace {

/// All that is known about the selection.
class Inspection {
public:
  explicit Inspection(LevelRef mode)
      : mode_{mode}, world_{mode->world()}, levelAssets_{world_.levelAssets()},
        level_{levelAssets_.level} {}

  void draw(std::monostate) {
    ui::wrapped("Click any wall, floor, ceiling or object in the view or on the map.", theme::dim);
  }

  /// Keys and goals are all causes and effects.
  void draw(auto /*other*/) {
    ui::wrapped("The Graph tab has all that is known of it.", theme::dim);
  }

  void draw(Address address) {
    if (const auto& listener = mode_->selection().listener) {
      ImGui::PushID("listener");
      drawListenerDetails(mode_, *listener);
      ImGui::PopID();
    }
    if (address.wall) drawWall(address.wallRef());
    ImGui::PushID("sector");
    if (address.sector) drawSector(address.sector);
    ImGui::PopID();
  }

  void draw(ObjectIndex object) {
    const ObjectDef& def = levelAssets_.objects.defs[object];
    const Body& body = world_.bodies[object];
    const PlacedObject& placed = def.placed;
    drawTitle(object);
    if (const auto* file = levelAssets_.files.stack().find(levelAssets_.files.objectsName()))
      drawOrigin(file->path, placed.line);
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
    if (def.as<Mortal>() != nullptr && body.life == Life::Alive && ImGui::SmallButton("Kill"))
      mode_.request(&LevelMode::execute, commands::Kill{def.number()});
    if (body.sector) drawSector(body.sector);
  }

private:
  void drawTitle(const Element& element) {
    ImGui::Spacing();
    ui::wrapped(titleOf(world_, element), theme::accent);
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
              raw == 0        ? "none"
              : names.empty() ? std::to_string(raw)
                              : fmt::format("{} ({})", fmt::join(names, ", "), raw));
  }

  void drawWall(WallRef ref) {
    const Wall& wall = world_.geometry.wall(ref);
    drawTitle(Address::of(ref));
    drawOrigin(level_.file, wall.line);
    const Segment ends = segmentOf(world_.geometry, ref);
    ui::field("Ends", fmt::format("{} to {}", scriptFormOf(ends.left), scriptFormOf(ends.right)));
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
      drawElementLink(mode_, Address::of(beyond));
    }
    drawScripts(Address::of(ref));
    // A door is clicked on from outside, so what is behind the wall is what was meant.
    if (wall.adjoin) drawListeners("Beyond it", Address::of(wall.adjoin.sector));
  }

  void drawSector(SectorIndex index) {
    const Sector& sector = world_.geometry.sector(index);
    const SectorInfo& info = level_.info[index];
    drawTitle(Address::of(index));
    drawOrigin(level_.file, info.line);
    ui::field("Heights", fmt::format("floor {:g}, ceiling {:g} (up is positive)",
                                     roundedForScript(sector.floor.height),
                                     roundedForScript(sector.ceiling.height)));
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

  void drawListeners(std::string_view name, Address address) {
    for (const Listener& listener : world_.loadedLevel->program.listenersAt(address)) {
      ui::label(name);
      ImGui::PushTextWrapPos(0);
      if (ui::link(describe(*world_.loadedLevel, listener)))
        mode_.request(&LevelMode::selectListener, listener);
      ImGui::PopTextWrapPos();
    }
  }

  void drawScripts(Address address) {
    drawListeners("Script", address);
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
    if (std::exchange(shown_, mode->selection()) != mode->selection()) ImGui::SetScrollY(0);
    std::visit([&](auto chosen) { Inspection{mode}.draw(chosen); }, mode->selection().element);
    ImGui::EndChild();
  }

private:
  Selection shown_;
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeInspectorPanel() {
  return std::make_unique<InspectorPanel>();
}

} // namespace adjoin
