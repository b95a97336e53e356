#include "retro/lemmings/drawing/screen.hpp"

#include "formats/core/ranges.hpp"
#include "retro/common/drawing/text.hpp"
#include "retro/lemmings/drawing/field.hpp"
#include "script/words.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

constexpr int statusHeight = 12;
constexpr int toolHeight = 44;

void drawTriangle(Point middle, int towards, int reach, Colour colour, Canvas& canvas) {
  for (int i = 0; i <= reach; ++i) {
    canvas.fill({middle + Point{towards * i, i - reach}, {1, 2 * (reach - i) + 1}}, colour);
  }
}

void drawSkillIcon(Skill skill, Point foot, LemmingSprites& sprites, Canvas& canvas) {
  constexpr std::array<std::pair<State, int>, skillCount> poses{{{State::Climb, 3},
                                                                 {State::Float, 0},
                                                                 {State::OhNo, 6},
                                                                 {State::Block, 1},
                                                                 {State::Build, 7},
                                                                 {State::Bash, 2},
                                                                 {State::Mine, 16},
                                                                 {State::Dig, 11}}};
  constexpr Colour rock = rgb(0x8C5C36);
  const Point corner = foot - Point{lemmingSide / 2, lemmingSide};
  const auto ground = [&](Point at, Point size, Colour colour) {
    canvas.fill({corner + at, size}, colour);
  };
  if (skill == Skill::Climber) ground({10, 1}, {4, 16}, rock);
  if (skill == Skill::Basher) ground({13, 3}, {3, 14}, rock);
  if (skill == Skill::Bomber) canvas.ellipse({corner + Point{1, 2}, {15, 15}}, rgb(0xC83C28));
  if (skill == Skill::Digger) ground({0, 11}, {16, 6}, rock);
  if (skill == Skill::Digger) ground({3, 11}, {9, 4}, colours::backdrop);
  for (int i = 0; i < 4; ++i) {
    if (skill == Skill::Builder) ground({2 + 3 * i, 17 - i}, {5, 1}, stepColour);
    if (skill == Skill::Miner) ground({4 * i, 14 + i}, {4, 4 - i}, rock);
  }
  const auto [state, frame] = poses.at(static_cast<std::size_t>(skill));
  sprites.draw({.state = state, .frame = frame}, corner, canvas);
}

void drawIcon(Tool tool, Point middle, Canvas& canvas) {
  if (tool == Tool::Slower || tool == Tool::Faster) {
    canvas.fill({middle - Point{4, 1}, {8, 2}}, colours::text);
    if (tool == Tool::Faster) canvas.fill({middle - Point{1, 4}, {2, 8}}, colours::text);
  } else if (tool == Tool::Pause) {
    for (const int x : {-4, 1}) canvas.fill({middle + Point{x, -5}, {3, 10}}, colours::text);
  } else if (tool == Tool::FastForward) {
    for (const int x : {-5, 0}) drawTriangle(middle + Point{x, 0}, 1, 4, colours::text, canvas);
  } else {
    canvas.ellipse({middle + Point{-6, 4}, {12, 3}}, rgb(0xC83C28));
    canvas.fill({middle + Point{-2, -2}, {4, 8}}, rgb(0xFF9426));
    canvas.ellipse({middle + Point{-7, -8}, {14, 8}}, rgb(0xF05A1C));
    canvas.ellipse({middle + Point{-5, -7}, {9, 4}}, rgb(0xFFD860));
  }
}

struct ToolState {
  std::string count;
  bool isUsable = true;
  bool isOn = false;
};

