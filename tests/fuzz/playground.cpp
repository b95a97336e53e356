#include "tests/fuzz/playground.hpp"

#include "formats/core/path.hpp"
#include "renderer/scene/scene.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sketch.hpp"
#include "world/inf/trace_text.hpp"

namespace adjoin::test {
namespace {

std::string sharedItems() {
  return onSector("A", "ELEVATOR MORPH_SPIN2; CENTER: 5 5; SPEED: 900; SLAVE: B 10; STOP: 0 HOLD; "
                       "STOP: 20 0; MESSAGE: 1 B NEXT_STOP; MESSAGE: 1 C(0) SET_BITS 1 32") +
         onSector("B", "ELEVATOR MORPH_MOVE2; ANGLE: 90; START: 1; STOP: 0 0.1; STOP: 1 TERMINATE; "
                       "CLASS: ELEVATOR SCROLL_FLOOR; ANGLE: 45; FLAGS: 3") +
         onSector("C",
                  "ELEVATOR CHANGE_LIGHT; SPEED: 0; STOP: 5 0; STOP: @9 0.05; "
                  "CLASS: ELEVATOR MOVE_CEILING; MASTER: OFF; STOP: B HOLD; STOP: 9 COMPLETE") +
         onSector("LOBBY", "ELEVATOR MOVE_FLOOR; SPEED: 60; EVENT_MASK: *; SOUND: 2 HUM; "
                           "STOP: 0 HOLD; STOP: @3 0.1; MESSAGE: 1 C MASTER_ON");
}

Sketch sketchOf(Game game, const std::string& picture, const std::string& sign) {
  const LevelDialect& dialect = levelDialectOf(game);
  Sketch sketch{.game = game, .items = sharedItems()};
  sketch.rooms = {{.name = "A", .flags = {dialect.sector.sky.raw}},
                  {.name = "B", .floor = 2, .ceiling = 30},
                  {.name = "C", .floor = -1, .sign = sign},
                  {.name = "LOBBY"}};
  sketch.playerRoom = 3;
  for (Room& room : sketch.rooms) {
    room.joinsNext = room.name != "LOBBY";
    room.wallPicture = room.floorPicture = picture;
  }
  sketch.rooms[0].wallFlags.fill(dialect.wall.morphs.raw);
  return sketch;
}

File demoFile(const std::string& name, const std::string& original) {
  return {name, readFile(sourcePath("data/demo") / toPath(original)).bytes};
}

std::vector<File> outlawsFiles() {
  Sketch sketch = sketchOf(Game::Outlaws, "TEST.PCX", "TEST.ATX");
  sketch.items +=
      onWall("C", "#121",
             "TRIGGER TOGGLE; OBJECT: 101 65536; CLIENT: A; MESSAGE: GOTO_STOP 1; CLIENT: SYSTEM; "
             "MESSAGE: USER_MSG 801; MESSAGE: END_LEVEL") +
      onSector("LOBBY", "ELEVATOR VELOCITY_X; OBJECT_EXCLUDE: 7 65536; STOP: 9 1; STOP: 0 1; "
                        "CLASS: ELEVATOR SLOPE_FLOOR; CLASS: ELEVATOR CHANGE_FRICTION; "
                        "CLASS: ELEVATOR EXPLODE");
  std::string objects = "OBT 1.0\nLEVELNAME TEST\nOBJECTS 3\n";
  for (const auto* object : {"PLAYER ID: 1 SECTOR: 3 X: 35", "TEST ID: 2 SECTOR: 3 X: 32",
                             "CART ID: 3 SECTOR: 2 X: 25"}) {
    objects += fmt::format("NAME: {} Y: 0 Z: 5 PCH: 0 YAW: 270 ROL: 0 FLAGS: 16 -1\n", object);
  }
  return {sketch.geometryFile(),
          sketch.scriptFile(),
          {"TEST.OBT", objects},
          {"TEST.ITM", replaced(demoFile("", "BRASSKEY.ITM").bytes, "BRASSKEY", "TEST")},
          {"CART.ITM", "ITEM 1.0\nNAME CART\nFUNC None\nANIM TEST.3DO\n"},
          {"TEST.3DO", sample3do()},
          {"AIR.PHY", samplePhy()},
          {"TEST.ATX", lines("ATX 1.0; INST 6; RATE 30; TEXTURE TEST.PCX; STOP; "
                             "START_SOUND 64 LEVER; TEXTURE TEST.PCX; GOTO 1")},
          {"TEST.PCX", pcxOf(3, 2, 4, octets({0xC8, 7}))},
          demoFile("TEST.NWX", "SAGE.NWX")};
}

std::vector<File> darkForcesFiles() {
  Sketch sketch = sketchOf(Game::DarkForces, "TEST.BM", "SWITCH.BM");
  sketch.items +=
      onWall("C", "1", "TRIGGER SWITCH1; EVENT: 65536; TEXT: 5; CLIENT: A; MESSAGE: GOTO_STOP 1") +
      onSector("C", "ELEVATOR DOOR_MID; ADDON: 0; KEY: RED; CLASS: TELEPORTER CHUTE; TARGET: A") +
      onSector("B", "ELEVATOR MOVE_OFFSET; SPEED: 0; STOP: 0 0.1; STOP: 2 0.1; PAGE: 1 A.VOC; "
                    "ADJOIN: 1 A 0 LOBBY 2; TEXTURE: 1 C A; MESSAGE: 1 SYSTEM LIGHTS; "
                    "MESSAGE: 1 C WAKEUP; CLASS: TELEPORTER BASIC; TARGET: C; MOVE: 25 0 5 90");
  const auto objects = lines(
      "O 1.1; PODS 1; POD: TEST.3DO; SPRS 1; SPR: TEST.WAX; FMES 1; FME: TEST.FME; OBJECTS 5; "
      "CLASS: SPIRIT X: 35 Y: 0 Z: 5 PCH: 0 YAW: 270 ROL: 0 DIFF: 1; SEQ; LOGIC: PLAYER; SEQEND; "
      "CLASS: SPRITE DATA: 0 X: 25 Y: 0 Z: 4; SEQ; LOGIC: ANIM; RADIUS: 1; HEIGHT: 4; SEQEND; "
      "CLASS: FRAME DATA: 0 X: 32 Y: 0 Z: 5; SEQ; LOGIC: ITEM RED; SEQEND; "
      "CLASS: 3D DATA: 0 X: 24 Y: -3 Z: 6; SEQ; LOGIC: UPDATE; FLAGS: 56; D_YAW: 30; SEQEND; "
      "CLASS: 3D DATA: 0 X: 22 Y: -3 Z: 6; SEQ; LOGIC: KEY; VUE: TEST.VUE \"*\"; "
      "FRAME_RATE: 20; PAUSE: TRUE; SEQEND");
  return {sketch.geometryFile(),
          sketch.scriptFile(),
          {"TEST.O", objects},
          {"TEST.3DO", sample3do()},
          {"TEST.VUE", sampleVue()},
          {"TEST.WAX", sampleWax()},
          {"TEST.FME", sampleFme()},
          {"TEST.BM", bmOf(1, 5, 1, octets({0x83, 7, 2, 10, 11}), {0})},
          {"SWITCH.BM", multiFrameBm(0)},
          {"DEFAULT.PAL", std::string(sizeof(Palette), 1)}};
}

void setOffListeners(World& world, SimOutput& out) {
  constexpr std::size_t maximum = 16;
  const auto& listeners = world.loadedLevel->program.listeners;
  for (const Address& address : listeners | std::views::keys | std::views::take(maximum)) {
    const std::string target = world.levelAssets().addresses.describe(address);
    world.execute(commands::Event{events::nudge | events::enter, target, Actor::Player}, out);
    world.execute(commands::Send{{MessageKind::NextStop}, target}, out);
  }
}

} // namespace

const std::vector<File>& playgroundFiles(Game game) {
  static const auto outlaws = outlawsFiles();
  static const auto darkForces = darkForcesFiles();
  return game == Game::Outlaws ? outlaws : darkForces;
}

World playgroundWith(Game game, const File& file) {
  FileStack files = stackOf(playgroundFiles(game));
  files.push(stackOf({file}).sources().front());
  Diagnostics ignored;
  return World{
      loadLevel(loadAssets({files, {.name = "TEST", .game = game}}, {}, ignored), ignored)};
}

void playAndDraw(World world) {
  constexpr int ticks = 24;
  SimOutput out{.tracing = true};
  setOffListeners(world, out);
  for (const Command& command : std::initializer_list<Command>{
           commands::Walk{.forward = 1, .run = true}, commands::Use{}, commands::Shoot{}}) {
    world.execute(command, out);
  }
  for (int tick = 0; tick < ticks; ++tick) world.tick(out);
  if (!out.trace.empty()) (void)describe(*world.loadedLevel, out.trace.back());

  const Pose inside = world.levelAssets().objects.start;
  const Pose outside{inside.eye + glm::dvec3{0, 200, -30}, 0, -80};
  Scene scene{world.loadedLevel->levelAssets};
  for (const Pose& pose : {inside, outside}) scene.build(world, {pose, {320, 200}}, 0.5);
}

} // namespace adjoin::test
