#include "session/lsp/keyword_help.hpp"
#include "session/lsp/transport.hpp"
#include "session/scenario/scenario.hpp"
#include "tests/session/lsp_client.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sketch.hpp"

#include <catch2/catch.hpp>

#include <regex>
#include <sstream>

namespace adjoin::test::lsp_test {
namespace {

using Catch::Contains;
using lsp::Json;
using Strings = std::vector<std::string>;

Strings column(const Json& list, const std::string& key) {
  Strings values;
  for (const Json& each : list) values.push_back(each.at(key));
  return values;
}

auto has(const std::string& word) {
  return Catch::Predicate<Strings>(
      [=](const Strings& list) { return std::ranges::count(list, word) != 0; }, "has " + word);
}

Json rowWith(const Json& list, const std::string& key, const std::string& value) {
  const auto found =
      std::ranges::find(list, Json(value), [&](const Json& row) { return row[key]; });
  INFO(value << " among " << list);
  REQUIRE(found != list.end());
  return *found;
}

std::string textAt(const std::string& text, const Json& range) {
  const auto source = LspClient::asSource(text);
  return std::string{source.at({source.offsetOf(range["start"]), source.offsetOf(range["end"])})};
}

Json problemsAmong(Json findings) {
  std::erase_if(findings.get_ref<Json::array_t&>(),
                [](const Json& each) { return each["severity"] > 2; });
  return findings;
}

const std::string gate =
    onSector("GATE", "ELEVATOR MOVE_CEILING; SPEED: 20; STOP: 0 HOLD; STOP: 12 HOLD");

/// HALL, GATE, LIFT and LEDGE in a row, in a folder whose name needs escapes in a URI.
struct Editing {
  explicit Editing(Game chosen = Game::DarkForces, const Json& capabilities = {})
      : game{chosen}, client{{}, capabilities} {
    for (const File& file : sketch().files()) write(file.name, file.bytes);
    write(game == Game::Outlaws ? "LOCAL.MSG" : "TEXT.MSG", "MSG 1.0\n801 0: \"*Locked* <b>\"\n");
  }

  [[nodiscard]] Sketch sketch(const std::string& items = {}) const {
    return {.game = game,
            .items = items,
            .rooms = {{.name = "HALL", .joinsNext = true},
                      {.name = "GATE", .ceiling = 12, .joinsNext = true},
                      {.name = "LIFT", .joinsNext = true},
                      {.name = "LEDGE", .floor = 20}},
            .playerRoom = 0};
  }
  [[nodiscard]] std::filesystem::path path(const std::string& name) const {
    return (folder / "mon été #1" / toPath(name)).make_preferred();
  }
  void write(const std::string& name, std::string_view bytes) const {
    folder.write("mon été #1/" + name, bytes);
  }
  [[nodiscard]] std::string levelName() const { return sketch().geometryFile().name; }

  /// Opens the level's script with these items, unsaved.
  void type(const std::string& items) {
    client.open(path("TEST.INF"), sketch(items).scriptFile().bytes);
  }
  Json findings(const std::string& name = "TEST.INF") { return client.findingsIn(path(name)); }
  Strings choices(const std::string& items) {
    type(items);
    return column(client.request("completion")["items"], "label");
  }
  std::string hover(const std::string& items) {
    type(items);
    return client.request("hover").at("contents").at("value");
  }
  /// "FILE:text" for each of the protocol's locations.
  [[nodiscard]] Strings shown(const Json& locations) const {
    Strings places;
    for (const Json& place : locations) {
      const auto file = toPath(*lsp::pathOfUri(place["uri"].get<std::string>()));
      const std::string text = place["uri"] == client.uri ? client.text : readFile(file).bytes;
      places.push_back(fmt::format("{}:{}:{}", file.filename().string(),
                                   place["range"]["start"]["line"].get<int>() + 1,
                                   textAt(text, place["range"])));
    }
    return places;
  }
  void complete(const std::string& label) {
    Json item = rowWith(client.request("completion")["items"], "label", label);
    item["additionalTextEdits"].push_back(item["textEdit"]);
    client.edit(item["additionalTextEdits"]);
  }
  /// Saves the script, and returns the scenario's failures.
  [[nodiscard]] std::string play(const std::string& commands) const {
    write("TEST.INF", client.text);
    std::string failures;
    for (const auto& each :
         runScenario({path("a.scenario").string(), lines("open .; " + commands)}).failures)
      failures += describe(each) + "\n";
    return failures;
  }