ToolState stateOf(Tool tool, const Simulation& sim, const UiState& ui) {
  if (const auto skill = skillOf(tool)) {
    return {std::to_string(sim.stock[*skill]), sim.stock[*skill] > 0, skill == ui.skill};
  }
  switch (tool) {
  case Tool::Slower:
    return {std::to_string(sim.level->settings.releaseRate), canPress(sim, RatePress::Slower)};
  case Tool::Faster: return {std::to_string(sim.releaseRate), canPress(sim, RatePress::Faster)};
  case Tool::Pause: return {"", true, ui.isPaused};
  case Tool::FastForward: return {"", true, ui.isFast};
  case Tool::Nuke: break;
  }
  return {ui.isNukeArmed ? "?" : "", canNuke(sim), ui.isNukeArmed};
}

const Canvas* usersButton(Tool tool, bool isOn, UserSprites& users) {
  constexpr std::array<std::string_view, toolCount> names{
      "less", "more", "climb", "float", "explode", "block", "build",
      "bash", "mine", "dig",   "pause", "speed",   "nuke"};
  static const auto files = transformed(names, [](std::string_view name) {
    return std::array{fmt::format("control_{}.gif", name), fmt::format("control_{}_sel.gif", name)};
  });
  return users.find(files.at(static_cast<std::size_t>(tool)).at(isOn ? 1 : 0));
}

void drawTool(Tool tool, Box box, const Simulation& sim, const UiState& ui, LemmingSprites& sprites,
              UserSprites& users, Canvas& canvas) {
  const auto [count, isUsable, isOn] = stateOf(tool, sim, ui);
  const int middle = box.centre().x;
  drawButton(canvas, box, "",
             isOn                     ? Emphasis::Chosen
             : ui.hoveredTool == tool ? Emphasis::Hovered
                                      : Emphasis::Plain);
  canvas.clipTo(box.inset(1));
  const Canvas* button = usersButton(tool, isOn, users);
  if (button != nullptr)
    canvas.draw(*button, {middle - button->size().x / 2, box.end().y - 9 - button->size().y});
  canvas.fill({box.corner, {box.size.x, 11}}, colours::backdrop);
  drawText(canvas, count, {middle, box.corner.y + 3},
           {isOn ? colours::accent : colours::text, Align::Centre});
  if (const auto skill = skillOf(tool); skill && button == nullptr) {
    drawSkillIcon(*skill, {middle, box.corner.y + 30}, sprites, canvas);
  } else if (button == nullptr) {
    drawIcon(tool, {middle, box.corner.y + 22}, canvas);
  }
  drawText(canvas, std::string{keyOf(tool)}, {middle, box.end().y - 9},
           {colours::dim, Align::Centre});
  if (!isUsable) canvas.fill(box, rgb(0x161A26, 165));
  canvas.clipTo(canvas.bounds());
}

std::string_view hintFor(Tool tool) {
  constexpr std::array<std::string_view, toolCount> hints{"Release more slowly",
                                                          "Release faster",
                                                          "Climber: scales walls",
                                                          "Floater: survives falls",
                                                          "Bomber: blasts a hole",
                                                          "Blocker: turns others",
                                                          "Builder: lays 12 steps",
                                                          "Basher: digs across",
                                                          "Miner: digs on a slant",
                                                          "Digger: digs down",
                                                          "Pause",
                                                          "Fast forward",
                                                          "Nuke: press twice"};
  return nameIn(hints, tool);
}

std::string captionOf(const Simulation& sim, const UiState& ui) {
  constexpr std::array<std::string_view, stateCount> stateLabels{
      "Walker",  "Faller",    "Floater", "Floater", "Climber", "Climber",
      "Blocker", "Builder",   "Stumped", "Basher",  "Miner",   "Digger",
      "Bomber",  "Homecomer", "Flat",    "Sinking", "Toast",   "Walker"};
  if (ui.isNukeArmed) return "Again to blow up all";
  const Lemming* lemming = sim.find(ui.hovered);
  if (lemming == nullptr) return std::string{hintFor(ui.hoveredTool.value_or(toolOf(ui.skill)))};
  const auto* abilities = lemming->isClimber   ? lemming->isFloater ? ", athlete" : ", climbs"
                          : lemming->isFloater ? ", floats"
                                               : "";
  return fmt::format("{} #{}{}{}", nameIn(stateLabels, lemming->state), lemming->number.value(),
                     abilities,
                     ui.underPointer > 1 ? fmt::format(" (+{})", ui.underPointer - 1) : "");
}

