#include "formats/level/readers.hpp"
#include "script/atx.hpp"
#include "script/inf/compile.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sketch.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test {
namespace {

using Catch::Contains;
using namespace std::chrono_literals;

constexpr Game darkForces = Game::DarkForces;
constexpr Game outlaws = Game::Outlaws;

Level levelOf(const Sketch& sketch) {
  Diagnostics ignored;
  return (sketch.game == outlaws ? readLvt : readLev)(sketch.geometryFile(), ignored);
}

struct Compiled : InfProgram {
  std::string findings;

  [[nodiscard]] const ElevatorDef& elevator() const { return elevators.at(0); }
  [[nodiscard]] const TriggerDef& trigger() const { return triggers.at(0); }
};

Compiled compileWhole(Game game, const std::string& script) {
  const Level level = levelOf({game});
  Diagnostics diagnostics;
  auto program = compileInf(
      File{"TEST.INF", script}, level, AddressBook{level}, [](TextureIndex) { return 0; },
      diagnostics);
  return {std::move(program), describeAll(diagnostics)};
}

Compiled compile(Game game, const std::string& items) {
  return compileWhole(game, Sketch{game, items}.scriptFile().bytes);
}

/// Its directives start on line 6.
Compiled lift(Game game, const std::string& directives) {
  return compile(game, onSector("A", "ELEVATOR MOVE_FLOOR; " + directives));
}

struct CompiledAtx : AtxProgram {
  std::string findings;
};

CompiledAtx atx(std::string_view text) {
  Diagnostics diagnostics;
  auto program = compileAtx({"TEST.ATX", lines(text)}, diagnostics);
  return {std::move(program), describeAll(diagnostics)};
}

TEST_CASE("A sound script compiles without findings, and keeps its lines") {
  const auto compiled = compileWhole(
      GENERATE(darkForces, outlaws),
      "\xEF\xBB\xBFinf 1.O\r\nLEVELNAME: X\r\nitems 1\r\n/* two\r\nlines */ stray text\r\n"
      "item: sector name:b\r\nseq\r\n\tclass: elevator move_floor // up\r\n"
      "\tstop: 3 hold extra words\r\n\tmessage: 0 c(2) done\r\nseqend");
  CHECK(compiled.findings.empty());
  const ElevatorDef& def = compiled.elevator();
  CHECK(def.sector == SectorIndex{1});
  CHECK(def.listening.line == 8);
  CHECK(def.stops.at(0).line == 9);
  CHECK(def.stops.at(0).wait.kind == Wait::Kind::Hold);
  const Send& send = def.stops.at(0).sends.at(0);
  CHECK(send.line == 10);
  CHECK(send.to == Address::of({SectorIndex{2}, WallIndex{2}}));
  CHECK(send.message.kind == MessageKind::Done);
}

TEST_CASE("The header decides how much of a script is read") {
  const Game game = GENERATE(darkForces, outlaws);
  const auto two = onSector("A", "TRIGGER") + onSector("B", "TRIGGER");
  const auto [header, read, finding] = GENERATE(table<std::string, std::size_t, std::string>({
      {"ITEMS 2\n", 0, "TEST.INF:1: error: the game runs no script without an 'INF 1.0'"},
      {"INF 2.0\nITEMS 2\n", 0, "without an 'INF 1.0'"},
      {"INF 1.0\n", 0, "without an 'ITEMS n'"},
      {"INF 1.0\nITEMS 1\n", 1, "TEST.INF:7:1: error: ITEMS on line 2 says 1"},
      {"INF 1.0\nITEMS 99999999999999999999999\n", 2, ""},
  }));
  const auto compiled = compileWhole(game, header + two);
  CHECK(compiled.triggers.size() == read);
  CHECK_THAT(compiled.findings, Contains(finding));
}

TEST_CASE("Items past the games' limit are loaded with a warning") {
  std::string items;
  for (int i = 0; i < 513; ++i) items += onSector("A", "TRIGGER");
  const auto compiled = compile(darkForces, items);
  CHECK(compiled.triggers.size() == 513);
  CHECK_THAT(compiled.findings, Contains(":2:1: warning: all 513 items run here"));
}

TEST_CASE("A broken item is lost with an error on its line, and the next is read") {
  const Game game = GENERATE(darkForces, outlaws);
  const auto [item, finding] = GENERATE(table<std::string, std::string>({
      {onSector("LOBY", "TRIGGER"),
       ":3:1: error: item lost: no sector is called 'LOBY'; did you mean 'LOBBY'?"},
      {onWall("A", "4", "TRIGGER"), ":3:1: error: item lost: A has no wall 4"},
      {lines("ITEM: SECTER NAME: A; SEQ; CLASS: TRIGGER; SEQEND"),
       ":3:1: error: item lost: 'SECTER' is not a kind of item; did you mean 'SECTOR'?"},
      {lines("ITEM: SECTOR NAME: A; CLASS: TRIGGER; SEQEND"), ":3:1: error: item lost: SEQ must"},
      {lines("ITEM: SECTOR NAME: A; SEQ; SPEED: 1; CLASS: TRIGGER; SEQEND"),
       ":5:1: error: item lost: CLASS: must"},
      {onSector("A", "ELVATOR MOVE_FLOOR; SPEED: 1; CLASS: TRIGGER"),
       ":5:8: error: 'ELVATOR' is not a class for this item, so the rest of it is lost; did you "
       "mean 'ELEVATOR'?"},
      {onSector("A", "ELEVATOR MOVE_FLOR; SPEED: 1; CLASS: TRIGGER"),
       ":5:17: error: 'MOVE_FLOR' is not a class of elevator"},
  }));
  const auto compiled = compile(game, item + onSector("B", "TRIGGER"));
  CHECK_THAT(compiled.findings, Contains(finding));
  CHECK(compiled.elevators.empty());
  REQUIRE(compiled.triggers.size() == 1);
  CHECK(compiled.trigger().listening.address == Address::of(SectorIndex{1}));
}

TEST_CASE("Without SEQEND the next item's classes join this item's sector") {
  const auto compiled =
      compile(GENERATE(darkForces, outlaws), lines("ITEM: SECTOR NAME: A; SEQ; CLASS: TRIGGER") +
                                                 onSector("B", "ELEVATOR MOVE_FLOOR"));
  CHECK(compiled.elevator().sector == SectorIndex{0});
  CHECK_THAT(compiled.findings, Contains(":6:1: error: SEQEND is missing above"));
}

TEST_CASE("A line that merely contains CLASS ends the class in Dark Forces alone") {
  const std::string directives = "SOUND: 1 CLASSIC.WAV; SPEED: 3";
  CHECK(lift(darkForces, directives).elevator().speed == 8);
  CHECK_THAT(lift(darkForces, directives).findings, Contains(":6:1: error: the game takes any"));
  CHECK(lift(outlaws, directives).elevator().speed == 3);
  CHECK(lift(outlaws, directives).findings.empty());
}

TEST_CASE("A # line is a comment in Outlaws, whatever it holds") {
  const auto item = lines("ITEM: SECTOR NAME: A; # note; SEQ; CLASS: TRIGGER; SEQEND");
  CHECK(compile(outlaws, item).triggers.size() == 1);
  CHECK(compile(darkForces, item).triggers.empty());
  CHECK(lift(outlaws, "  # see sounds/*.wav; SPEED: 3").elevator().speed == 3);
}

TEST_CASE("A line that the game ignores or misreads gets a warning") {
  const Game game = GENERATE(darkForces, outlaws);
  const auto [line, speed, column, finding] =
      GENERATE(table<std::string, double, int, std::string>({
          {"SPEED 5", 8, 1, "an elevator ignores 'SPEED'; did you mean 'SPEED:'?"},
          {"SPEED:5", 8, 1, "an elevator ignores 'SPEED:5'; put a space after the colon"},
          {"CLIENT: B", 8, 1, "an elevator ignores 'CLIENT:'"},
          {"SPEED: 2.5X", 2.5, 8, "'2.5X' is read as 2.5"},
          {"SPEED: 2,5", 2, 8, "'2,5' is read as 2; write decimals with a point"},
          {"SPEED: O", 0, 8, "'O' is read as 0"},
          {"SPEED: 1e30", 1e7, 8, "'1e30' is read as 10000000"},
          {"STOP: @1,5 HOLD", 8, 7, "'@1,5' is read as 1"},
          {"EVENT_MASK: 65,536", 8, 13, "'65,536' is read as 65"},
          {"SOUND: 4 X.WAV", 8, 1, "line dropped: before the file, an elevator needs 1"},
          {"MASTER: ON", 8, 1, "MASTER: starts it disabled"},
      }));
  const auto compiled = lift(game, line);
  CHECK(compiled.elevator().speed == Approx(speed));
  CHECK_THAT(compiled.findings,
             Contains(fmt::format("TEST.INF:6:{}: warning: {}", column, finding)));
}

TEST_CASE("A missing argument is taken from the last line that had one there") {
  const auto compiled = lift(GENERATE(darkForces, outlaws),
                             "STOP: 0 HOLD; MESSAGE: 0 B SET_BITS 1 64; MESSAGE: 0 C CLEAR_BITS");
  CHECK(describe(compiled.elevator().stops.at(0).sends.at(1).message) == "CLEAR_BITS 1 64");
  CHECK_THAT(compiled.findings,
             Contains(":8:1: warning: argument 4 is missing") && !Contains("argument 5"));
}

TEST_CASE("Waits") {
  const auto compiled = compile(
      darkForces, onSector("A", "ELEVATOR MOVE_FLOOR; STOP: 1 3 HOLD; STOP: 26.5TERMINATE") +
                      onSector("B", "ELEVATOR MOVE_FLOOR; STOP: 0 HALT"));
  const auto& stops = compiled.elevator().stops;
  CHECK(stops.at(0).wait.length == Ticks{436}); // 145.5 a second, rounded down
  CHECK(stops.at(1).value.offset == 26.5);
  CHECK(stops.at(1).wait.length == Ticks{582});
  CHECK(compiled.elevators.at(1).stops.at(0).wait.length == Ticks{436});
  CHECK_THAT(compiled.findings, Contains(":7:7: warning: '26.5TERMINATE' is read as 26.5") &&
                                    Contains(":12:9: warning: 'HALT' is not a wait"));
}

TEST_CASE("A line must come after the stop it names") {
  const auto compiled = lift(GENERATE(darkForces, outlaws),
                             "STOP: 0 HOLD; MESSAGE: 1 B; MESSAGE: 2 C; STOP: 1 HOLD; START: 2");
  const auto& stops = compiled.elevator().stops;
  CHECK(stops.at(1).sends.empty());
  REQUIRE(stops.at(0).sends.size() == 1);
  CHECK(stops.at(0).sends[0].line == 8);
  CHECK(compiled.startUp.back().jumpTo == StopIndex{0});
  CHECK_THAT(compiled.findings, Contains(":7:1: error: line dropped: it names stop 1") &&
                                    Contains(":8:1: warning: stop 2 does not stand above") &&
                                    Contains(":10:1: error: there is no stop 2 to start at"));
}

TEST_CASE("An unknown name drops its line") {
  const auto compiled =
      lift(darkForces, "STOP: 0 HOLD; STOP: GONE; SLAVE: GONE; TEXTURE: 0 F GONE; "
                       "ADJOIN: 0 A 0 B 9; MESSAGE: 0 GONE");
  const ElevatorDef& def = compiled.elevator();
  REQUIRE(def.stops.size() == 1);
  CHECK(def.slaves.empty());
  CHECK_FALSE(def.stops.at(0).floorTexture);
  CHECK(def.stops.at(0).adjoins.empty());
  CHECK_FALSE(def.stops.at(0).sends.at(0).to);
  for (const auto* place : {"7:7", "8:8", "9:14", "10:1"}) {
    CHECK_THAT(compiled.findings, Contains(fmt::format(":{}: error: line dropped", place)));
  }
  CHECK_THAT(compiled.findings, Contains(":11:12: warning: nothing receives this"));
}

TEST_CASE("Only the first hundred unknown names get a suggestion") {
  std::string directives = "SPEED: 1";
  for (int i = 0; i < 101; ++i) directives += "; SLAVE: LOBY";
  CHECK_THAT(lift(outlaws, directives).findings,
             Contains(":106:8: error: line dropped: no sector is called 'LOBY'; did") &&
                 Contains(":107:8: error: line dropped: no sector is called 'LOBY' ["));
}

TEST_CASE("A space before a wall's bracket triggers the sector instead") {
  const auto compiled = lift(darkForces, "STOP: 0 HOLD; MESSAGE: 0 B (2) DONE");
  const Send& send = compiled.elevator().stops.at(0).sends.at(0);
  CHECK(send.to == Address::of(SectorIndex{1}));
  CHECK(send.message == Message{});
  CHECK_THAT(compiled.findings, Contains("put no space before a wall's bracket"));
}

TEST_CASE("A number after ENTITY_MASK sets an elevator's event mask in Dark Forces") {
  const Listening quirk = lift(darkForces, "ENTITY_MASK: 8").elevator().listening;
  CHECK(quirk.events.raw == 8);
  CHECK(quirk.entities.raw == 2147483648);
  CHECK(lift(darkForces, "OBJECT_MASK: *").elevator().listening.entities == EntityBits::all());
  const Listening plain = lift(outlaws, "ENTITY_MASK: 8; EVENT_MASK: -1").elevator().listening;
  CHECK(plain.entities.raw == 8);
  CHECK(plain.events == EventBits::all());
}

TEST_CASE("Dark Forces keeps angles in 16 bits and reads @ on a spin as 0") {
  const auto item = onSector("A", "ELEVATOR MORPH_SPIN1; SPEED: 888; STOP: @90 HOLD");
  CHECK(compile(darkForces, item).elevator().speed == Approx(-552).margin(0.05));
  CHECK(compile(darkForces, item).elevator().stops.at(0).value.offset == 0);
  CHECK(compile(outlaws, item).elevator().speed == 888);
  CHECK(compile(outlaws, item).elevator().stops.at(0).value.offset == 90);
}

TEST_CASE("Guesses about Outlaws are announced") {
  CHECK_THAT(compile(outlaws, onSector("A", "ELEVATOR DOOR")).findings,
             Contains(":5:1: warning: Outlaws may not know DOOR"));
  const auto slide = onSector("A", "ELEVATOR MORPH_MOVE1");
  CHECK_THAT(compile(outlaws, slide).findings, Contains(":5: warning: Outlaws may not move"));
  CHECK(compile(darkForces, slide).findings.empty());
}

TEST_CASE("Any class on a wall is a trigger in Dark Forces, and no subtype counts on a sector") {
  CHECK(compile(darkForces, onWall("A", "0", "ELEVATOR TOGGLE")).trigger().kind ==
        TriggerKind::Toggle);
  CHECK(compile(outlaws, onWall("A", "0", "ELEVATOR MOVE_FLOOR")).listeners.empty());
  CHECK(compile(darkForces, onSector("A", "TRIGGER SINGLE")).trigger().kind ==
        TriggerKind::Standard);
}

TEST_CASE("What a trigger's clients are sent") {
  const auto sent = [](Game game, const std::string& directives) {
    const auto compiled = compile(game, onSector("A", "TRIGGER; " + directives));
    std::string text;
    for (const Client& client : compiled.trigger().clients) {
      text += describe(client.send.message) + ". ";
    }
    return text;
  };
  const std::string several =
      "CLIENT: B; MESSAGE: MASTER_ON; CLIENT: C; MESSAGE: GOTO_STOP 2; CLIENT: D";
  CHECK(sent(darkForces, several) == "GOTO_STOP 2. GOTO_STOP 2. GOTO_STOP 2. ");
  CHECK(sent(outlaws, several) == "MASTER_ON. GOTO_STOP 2. GOTO_STOP 2. ");
  CHECK(sent(darkForces, "CLIENT: B; MESSAGE: NEXT_STOP 64") == "NEXT_STOP. ");
  CHECK(sent(outlaws, "CLIENT: B; MESSAGE: NEXT_STOP 64") == "NEXT_STOP 64. ");
  CHECK(sent(darkForces, "EVENT: 64; CLIENT: B; MESSAGE: DONE") == "M_TRIGGER 64. ");
  CHECK(sent(outlaws, "EVENT: *; CLIENT: B") == "M_TRIGGER 4294967295. ");
  CHECK(sent(outlaws, "CLIENT: B; MESSAGE: PREV_STOP; MESSAGE: END_LEVEL") == "PREV_STOP. ");
}

TEST_CASE("Addresses") {
  Sketch sketch{GENERATE(darkForces, outlaws)};
  sketch.rooms[2].name = "a";
  sketch.rooms[3].name = "SIXTEEN_LETTERS_PLUS";
  const Level level = levelOf(sketch);
  const AddressBook book{level};
  const auto found = [&](std::string_view text) { return book.describe(book.find(text).address); };
  const bool isOutlaws = sketch.game == outlaws;

  CHECK(book.sectorNamed("a") == SectorIndex{0});
  CHECK(found("@2(1)") == "@2(1)"); // its name means the first sector
  CHECK(found("system") == "SYSTEM");
  CHECK(found("!#1a") == "!#1A");
  CHECK(found("B(#113)") == (isOutlaws ? "B(3)" : "nowhere"));
  CHECK(found("SIXTEEN_LETTERS_MINUS") == (isOutlaws ? "nowhere" : "SIXTEEN_LETTERS_PLUS"));
  for (const auto* slip : {"B(x)", "B(1", "B(1)x", "B()", "B(4)", "@1x", "@5"}) {
    CAPTURE(slip);
    CHECK_FALSE(book.find(slip).address);
    CHECK_FALSE(book.find(slip).problem.empty());
  }
  CHECK_THAT(lift(sketch.game, "STOP: 0 HOLD; MESSAGE: 0 B(l)").findings,
             Contains(":7:12: warning: 'l' is not a wall's number; the game reads B(0)"));
}

TEST_CASE("An ATX line that matches nothing takes no instruction number") {
  const auto program = atx("ATX 1.0; INST 9; # note; ; \tRATE 8 fps; texture a.pcx; GOTO STOP 1; "
                           "TEXTURE b#1.pcx; START_SOUND 64 clank; STOPPED; GOTO 1");
  REQUIRE(program.instructions.size() == 5);
  CHECK(program.instructions.at(0).rate == 8);
  CHECK(program.instructions.at(1).line == 8);
  CHECK(program.frames.at(0) == "B#1.PCX");
  CHECK(program.instructions.at(2).sound == "CLANK.WAV");
  CHECK(program.instructions.at(3).kind == AtxInstruction::Kind::Stop);
  CHECK(program.instructions.at(4).target == InstructionIndex{1});
  CHECK(program.findings ==
        "TEST.ATX:6: warning: the game skips this line and does not count it: keywords must be "
        "upper case [atx-skipped-line]\n"
        "TEST.ATX:7: warning: the game skips this line and does not count it [atx-skipped-line]\n");
}

TEST_CASE("GOTO 0, or out of range, goes to an ATX's last instruction") {
  const std::string number = GENERATE("0", "-1", "3", "4294967297");
  const auto program = atx("ATX 1.0; INST 9; TEXTURE A; GOTO " + number + "; STOP");
  CHECK(program.instructions.at(1).target == InstructionIndex{2});
  CHECK_THAT(program.findings, Contains("TEST.ATX:4: warning: the game takes GOTO"));
}

TEST_CASE("An ATX that the game would not load whole is loaded with a finding") {
  const auto [text, count, finding] = GENERATE(table<std::string, std::size_t, std::string>({
      {"ATX 1.0; INST 1; RATE 1; RATE 2; TEXTURE A", 3, ":2: warning: INST 1 is too small"},
      {"ATX 1.0; INST 2; TEXTURE A; TEXTURE B; GOTO 1", 3, ":2: warning: INST 2 is too small"},
      {"ATX 1.0; INST 32767; TEXTURE A", 1, ":2: warning: INST must be from 1 to 32766"},
      {"INST 2; TEXTURE A", 1, ":1: warning: the game expects 'ATX 1.0'"},
      {"ATX 1.0; INST 2; RATE 0; TEXTURE A", 2, ":3: warning: at RATE 0"},
      {"ATX 1.0; INST 2; TEXTURE " + std::string(119, 'A'), 1,
       ":3: warning: the game takes at most"},
      {"ATX 1.0; INST 2", 0, ":1: error: there is no TEXTURE line"},
  }));
  CHECK(atx(text).instructions.size() == count);
  CHECK_THAT(atx(text).findings, Contains(finding));
  CHECK(atx("ATX 1.0; INST 2; RATE 1; TEXTURE A; TEXTURE B").findings.empty());
}

TEST_CASE("Tick n has run exactly when n tick lengths have passed") {
  const TickRate rate = infDialectOf(darkForces).tickRate;
  CHECK(rate.ticksAt(20s) == Ticks{2913});
  CHECK(rate.ticksAt(20s - 1ns) == Ticks{2912});
  CHECK(rate.ticksAt(maxRunTime) == Ticks{125'841'600});
  CHECK(infDialectOf(outlaws).tickRate.ticksAt(50ms) == Ticks{3});
  for (const std::int64_t count : {1, 2, 14564, 14565, 14566, 125'841'599}) {
    CHECK(rate.ticksAt(rate.timeOf({count})) == Ticks{count});
    CHECK(rate.ticksAt(rate.timeOf({count}) - 1ns) == Ticks{count - 1});
  }
}

} // namespace
} // namespace adjoin::test