  Game game;
  TemporaryFolder folder;
  LspClient client;
};

std::string framed(const std::string& body) {
  return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

} // namespace

TEST_CASE("Findings follow the unsaved text", "[lsp]") {
  Editing edit;
  edit.type(gate + onWall("HALL", "1", "TRIGGER; CLIENT: GAET"));
  const Json finding = rowWith(edit.findings(), "code", "unknown-receiver");
  CHECK(textAt(edit.client.text, finding["range"]) == "GAET");
  CHECK(finding["severity"] == 2);

  SECTION("through a change to a range") {
    edit.client.notify("textDocument/didChange",
                       {{"textDocument", {{"uri", edit.client.uri}, {"version", 7}}},
                        {"contentChanges", {{{"range", finding["range"]}, {"text", "GATE"}}}}});
    CHECK_THAT(column(edit.findings(), "code"), !has("unknown-receiver"));
    CHECK_THAT(edit.client.sent.back(), Contains("\"version\":7"));
  }
  SECTION("and go when the document is closed") {
    REQUIRE_FALSE(edit.findings("TEST.LEV").empty());
    edit.client.notify("textDocument/didClose", {{"textDocument", {{"uri", edit.client.uri}}}});
    CHECK(edit.findings() == Json::array());
    CHECK(edit.findings("TEST.LEV") == Json::array());
  }
  SECTION("and a level that another program has saved") {
    edit.write("TEST.LEV", replaced(edit.sketch().geometryFile().bytes, "NAME LEDGE", "NAME GAET"));
    CHECK(edit.client.request("hover").is_null());
    CHECK_THAT(column(edit.findings(), "code"), !has("unknown-receiver"));
  }
  SECTION("and the unsaved text of the level") {
    edit.client.open(edit.path("TEST.LEV"),
                     replaced(edit.sketch().geometryFile().bytes, "LEDGE", "GAET"));
    CHECK_THAT(column(edit.findings(), "code"), !has("unknown-receiver"));
  }
}

TEST_CASE("The checker's fixes are code actions", "[lsp]") {
  Editing edit{Game::Outlaws};
  const std::string sound =
      edit.sketch(gate + onWall("HALL", "#101", "TRIGGER; CLIENT: GATE")).scriptFile().bytes;
  const auto [right, wrong, title] = GENERATE(table<std::string, std::string, std::string>(
      {{"CLIENT: GATE", "CLIENT: GAET", "Write 'GATE'"},
       {"ITEMS 2", "ITEMS 1", "Write '2'"},
       {"#101", "101", "Write '#101'"},
       {"HOLD\nSEQEND", "HOLD", "Write 'SEQEND'"}}));
  edit.client.open(edit.path("TEST.INF"), replaced(sound, right, wrong));
  const Json action = rowWith(edit.client.request("codeAction"), "title", title);
  edit.client.edit(action["edit"]["changes"][edit.client.uri]);
  CHECK(edit.client.text == sound);
}

TEST_CASE("An unsaved comment accepts a finding", "[lsp]") {
  Editing edit{Game::Outlaws};
  const auto [name, text, code] = GENERATE(table<std::string, std::string, std::string>(
      {{"A.ATX", "ATX 1.0\nINST 5\n@\nrate 2\nTEXTURE A.PCX\n", "atx-skipped-line"},
       {"TEST.INF", "INF 1.0\nITEMS 1\n" + onWall("HALL", "1", "TRIGGER; @; CLIENT: GAET"),
        "unknown-receiver"}}));
  edit.client.open(edit.path(name), replaced(text, "@", "# a remark"));
  CHECK_THAT(column(edit.findings(name), "code"), has(code));
  edit.client.open(edit.path(name), replaced(text, "@", "# adjoin: accept " + code));
  CHECK_THAT(column(edit.findings(name), "code"), !has(code));
}

TEST_CASE("Findings in the level and its objects are published", "[lsp]") {
  Editing edit;
  const std::string level =
      replaced(edit.sketch().geometryFile().bytes, "ALTITUDE -20", "ALTITUDE -99");
  edit.write("TEST.LEV", level);
  edit.write("TEST.O", replaced(readFile(edit.path("TEST.O")).bytes, "X: 5 ", "X: 500 "));
  edit.type(gate);
  CHECK(textAt(level, rowWith(edit.findings("TEST.LEV"), "code", "floor-above-ceiling")["range"]) ==
        "-99");
  CHECK(rowWith(edit.findings("TEST.O"), "code", "object-outside")["range"]["start"]["line"] == 2);
}

TEST_CASE("Completion knows the place and the game", "[lsp]") {
  Editing darkForces;
  Editing outlaws{Game::Outlaws};

  CHECK_THAT(darkForces.choices(onSector("GATE", "ELEVATOR |")), has("DOOR") && !has("VELOCITY_X"));
  CHECK_THAT(outlaws.choices(onSector("GATE", "ELEVATOR M|")), has("VELOCITY_X") && !has("DOOR"));
  CHECK(darkForces.choices(onWall("GATE", "0", "|")) == Strings{"TRIGGER"});
  CHECK_THAT(darkForces.choices(onSector("GATE", "ELEVATOR INV; |")),
             has("KEY:") && has("SEQEND") && !has("CLIENT:") && !has("OBJECT:") && !has("ITEM:"));
  CHECK_THAT(outlaws.choices(onSector("GATE", "TRIGGER; CL|")),
             has("CLIENT:") && has("OBJECT:") && !has("STOP:"));
  CHECK_THAT(darkForces.choices(onSector("GATE", "TRIGGER; MESSAGE: |")),
             has("LIGHTS") && !has("USER_MSG"));
  CHECK_THAT(outlaws.choices(onSector("GATE", "TRIGGER; MESSAGE: |")),
             has("USER_MSG") && !has("LIGHTS"));
  CHECK(darkForces.choices("ITEM: SECTOR NAME:|") == Strings{"HALL", "GATE", "LIFT", "LEDGE"});
  CHECK(darkForces.choices("ITEM: LINE NAME: GATE NUM: |") == Strings{"0", "1", "2", "3"});
  CHECK(outlaws.choices(onSector("GATE", "TRIGGER; CLIENT: LIFT(#|)")) ==
        Strings{"#120", "#121", "#122", "#123"});
  CHECK(darkForces.choices(onSector("GATE", "ELEVATOR DOOR; STOP: 3 4; PAGE: |")) ==
        Strings{"0", "1", "2"});
  CHECK(
      darkForces.choices(gate + onSector("HALL", "TRIGGER; CLIENT: GATE; MESSAGE: GOTO_STOP |")) ==
      Strings{"0", "1"});
  CHECK_THAT(darkForces.choices(onSector("LIFT", "ELEVATOR MOVE_FLOOR; STOP: |")),
             has("20") && !has("40"));
  CHECK(darkForces.choices(onSector("GATE", "TRIGGER; TEXT: |")) == Strings{"801"});
  CHECK(darkForces.choices(onSector("GATE", "TRIGGER; CLIENT: /* | */")).empty());

  outlaws.write("CREAK.WAV", "");
  outlaws.write("SHUT.PCX", "");
  outlaws.write("IKEY.ITM", lines("ITEM 1.0; FUNC Inv_GenericObject; INT USE_ID 77"));
  CHECK(outlaws.choices(onSector("GATE", "ELEVATOR MOVE_FLOOR; SOUND: 1 |")) ==
        Strings{"CREAK.WAV"});
  CHECK(outlaws.choices(onSector("GATE", "TRIGGER; OBJECT: |")) == Strings{"77"});
  outlaws.client.open(outlaws.path("A.ATX"), "ATX 1.0\nTEXTURE S|");
  outlaws.complete("SHUT.PCX");
  CHECK(outlaws.client.text == "ATX 1.0\nTEXTURE SHUT.PCX");
}

TEST_CASE("The server's paths go beneath the document's folder", "[lsp]") {
  Editing edit;
  edit.folder.write("game/RETAIL.VOC", "");
  LspClient client{{edit.folder / "game"}};
  client.open(edit.path("TEST.INF"),
              edit.sketch(onWall("GATE", "0", "TRIGGER; SOUND: |")).scriptFile().bytes);
  CHECK(column(client.request("completion")["items"], "label") == Strings{"RETAIL.VOC"});
}

TEST_CASE("Every keyword and message has its help", "[lsp]") {
  for (const Language language : {Language::DarkForcesInf, Language::OutlawsInf, Language::Atx}) {
    const Scopes all =
        language == Language::Atx ? scopes::atxFile : scopes::anyClass | scopes::infFile;
    for (const auto name : suggestedKeywords(all, language)) {
      CAPTURE(name);
      CHECK(lsp::helpFor(keywordOf(name, language), all) != nullptr);
    }
  }
  for (const auto name : messageNames) {
    CAPTURE(name);
    CHECK(std::ranges::count_if(lsp::wordHelp(), [&](const lsp::WordHelp& row) {
            return row.role == lsp::Role::Message && row.name == name;
          }) == 1);
  }
}

TEST_CASE("Hovers and hints put numbers into words", "[lsp]") {
  Editing edit;
  CHECK_THAT(edit.hover(onSector("GATE", "ELEVATOR DOOR; SP|EED: 3")),
             Contains("0 jumps") && Contains("Default here: 30."));
  CHECK_THAT(edit.hover(onSector("GA|TE", "TRIGGER")), Contains("floor 0, ceiling 12"));
  CHECK(edit.hover(onSector("GATE", "TRIGGER; EVENT_MASK: 3|6")) == "entered, nudged from outside");
  CHECK(edit.hover(onWall("GATE", "0", "TRIGGER; EVENT_MASK: 3|2")) == "nudged from the back");
  CHECK(edit.hover(onWall("GATE", "0", "TRIGGER; ENTITY_MASK: |2147483656")) ==
        "projectile, player");
  CHECK(edit.hover(onSector("GATE", "TRIGGER; CLIENT: HALL(2); MESSAGE: SET_BITS 3 |2")) ==
        "blocks walking");
  CHECK(edit.hover(onSector("GATE", "ELEVATOR DOOR; MESSAGE: 0 HALL SET_BITS 1 |2")) == "door");
  CHECK(edit.hover(onSector("GATE", "TRIGGER; TEXT: |801")) == "\"*Locked* <b>\"");
  CHECK(edit.client.request("hover")["contents"]["kind"] == "plaintext");

  edit.type(onSector("GATE", "ELEVATOR DOOR; EVENT_MASK: 4; STOP: 3 HOLD") +
            onWall("HALL", "2", "TRIGGER; TEXT: 801"));
  CHECK(column(edit.client.request("inlayHint"), "label") ==
        Strings{"floor 0, ceiling 12, light 10", "entered", "stop 2", "east wall, 10 long, to GATE",
                "\"*Locked* <b>\""});
}

TEST_CASE("A sector leads to its item, its place in the level and its uses", "[lsp]") {
  Editing edit;
  edit.type(gate + onSector("HALL", "TRIGGER; CLIENT: ga|te; CLIENT: GATE(1) // GATE"));
  CHECK(edit.shown(edit.client.request("definition")) ==
        Strings{"TEST.INF:3:GATE", "TEST.LEV:36:GATE"});
  CHECK(edit.shown(edit.client.request("references")) ==
        Strings{"TEST.INF:3:GATE", "TEST.INF:13:gate", "TEST.INF:14:GATE"});
  CHECK(edit.client.request("references", {{"context", {{"includeDeclaration", true}}}}).size() ==
        4);

  edit.type(gate + onSector("HALL", "TRIGGER; CLIENT: GATE; MESSAGE: GOTO_STOP |1"));
  CHECK(edit.shown(edit.client.request("definition")) == Strings{"TEST.INF:8:STOP: 12 HOLD"});
  edit.type(onSector("HALL", "TRIGGER; TEXT: 80|1"));
  CHECK_THAT(edit.shown(edit.client.request("definition")).at(0), Contains("TEXT.MSG:2:801"));
  edit.client.open(edit.path("A.ATX"), lines("ATX 1.0; INST 3; RATE 3; TEXTURE A.PCX; GOTO |1"));
  CHECK(edit.shown(edit.client.request("definition")) == Strings{"A.ATX:4:TEXTURE A.PCX"});
}

TEST_CASE("A sector is renamed in the script and the level together", "[lsp]") {
  Editing edit{GENERATE(Game::DarkForces, Game::Outlaws)};
  const auto items = [](const std::string& name) {
    return onSector(name, "ELEVATOR MOVE_FLOOR; STOP: " + name + " HOLD; MESSAGE: 0 " + name +
                              "(1) DONE") +
           onWall(name, "0", "TRIGGER; CLIENT: " + name + " // the GATE; SOUND: GATE");
  };
  const std::string script = edit.sketch(items("GATE")).scriptFile().bytes;
  const std::string level = edit.sketch().geometryFile().bytes;
  edit.write("TEST.INF", script);
  if (GENERATE(true, false)) {
    edit.client.open(edit.path("TEST.INF"), replaced(script, "STOP: GATE", "STOP: GA|TE"));
  } else {
    edit.client.open(edit.path(edit.levelName()), replaced(level, "GATE", "GA|TE"));
  }
  CHECK(textAt(edit.client.text, edit.client.request("prepareRename")) == "GATE");
  Json changes = edit.client.request("rename", {{"newName", "PORTE"}})["changes"];
  const auto editsTo = [&](const std::string& name) {
    return changes[lsp::uriOfPath(edit.path(name).string())];
  };
  CHECK(LspClient::edited(script, editsTo("TEST.INF")) ==
        edit.sketch(items("PORTE")).scriptFile().bytes);
  CHECK(LspClient::edited(level, editsTo(edit.levelName())) == replaced(level, "GATE", "PORTE"));

  for (const char* name : {"hall", "", "A B", "A(1)", "2ND", "SYSTEM", "門", "TÜR"})
    CHECK(edit.client.request("rename", {{"newName", name}})["code"] == -32803);
  for (const char* name : {"CLASSROOM", "boss"})
    CHECK(edit.client.request("rename", {{"newName", name}}).contains("changes") ==
          (edit.game == Game::Outlaws));
}

TEST_CASE("A script has an outline, folds and colours", "[lsp]") {
  Editing edit;
  edit.type("/* a\n   b */\n" + onWall("HALL", "1", "TRIGGER TOGGLE; CLIENT: GATE(0); WRONG: 1"));
  const Json symbols = edit.client.request("documentSymbol");
  CHECK(column(symbols, "name") == Strings{"HALL(1)"});
  CHECK(column(symbols[0]["children"], "name") == Strings{"TRIGGER TOGGLE"});
  CHECK(edit.client.request("foldingRange") == R"([{"startLine": 4, "endLine": 9},
    {"startLine": 6, "endLine": 8}, {"startLine": 2, "endLine": 3, "kind": "comment"}])"_json);