void drawStatus(const Simulation& sim, Box box, const UiState& ui, Canvas& canvas) {
  const int seconds = sim.secondsLeft();
  const int needed = sim.level->settings.needed;
  const int y = box.corner.y + 3;
  int right = box.end().x - 3;
  // Each counter has a fixed width, so that nothing jumps as the numbers change.
  const auto counter = [&](std::string_view label, const std::string& value, Colour colour) {
    const int width = 6 * static_cast<int>(std::max<std::size_t>(value.size(), 2));
    drawText(canvas, value, {right - width, y}, {colour});
    drawText(canvas, label, {right - width - 3, y}, {colours::dim, Align::Right});
    right -= width + textWidth(label) + 8;
  };
  counter("Time", minutesAndSeconds(seconds), seconds <= 30 ? colours::bad : colours::text);
  counter("Home", fmt::format("{}/{}", sim.saved, needed),
          sim.saved >= needed ? colours::good : colours::text);
  counter("Out", std::to_string(sim.out()), colours::text);
  int left = box.corner.x + 3;
  if (ui.filter) {
    const int towards = signOf(*ui.filter);
    drawTriangle({left + 2 - 2 * towards, y + 3}, towards, 3, colours::good, canvas);
    left += 8;
  }
  drawText(canvas, fitText(captionOf(sim, ui), right - left), {left, y}, {colours::accent});
}

void drawHeading(const Simulation& sim, Box box, Canvas& canvas) {
  const Settings& settings = sim.level->settings;
  const auto goal = fmt::format("Save {} of {}", settings.needed, settings.lemmings);
  const int y = box.centre().y - 3;
  drawText(canvas, goal, {box.end().x - 4, y}, {colours::dim, Align::Right, 1, true});
  drawText(canvas, fitText(settings.title, box.size.x - textWidth(goal) - 16), {4, y},
           {.shadow = true});
}

} // namespace

Layout::Layout(Point canvas, Point level) : levelSize{level} {
  const int toolWidth = std::clamp(canvas.x * 2 / 3 / toolCount + 1, 18, 26);
  const int spare = std::max(canvas.y - minSize.y, 0);
  // The title takes the first of any spare height, and the rest is sky.
  heading = {{0, 0}, {canvas.x, spare >= statusHeight ? std::min(spare, 24) : 0}};
  status = {{0, canvas.y - toolHeight - statusHeight}, {canvas.x, statusHeight}};
  field = Box{{0, heading.size.y}, {canvas.x, status.corner.y - heading.size.y}}.intersect(
      {{0, 0}, canvas});
  tools = {{1, status.end().y}, {toolWidth * toolCount, toolHeight - 1}};
  const Point room{std::max(canvas.x - tools.end().x - 4, 1), toolHeight - 3};
  const int width = std::clamp(room.y * level.x / level.y, 1, room.x);
  minimap = {{canvas.x - 2 - (room.x + width) / 2, tools.corner.y + 1}, {width, room.y}};
}

Box Layout::boxOf(Tool tool) const {
  const int width = tools.size.x / toolCount;
  return {tools.corner + Point{width * static_cast<int>(tool), 0}, {width, tools.size.y}};
}

std::optional<Tool> Layout::toolAt(Point place) const {
  if (!tools.contains(place)) return std::nullopt;
  return static_cast<Tool>((place.x - tools.corner.x) * toolCount / tools.size.x);
}

Viewport Layout::viewportAt(int centre) const {
  const int slack = levelSize.x - field.size.x;
  const int left = slack < 0 ? slack / 2 : std::clamp(centre - field.size.x / 2, 0, slack);
  return {field, {-left, field.end().y - levelSize.y}};
}

