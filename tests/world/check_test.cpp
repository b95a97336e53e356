#include "formats/core/text.hpp"
#include "tests/support/bytes.hpp"
#include "tests/world/play.hpp"
#include "world/check/check.hpp"
#include "world/check/reachability.hpp"

#include <catch2/catch.hpp>

#include <sstream>

namespace adjoin::test::check_test {
namespace {

constexpr Game df = darkForces;
constexpr Game ol = outlaws;

/// Changes the first `from` in a file to `to`, or with no `from` writes the file.
struct Edit {
  std::string file;
  std::string from;
  std::string to;
};

/// Wherever its text says `{bad|good}`, the first raises the code and the second does not.
/// A real brace is written `<<` or `>>`.
struct Case {
  std::string code;
  Game game;
  std::string script; // "A: class; line / B(2): class", where LIFT is a floor with two HOLD stops
  std::vector<Edit> edits;
};

Edit lev(std::string from, std::string to) { return {"TEST.LEV", std::move(from), std::move(to)}; }
Edit lvt(std::string from, std::string to) { return {"TEST.LVT", std::move(from), std::move(to)}; }
Edit inf(std::string from, std::string to) { return {"TEST.INF", std::move(from), std::move(to)}; }
Edit object(const std::string& text) { return {"TEST.O", "SEQEND", "SEQEND; CLASS: " + text}; }
Edit logic(const std::string& name) { return object("SPIRIT X: 5 Y: 0 Z: 5; LOGIC: " + name); }
Edit levelAssets(const std::string& table, const std::string& entry) {
  return {"TEST.O", "OBJECTS 1", table + "; OBJECTS 2; CLASS: " + entry + " X: 5 Y: 0 Z: 5"};
}
std::vector<Edit> itm(const std::string& function) {
  return {{"TEST.OBT", "OBJECTS 1",
           "OBJECTS 2; NAME: THING ID: 2 SECTOR: 0 X: 5 Y: 0 Z: 5 PCH: 0 YAW: 0 ROL: 0 FLAGS: 0 0"},
          {"THING.ITM", "", "ITEM 1.0; FUNC " + function}};
}
std::vector<Edit> atx(const std::string& text) {
  return {lvt("TEXTURE: EVEN.BM", "TEXTURE: A.ATX"), {"A.ATX", "", text}};
}
std::vector<Edit> model(const std::string& face) {
  return {levelAssets("POD: M.3DO", "3D DATA: 0"),
          {"M.3DO", "",
           "3DO 1.2; OBJECT \"a\"; TEXTURE -1; VERTICES 3; 0: 0 0 0; 1: 0 0 1; 2: 1 0 0; "
           "TRIANGLES 1; 0: " +
               face}};
}

/// An Outlaws object in A, with these for its ID: and SECTOR: and its second flag word.
Edit thing(const std::string& name, const std::string& ids,
           const std::string& modes = "268435456") {
  return {"TEST.OBT", "OBJECTS 1",
          "OBJECTS 2; NAME: " + name + " " + ids +
              " X: 5 Y: 0 Z: 5 PCH: 0 YAW: 0 ROL: 0 FLAGS: 0 " + modes};
}
std::vector<Edit> operator+(std::vector<Edit> edits, const std::vector<Edit>& more) {
  edits.insert(edits.end(), more.begin(), more.end());
  return edits;
}

/// An Outlaws sector DOOR that stands free in A, from its hinge at (6, 2) westwards. It is clear
/// when it turns clockwise, and anticlockwise it meets A's south wall.
std::vector<Edit> door(const std::string& flags = "0", const std::string& floor = "8") {
  const std::string corners = "X: 6 Z: 2; X: 1.5 Z: 2; X: 1.5 Z: 2.5; X: 6 Z: 2.5; ";
  constexpr std::string_view wall =
      "WALL: {}{} V1: {} V2: {} MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1 0 0 ADJOIN: {} "
      "MIRROR: {} DADJOIN: -1 DMIRROR: -1 FLAGS: 64 0 LIGHT: 0; ";
  std::string hole;
  std::string own;
  for (int i = 0; i < 4; ++i) {
    hole += fmt::format(wall, "A", i, 4 + (i + 1) % 4, 4 + i, 4, i);
    own += fmt::format(wall, "B", i, i, (i + 1) % 4, 0, 4 + i);
  }
  return {lvt("NUMSECTORS 5", "NUMSECTORS 6"), lvt("VERTICES 4", "VERTICES 8"),
          lvt("WALLS 4", corners + "WALLS 8"), lvt("SECTOR 1; NAME B", hole + "SECTOR 1; NAME B"),
          lvt("SECTOR 4", "SECTOR 9; NAME DOOR; AMBIENT 9; FLOOR Y " + floor +
                              " 0 0 0 0; CEILING Y 40 0 0 0 0; FLAGS " + flags +
                              " 0; VERTICES 4; " + corners + "WALLS 4; " + own + "SECTOR 4")};
}
std::string swing(const std::string& centre, const std::string& stop,
                  const std::string& mask = "32") {
  return "DOOR: ELEVATOR MORPH_SPIN1; EVENT_MASK: " + mask + "; CENTER: " + centre +
         "; STOP: 0 HOLD; STOP: " + stop + " HOLD";
}

std::string slide(const std::string& angle, const std::string& stop) {
  return "DOOR: ELEVATOR MORPH_MOVE1; EVENT_MASK: 32; ANGLE: " + angle +
         "; STOP: 0 HOLD; STOP: " + stop + " HOLD";
}

/// Hangs a lever on A's north wall, which is number 1 and in Outlaws #101.
std::vector<Edit> lever(Game game,
                        const std::string& program = "TEXTURE A; STOP; TEXTURE B; STOP") {
  if (game == df) {
    return {lev("TEXTURE: EVEN.BM; TEXTURE: EVEN.BM; TEXTURE: EVEN.BM",
                "TEXTURE: EVEN.BM; TEXTURE: EVEN.BM; TEXTURE: LEVER.BM"),
            lev("RIGHT: 2 MID: 0 0 0 0 TOP: 0 0 0 0 BOT: 0 0 0 0 SIGN: -1",
                "RIGHT: 2 MID: 0 0 0 0 TOP: 0 0 0 0 BOT: 0 0 0 0 SIGN: 2")};
  }
  return {lvt("TEXTURE: EVEN.BM; TEXTURE: EVEN.BM; TEXTURE: EVEN.BM",
              "TEXTURE: EVEN.BM; TEXTURE: EVEN.BM; TEXTURE: LEVER.ATX"),
          lvt("V2: 2 MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1",
              "V2: 2 MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: 2"),
          {"LEVER.ATX", "", "ATX 1.0; INST 9; " + program}};
}

/// Puts B's floor 12 above A's.
const Edit upperFloor =
    lev("FLOOR TEXTURE 4 0 0 2; FLOOR ALTITUDE -0", "FLOOR TEXTURE 4 0 0 2; FLOOR ALTITUDE -12");
/// Makes the level lack as many files as one that takes its art from the game.
const std::string retailSounds = "C: LIFT; SOUND: 1 P.VOC; SOUND: 2 Q.VOC; SOUND: 3 R.VOC";
const std::string lift = "ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: 8 HOLD";
const std::string west = "X: 0 Z: 0; X: 0 Z: 10; X: 10 Z: 10; X: 10 Z: 0"; // the corners of A

// clang-format off
const std::vector<Case> cases{
  {"unreadable", df, "", {{"EVEN.BM", "BM ", "{XX|BM} "}}},
  {"over-limit", df, "", {{"EVEN.BM", "\x1E@", "\x1E{\x7F\x7F\x7F\x7F|@}"}}},
  {"hidden-file", df, "", {{"TEST.GOL", "", "GOL 1.0"}, {"test.gol", "", "GOL 1.{1|0}"}}},
  {"missing-header", df, "", {inf("INF 1.0", "INF {2|1}.0")}},
  {"missing-header", df, "", {{"TEST.GOL", "", "{X|}GOL 1.0"}}},
  {"missing-header", ol, "", {lvt("LVT 1.1", "{|LVT 1.1}")}},
  {"missing-header", df, "", {{"TEST.O", "", "O 1.1; {|OBJECTS 0}"}}},
  {"missing-header", ol, "", {{"TEST.OBT", "", "OBT 1.0; {|OBJECTS 0}"}}},
  {"bad-line", df, "", {lev("AMBIENT 10", "AMBIENT {dim|9}")}},
  {"unknown-line", ol, "", {lvt("FRICTION", "{FRACTION|FRICTION}")}},
  {"misread-number", df, "A: LIFT; SPEED: 2{,|.}5"},
  {"long-line", ol, "A: LIFT; SPEED: 2 " + std::string(245, 'x') + "{x|}"},
  {"long-line", ol, "", atx("ATX 1.0; INST 1; TEXTURE A " + std::string(116, 'x') + "{x|}")},
  {"wrong-count", df, "", {lev("WALLS 4", "WALLS {5|4}")}},
  {"bad-vertex", df, "", {lev("RIGHT: 1", "RIGHT: {4|1}")}},
  {"bad-texture", df, "", {lev("MID: 0", "MID: {15|14}")}},
  {"bad-adjoin", df, "", {lev("ADJOIN: 1 MIRROR: 0", "ADJOIN: 1 MIRROR: {4|0}")}},
  {"adjoin-order", ol, "", {lvt("ADJOIN: 1 MIRROR: 0 DADJOIN: -1 DMIRROR: -1", "ADJOIN: 1 MIRROR: 0 DADJOIN: 2 DMIRROR: 0"), lvt("FLOOR Y 0 7", "FLOOR Y {9|-9} 7")}},
  {"no-hinge", ol, "", {lvt("FLAGS 0 0", "FLAGS 1073741824 0; SLOPEDFLOOR 0 {4|3} 100")}},
  {"unknown-object-class", df, "", {object("{SPRIT|SPIRIT} X: 5 Y: 0 Z: 5")}},
  {"use-id-on-ground", ol, "", itm("Inv_{Ground|Generic}Object; INT USE_ID 101")},
  {"missing-item", ol, "", itm("BGY_New; STR DROP_ITEM {GONE|NULL}")},
  {"item-loop", ol, "", itm("BGY_New; STR INHERIT {THING.ITM|NULL}")},
  {"ignored-pickup", ol, "", {itm("")[0], {"THING.ITM", "", "ITEM 1.0; FUNC Inv_GroundObject; STR PICKUP{1|} KEY"}, {"KEY.ITM", "", "ITEM 1.0; FUNC Inv_GenericObject; INT USE_ID 101"}}},
  {"bad-generator", ol, "", itm("Gen_New; STR TYPE AMB_SOUND; {|STR GENERATE WIND}")},
  {"bad-generator", ol, "", itm("Gen_New; STR TYPE {THING|ITEM}; STR GENERATE NULL")},
  {"generator-limit", ol, "", itm("Gen_New; STR GENERATE NULL; INT MAX_GENERATEES {-1|1}")},
  {"generator-logic", df, "", {logic("GENERATOR {RED|storm1}")}},
  {"generator-logic", df, "", {logic("GENERATOR{| TROOP}")}},
  {"generator-limit", df, "", {logic("GENERATOR STORM1; MAX_ALIVE: {33|32}")}},
  {"bad-object-data", df, "", {levelAssets("SPR: A.WAX", "SPRITE DATA: {1|0}")}},
  {"object-count", df, "", {{"TEST.O", "OBJECTS 1", "OBJECTS {2|1}"}}},
  {"object-count", ol, "", {{"TEST.OBT", "OBJECTS 1", "OBJECTS {2|1}"}}},
  {"object-count", df, "", {{"TEST.O", "SEQEND", "{|SEQEND}"}}},
  {"over-limit", df, "", {lev("NAME A", "NAME " + std::string(255, 'x') + "{x|}")}},
  {"over-limit", df, "", {lev("EVEN.BM", std::string(255, 'x') + "{x|}")}},
  {"over-limit", ol, "", {{"TEST.OBT", "PLAYER", std::string(255, 'x') + "{x|}"}}},
  {"over-limit", df, "A: TRIGGER" + repeated("; CLASS: TRIGGER", 1023) + "{; CLASS: TRIGGER|}"},
  {"over-limit", df, "A: TRIGGER" + repeated("; CLASS: TRIGGER", 999) + " / B: TRIGGER" + repeated("; CLIENT: A", 4000) + "{; CLIENT: A|}"},
  {"bad-goal", df, "", {{"TEST.GOL", "", "GOL 1.0; GOAL: 0 {TRIGGER|TRIG}: 1"}}},
  {"bad-model-index", df, "", model("0 1 {3|2} 40 FLAT")},
  {"unknown-shading", df, "", model("0 1 2 40 {FLET|FLAT}")},
  {"empty-path", df, "", {logic("KEY; VUE: P.VUE \"a\""), {"P.VUE", "", "{frame|transform} \"a\" 1 0 0 0 1 0 0 0 1 0 0 0"}}},

  {"item-count-low", df, "A: LIFT / C: LIFT", {inf("ITEMS 2", "ITEMS {1|2}")}},
  {"item-count-high", df, "A: LIFT", {inf("ITEMS 1", "ITEMS {2|1}")}},
  {"too-many-items", df, repeated("A: TRIGGER / ", 512) + "A: TRIGGER", {inf("ITEMS 513", "ITEMS {513|512}")}},
  {"unknown-item-kind", df, "A: LIFT", {inf("SECTOR", "{SECTER|SECTOR}")}},
  {"missing-seq", df, "A: LIFT", {inf("SEQ", "{|SEQ}")}},
  {"missing-class", df, "A: LIFT", {inf("SEQ", "SEQ; {# |// }a lift")}},
  {"missing-seqend", df, "A: LIFT / C: LIFT", {inf("SEQEND", "{|SEQEND}")}},
  {"outside-item", df, "A: LIFT", {inf("ITEM:", "ITEM{|:}")}},
  {"incomplete-item", df, "A: LIFT / C(1): TRIGGER", {inf("NUM:", "NUM{|:}")}},
  {"open-comment", ol, "A: LIFT", {inf("ITEM:", "/* a lift {|*/}; ITEM:")}},
  {"open-comment", df, "A: LIFT", {inf("SEQEND", "SEQEND {|//} /* the end")}},
  {"unknown-class", df, "A: ELEVATOR MOVE_{FLOR|FLOOR}"},
  {"class-in-line", df, "A: LIFT; SOUND: 1 {CLASS|GLASS}.VOC"},
  {"unknown-keyword", df, "A: LIFT; {SPED|SPEED}: 1"},
  {"keyword-colon", df, "A: LIFT; SPEED{|:} 1"},
  {"keyword-colon", ol, "A: LIFT; SPEED:{| }1"},
  {"misplaced-keyword", df, "A: {LIFT|TRIGGER}; CLIENT: B"},
  {"misplaced-keyword", df, "A: LIFT", {inf("SEQEND", "{SEQEND; SPEED: 1|SPEED: 1; SEQEND}")}},
  {"misplaced-keyword", df, "A: TRIGGER; SOUND: {A.VOC|0}"},
  {"keyword-colon", df, "A: LIFT", {inf("CLASS:", "CLASS{|:}")}},
  {"unknown-trigger", df, "A: TRIGGER {SINGLE|STANDARD}"},
  {"space-before-bracket", df, "A: TRIGGER; CLIENT: B{ |}(2)"},
  {"second-wait", df, "A: LIFT; STOP: 9 {3|} HOLD"},
  {"misread-number", df, "A: ELEVATOR MORPH_SPIN1; SPEED: {888|700}"},
  {"unknown-receiver", ol, "A: LIFT; MESSAGE: 1 !#{B|A} MASTER_ON", {{"TEST.OBT", "OBJECTS 1", "OBJECTS 2; NAME: GEN ID: A SECTOR: 0 X: 5 Y: 0 Z: 5 PCH: 0 YAW: 0 ROL: 0 FLAGS: 0 0"}}},
  {"missing-argument", df, "A: LIFT; MESSAGE: 0 B SET_BITS 1 {|2}"},
  {"unknown-trigger", df, "A(0): TRIGGER SWITCH{|1}"},
  {"unknown-message", df, "A: LIFT; MESSAGE: 0 B NEXT{|_}STOP"},
  {"space-before-bracket", df, "A: LIFT; MESSAGE: 0 B{ |}(2) DONE"},
  {"unknown-wait", df, "A: LIFT; STOP: 9 {HALT|HOLD}"},
  {"omitted-wait", df, "A: LIFT; STOP: 9 {|4}"},
  {"unknown-key", df, "A: LIFT; KEY: {GREEN|RED}"},
  {"several-messages", df, "A: TRIGGER; CLIENT: B; {|//}MESSAGE: NEXT_STOP; CLIENT: C; MESSAGE: MASTER_ON"},
  {"no-addon", df, "A: ELEVATOR DOOR_MID; {|ADDON: 1}; SPEED: 3"},
  {"unknown-sector", df, "A: LIFT; SLAVE: {E|D}"},
  {"unknown-wall", ol, "A(#10{4|3}): TRIGGER"},
  {"unknown-receiver", df, "A: TRIGGER; CLIENT: {E|D}"},
  {"bad-start", df, "A: LIFT; START: {2|1}"},
  {"stop-not-declared", df, "A: LIFT; MESSAGE: {2|1} B"},
  {"stop-wraps", df, "A: LIFT; MESSAGE: {3|0} B"},
  {"bad-sound-slot", df, "A: LIFT; SOUND: {4|3} 0"},
  {"bad-addon", df, "A: ELEVATOR DOOR_MID; ADDON: {2|1}"},
  {"master-on", df, "A: LIFT; MASTER: {ON|OFF}"},
  {"entity-mask-number", df, "A: LIFT; ENTITY_MASK: {8|*}"},
  {"relative-spin", df, "A: ELEVATOR MORPH_SPIN1; STOP: {@|}90 HOLD"},
  {"no-angle", df, "A: ELEVATOR SCROLL_WALL; {|ANGLE: 0}"},
  {"no-angle", ol, "A: ELEVATOR MORPH_MOVE1; {|ANGLE: 0}"},
  {"foreign-class", ol, "A: ELEVATOR {BASIC|MOVE_FLOOR}"},
  {"sent-as-trigger", df, "A: TRIGGER; CLIENT: B; MESSAGE: {DONE|MASTER_ON}"},
  {"ignored-event", df, "A: TRIGGER; CLIENT: B; MESSAGE: NEXT_STOP{|; EVENT:} 65536"},

  {"relative-ceiling", df, "A: ELEVATOR MOVE_{CEILING|FLOOR}; STOP: @8 HOLD"},
  {"foreign-entity", ol, "A: TRIGGER; ENTITY_MASK: {2147483648|16}"},
  {"shot-mask", df, "A(0): TRIGGER; EVENT_MASK: 256; {|ENTITY_MASK: 8}"},
  {"shot-mask", df, "A: TRIGGER; EVENT_MASK: 256 / B: LIFT; MESSAGE: 1 {C|A} M_TRIGGER 256"},
  {"door-stops", df, "A: ELEVATOR {DOOR|INV}; STOP: 0 HOLD"},
  {"second-door", df, "A: ELEVATOR DOOR", {lev("FLAGS 0", "FLAGS {2|0}")}},
  {"no-stops", df, "A: ELEVATOR {MOVE|SCROLL}_FLOOR"},
  {"every-event", df, "A: TRIGGER; {|EVENT_MASK: *}"},
  {"every-event", ol, "A: ELEVATOR MORPH_MOVE1; STOP: 0 {HOLD|1}"},
  {"auto-without-rule", ol, "A: LIFT; OBJECT: 101 {|65536} AUTO"},
  {"no-center", df, "A: ELEVATOR MORPH_SPIN1; {|CENTER: 0 0}"},
  {"no-center", df, "A: ELEVATOR MORPH_SPIN1; {CENTER: 5 5; ANGLE: 0|ANGLE: 0; CENTER: 5 5}"},
  {"no-angle", df, "A: ELEVATOR MORPH_MOVE1; {ANGLE: 0; CENTER: 5 5|CENTER: 5 5; ANGLE: 0}"},
  {"no-target", df, "A: TELEPORTER CHUTE; {|TARGET: B}"},
  {"shot-mask", df, "A: ELEVATOR DOOR; EVENT_MASK: 256; {|ENTITY_MASK: *}"},
  {"no-flagged-wall", df, "A: ELEVATOR MORPH_MOVE{1|2}; STOP: 0 HOLD; STOP: 4 HOLD"},
  {"no-flagged-wall", df, "A: ELEVATOR MORPH_MOVE2; STOP: 0 HOLD", {lev("CEILING ALTITUDE -40", "CEILING ALTITUDE {0|-40}")}},
  {"every-event", ol, "A: TRIGGER; CLIENT: SYSTEM; MESSAGE: USER_MSG 1; {|OBJECT_EXCLUDE: 101 AUTO}"},
  {"every-event", ol, "A: ELEVATOR MORPH_SPIN1; STOP: 0 HOLD; {|OBJECT: 101}"},
  {"every-event", ol, "DOOR: TRIGGER", door("0", "{0|8}")},
  {"relative-ceiling", df, "A: ELEVATOR INV; STOP: @8 HOLD", {lev("CEILING ALTITUDE -40", "CEILING ALTITUDE {-40|0}")}},
  {"misread-number", df, "A: LIFT; STOP: @{x|} HOLD"},
  {"stop-inverts-sector", df, "{LOBBY|C}: LIFT; STOP: 41 HOLD"},
  {"no-client", ol, "A: TRIGGER; {|CLIENT: SYSTEM}; MESSAGE: USER_MSG 1"},
  {"dead-actions", df, "A: LIFT; STOP: 9 {TERMINATE|HOLD}; MESSAGE: 2 B"},
  {"duplicate-name", df, "{A|C}: LIFT", {lev("NAME B", "NAME a")}},
  {"long-name", df, "SIXTEEN_LETTERS_: LIFT", {lev("NAME A", "NAME SIXTEEN_LETTERS_{X|}")}},
  {"no-flagged-wall", df, "A: ELEVATOR MORPH_MOVE1", {lev("FLAGS: 0", "FLAGS: {64|32}")}},
  {"no-flagged-wall", df, "A: ELEVATOR SCROLL_WALL / B: LIFT; MESSAGE: 1 A(1) SET_BITS {3|1} 128"},
  {"mirror-not-flagged", df, "A: ELEVATOR MORPH_MOVE1", {lev("WALK: 1 FLAGS: 0", "WALK: 1 FLAGS: 32"), lev("WALK: 0 FLAGS: 0", "WALK: 0 FLAGS: {0|32}")}},
  {"stop-inverts-sector", df, "A: LIFT; STOP: {41|40} HOLD"},
  {"stop-inverts-sector", ol, "{A|C}: ELEVATOR MOVE_CEILING; STOP: @-1 HOLD"},

  {"swings-through-wall", ol, swing("6 2", "{85|-85}"), door()},
  {"swings-through-wall", ol, swing("6 2", "{180|-180}"), door()}, // both stops are clear
  {"swings-through-wall", ol, swing("6 2", "180") + "{|; SPEED: 0}", door()},
  {"swings-through-wall", ol, swing("{60 20|6 2}", "-85"), door()},
  {"swings-through-wall", ol, "", door("{256|768}")},
  {"slides-through-wall", ol, slide("0", "{-5|5}"), door()},
  {"slides-through-wall", ol, slide("{270|0}", "3.5"), door()},
  {"slides-through-wall", ol, slide("0", "{-5|-20}"), door()}, // into a wall either way
  {"slides-through-wall", ol, slide("0", "{-4|4}") + "; STOP: 0 HOLD", door()},
  {"misplaced-center", ol, swing("{2 6|6 2}", "-85"), door()},
  {"misplaced-center", ol, swing("6 {0 |}2", "-85"), door()},
  {"misplaced-center", ol, swing("{6 0 2|6 2 0}", "-85"), door()},
  {"spin-drags-wall", ol, swing("6 2", "-85") + "; SLAVE: A", door() + std::vector{lvt("FLAGS: 0", "FLAGS: {64|0}")}},
  {"spin-drags-wall", ol, "", {lvt("FLAGS 0 0", "FLAGS {256|0} 0")}}, // a doorway for a door
  {"spin-drags-wall", df, "A: ELEVATOR MORPH_SPIN1; CENTER: 0 0; STOP: 0 HOLD; STOP: {90|0} HOLD", {lev("WALK: 1 FLAGS: 0", "WALK: 1 FLAGS: 32")}},
  {"stop-sign", df, "B: ELEVATOR MOVE_FLOOR; STOP: @0 HOLD; STOP: @{12|-12} HOLD", {upperFloor}},
  {"stop-sign", df, "A: ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: {-12|12} HOLD", {upperFloor}},
  {"stop-sign", df, "A: ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: -12 HOLD{|; STOP: 12 HOLD}", {upperFloor}},
  {"light-range", df, "A: ELEVATOR CHANGE_LIGHT; STOP: 0 1; STOP: {255|32} 1"},
  {"stop-sign", df, "A: ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: {-11.5|11.5} HOLD", {upperFloor}},
  {"light-range", df, "A: ELEVATOR CHANGE_WALL_LIGHT; STOP: 0 1; STOP: {255|20} 1"},
  {"switch-wall", df, "A({0|1}): TRIGGER STANDARD; EVENT_MASK: 16", lever(df)},
  {"misspelt-file", df, "", {lev("EVEN.BM", "EVEN.{BMP|BM}")}},
  {"light-range", ol, "", {lvt("AMBIENT 10", "AMBIENT {255|31}")}},
  {"nudge-from-inside", df, "A: ELEVATOR DOOR; EVENT_MASK: {16|48}"},
  {"nudge-from-inside", df, "A: ELEVATOR INV; EVENT_MASK: 16; STOP: {0|9} HOLD; STOP: 20 HOLD"},
  {"nudge-from-inside", df, "A: ELEVATOR DOOR; EVENT_MASK: 16 / C: TRIGGER; CLIENT: {D|A}"},
  {"nudge-from-inside", ol, swing("6 2", "-85", "{16|32}"), door()},
  {"nudge-from-inside", ol, swing("6 2", "-85", "0") + "; CLASS: TRIGGER; CLIENT: DOOR; EVENT_MASK: {16|48}", door()},
  {"nudge-from-inside", ol, "A: ELEVATOR MOVE_CEILING; EVENT_MASK: 32; STOP: 0 HOLD; STOP: 9 HOLD; CLASS: TRIGGER; EVENT_MASK: 16; {OBJECT_EXCLUDE: 101|}"},
  {"nudge-from-inside", ol, swing("6 2", "-85", "16"), door("0", "0") + std::vector{lvt("MIRROR: 0 DADJOIN: -1 DMIRROR: -1 FLAGS: 64", "MIRROR: 0 DADJOIN: -1 DMIRROR: -1 FLAGS: 2112"), lvt("MIRROR: 2 DADJOIN: -1 DMIRROR: -1 FLAGS: 64", "MIRROR: 2 DADJOIN: -1 DMIRROR: -1 FLAGS: {2112|64}")}},
  {"switch-wall", df, "A({0|1}): TRIGGER SWITCH1", lever(df)},
  {"switch-wall", df, "A(0): TRIGGER SWITCH1 / A({3|1}): TRIGGER SWITCH1", lever(df)},
  {"switch-wall", ol, "A(#10{2|1}): TRIGGER TOGGLE", lever(ol)},
  {"atx-no-stop", ol, "A(#101): TRIGGER SWITCH1", lever(ol, "TEXTURE A; {|STOP}; TEXTURE B")},
  {"atx-no-stop", ol, "A(#101): TRIGGER {SWITCH1|STANDARD}", lever(ol, "TEXTURE A; TEXTURE B")},
  {"atx-no-stop", ol, "A(#101): TRIGGER STANDARD / B: LIFT; MESSAGE: 1 A(#101) GOTO_STOP 1", lever(ol, "TEXTURE A; {|STOP}; TEXTURE B")},
  {"sector-trigger-on-wall", df, "A(1): TRIGGER; EVENT_MASK: {4|5}; CLIENT: B"},
  {"sector-trigger-on-wall", ol, "A(1): TRIGGER; EVENT_MASK: 4; CLIENT: B / C: LIFT; MESSAGE: 1 {B|A(1)} TRIGGER 4"},
  {"elevator-on-wall", df, "A{(1)|}: LIFT"},
  {"elevator-on-wall", ol, "A{(1)|}: LIFT"},
  {"elevator-on-wall", df, "A{(1)|}: TELEPORTER CHUTE; TARGET: B"},
  {"bad-sound-slot", ol, "A(1): TRIGGER; SOUND: {1 |}CLANK.WAV"},
  {"bad-sound-slot", df, "A(1): TRIGGER; SOUND: {2 CLANK.VOC|0}"},
  {"bad-sound-slot", df, "A: LIFT; SOUND: 1 {2|TWO}SHOT.VOC"},
  {"duplicate-id", ol, "", {lvt("SECTOR 1", "SECTOR {0|1}")}},
  {"duplicate-id", ol, "", {lvt("WALL: 101", "WALL: {100|101}")}},
  {"duplicate-id", ol, "", {lvt("WALL: 111", "WALL: {101|111}")}},
  {"duplicate-id", ol, "", {thing("CRATE", "ID: {1|2} SECTOR: 0")}},
  {"no-difficulty", ol, "", {thing("CRATE", "ID: 2 SECTOR: 0", "{0|268435456}")}},
  {"no-difficulty", ol, "", {thing("CRATE", "ID: 2 SECTOR: 0", "{1073741824|4194304}")}},
  {"no-difficulty", df, "", {object("SPIRIT X: 5 Y: 0 Z: 5 DIFF: {4|3}")}},
  {"misspelt-file", df, "", {lev("EVEN.BM", "{EVN|STONE}.BM")}},
  {"misspelt-file", df, "", {lev("EVEN.BM", "{EEVN|EVEN2}.BM")}},
  {"misspelt-file", df, retailSounds + " / A: LIFT; SOUND: 1 BELS.VOC; SOUND: 2 {0|BELL.VOC}", {{"BELL.VOC", "", "x"}}},
  {"misspelt-file", df, "{C: LIFT|" + retailSounds + "}", {lev("EVEN.BM", "OVEN.BM")}},
  {"misspelt-file", df, retailSounds, {lev("EVEN.BM", "{EVENS|EVEN1}.BM")}},
  {"misspelt-file", df, retailSounds, {lev("EVEN.BM", "{EVE|VEN}.BM")}},
  {"misspelt-file", df, retailSounds + " / A: LIFT; SOUND: 1 ROBOT.VOC; SOUND: 2 R{0|2}BOT.VOC", {{"ROBOT.VOC", "", "x"}}},
  {"misspelt-file", df, retailSounds + " / A: LIFT; SOUND: 1 POOL1.VOC; SOUND: 2 POOL{I|1B}.VOC", {{"POOL1.VOC", "", "x"}}},
  {"misspelt-file", ol, "", {thing("{HORSES|MOOSE}", "ID: 2 SECTOR: 0"), {"HORSE.ITM", "", "ITEM 1.0; FUNC Node_New"}}},
  {"light-range", df, "B: TRIGGER; CLIENT: SYSTEM; MESSAGE: LIGHTS", {lev("FLAGS 0 0 0", "FLAGS 0 0 {255|31}")}},
  {"light-range", df, "B: TRIGGER; CLIENT: SYSTEM; MESSAGE: {LIGHTS|MASTER_ON}", {lev("FLAGS 0 0 0", "FLAGS 0 0 255")}},
  {"misspelt-file", ol, "", {thing("{BRASKEY|BRASSKEY}", "ID: 2 SECTOR: 0"), {"BRASSKEY.ITM", "", "ITEM 1.0; FUNC Node_New"}}},
  {"floor-above-ceiling", df, "", {lev("FLOOR TEXTURE 7 0 0 2; FLOOR ALTITUDE -0", "FLOOR TEXTURE 7 0 0 2; FLOOR ALTITUDE -50"), object("SPIRIT X: {25|5} Y: 0 Z: 5")}},
  {"floor-above-ceiling", df, "A: TELEPORTER CHUTE; TARGET: {C|D}", {lev("FLOOR TEXTURE 7 0 0 2; FLOOR ALTITUDE -0", "FLOOR TEXTURE 7 0 0 2; FLOOR ALTITUDE -50")}},

  {"no-listener", df, "A: LIFT; MESSAGE: 1 B(1) DONE / B({2|1}): TRIGGER SWITCH1"},
  {"no-listener", df, "B: LIFT; MESSAGE: 1 A MASTER_ON", {logic("{STORM1|GENERATOR STORM1}")}},
  {"no-listener", ol, "B: LIFT; MESSAGE: 1 {C|A} NEXT_STOP", atx("ATX 1.0; INST 2; TEXTURE A; STOP")},
  {"message-to-slave", df, "A: LIFT; SLAVE: B / C: TRIGGER; CLIENT: {B|A}"},
  {"event-refused", df, "A: LIFT; EVENT_MASK: 65536 / C: TRIGGER; CLIENT: A; EVENT: {131072|65536}"},
  {"message-ignored", df, "A: LIFT; MESSAGE: 1 C NEXT_STOP / C: {TRIGGER|LIFT}"},
  {"message-ignored", df, "A: LIFT; MESSAGE: 1 SYSTEM {NEXT_STOP|LIGHTS}"},
  {"needless-done", df, "A: LIFT; MESSAGE: 1 B(1) DONE / B(1): TRIGGER {TOGGLE|SWITCH1}"},
  {"relay-without-event", df, "A: LIFT; MESSAGE: 1 B M_TRIGGER {|4} / B: TRIGGER; CLIENT: A"},
  {"goto-wraps", df, "A: LIFT / B: TRIGGER; CLIENT: A; MESSAGE: GOTO_STOP {2|1}"},
  {"message-loop", df, "A: TRIGGER; CLIENT: B; EVENT: 4 / B: TRIGGER; CLIENT: A; EVENT: {4|0}"},
  {"message-loop", ol, "A(0): TRIGGER {TOGGLE|SINGLE}; CLIENT: A(0); EVENT: 16"},

  {"never-enabled", df, "A: LIFT; MASTER: OFF / B: TRIGGER; CLIENT: A; MESSAGE: MASTER_{OFF|ON}"},
  {"never-moves", df, "A: LIFT; EVENT_MASK: {0|16}"},
  {"never-moves", df, "SYSTEM: LIFT; EVENT_MASK: {0|16}", {lev("NAME A", "NAME SYSTEM")}},
  {"never-moves", ol, "A: LIFT; MESSAGE: 1 B / B: LIFT; MESSAGE: 1 A / C: TRIGGER; CLIENT: {D|B}"},
  {"never-moves", df, "A: ELEVATOR BASIC; EVENT_MASK: 0; STOP: 0 HOLD; STOP: 1 HOLD", {lev("FLAGS 0", "FLAGS {0|16384}")}},
  {"never-moves", df, "boss: LIFT", {lev("NAME A", "NAME BOSS"), logic("{STORM1|BOBA_FETT}; BOSS: TRUE")}},
  {"never-moves", df, "boss: LIFT", {lev("NAME A", "NAME BOSS"), logic("KELL{|; BOSS: TRUE}")}},
  {"never-moves", df, "mohc: LIFT", {lev("NAME A", "NAME MOHC"), logic("D_TROOP{2|3}; BOSS: TRUE")}},
  {"never-moves", df, "A: LIFT / B: LIFT; EVENT_MASK: 16; SLAVE: {C|A}"},
  {"never-fires", df, "A: TRIGGER; EVENT_MASK: 65536 / B: TRIGGER; CLIENT: A {65536|4}; EVENT: 65536"},
  {"unreachable-stop", df, "A: LIFT; STOP: 9 HOLD / B: TRIGGER; CLIENT: A; MESSAGE: {GOTO_STOP 1|NEXT_STOP}"},
  {"unreachable-stop", ol, "A: ELEVATOR MOVE_FLOOR; STOP: 0 1; STOP: 1 {TERMINATE|1}; STOP: 2 1"},
  {"never-closes", df, "A: ELEVATOR {MOVE_CEILING|INV}; EVENT_MASK: 48; STOP: 0 HOLD; STOP: 9 HOLD"},
  {"never-rearmed", df, "A: LIFT; MESSAGE: 1 B({2|1}) DONE / B(1): TRIGGER SWITCH1; CLIENT: A"},
  {"missing-key", df, "A: ELEVATOR DOOR; KEY: RED", {logic("ITEM {BLUE|RED}")}},
  {"missing-key", df, "A: ELEVATOR DOOR; KEY: YELLOW", {logic("I_OFFICER{B|Y}")}},
  {"missing-key", ol, "A: LIFT; OBJECT: 101", {{"TEST.OBT", "OBJECTS 1", "OBJECTS 2; NAME: KEY ID: 2 SECTOR: 0 X: 5 Y: 0 Z: 5 PCH: 0 YAW: 0 ROL: 0 FLAGS: 0 0"}, {"KEY.ITM", "", "ITEM 1.0; NAME KEY; FUNC Inv_GroundObject; DATA 1; STR PICKUP HELD"}, {"HELD.ITM", "", "ITEM 1.0; NAME HELD; FUNC Inv_GenericObject; DATA 1; INT USE_ID {100|101}"}}},
  {"missing-key", df, "A: ELEVATOR DOOR; KEY: RED", {object("SPIRIT X: 5 Y: {9|0} Z: 5; LOGIC: ITEM RED")}},
  {"no-ending", df, "A: LIFT; STOP: 9 {TERMINATE|COMPLETE}"},
  {"never-completes", df, "complete: ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: 1 COMPLETE", {lev("NAME A", "NAME complete"), logic("{MEDKIT|PLANS}")}},
  {"never-completes", ol, "A: TRIGGER; {MASTER: OFF|}; MESSAGE: END_LEVEL"},

  {"open-sector", df, "", {lev("LEFT: 3 RIGHT: 0", "LEFT: 3 RIGHT: {1|0}")}},
  {"crossing-walls", df, "", {lev("X: 0 Z: 10", "X: {15 Z: 5|5 Z: 15}")}},
  {"zero-length-wall", df, "", {lev("X: 0 Z: 10", "X: 0 Z: {0|1}")}},
  {"inside-out", df, "", {lev(west, "X: {20|0} Z: 0; X: {20|0} Z: 10; X: 10 Z: 10; X: 10 Z: 0")}},
  {"one-way-adjoin", df, "", {lev("ADJOIN: 0 MIRROR: 2", "ADJOIN: 0 MIRROR: {1|2}")}},
  {"one-way-adjoin", ol, "", {lvt("NAME A", "NAME A; VADJOIN 1"), lvt("NAME B", "NAME B; VADJOIN {2|0}")}},
  {"adjoin-gap", df, "", {lev("X: 10 Z: 10", "X: 10 Z: 10.{6|4}")}},
  {"floor-above-ceiling", df, "", {lev("CEILING ALTITUDE -40", "CEILING ALTITUDE {1|0}")}},
  {"needs-adjoin", ol, "", {lvt("FLAGS: 0", "FLAGS: {16384|2048}")}},
  {"object-outside", df, "", {object("SPIRIT X: 5 Y: {1|0} Z: 5")}},
  {"object-outside", df, "", {object("SPIRIT X: 5 Y: 0 Z: {11|10}")}},
  {"object-outside", ol, "", {{"TEST.OBT", "SECTOR: 4", "SECTOR: {3|4}"}}},
  {"object-sector", ol, "", {{"TEST.OBT", "SECTOR: 4", "SECTOR: {5|4}"}}},
  {"no-player-start", df, "", {{"TEST.O", "PLAYER", "{ANIM|PLAYER}"}}},
  {"no-player-start", ol, "", {{"TEST.OBT", "PLAYER", "{CRATE|STARTPOS}"}}},
  {"no-object-file", df, "", {{"TEST.O", "", "{|O 1.1}"}}},

  {"file-not-given", df, "A: LIFT; SOUND: 1 {B|A}.VOC", {{"A.VOC", "", "sound"}}},
  {"missing-file", df, "", {{"GAME", "", "{installed|}"}, lev("EVEN.BM", "EVN.BM")}},
  {"missing-text", df, "A: TRIGGER; TEXT: {8|9}", {{"TEXT.MSG", "", "MSG 1.0; MSGS 1; 9 0: \"Hi\""}}},
  {"missing-text", ol, "A: TRIGGER; CLIENT: SYSTEM; MESSAGE: USER_MSG {8|9}", {{"LOCAL.MSG", "", "MSG 1.0; MSGS 1; 9 0: \"Hi\""}}},
  {"unplayable-sound", df, "A: LIFT; SOUND: 1 {A|B}.VOC", {{"A.VOC", "", "Creative Voice File"}}},
  {"empty-file", df, "", {{"TEST.GOL", "", "# goals; {|GOL 1.0}"}}},
  {"empty-file", df, "", {{"TEXT.MSG", "", "MSG 1.0; {|9 0: \"Hi\"}"}}},
  {"empty-file", df, "", {{"JEDI.LVL", "", " {|Test, TEST}"}}},
  {"empty-file", ol, "", {{"TEST.RCM", "", " {|LEVEL: test}"}}},
  {"empty-file", ol, "", {lvt("LVT 1.1", "LVT 1.1; MUSIC TUNE.MSC"), {"TUNE.MSC", "", " {|CD_TRACK 0 4}"}}},
  {"flat-size", df, "", {lev("EVEN.BM; TEXTURE: EVEN.BM", "EVEN.BM; TEXTURE: {ODD|EVEN}.BM")}},
  {"texture-size", df, "", {lev("EVEN.BM", "{ODD|EVEN}.BM")}},
  {"dos-name", df, "A: LIFT; SOUND: 1 EIGHTLET{S|}.VOC"},
  {"lenient-spelling", ol, "", {lvt("AMBIENT", "{ambient|AMBIENT}")}},
  {"lenient-spelling", ol, "", {lvt("OVERLAY:", "{SIGN|OVERLAY}:")}},
  {"lenient-spelling", ol, "", {lvt("FLAGS: 0 0", "FLAGS: 0 0{ 0|}")}},
  {"lenient-spelling", ol, "", {lvt("NAME A; AMBIENT 10", "{AMBIENT 10; NAME A|NAME A; AMBIENT 10}")}},
  {"lenient-spelling", ol, "", {lvt("FLAGS 0 0", "FLAGS {0|1073741824} 0; SLOPEDFLOOR 0 3 100")}},
  {"file-encoding", df, "", {inf("INF", "{\xEF\xBB\xBF|}INF")}},
  {"utf8-text", df, "", {lev("NAME B", "NAME T{Ü|\xDC}R")}},
  {"utf8-text", ol, "", {lvt("NAME B", "NAME B{|#}Ü")}},
  {"utf8-text", ol, "", {lvt("NAME B", "NAME CAF\xC3\xBB # {|\xDC}")}},
  {"utf8-text", df, "A: LIFT; {|//} SLAVE: TÜR"},
  {"utf8-text", ol, "A: LIFT; {|#} SLAVE: TÜR"},
  {"utf8-text", df, "", {{"TEST.O", "OBJECTS 1", "SPR: B{Ä|\xC4}R.WAX; OBJECTS 1"}}},
  {"utf8-text", ol, "", atx("ATX 1.0; INST 1; TEXTURE S{Ä|\xC4}ND")},
  {"utf8-text", df, "", {{"TEXT.MSG", "", "1 0: \"#1 T{ü|\xFC}r\""}}},
  {"utf8-text", df, "", {{"JEDI.LVL", "", "T{ü|\xFC}r, TEST, C:"}}},

  {"short-frame", df, "", {{"EVEN.BM", "", "BM \x1E" + bytesOf<short, short, short, short>(1, 36, -2, 1) + std::string(20, '\0') + bytesOf<char, char, int, short, short>(1, 1, 4, 1, 2) + std::string(25, '\0') + "{|x}"}}},
  {"bad-music", ol, "", {lvt("LVT 1.1", "LVT 1.1; MUSIC TUNE.MSC"), {"TUNE.MSC", "", "CD_TRACK OUTLAWS_1 4; GOTO_CUE {2|1}"}}},
  {"needs-force-engine", df, "A: LIFT; MESSAGE: 1 B {CAMERA|WAKEUP}"},
  {"script-not-run", df, "", {{"LEVELSCRIPT.FS", "", "{void go();|}"}}},
  {"no-level-script", df, "A: LIFT; ScriptCall: 1 go", {{"LEVELSCRIPT.FS", "", "{|void go();}"}}},
  {"ignored-setting", df, "", {{"MOD_CONF.TXT", "", "<<\"TFE_VERSION\": {0|1}>>"}}},

  {"atx-header", ol, "", atx("{|ATX 1.0}; INST 1; TEXTURE A")},
  {"atx-room", ol, "", atx("ATX 1.0; INST {1|2}; TEXTURE A; TEXTURE B")},
  {"atx-empty", ol, "", atx("ATX 1.0; INST 2; {|TEXTURE A}; STOP")},
  {"atx-skipped-line", ol, "", atx("ATX 1.0; INST 2; TEXTURE A; {stop|STOP}")},
  {"atx-rate", ol, "", atx("ATX 1.0; INST 2; RATE {0|1}; TEXTURE A")},
  {"atx-jump", ol, "", atx("ATX 1.0; INST 4; RATE 1; TEXTURE A; GOTO {4|1}; STOP")},
  {"atx-loop", ol, "", atx("ATX 1.0; INST 4; RATE 1; TEXTURE A; RATE 2; GOTO {2|1}")},
};
// clang-format on

std::string chosen(std::string text, bool bad) {
  for (auto open = text.find('{'); open != std::string::npos; open = text.find('{')) {
    const auto bar = text.find('|', open);
    const auto close = text.find('}', bar);
    const auto [from, to] = bad ? std::pair{open, bar} : std::pair{bar, close};
    text.replace(open, close + 1 - open, text.substr(from + 1, to - from - 1));
  }
  return replacedIfAny(replacedIfAny(text, "<<", "{"), ">>", "}");
}

std::string itemsOf(const std::string& script) {
  std::string items;
  std::istringstream in{replacedIfAny(replacedIfAny(script, " / ", "\n"), "LIFT", lift)};
  for (std::string item; std::getline(in, item);) {
    const std::string name = item.substr(0, item.find_first_of("(:"));
    const std::string wall = item.substr(name.size() + 1, item.find(')') - name.size() - 1);
    const std::string classes = item.substr(item.find(':') + 2);
    items += item[name.size()] == '(' ? onWall(name, wall, classes) : onSector(name, classes);
  }
  return items;
}

std::string bmOf(std::uint16_t side) {
  std::string bytes = "BM \x1E" + bytesOf(side, side, side, side) + std::string(20, '\0');
  for (int i = 0; i < side * side; ++i) bytes += static_cast<char>(i % 7);
  return bytes;
}

/// Five rooms with all their art, of which A and B adjoin.
/// A file called GAME stands for both games' archives.
FileStack stackWithGame(const std::vector<File>& files) {
  FileStack stack = stackOf(files);
  for (const auto* archive : {"DARK.GOB", "TEXTURES.GOB", "SOUNDS.GOB", "SPRITES.GOB",
                              "OUTLAWS.LAB", "OLTEX.LAB", "OLSFX.LAB", "OLOBJ.LAB"}) {
    if (stack.has("GAME")) stack.push(std::make_shared<Source>(archive));
  }
  return stack;
}

FileStack filesOf(const Case& test, bool bad) {
  Sketch sketch{test.game, itemsOf(chosen(test.script, bad))};
  sketch.rooms[0].joinsNext = true;
  for (Room& room : sketch.rooms) room.wallPicture = room.floorPicture = "EVEN.BM";
  std::map<std::string, std::string> files{
      {"EVEN.BM", bmOf(64)}, {"ODD.BM", bmOf(48)}, {"TEST.CMP", std::string(8320, '\0')}};
  for (const File& file : sketch.files())
    files[file.name] = replacedIfAny(file.bytes, "UNUSED", "EVEN.BM");

  for (const auto& [name, from, to] : test.edits) {
    const std::string before = replacedIfAny(from, "; ", "\n");
    std::string& bytes = files[name];
    REQUIRE(bytes.find(before) != std::string::npos);
    bytes.replace(bytes.find(before), from.empty() ? bytes.size() : before.size(),
                  replacedIfAny(chosen(to, bad), "; ", "\n"));
  }
  std::vector<File> written;
  for (const auto& [name, bytes] : files) {
    if (!bytes.empty()) written.push_back({name, bytes});
  }
  return stackWithGame(written);
}

std::vector<Diagnostic> findingsIn(FileStack stack, Game game) {
  Diagnostics found;
  const LevelFiles files{std::move(stack), {.name = "TEST", .game = game}};
  const auto loadedLevel = loadLevel(loadAssets(files, {}, found), found);
  checkLoadedLevel(loadedLevel, found);
  return sortedUnique(found.all(), loadedLevel.get());
}

std::vector<Diagnostic> findingsOf(const Case& test, bool bad) {
  return findingsIn(filesOf(test, bad), test.game);
}

std::optional<Diagnostic> findingOf(const Case& test, bool bad = true) {
  for (const Diagnostic& finding : findingsOf(test, bad)) {
    if (finding.code.name == test.code) return finding;
  }
  return std::nullopt;
}

TEST_CASE("Each code is raised by a file, with the manual's severity, and not by its twin") {
  const std::string manual = readFile(sourcePath("docs/checks.md")).bytes;
  for (const Case& test : cases) {
    CAPTURE(test.code, test.script.substr(0, 99), test.edits.empty() ? "" : test.edits.back().to);
    CHECK_FALSE(findingOf(test, false));
    const auto finding = findingOf(test);
    CHECK(finding);
    if (!finding) continue;
    const auto row = fmt::format("| `{}` | {} |", test.code, nameOf(finding->severity));
    CHECK(manual.find(row) != std::string::npos);
  }
}

/// The files of a case, after the first fix of `finding`.
FileStack withFix(const FileStack& files, const Diagnostic& finding) {
  File file = files.read(std::string{baseName(finding.file)}).value();
  const auto& [range, text] = finding.fixes.at(0);
  file.bytes.replace(range.begin, range.end - range.begin, text);
  std::vector<File> written{{std::string{baseName(finding.file)}, file.bytes}};
  for (const auto& source : files.sources()) {
    for (const auto& entry : source->entries()) {
      if (entry.name != written[0].name)
        written.push_back({entry.name, files.read(entry.name)->bytes});
    }
  }
  return stackWithGame(written);
}

std::string textAt(const Case& test, const std::string& file, ByteRange range) {
  const File read = filesOf(test, true).read(std::string{baseName(file)}).value();
  return read.bytes.substr(range.begin, range.end - range.begin);
}

TEST_CASE("A finding on a line of INF or ATX has a range that starts on that line") {
  for (const Case& test : cases) {
    const Diagnostic finding = findingOf(test).value();
    const std::string kind = extensionOf(finding.file);
    const bool aboutBytes = test.code == "file-encoding" || test.code == "open-comment";
    if ((kind != "INF" && kind != "ATX") || finding.at.line == 0 || aboutBytes) continue;
    CAPTURE(describe(finding));
    const bool isBlank = finding.at.line == 1 && textAt(test, finding.file, {0, 1}) == "\n";
    CHECK(finding.range.empty() == isBlank);
    CHECK(std::ranges::count(textAt(test, finding.file, {0, finding.range.begin}), '\n') + 1 ==
          finding.at.line);
  }
}

TEST_CASE("A fix replaces the mistake, and applying it removes the finding") {
  const auto withGame = [](std::vector<Edit> edits) {
    edits.insert(edits.end(), {{"GAME", "", "x"}, {"BELL.VOC", "", "x"}, {"WALL.PCX", "", "x"}});
    return edits;
  };
  // clang-format off
  const auto [test, wrong, right] = GENERATE_COPY(table<Case, std::string, std::string>({
    {{"unknown-keyword", df, "A: LIFT; SPED: 2"}, "SPED:", "SPEED:"},
    {{"keyword-colon", ol, "A: LIFT; SPEED 2"}, "SPEED", "SPEED:"},
    {{"keyword-colon", df, "A: LIFT; speed:2"}, "speed:2", "speed: 2"},
    {{"keyword-colon", df, "A: LIFT", {inf("CLASS:", "CLASS")}}, "CLASS", "CLASS:"},
    {{"class-in-line", df, "A: LIFT", {inf("CLASS: ", "class:")}}, "class:", "class: "},
    {{"unknown-class", df, "A: ELEVATER DOOR"}, "ELEVATER", "ELEVATOR"},
    {{"unknown-class", df, "A: ELEVATOR MOVE_FLOR"}, "MOVE_FLOR", "MOVE_FLOOR"},
    {{"unknown-class", df, "A: TELEPORTER SHUTE"}, "SHUTE", "CHUTE"},
    {{"unknown-trigger", df, "A(1): TRIGGER TOGLE"}, "TOGLE", "TOGGLE"},
    {{"unknown-wait", df, "A: LIFT; STOP: 9 /* up */ HOLT"}, "HOLT", "HOLD"},
    {{"unknown-key", df, "A: LIFT; KEY: blu"}, "blu", "blue"},
    {{"unknown-message", df, "A: LIFT; MESSAGE: 0 A NEXTSTOP"}, "NEXTSTOP", "NEXT_STOP"},
    {{"unknown-receiver", df, "A: LIFT; MESSAGE: 0 GATES(1)", {lev("NAME B", "NAME GATE")}}, "GATES", "GATE"},
    {{"unknown-sector", df, "A: LIFT; SLAVE: TOR", {lev("NAME B", "NAME T\xDCR")}}, "TOR", "T\xDCR"},
    {{"unknown-sector", df, "GATES: LIFT", {lev("NAME B", "NAME GATE")}}, "GATES", "GATE"},
    {{"unknown-item-kind", df, "A: LIFT", {inf("ITEM: SECTOR", "ITEM:SECTER")}}, "SECTER", "SECTOR"},
    {{"item-count-low", ol, "A: LIFT / B: LIFT", {inf("ITEMS 2", "ITEMS 1")}}, "1", "2"},
    {{"item-count-high", df, "A: LIFT", {inf("ITEMS 1", "ITEMS 10")}}, "10", "1"},
    {{"missing-file", df, "A: LIFT; SOUND: 1 bel.voc", withGame({})}, "bel.voc", "BELL.VOC"},
    {{"missing-file", ol, "", withGame(atx("ATX 1.0; INST 1; TEXTURE WAL.PCX"))}, "WAL.PCX", "WALL.PCX"},
    {{"atx-skipped-line", ol, "", atx("ATX 1.0; INST 2; TEXTURE A; rate5")}, "rate", "RATE"},
    {{"atx-skipped-line", ol, "", atx("ATX 1.0; INST 2; TEXTUR A")}, "TEXTUR", "TEXTURE"},
    {{"atx-room", ol, "", atx("ATX 1.0; INST 1; TEXTURE A; TEXTURE B")}, "INST 1", "INST 2"},
    {{"unknown-wall", ol, "A(102): TRIGGER"}, "102", "#102"},
    {{"misread-number", ol, "A(2E): TRIGGER", {lvt("WALL: 101", "WALL: 2E")}}, "2E", "#2E"},
    {{"unknown-receiver", ol, "A: LIFT; MESSAGE: 1 B(112) DONE"}, "112", "#112"},
    {{"unknown-receiver", ol, "A: LIFT; MESSAGE: 1 !1 MASTER_ON"}, "!1", "!#1"},
    {{"unknown-sector", df, "3: LIFT"}, "3", "D"},
    {{"missing-seqend", df, "A: LIFT / C: LIFT", {inf("SEQEND", "// no end")}}, "", "\nSEQEND"},
    {{"missing-seqend", ol, "A: LIFT", {inf("HOLD; SEQEND", "HOLD /* up; */")}}, "", "\nSEQEND"},
    {{"missing-seqend", ol, "A: LIFT", {inf("; STOP: 8 HOLD; SEQEND; ", "\r\nSTOP: 8 HOLD")}}, "", "\r\nSEQEND"},
    {{"missing-seq", df, "A: LIFT", {inf("SEQ; ", "")}}, "", "\nSEQ"},
    {{"sector-trigger-on-wall", df, "A(1): TRIGGER; EVENT_MASK: 4"}, "LINE", "SECTOR"},
    {{"elevator-on-wall", df, "A(1): LIFT"}, "LINE", "SECTOR"},
    {{"bad-sound-slot", ol, "A(1): TRIGGER; SOUND: 1 CLANK.WAV"}, "1 ", ""},
    {{"unknown-message", df, "A: TRIGGER; CLIENT: B; MESSAGE: 1 B NEXT_STOP"}, "1 B ", ""},
    {{"misplaced-center", ol, swing("2 6.0", "-85"), door()}, "2 6.0", "6.0 2"},
    {{"misplaced-center", ol, swing("6 0 2", "-85"), door()}, "6 0 2", "6 2"},
    {{"stop-sign", df, "A: ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: -12 HOLD", {upperFloor}}, "-12", "12"},
    {{"nudge-from-inside", df, "A: ELEVATOR DOOR; EVENT_MASK: 20"}, "20", "52"},
    {{"switch-wall", df, "A(0): TRIGGER SWITCH1", lever(df)}, "0", "1"},
    {{"switch-wall", ol, "A(#102): TRIGGER SWITCH1", lever(ol)}, "#102", "#101"},
    {{"misspelt-file", df, "A: LIFT; SOUND: 1 bel.voc", {{"BELL.VOC", "", "x"}}}, "bel.voc", "BELL.VOC"},
    {{"misspelt-file", ol, "", {thing("braskey", "ID: 2 SECTOR: 0"), {"BRASSKEY.ITM", "", "ITEM 1.0; FUNC Node_New"}}}, "braskey", "BRASSKEY"},
    {{"misspelt-file", df, "", {lev("EVEN.BM", "evn.bm")}}, "evn.bm", "EVEN.BM"},
    {{"misspelt-file", df, "", {levelAssets("SPR: OLDTRE.WAX; SPR: TRE.WAX", "SPRITE DATA: 1"), {"TREE.WAX", "", "x"}}}, "TRE.WAX", "TREE.WAX"},
    {{"unknown-receiver", ol, "A: TRIGGER; CLIENT: 1", {lvt("SECTOR 1", "SECTOR 77"), lvt("SECTOR 2", "SECTOR 1")}}, "1", "C"},
    {{"object-sector", ol, "", {lvt("SECTOR 4", "SECTOR 36A")}}, "4", "36A"},
    {{"object-outside", ol, "", {thing("CRATE", "ID: 2 SECTOR: 2")}}, "2", "0"},
  }));
  // clang-format on
  CAPTURE(test.code, wrong);
  const auto isWanted = [code = test.code](const Diagnostic& each) {
    const std::string kind = extensionOf(each.file);
    return each.code.name == code &&
           (kind == "INF" || kind == "ATX" || kind == "OBT" || code == "misspelt-file");
  };
  const auto before = findingsOf(test, true);
  const auto finding = std::ranges::find_if(before, isWanted);
  REQUIRE(finding != before.end());
  REQUIRE(finding->fixes.size() == 1);
  CHECK(textAt(test, finding->file, finding->fixes[0].range) == wrong);
  CHECK(finding->fixes[0].text == right);
  CHECK(std::ranges::none_of(findingsIn(withFix(filesOf(test, true), *finding), test.game),
                             isWanted));
}

TEST_CASE("A name that is left over from an earlier line gets no fix") {
  const Case test{"unknown-sector", df, "A: LIFT; SOUND: BB; SLAVE:"};
  const Diagnostic finding = findingOf(test).value();
  CHECK_THAT(finding.message, Catch::Contains("did you mean 'B'"));
  CHECK(finding.fixes.empty());
}

TEST_CASE("A finding that mentions another line has that line as a related place") {
  std::set<std::string> codes;
  for (const Case& test : cases) {
    const Diagnostic finding = findingOf(test).value();
    const auto at = finding.message.find(" line ");
    const auto mentioned =
        at == std::string::npos ? std::nullopt : leadingInteger(finding.message.substr(at + 6));
    if (!mentioned) continue;
    CAPTURE(describe(finding));
    codes.insert(test.code);
    REQUIRE(finding.related.size() == 1);
    CHECK(finding.related[0].file == finding.file);
    CHECK(std::cmp_equal(finding.related[0].place.at.line, *mentioned));
  }
  CHECK(codes == std::set<std::string>{"atx-loop", "duplicate-id", "duplicate-name",
                                       "item-count-low", "no-center", "several-messages"});
}

TEST_CASE("Every code that the checker can report is known to it and has a case") {
  std::string headers = readFile(sourcePath("formats/core/codes.hpp")).bytes;
  headers.resize(headers.find("never come from `adjoin check`"));
  for (const auto* name : {"formats/level/codes.hpp", "script/codes.hpp", "world/check/codes.hpp"})
    headers += readFile(sourcePath(name)).bytes;
  std::set<std::string> declared;
  for (auto at = headers.find("{\""); at != std::string::npos; at = headers.find("{\"", at + 1)) {
    declared.insert(headers.substr(at + 2, headers.find('"', at + 2) - at - 2));
  }
  declared.erase(std::string{codes::missingFiles.name}); // the checker has its own summary
  std::set<std::string> tested;
  for (const Case& test : cases) tested.insert(test.code);
  CHECK(declared == tested);
  CHECK(declared == std::set<std::string>{checkerCodes().begin(), checkerCodes().end()});
}

TEST_CASE("UTF-8 is named once in a file, and its effects do not mislead") {
  const auto said = [](const Case& test) {
    std::string text;
    for (const Diagnostic& finding : findingsOf(test, false)) text += describe(finding) + "\n";
    return text;
  };
  using Catch::Contains;
  const Case both{"", df, "", {lev("NAME B", "NAME TÜR"), lev("EVEN.BM", "SÄNDSÄND.BM")}};
  CHECK(std::ranges::count(findingsOf(both, false), "utf8-text",
                           [](const Diagnostic& each) { return each.code.name; }) == 1);
  CHECK_THAT(said(both),
             Contains("'SÄNDSÄND.BM'") && Contains("save it as ANSI") && !Contains("Ã"));
  CHECK_THAT(
      said({"", df, "A: LIFT; SLAVE: TÜR", {lev("NAME B", "NAME T\xDCR")}}),
      Contains("because this file is saved as UTF-8; save it as ANSI (Latin-1) [unknown-sector]"));
  CHECK_THAT(said({"", df, "A: LIFT; SLAVE: T\xDCR", {lev("NAME B", "NAME TÜR")}}),
             Contains("'TÜR', because the level is saved as UTF-8") && !Contains("did you mean"));
}

TEST_CASE("A sound level has no findings") {
  const Case sound{
      "", df, "A: LIFT; MESSAGE: 1 B(1) DONE; STOP: 9 COMPLETE / B(1): TRIGGER SWITCH1; CLIENT: A"};
  for (const Diagnostic& finding : findingsOf(sound, false)) FAIL_CHECK(describe(finding));
}

/// The codes of a case's errors and warnings, in the order of the list.
std::vector<std::string> warningsOf(const Case& test, bool bad = true) {
  std::vector<std::string> names;
  for (const Diagnostic& finding : findingsOf(test, bad)) {
    const bool isBmAsPcx = test.game == ol && finding.file.ends_with("EVEN.BM");
    if (finding.severity != Severity::Note && !isBmAsPcx) names.emplace_back(finding.code.name);
  }
  return names;
}

TEST_CASE("One mistake gives one finding, and none for what follows from it") {
  const std::string exit = "D: ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: 1 COMPLETE";
  const auto chain = [&](const std::string& first, const std::string& second) {
    return first + " / " + second + "; MESSAGE: 1 D / " + exit;
  };
  const std::string button = "B(1): TRIGGER TOGGLE; CLIENT: A";
  const std::string ending = "D: TRIGGER; EVENT_MASK: 4; MESSAGE: END_LEVEL";
  // clang-format off
  const Case test = GENERATE_COPY(values<Case>({
    {"elevator-on-wall", df, chain(button, "A{(1)|}: LIFT; MESSAGE: 0 D NEXT_STOP; SPEED: 3; SOUND: 1 X.VOC")},
    {"elevator-on-wall", ol, button + " / A{(1)|}: LIFT; SPEED: 3 / " + ending},
    {"unknown-class", df, chain(button, "A: ELEVATOR MOVE_{FLOR|FLOOR}; STOP: 0 HOLD; STOP: 8 HOLD")},
    {"unknown-sector", df, chain("B(1): TRIGGER TOGGLE; CLIENT: GATE", "{GAT|GATE}: LIFT"), {lev("NAME A", "NAME GATE")}},
    {"unknown-receiver", df, chain("B(1): TRIGGER TOGGLE; CLIENT: {GAT|GATE}", "GATE: LIFT"), {lev("NAME A", "NAME GATE")}},
    {"unknown-keyword", df, chain("B(1): TRIGGER TOGGLE; {CLEINT|CLIENT}: A; MESSAGE: NEXT_STOP", "A: LIFT")},
    {"unknown-message", df, chain(button + "; MESSAGE: MASTER_ON", "A: LIFT; EVENT_MASK: 16; MASTER: OFF; MESSAGE: 0 B(2) {CLEAT|CLEAR}_BITS 1 1")},
    {"unknown-message", df, chain(button + "; MESSAGE: MASTER{|_}ON", "A: LIFT; EVENT_MASK: 16; MASTER: OFF")},
    {"keyword-colon", df, chain(button, "A: LIFT; CLASS: ELEVATOR ROTATE_WALL; CENTER{|:} 5 5; STOP: 0 HOLD; STOP: 1 HOLD")},
    {"keyword-colon", df, chain(button, "A: LIFT; STOP{|:} 9 HOLD; MESSAGE: 2 D; START: 2") + " / C: TRIGGER; CLIENT: A; MESSAGE: GOTO_STOP 2"},
    {"unknown-sector", df, chain(button, "A: LIFT; STOP: {E|C} HOLD; MESSAGE: 2 D")},
    {"missing-seqend", df, chain(button, "A: LIFT"), {inf("SEQEND", "{|SEQEND}")}},
    {"item-count-low", df, chain(button, "A: LIFT"), {inf("ITEMS 3", "ITEMS {1|3}")}},
    {"missing-argument", df, chain(button, "A: LIFT; MESSAGE: 0 B SET_BITS 1 2; MESSAGE: 1 B SET_BITS {|1 2}")},
    {"bad-sound-slot", df, chain(button, "A: LIFT; SOUND: {|1 }X.VOC")},
    {"misread-number", df, chain(button, "A: LIFT; MESSAGE: {|0 }D NEXT_STOP")},
    {"misread-number", ol, "A: LIFT; MESSAGE: 1 B(#2E) DONE / B({|#}2E): TRIGGER SWITCH1; CLIENT: A", {lvt("WALL: 111", "WALL: 2E")}},
    {"switch-wall", ol, "B: LIFT; MESSAGE: 1 A(1) DONE / A({0|1}): TRIGGER SWITCH1; CLIENT: B", lever(ol)},
    {"misplaced-center", ol, swing("{2 6|6 2}", "-85"), door()},
    {"stop-sign", df, chain(button, "A: ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: {50|-50} HOLD"), {lev(upperFloor.from, "FLOOR TEXTURE 4 0 0 2; FLOOR ALTITUDE 50")}},
    {"misread-number", ol, "A: LIFT; EVENT_MASK: 4; MESSAGE: 1 B({|#}E1) MASTER_ON / B(#E1): TRIGGER TOGGLE; MASTER: OFF; CLIENT: A", {lvt("WALL: 111", "WALL: E1")}},
    {"misread-number", ol, "A(1): TRIGGER TOGGLE; CLIENT: B({|#}E1); MESSAGE: MASTER_ON / B(#E1): TRIGGER TOGGLE; MASTER: OFF", {lvt("WALL: 111", "WALL: E1")}},
    {"unknown-wall", ol, "A: LIFT; EVENT_MASK: 4; MESSAGE: 0 B(#E1) DONE; MESSAGE: 1 B(#E1) DONE / B(#E1): TRIGGER SWITCH1", {lvt("WALL: 111", "WALL: {E2|E1}")}},
    {"elevator-on-wall", df, chain(button, "A{(1)|}: LIFT; CLASS: LIFT")},
    {"elevator-on-wall", df, chain(button, "A{(1)|}: TRIGGER; EVENT_MASK: 4; CLIENT: A; EVENT: 0; MESSAGE: NEXT_STOP; CLASS: LIFT")},
    {"atx-skipped-line", ol, "A(#101): TRIGGER TOGGLE", lever(ol, "RATE 1; TEXTURE A; {stop|STOP}; TEXTURE B")},
    {"atx-skipped-line", ol, "A(#101): TRIGGER TOGGLE", lever(ol, "GOTO 3; TEXTURE A; {SOTP|STOP}; TEXTURE B")},
    {"never-moves", ol, "A: LIFT; {|EVENT_MASK: 4}; MESSAGE: 1 B / B: LIFT; MESSAGE: 1 C / C: LIFT"},
    {"sector-trigger-on-wall", df, "A{(1)|}: TRIGGER; EVENT_MASK: 4; CLIENT: D; CLIENT: C / C: LIFT; MESSAGE: 1 A MASTER_OFF / " + exit},
    {"incomplete-item", df, "B(1): TRIGGER; CLIENT: C / A: TRIGGER; EVENT_MASK: 4; CLIENT: D / C: LIFT; MESSAGE: 1 A MASTER_OFF / " + exit, {inf("SECTOR", "{LINE|SECTOR}")}},
    {"incomplete-item", ol, "B(#111): TRIGGER; CLIENT: C / A: TRIGGER; EVENT_MASK: 4; MESSAGE: END_LEVEL / C: LIFT; MESSAGE: 1 A MASTER_OFF", {inf("SECTOR", "{LINE|SECTOR}")}},
    {"duplicate-id", ol, "", {lvt("SECTOR 4", "SECTOR {3|4}")}},
    {"duplicate-id", ol, "", {lvt("SECTOR 3", "SECTOR {4|3}")}},
    {"duplicate-id", ol, "", {lvt("SECTOR 1", "SECTOR {0|1}"), lvt("WALL: 110", "WALL: {100|110}")}},
  }));
  // clang-format on
  CAPTURE(test.script);
  CHECK(warningsOf(test) == std::vector{test.code});
  CHECK(warningsOf(test, false) == std::vector<std::string>{});
}

TEST_CASE("A sector's id that is used twice is an error when the game drops objects for it") {
  const auto findingWith = [](const Edit& edit) {
    return findingOf({"duplicate-id", ol, "", {edit}}).value();
  };
  const Diagnostic lost = findingWith(lvt("SECTOR 4", "SECTOR 3"));
  CHECK(lost.severity == Severity::Error);
  CHECK_THAT(lost.message,
             Catch::Contains("none has the id 4, so the game drops 1 object in LOBBY"));
  CHECK(findingWith(lvt("SECTOR 3", "SECTOR 4")).severity == Severity::Warning);
}

TEST_CASE("A finding names the cause and the remedy") {
  // clang-format off
  const auto [test, words] = GENERATE(table<Case, std::string>({
    {{"misread-number", ol, "A(2E): TRIGGER", {lvt("WALL: 101", "WALL: 2E")}}, "write #2E"},
    {{"unknown-wall", ol, "A(26E): TRIGGER", {lvt("WALL: 101", "WALL: 26E")}}, "write #26E"},
    {{"object-sector", ol, "", {lvt("SECTOR 4", "SECTOR 36A")}}, "sector number 4 has the id 36A"},
    {{"unknown-sector", df, "2: LIFT", {lev("NAME C", "NAME")}}, "give it one of its own"},
    {{"swings-through-wall", ol, swing("6 2", "85"), door()}, "at 85 degrees, DOOR swings 2.5 past the wall A(3); the other way is clear"},
    {{"swings-through-wall", ol, "", door("256")}, "flag 512 chooses it"},
    {{"bad-sound-slot", ol, "A(1): TRIGGER; SOUND: 1 X.WAV"}, "write 'SOUND: X.WAV'"},
    {{"missing-item", ol, "", itm("BGY_New; STR DROP_ITEM AMO") + std::vector<Edit>{{"AMMO.ITM", "", "ITEM 1.0"}}}, "did you mean 'AMMO'?"},
  }));
  // clang-format on
  CHECK_THAT(findingOf(test).value().message, Catch::Contains(words));
}

TEST_CASE("A spin of a whole room is blamed on neither its hinge nor its mirrors") {
  const auto codesWith = [](const std::string& elevator, int room, const std::string& centre) {
    Sketch sketch{df};
    sketch.items = onSector(sketch.rooms[room].name, "ELEVATOR " + elevator +
                                                         "; EVENT_MASK: 16; CENTER: " + centre +
                                                         "; STOP: 0 HOLD; STOP: 90 HOLD");
    sketch.rooms[1].joinsNext = true;
    sketch.rooms[room].wallFlags.fill(32);
    std::vector<std::string_view> names;
    for (const Diagnostic& finding : findingsIn(stackOf(sketch.files()), df)) {
      if (finding.file == "TEST.INF" && finding.at.line != 0) names.push_back(finding.code.name);
    }
    return names;
  };
  using Names = std::vector<std::string_view>;
  // The player starts in room 4, and room 1 has a doorway.
  for (const auto& [room, centre] : {std::pair{4, "45 5"}, {4, "5 45"}, {1, "15 5"}, {1, "5 15"}})
    CHECK(codesWith("MORPH_SPIN1", room, centre) == Names{"spin-drags-wall"});
  CHECK(codesWith("MORPH_SPIN2", 4, "45 5").empty()); // which takes the player along
  CHECK(codesWith("MORPH_SPIN2", 1, "15 5") == Names{"mirror-not-flagged"});
}

TEST_CASE("A finding in a level or object file covers the value that it is about") {
  // clang-format off
  const auto [test, value] = GENERATE(table<Case, std::string>({
    {{"light-range", df, "", {lev("AMBIENT 10", "ambient\t255 # 7")}}, "255"},
    {{"light-range", df, "B: TRIGGER; CLIENT: SYSTEM; MESSAGE: LIGHTS", {lev("FLAGS 0 0 0", "FLAGS 0 0 99")}}, "99"},
    {{"floor-above-ceiling", ol, "", {lvt("FLOOR Y 0", "FLOOR Y 77")}}, "77"},
    {{"duplicate-id", ol, "", {lvt("WALL: 101", "WALL:100")}}, "100"},
    {{"duplicate-name", df, "A: LIFT", {lev("NAME B", "NAME a")}}, "a"},
    {{"one-way-adjoin", df, "", {lev("ADJOIN: 0 MIRROR: 2", "ADJOIN: 0 MIRROR: 1")}}, "1 MIRROR: 0"},
    {{"zero-length-wall", df, "", {lev("X: 0 Z: 10", "X: 0 Z: 0")}}, "0 RIGHT: 1"},
    {{"bad-vertex", df, "", {lev("RIGHT: 1", "RIGHT: 4")}}, "4"},
    {{"bad-texture", df, "", {lev("BOT: 0", "BOT: 15")}}, "15"},
    {{"bad-texture", ol, "", {lvt("CEILING Y 40 0", "CEILING Y 40 99")}}, "99"},
    {{"bad-adjoin", df, "", {lev("ADJOIN: 1 MIRROR: 0", "ADJOIN: 1 MIRROR: 4")}}, "1 MIRROR: 4"},
    {{"bad-adjoin", ol, "", {lvt("MIRROR: 0 DADJOIN: -1 DMIRROR: -1", "MIRROR: 0 DADJOIN: 9 DMIRROR: 0")}}, "9 DMIRROR: 0"},
    {{"flat-size", df, "", {lev("EVEN.BM; TEXTURE: EVEN.BM", "EVEN.BM; TEXTURE: ODD.BM")}}, "1"},
    {{"no-difficulty", ol, "", {thing("CRATE", "ID: 2 SECTOR: 0", "1073741824")}}, "1073741824"},
    {{"object-outside", df, "", {object("SPIRIT X: 5 Y: 1 Z: 5 PCH: 0")}}, "5 Y: 1 Z: 5"},
  }));
  // clang-format on
  CAPTURE(test.code);
  const Diagnostic finding = findingOf(test).value();
  CHECK(textAt(test, finding.file, finding.range) == value);
  const std::string before = textAt(test, finding.file, {0, finding.range.begin});
  CHECK(std::ranges::count(before, '\n') + 1 == finding.at.line);
  CHECK(before.size() - before.rfind('\n') == finding.at.column);
}

TEST_CASE(
    "A wall that has taken another's id is reported once in the level and once in the script") {
  const Case test{"",
                  ol,
                  "A: LIFT; EVENT_MASK: 4; MESSAGE: 1 B(#111) DONE / B(#111): TRIGGER SWITCH1",
                  {lvt("WALL: 111", "WALL: {110|111}")}};
  CHECK(warningsOf(test) == std::vector<std::string>{"unknown-wall", "duplicate-id"});
  CHECK(warningsOf(test, false).empty());
}

TEST_CASE("A model whose texture vertices are wrong gives one warning, as the game loads it") {
  const std::string row = GENERATE("0 0 1", "0 0");
  const std::string list =
      "; TEXTURE VERTICES 1; 0: 0 0; TEXTURE TRIANGLES 2; 0: " + row + "; 1: " + row;
  const Case test{"bad-model-index", df, "", model("0 1 2 40 PLANE; 1: 2 1 0 40 PLANE" + list)};
  CHECK(warningsOf(test) == std::vector<std::string>{test.code, "no-ending"});
  CHECK(findingOf(test).value().severity == Severity::Warning);
}

TEST_CASE("The files that are missing for want of the game are one finding, which lists them") {
  const Case test{"file-not-given",
                  df,
                  "A: LIFT; SOUND: 1 P.VOC; SOUND: 2 Q.VOC; SOUND: 3 R.VOC",
                  {lev("EVEN.BM", "STONE.BM")}};
  CHECK(std::ranges::count(findingsOf(test, true), Rule{"file-not-given"}.code,
                           &Diagnostic::code) == 1);
  const Diagnostic finding = findingOf(test).value();
  CHECK_THAT(finding.message,
             Catch::StartsWith("4 files are missing (STONE.BM, P.VOC, Q.VOC, ...)"));
  REQUIRE(finding.related.size() == 4);
  CHECK(finding.related[3].label == "R.VOC");
  CHECK(textAt(test, finding.related[3].file, finding.related[3].place.range) == "R.VOC");
}

TEST_CASE("A comment accepts one finding") {
  const std::string wait = "STOP: 9";
  // clang-format off
  const Case test = GENERATE_COPY(values<Case>({
    {"omitted-wait", df, "A: LIFT; " + wait + " /* adjoin: accept {never-moves|omitted-wait} */"},
    {"omitted-wait", df, "A: LIFT; // adjoin: accept omitted-wait as it is a pause; {SPEED: 1|}; " + wait},
    {"omitted-wait", ol, "A: LIFT; # adjoin: accept omitted-wait; " + wait + "{; STOP: 7|}"},
    {"omitted-wait", ol, "A: LIFT; " + wait + " HOLD; {|#} adjoin: accept omitted-wait; " + wait},
    {"omitted-wait", df, "A: LIFT; /* a pause; adjoin: accept {never-moves|omitted-wait}; */; " + wait},
    {"omitted-wait", df, "A: LIFT; /* adjoin: accept {never-moves|omitted-wait} */ " + wait},
    {"no-ending", df, "A: LIFT; /* adjoin: accept no-ending{s|} */"},
    {"light-range", df, "", {lev("AMBIENT 10", "AMBIENT 99 {|# adjoin: accept light-range}")}},
    {"object-outside", df, "", {object("SPIRIT X: 5 Y: 1 Z: 5 {|/* adjoin: accept object-outside */}")}},
    {"atx-rate", ol, "", atx("ATX 1.0; INST 2; {|# adjoin: accept atx-rate}; RATE 0; TEXTURE A")},
  }));
  // clang-format on
  CAPTURE(test.code, test.script);
  CHECK(findingOf(test, true));
  CHECK_FALSE(findingOf(test, false));
}

TEST_CASE("A finding says what it is about, even when loading made it") {
  const auto subjectOf = [](const Case& test) {
    const auto [sector, wall, thing] = findingOf(test).value().subject;
    return std::array{sector.value(), wall.value(), thing.value()};
  };
  CHECK(subjectOf({"bad-adjoin", df, "", {lev("0 MIRROR: 2", "0 MIRROR: 9")}}) ==
        std::array{1, 0, -1});
  CHECK(subjectOf({"bad-line", df, "", {lev("B; AMBIENT 10", "B; AMBIENT x")}}) ==
        std::array{1, -1, -1});
  CHECK(subjectOf({"master-on", df, "A: LIFT / C(3): TRIGGER; MASTER: ON"}) ==
        std::array{2, 3, -1});
  CHECK(subjectOf({"never-moves", ol, "D: LIFT"}) == std::array{3, -1, -1});
  CHECK(subjectOf({"unknown-object-class", df, "", {object("X X: 15 Y: 0 Z: 5")}}) ==
        std::array{1, -1, 1});
}

/// Requires a finding that the whole level lacks, for each cut in `name` that `shows`.
void requireCutsNoticed(Game game, const std::string& name, auto shows) {
  const FileStack whole = filesOf({"", game, "A: LIFT / B(1): TRIGGER; CLIENT: A"}, false);
  const auto codesIn = [&](const FileStack& files) {
    std::set<std::string_view> names;
    for (const Diagnostic& finding : findingsIn(files, game)) names.insert(finding.code.name);
    return names;
  };
  const auto saidWhenWhole = codesIn(whole);
  const std::string text = whole.read(name).value().bytes;
  for (std::size_t size = 0; size <= text.find_last_not_of("\r\n"); ++size) {
    const std::string kept = text.substr(0, size);
    if (!shows(kept)) continue;
    FileStack files = whole;
    files.push(stackOf({{name, kept}}).sources().front());
    CAPTURE(kept);
    REQUIRE_FALSE(std::ranges::includes(saidWhenWhole, codesIn(files)));
  }
}

TEST_CASE("A script or object file that is cut short is noticed") {
  const auto anywhere = [](std::string_view) { return true; };
  requireCutsNoticed(df, "TEST.INF", anywhere);
  requireCutsNoticed(df, "TEST.O", anywhere);
  // Outlaws' ITEMS may be too large, so a cut between items leaves a sound script.
  requireCutsNoticed(ol, "TEST.INF", [](std::string_view kept) {
    return kept.find(kept.find("SEQEND") == std::string::npos ? "ITEM: S" : "ITEM: L") !=
           std::string::npos;
  });
}

TEST_CASE("A very long name is cut before it is copied into findings") {
  const std::string name(100'000, 'x');
  const Case test{"",
                  df,
                  "A: LIFT; SLAVE: " + name + "; SOUND: 1 " + name,
                  {lev("NAME B", "NAME y" + name), lev("EVEN.BM", "y" + name),
                   levelAssets("SPR: z" + name, "SPRITE DATA: 0")}};
  const auto findings = findingsOf(test, false);
  CHECK(std::ranges::count(findings, Rule{"dos-name"}.code, &Diagnostic::code) == 3);
  for (const Diagnostic& finding : findings) CHECK(finding.message.size() < 400);
}

TEST_CASE("Repeats are folded into the last one shown of their code") {
  const Case test{"no-listener", df, "A: TRIGGER" + repeated("; CLIENT: B", 5)};
  const auto findings = findingsOf(test, false);
  std::vector<const Diagnostic*> all;
  for (const Diagnostic& finding : findings) {
    if (finding.code.name == test.code) all.push_back(&finding);
  }
  const auto few = folded(all, [](Code) { return false; });
  REQUIRE(few.size() == 2);
  CHECK(few[0].folded == 0);
  CHECK(few[1].folded == 3);
  CHECK(folded(all, [](Code) { return true; }).size() == 5);
}

class RandomScript {
public:
  explicit RandomScript(unsigned seed) : random_{seed} {}

  std::size_t below(std::size_t count) { return random_() % count; }
  std::string any(const std::vector<std::string>& choices) {
    return choices[below(choices.size())];
  }
  std::string room() { return any({"A", "B", "C", "D"}); }

  std::string item() {
    std::string text = below(3) == 0 ? trigger() : elevator();
    text += "; EVENT_MASK: " + any({"0", "0", "65536", "65536", "16"});
    return onSector(room(), text + any({"", "", "", "", "; MASTER: OFF"}));
  }

private:
  std::string message() {
    return any({"M_TRIGGER", "M_TRIGGER 65536", "GOTO_STOP 0", "GOTO_STOP 1", "GOTO_STOP 2",
                "GOTO_STOP -1", "MASTER_ON", "MASTER_OFF", "NEXT_STOP 65536", "PREV_STOP 65536"});
  }

  std::string trigger() {
    std::string text = "TRIGGER; CLIENT: " + room();
    text += "; MESSAGE: " + message();
    return text + any({"", "; EVENT: 65536"});
  }

  std::string elevator() {
    std::string text = "ELEVATOR " + any({"MOVE_FLOOR", "MOVE_CEILING", "SCROLL_WALL", "MOVE_FC"});
    text += "; SPEED: " + any({"0", "300"});
    for (std::size_t stop = 0, count = 2 + below(3); stop < count; ++stop) {
      text += "; STOP: " + any({"0", "5", "20", "39.5"});
      text += any({" HOLD", " HOLD", " HOLD", " HOLD", " 0", " 0.05", " TERMINATE"});
      if (below(3) != 0) continue;
      text += fmt::format("; MESSAGE: {} {} ", stop, room());
      text += message();
    }
    return text + any({"", "; START: 1"});
  }

  std::minstd_rand random_;
};

TEST_CASE("Whatever happens in a random script was found reachable") {
  const Game game = GENERATE(df, ol);
  std::size_t ruledOut = 0;
  std::size_t happened = 0;
  for (unsigned seed = 1; seed <= 1500; ++seed) {
    RandomScript random{seed * 7919};
    Sketch sketch{.game = game, .crate = glm::dvec3{5, 0, 5}};
    for (int i = 0; i < 6; ++i) sketch.items += random.item();
    World world = worldOf(sketch);
    Diagnostics ignored;
    const Reach reach = reachOf({world.loadedLevel, ignored});

    SimOutput out{.tracing = true};
    for (int tick = 0; tick < 300; ++tick) {
      if (random.below(8) == 0)
        world.execute(commandOf("event 16 on " + random.room() + " by player"), out);
      world.tick(out);
    }
    const auto wasForeseen = [&](const auto& arrival) {
      const auto& [elevator, stop] = arrival;
      return reach.elevators[elevator].arrives[stop] != 0;
    };
    const auto isSurprise = [&](const TraceEntry& entry) {
      return entry.outcome == Outcome::Fired &&
             !reach.triggers[std::get<TriggerIndex>(*entry.listener)].fires;
    };
    CAPTURE(seed, sketch.items);
    REQUIRE(std::ranges::all_of(out.arrivals, wasForeseen));
    REQUIRE(std::ranges::none_of(out.trace, isSurprise));
    happened += out.arrivals.size();
    for (const ElevatorReach& each : reach.elevators)
      ruledOut += std::ranges::count(each.arrives, 0);
  }
  CHECK(happened > 1000);
  CHECK(ruledOut > 1000);
}

} // namespace
} // namespace adjoin::test::check_test