  const std::vector<int> data = edit.client.request("semanticTokens/full")["data"];
  std::string colours;
  int line = 0;
  int start = 0;
  for (std::size_t i = 0; i < data.size(); i += 5) {
    line += data[i];
    start = data[i + 1] + (data[i] == 0 ? start : 0);
    const auto source = LspClient::asSource(edit.client.text);
    colours +=
        fmt::format("{}={} ", source.at(source.line(line + 1)).substr(start, data[i + 2]),
                    lsp::semanticTokenLegend()["tokenTypes"][data[i + 3]].get<std::string>());
  }
  CHECK_THAT(colours, Contains("/* a=comment    b */=comment ITEM:=keyword LINE=class") &&
                          Contains("CLIENT:=keyword GATE=variable 0=number SEQEND=keyword"));
}

TEST_CASE("Snippets work as they stand", "[lsp]") {
  Editing edit{GENERATE(Game::DarkForces, Game::Outlaws)};
  const bool isOutlaws = edit.game == Game::Outlaws;
  CAPTURE(isOutlaws);
  const auto insert = [&](const std::string& label) {
    edit.client.open(edit.path("TEST.INF"), "|");
    edit.complete(label);
    INFO(edit.client.text);
    for (const std::string& code : column(problemsAmong(edit.findings()), "code"))
      CHECK((code == "no-ending" || code == "missing-key"));
  };

  SECTION("a door opens and shuts, twice") {
    insert("door GATE");
    const std::string once = "expect GATE.ceiling = 0; event nudge_outside on GATE by player; "
                             "wait 2; expect GATE.ceiling = 12; wait 5; ";
    CHECK(edit.play(once + once) == "");
  }
  SECTION("a lock gives its message, and then gives way to its key") {
    insert("locked door GATE");
    const std::string nudge = "event nudge_outside on GATE by player; wait 2; expect texts = " +
                              std::string{isOutlaws ? "[801]" : "[6]"};
    CHECK(edit.play(nudge + "; expect GATE.ceiling = 0; give " + (isOutlaws ? "101; " : "red; ") +
                    nudge + "; expect GATE.ceiling = 12") == "");
  }
  SECTION("a lift's switch takes it to the ledge and back") {
    insert("lift LIFT");
    CHECK(edit.play("event nudge on LIFT(1) by player; wait 3; expect LIFT.floor = 20; wait 9; "
                    "expect LIFT.floor = 0") == "");
  }
  SECTION("a light flickers") {
    insert("flickering light HALL");
    std::set<std::string> lights;
    for (int step = 1; step <= 20; ++step) {
      const std::string failure =
          edit.play(fmt::format("at {:.2f}; expect HALL.light = -1", step * 0.05));
      lights.insert(failure.substr(failure.find("HALL")));
    }
    CHECK(lights.size() > 1);
  }
  SECTION("an exit ends the level") {
    insert("exit LEDGE");
    CHECK(edit.play("wait 1; expect complete = no; event enter on LEDGE by player; wait 1; "
                    "expect complete = yes") == "");
  }
  SECTION("inside an item, with ITEMS kept right") {
    edit.type(gate + lines("ITEM: SECTOR NAME: LIFT; SEQ; li|; SEQEND"));
    edit.complete("lift");
    CHECK_THAT(edit.client.text, Contains("ITEMS 3\n"));
    CHECK(edit.play("event nudge on LIFT(1) by player; wait 3; expect LIFT.floor = 20") == "");
  }
}

TEST_CASE("The swinging door's snippet finds the hinge that the demo has", "[lsp]") {
  const auto script = sourcePath("data/demo/DEMO.INF").make_preferred();
  // The demo has these leaves turn about (22.2, 44) and (22.2, 36), and they are 0.4 thick.
  const auto [name, z] =
      GENERATE(table<std::string, double>({{"DOOR_LEFT", 44}, {"DOOR_RIGHT", 36}}));
  LspClient client;
  client.open(script, "INF 1.0\nITEMS 0\n" + name + "|");
  const Json items = client.request("completion")["items"];
  CHECK_THAT(column(items, "label"), has("exit LOBBY") && !has("swinging door LOBBY"));
  Json item = rowWith(items, "label", "swinging door " + name);
  item["additionalTextEdits"].push_back(item["textEdit"]);
  client.edit(item["additionalTextEdits"]);
  std::smatch centre;
  REQUIRE(std::regex_search(client.text, centre, std::regex{R"(CENTER: (\S+) (\S+))"}));
  CHECK(std::stod(centre[1]) == Approx(22.2).margin(0.3));
  CHECK(std::stod(centre[2]) == Approx(z).margin(0.3));
  for (const Json& finding : problemsAmong(client.findingsIn(script)))
    CHECK(finding["code"] == "no-ending");
}

TEST_CASE("No swinging door is offered for walls that have no room to turn", "[lsp]") {
  LspClient client;
  client.open(sourcePath("data/dark-forces/RELAY.INF").make_preferred(), "BRIDGE|");
  CHECK_THAT(column(client.request("completion")["items"], "label"),
             has("exit BRIDGE") && !has("swinging door BRIDGE"));
}

TEST_CASE("A sector's name stays text in a snippet", "[lsp]") {
  Editing edit{
      Game::DarkForces,
      R"({"textDocument": {"completion": {"completionItem": {"snippetSupport": true}}}})"_json};
  edit.write("TEST.LEV", replaced(edit.sketch().geometryFile().bytes, "GATE", "A${1}"));
  edit.type("|");
  const Json item = rowWith(edit.client.request("completion")["items"], "label", "door A${1}");
  CHECK(item["insertTextFormat"] == 2);
  CHECK_THAT(item["textEdit"]["newText"].get<std::string>(),
             Contains("NAME: A\\${1\\}\n") && Contains("SPEED: ${1:20}"));
}

TEST_CASE("An ATX is checked and numbered", "[lsp]") {
  Editing edit{Game::Outlaws};
  edit.client.open(edit.path("A.ATX"),
                   lines("ATX 1.0; INST 5; rate 2; TEXTURE A.PCX; STOP; GOTO 1"));
  CHECK(textAt(edit.client.text,
               rowWith(edit.findings("A.ATX"), "code", "atx-skipped-line")["range"]) == "rate 2");
  CHECK(column(edit.client.request("inlayHint"), "label") == Strings{"0", "1", "2", "STOP"});
}

TEST_CASE("A scenario is run, completed and linked to its level", "[lsp]") {
  Editing edit;
  const auto type = [&](const std::string& text) {
    edit.client.open(edit.path("a.scenario"), lines(text));
  };
  type("open .; expect GA|TE.ceiling = 11; wait 800000; expect GATE.ceiling = 11; wiat 1");
  const Json findings = edit.findings("a.scenario");
  REQUIRE(column(findings, "code") == Strings{"unmet-expectation", "bad-line"});
  CHECK(textAt(edit.client.text, findings[1]["range"]) == "wiat");
  CHECK(edit.shown(edit.client.request("definition")) == Strings{"TEST.LEV:36:GATE"});

  type("open .; expect GATE.ceiling_s|");
  CHECK(column(edit.client.request("completion")["items"], "label") ==
        Strings{"GATE.ceiling_slope"});
}

TEST_CASE("A scenario's misspelt word has a quick fix", "[lsp]") {
  Editing edit;
  const std::string sound =
      lines("open .; wait 1; send NEXT_STOP to GATE; event nudge on HALL(1) by player; "
            "expect LEDGE.floor = 20; expect complete=no");
  const auto [right, wrong] = GENERATE(table<std::string, std::string>({{"open", "opne"},
                                                                        {"wait", "wiat"},
                                                                        {"NEXT_STOP", "NEXTSTOP"},
                                                                        {"GATE", "GAET"},
                                                                        {"HALL", "HAL"},
                                                                        {"player", "playr"},
                                                                        {"LEDGE", "LEGDE"},
                                                                        {"floor", "flor"},
                                                                        {"complete", "compelte"}}));
  edit.client.open(edit.path("a.scenario"), replaced(sound, right, wrong));
  CHECK(textAt(edit.client.text, edit.findings("a.scenario").at(0)["range"]) == wrong);
  edit.client.edit(edit.client.request("codeAction").at(0)["edit"]["changes"][edit.client.uri]);
  CHECK(edit.client.text == sound);
  CHECK(edit.findings("a.scenario") == Json::array());
}

TEST_CASE("A scenario runs in slices, from the start at each change, and agrees with a whole run",
          "[lsp]") {
  Editing edit;
  edit.write("TEST.INF", edit.sketch(gate).scriptFile().bytes);
  const std::string run = lines("expect GATE.ceiling = 1; send NEXT_STOP to GATE; wait 40.01; wait "
                                "0; at 100; expect GATE.ceiling = 2");
  const File file{edit.path("a.scenario").string(),
                  "\xEF\xBB\xBFopen .\n" + run + "open .\n" + run + "at 3"};
  Strings expected;
  for (const Diagnostic& failure : runScenario(file).failures) expected.push_back(failure.message);
  REQUIRE(expected.size() == 5);

  edit.client.open(edit.path("a.scenario"), file.bytes);
  CHECK(edit.client.server.publishFindings());
  CHECK(Json::parse(edit.client.sent.back())["params"]["diagnostics"].size() == 1);
  CHECK(column(edit.findings("a.scenario"), "message") == expected);
  edit.client.edit(Json::array());
  CHECK(column(edit.findings("a.scenario"), "message") == expected);
}

TEST_CASE("Letters outside ASCII keep their columns", "[lsp]") {
  Editing edit;
  const std::string items =
      onSector("HALL", "TRIGGER; CLIENT: /* é 😀 */ CAFÉ; CLIENT: /* é 😀 */ CAF");
  edit.write("TEST.LEV", replaced(edit.sketch().geometryFile().bytes, "GATE", "CAF\xC9"));

  SECTION("in a file that is saved as Latin-1, whose names match the level's") {
    edit.type(items);
    CHECK(std::ranges::count(column(edit.findings(), "code"), "unknown-receiver") == 1);
    const Json action = rowWith(edit.client.request("codeAction"), "title", "Write 'CAFÉ'");
    CHECK(action["diagnostics"][0]["range"]["start"] == R"({"line": 6, "character": 19})"_json);
    CHECK(textAt(edit.client.text, action["diagnostics"][0]["range"]) == "CAF");
  }
  SECTION("and in one that is saved as UTF-8, which the game misreads") {
    edit.write("TEST.INF", "// é");
    edit.type(items);
    CHECK(rowWith(edit.findings(), "code", "utf8-text")["range"] ==
          R"({"start": {"line": 5, "character": 19}, "end": {"line": 5, "character": 23}})"_json);
  }
}

TEST_CASE("A position far outside the text is clamped to it", "[lsp]") {
  const auto source = LspClient::asSource("one\ntwo");
  CHECK(source.offsetOf({{"line", 1}, {"character", -1e30}}) == 4);
  CHECK(source.offsetOf({{"line", 0}, {"character", 1e30}}) == 3);
  CHECK(source.offsetOf({{"line", 1e30}, {"character", 0}}) == 7);
}

TEST_CASE("Files that are no level's script", "[lsp]") {
  Editing edit;
  SECTION("a script with no level still has its keywords") {
    edit.client.open(edit.path("OTHER.INF"), "INF 1.0\n" + onSector("A", "ELEVATOR |"));
    CHECK_THAT(edit.findings("OTHER.INF").at(0)["message"].get<std::string>(),
               Contains("no level called OTHER"));
    CHECK_FALSE(edit.client.request("completion")["items"].empty());
  }
  SECTION("a Windows driver's is left alone") {
    edit.client.open(edit.path("net.inf"), "; A driver\r\n[Version]\r\nClass=Net\r\n|");
    CHECK(edit.findings("net.inf") == Json::array());
    CHECK(edit.client.request("completion")["items"].empty());
  }
  SECTION("a level that cannot be read is reported on its script") {
    edit.write("TEST.LEV", "rubbish");
    edit.type(gate);
    CHECK_THAT(edit.findings().at(0)["message"].get<std::string>(), Contains("TEST.LEV"));
  }
}

TEST_CASE("Every request is answered at every stage of typing", "[lsp]") {
  Editing edit{Game::Outlaws};
  const auto [name, text] = GENERATE(table<std::string, std::string>(
      {{"TEST.INF",
        "ITEM:LINE NAME:GATE NUM:#110\r\nSEQ\rCLASS: ELEVATOR DOOR\nSTOP: @1\n/* é */ MESSAGE: 0 "
        "HALL(1) SET_BITS 9 -1\nGOTO 1\nSEQEND\nCLASS: TRIGGER\nMESSAGE: GOTO_STOP 1\nSTOP: )("},
       {"NONE.INF", "ITEM: SECTOR NAME: A\nCLASS:\nSTOP: A\nTEXT: 1\nEVENT_MASK: 1\nCLIENT: A(1)"},
       {"A.ATX", "ATX\nGOTO 9\nSTART_SOUND 1 A\nRATE3 # é"},
       {"a.scenario", "open .\nexpect GATE(1).=\nsend DONE to @1 # \""}}));
  for (std::size_t length = 0; length <= text.size(); ++length) {
    if (text[length] == '\xA9') continue; // the middle of a letter
    edit.client.open(edit.path(name), text.substr(0, length));
    for (const char* request :
         {"completion", "hover", "inlayHint", "semanticTokens/full", "definition", "references",
          "documentSymbol", "foldingRange", "codeAction"}) {
      const Json result = edit.client.request(request);
      CAPTURE(request, edit.client.text, result);
      REQUIRE_FALSE(result.contains("message"));
    }
  }
}

TEST_CASE("Malformed messages get errors, and the server carries on", "[lsp]") {
  const std::string open = R"({"method": "textDocument/didOpen", "params": {"textDocument":
    {"uri": "untitled:1", "languageId": "adjoin-inf", "text": "ITEM: SECTOR NAME: CAF)"
                           "\xC9\\ud83d\"}}}";
  const std::string outline = R"("method": "textDocument/documentSymbol", "params": )";
  std::istringstream in{
      framed(R"({"id": 1, "method": "shutdown"})") +
      framed(R"({"id": 2, "method": "initialize"})") + framed("{nonsense") +
      framed(std::string(100'000, '[') + std::string(100'000, ']')) +
      "Content-Length: many\r\n\r\nrubbish" + framed(R"({"id": 3, "method": "unknown"})") +
      framed(R"({"id": 4, )" + outline + "7}") + framed(R"({"method": "textDocument/didChange"})") +
      framed(open) +
      framed(R"({"id": 5, )" + outline + R"({"textDocument": {"uri": "untitled:1"}}})") +
      framed(R"({"id": 6, "method": "shutdown"})") + framed(R"({"method": "exit"})") +
      framed(R"({"id": 7, "method": "unknown"})")};
  std::ostringstream out;
  CHECK(lsp::serve(in, out, {}, {}));

  Strings replies;
  std::istringstream sent{out.str()};
  std::string field;
  for (std::size_t length = 0; sent >> field >> length;) {
    std::string body(length, '\0');
    sent.ignore(4).read(body.data(), std::ssize(body));
    Json reply = Json::parse(body);
    if (reply.contains("id"))
      replies.push_back(reply["id"].dump() + " " + reply["error"]["code"].dump());
  }
  CHECK(replies == Strings{"1 -32002", "2 null", "null -32700", "null -32600", "null -32700",
                           "3 -32601", "4 -32602", "5 null", "6 null"});
  CHECK_THAT(out.str(), Contains("\"name\":\"CAFÉ?\""));

  std::istringstream cutShort{"Content-Length: 100\r\n\r\n{"};
  CHECK_FALSE(lsp::serve(cutShort, out, {}, {}));
}

} // namespace adjoin::test::lsp_test