void drawHud(const Simulation& sim, const Layout& layout, const UiState& ui,
             LemmingSprites& sprites, UserSprites& users, Canvas& canvas) {
  constexpr SimTime titleTime{200};
  canvas.fill(layout.heading, colours::backdrop);
  canvas.fill({layout.status.corner, canvas.size() - layout.status.corner}, colours::backdrop);
  if (layout.heading.size.y > 0) {
    drawHeading(sim, layout.heading, canvas);
  } else if (sim.now < titleTime) {
    drawHeading(sim, {{0, 0}, layout.status.size}, canvas);
  }
  drawStatus(sim, layout.status, ui, canvas);
  for (int i = 0; i < toolCount; ++i) {
    const auto tool = static_cast<Tool>(i);
    drawTool(tool, layout.boxOf(tool), sim, ui, sprites, users, canvas);
  }
}

void drawMinimap(const Simulation& sim, std::span<const Point> exits, Box box,
                 const Viewport& viewport, Canvas& canvas) {
  const Level& level = *sim.level;
  const Point size = level.grid.size();
  const Colour earth = level.colours
                           ? mix(inkAndPaper(*level.colours, {}).first, colours::edge, 120)
                           : artOf(level.theme).rock[4];
  const std::array<Colour, cellTypes> palette{
      rgb(0x080A10), earth,         earth,         earth,         rgb(0x8A98AE),
      rgb(0x3A7AE8), rgb(0xF05A1C), rgb(0x080A10), rgb(0x080A10), rgb(0xF05A1C)};
  canvas.outline(box.inset(-1), colours::edge);
  canvas.clipTo(box);
  for (const Point dot : pointsIn({{0, 0}, box.size})) {
    const Cell cell = sim.terrain.at((2 * dot + 1) * size / (2 * box.size));
    canvas.plot(box.corner + dot, palette.at(static_cast<std::size_t>(cell)));
  }
  const auto placeOf = [&](Point cell) { return box.corner + cell * box.size / size; };
  for (const Point foot : exits) canvas.fill({placeOf(foot) - Point{1, 4}, {3, 4}}, rgb(0x5CE07A));
  for (const Lemming& lemming : sim.lemmings) {
    canvas.fill({placeOf(lemming.at + Point{8, 14}) - Point{0, 1}, {1, 2}}, rgb(0xFFF08C));
  }
  const Box seen = viewport.cells(size);
  canvas.outline({placeOf(seen.corner), placeOf(seen.end()) - placeOf(seen.corner)},
                 rgb(0xFFFFFF, 170));
  canvas.clipTo(canvas.bounds());
}

void drawHighlight(const Simulation& sim, const Viewport& viewport, const UiState& ui,
                   Canvas& canvas) {
  const Lemming* lemming = sim.find(ui.hovered);
  if (lemming == nullptr) return;
  const Colour colour = canAssign(sim, *lemming, ui.skill) ? colours::text : colours::bad;
  const Point middle = viewport.origin + lemming->at + Point{8, 10};
  canvas.clipTo(viewport.window);
  for (const Point side : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
    const Point corner = middle + 7 * side;
    canvas.line(corner, corner - Point{2 * side.x, 0}, colour);
    canvas.line(corner, corner - Point{0, 2 * side.y}, colour);
  }
  const int towards = signOf(lemming->facing);
  drawTriangle(middle + Point{9 * towards, 0}, towards, 2, colour, canvas);
  canvas.clipTo(canvas.bounds());
}

void drawCrosshair(Point place, Canvas& canvas) {
  for (const Point arm : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
    canvas.line(place + 2 * arm + 1, place + 5 * arm + 1, colours::backdrop);
    canvas.line(place + 2 * arm, place + 5 * arm, colours::text);
  }
}

} // namespace adjoin::retro::lemmings
