#include "session/reload/content.hpp"
#include "tests/support/files.hpp"
#include "tests/world/play.hpp"
#include "world/explain/cause_tree.hpp"
#include "world/explain/goals.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::explain_test {
namespace {

using Catch::Contains;

World shipped(const std::string& folder) {
  return World{openContent({{sourcePath("data/" + folder)}}, {}).loadedLevel};
}

Address addressOf(const World& world, std::string_view text) {
  return world.levelAssets().addresses.find(text).address;
}

/// A line for each node, indented by its depth.
std::string told(const World& world, std::span<const CauseNode> nodes) {
  std::string text;
  for (const CauseNode& node : nodes) {
    text += fmt::format("{:{}}{}: {}\n", "", node.depth - 1,
                        nameOf(world.levelAssets(), node.element), node.label);
  }
  return text;
}

std::string causesOf(const World& world, const Element& element, std::size_t maxNodes = 20) {
  return told(world, causeTreeOf(CauseGraph{world.loadedLevel}, element, maxNodes));
}

std::string causesOf(const Sketch& level, std::string_view address, std::size_t maxNodes = 20) {
  const World world = worldOf(level);
  return causesOf(world, addressOf(world, address), maxNodes);
}

const std::string heldDoor = "ELEVATOR MOVE_CEILING; EVENT_MASK: 0; STOP: 0 HOLD; STOP: 9 HOLD";

/// A line for each of a goal's acts, indented by its depth.
std::string actsOf(const GoalSummary& summary) {
  std::string text;
  for (const Mention& act : summary.acts) text += fmt::format("{:{}}{}\n", "", act.depth, act.text);
  return text;
}

LevelGoals goalsIn(const Sketch& level) { return goalsOf(CauseGraph{worldOf(level).loadedLevel}); }

std::string lever(const std::string& wall, const std::string& message,
                  const std::string& client = "A", const std::string& kind = "SINGLE") {
  return onWall("C", wall,
                "TRIGGER " + kind + "; EVENT_MASK: 16; CLIENT: " + client +
                    "; MESSAGE: " + message);
}

const std::string twoStepEnding = onSector("A", heldDoor + "; STOP: 12 COMPLETE");

} // namespace

TEST_CASE("A counter needs all of its senders, unless fewer will do", "[explain]") {
  const auto endingWith = [](const std::string& levers) {
    return actsOf(goalsIn({.items = twoStepEnding + lever("0", "NEXT_STOP") + levers}).ending);
  };
  const std::string both = " the player uses C(0)\n the player uses C(1)\n";
  CHECK(endingWith(lever("1", "NEXT_STOP")) ==
        "A counts 2 steps to stop 2, and needs all of:\n" + both);
  CHECK(endingWith(lever("1", "NEXT_STOP", "A", "TOGGLE")) ==
        "A counts 2 steps to stop 2, from:\n" + both);
  CHECK(endingWith(lever("1", "NEXT_STOP") + lever("2", "NEXT_STOP")) ==
        "A counts 2 steps to stop 2, from:\n" + both + " the player uses C(2)\n");
  CHECK_THAT(endingWith(lever("1", "GOTO_STOP 2")), !Contains("counts"));
}

TEST_CASE("An ending that counts goals names them, and a skipped goal is told of", "[explain]") {
  const LevelGoals all =
      goalsIn({.items = twoStepEnding + lever("0", "COMPLETE 0") + lever("1", "COMPLETE 1"),
               .extras = {{"TEST.GOL", "GOL 1.0\nGOAL: 0 TRIG: 0 # in\nGOAL: 1 TRIG: 1 # out\n"
                                       "GOAL: 2 TRIGGER: 2 # home\n"}}});
  CHECK(actsOf(all.ending) ==
        "A counts 2 steps to stop 2, and needs all of:\n goal 0: in\n goal 1: out\n");
  CHECK(actsOf(all.goals.at(1)) == "the player uses C(1)\n");
  CHECK(all.skipped == std::vector<std::string>{"the game skips line 4 of TEST.GOL: home"});
}

TEST_CASE("A MASTER_ON is a cause only where a MASTER_OFF can come first", "[explain]") {
  const auto endingWith = [](const std::string& message) {
    const std::string exit = "ELEVATOR MOVE_FLOOR; EVENT_MASK: 4; STOP: 0 HOLD; STOP: 1 COMPLETE";
    return actsOf(
        goalsIn({.items = onSector("A", exit) + lever("0", "MASTER_ON") + lever("1", message)})
            .ending);
  };
  CHECK_THAT(endingWith("MASTER_OFF"),
             Contains("C(0) switches A on") && Contains("\n the player uses C(0)\n"));
  CHECK(endingWith("MASTER_ON") == "the player enters A\n");
}

TEST_CASE("No address is offered for a sector that has no name", "[explain]") {
  const World world =
      worldOf({.game = GENERATE(darkForces, outlaws), .rooms = {{"A"}, {""}}, .playerRoom = 0});
  const Address address = addressOf(world, GENERATE("@1", "@1(0)"));
  CHECK(lacksScriptName(world.levelAssets(), address));
  CHECK_FALSE(lacksScriptName(world.levelAssets(), addressOf(world, "A(0)")));
  CHECK_THAT(fmt::format("{}", fmt::join(scriptFormsOf(world, address), " ")), !Contains("@"));
}

TEST_CASE("A door's causes lead back to the player's act, and name each sender", "[explain]") {
  const Sketch level{.items = onSector("A", heldDoor) +
                              onSector("B", heldDoor + "; MESSAGE: 1 A NEXT_STOP") +
                              onWall("C", "2", "TRIGGER STANDARD; EVENT_MASK: 16; CLIENT: B")};
  const std::string chain = "B: stop 1: NEXT_STOP\n C(2): M_TRIGGER\n  the player: uses it\n";
  CHECK(causesOf(level, "A") == chain);
  CHECK(causesOf(level, "A", 1) == chain); // the chain to the player is never cut short

  const World world = worldOf(level);
  const CauseGraph graph{world.loadedLevel};
  CHECK(told(world, directEffectsOf(graph, addressOf(world, "B"))) == "A: stop 1: NEXT_STOP\n");
  CHECK(directEffectsOf(graph, addressOf(world, "A")).empty());
}

TEST_CASE("A sender that cannot bring the stop about is no cause", "[explain]") {
  const auto sendingTo = [](const std::string& stop) {
    return Sketch{.items = onSector("A", heldDoor) +
                           onSector("B", heldDoor + "; MESSAGE: 1 A NEXT_STOP; STOP: 20 HOLD") +
                           onSector("C", "TRIGGER STANDARD; EVENT_MASK: 4; CLIENT: B; "
                                         "MESSAGE: GOTO_STOP " +
                                             stop)};
  };
  CHECK_THAT(causesOf(sendingTo("1"), "A"), Contains("the player: enters it"));
  CHECK(causesOf(sendingTo("2"), "A") == "B: stop 1: NEXT_STOP\n");
}

TEST_CASE("Elevators that set each other off are each shown once", "[explain]") {
  const Sketch level{.items = onSector("A", heldDoor + "; MESSAGE: 1 B NEXT_STOP") +
                              onSector("B", heldDoor + "; MESSAGE: 1 A NEXT_STOP")};
  CHECK(causesOf(level, "A") == "B: stop 1: NEXT_STOP\n");
}

TEST_CASE("A slave is set off by an elevator that moves it, and not by a light", "[explain]") {
  const auto slaveOf = [](const std::string& elevator) {
    const std::string rest = "; EVENT_MASK: 4; STOP: 0 HOLD; STOP: 9 HOLD; SLAVE: A";
    return causesOf({.items = onSector("B", "ELEVATOR " + elevator + rest)}, "A");
  };
  CHECK(slaveOf("MOVE_FLOOR") == "B: moves it as a slave\n the player: enters it\n");
  CHECK(slaveOf("CHANGE_LIGHT") == "B: has it as a slave of CHANGE_LIGHT\n");
}

TEST_CASE("A key that is needed on the way is always shown", "[explain]") {
  const Sketch level{.items = onSector("A", heldDoor) +
                              onSector("B", "ELEVATOR MOVE_FLOOR; EVENT_MASK: 16; KEY: RED; STOP: "
                                            "0 HOLD; STOP: 1 HOLD; MESSAGE: 1 A NEXT_STOP")};
  CHECK_THAT(causesOf(level, "A", 1), Contains(" the red key: unlocks it\n"));
}

TEST_CASE("A wall with no script stands for the door behind it", "[explain]") {
  const World world = worldOf({.items = onSector("B", heldDoor),
                               .rooms = {{.name = "A", .joinsNext = true}, {"B"}},
                               .playerRoom = 0});
  const CauseGraph graph{world.loadedLevel};
  CHECK(graph.nearestLinked(addressOf(world, "A(2)")) == Element{addressOf(world, "B")});
  CHECK(graph.nearestLinked(addressOf(world, "A(0)")) == Element{addressOf(world, "A(0)")});
}

TEST_CASE("A boss's death is a cause of what its sector does", "[explain]") {
  const TemporaryFolder folder;
  const Sketch level{.items = onSector("BOSS", "ELEVATOR CHANGE_LIGHT; EVENT_MASK: 0; "
                                               "STOP: 0 HOLD; STOP: 1 COMPLETE"),
                     .rooms = {{"A"}, {"BOSS"}},
                     .playerRoom = 0};
  for (const File& file : level.files()) folder.write(file.name, file.bytes);
  folder.write("TEST.O", lines("O 1.1; LEVELNAME TEST; PODS 0; SPRS 1; SPR: KELL.WAX; FMES 0; "
                               "SOUNDS 0; OBJECTS 1; CLASS: SPRITE DATA: 0 X: 5 Y: 0 Z: 5 PCH: 0 "
                               "YAW: 0 ROL: 0 DIFF: 1; SEQ; LOGIC: KELL; BOSS: TRUE; SEQEND; "));
  const World world{openContent({{folder.path()}}, {}).loadedLevel};
  CHECK(causesOf(world, Endpoint::End) == "BOSS: stop 1: COMPLETE\n"
                                          " kell dragon #0: M_TRIGGER at its death\n"
                                          "  the player: shoots it\n");
}

TEST_CASE("A key is a cause, with whoever carries it", "[explain]") {
  const World world = shipped("dark-forces");
  CHECK_THAT(causesOf(world, addressOf(world, "RED_DOOR")),
             Contains("the red key: unlocks it\n") &&
                 Contains(" officer #32: drops it\n  the player: shoots it\n"));
  const CauseGraph graph{world.loadedLevel};
  const auto officer = std::get<ObjectIndex>(graph.into(ItemId::Red).back()->from);
  CHECK(describeObject(world.levelAssets(), officer) == "officer, drops the red key");
  CHECK(std::ranges::count(placedLinksOf(graph, world, addressOf(world, "RED_DOOR")),
                           "officer #32 has the red key", &PlacedLink::label) == 1);
}

TEST_CASE("Goals have their comments, what ticks each, and whether it has", "[explain]") {
  World world = shipped("dark-forces");
  const LevelGoals all = goalsOf(CauseGraph{world.loadedLevel});
  REQUIRE(all.goals.size() == 3);
  CHECK(all.goals[0].title == "goal 0: start the pumps");
  CHECK_THAT(all.goals[0].sources.at(0).text, Contains("MAIN_SWITCH(0), COMPLETE 0"));
  CHECK(all.goals[1].sources.at(0).text == "data tape #5 in ARCHIVE");
  CHECK_THAT(all.ending.sources.at(0).text, Contains("LAUNCH, stop 2: COMPLETE"));
  CHECK(all.goals[0].acts.at(0).text == "the player uses MAIN_SWITCH(0)");
  CHECK(all.keys.at(0).locks.at(0).text == "RED_DOOR");

  CHECK_FALSE(isAchieved(world, GoalNumber{1}));
  SimOutput out;
  world.execute(commandOf("give datatape"), out);
  CHECK(isAchieved(world, GoalNumber{1}));
  CHECK_FALSE(isAchieved(world, GoalNumber{0}));
}

TEST_CASE("What is copied is what a script of that game takes", "[explain]") {
  const Game game = GENERATE(darkForces, outlaws);
  const World world = worldOf({.game = game});
  const Address wall = addressOf(world, "B(2)");
  const auto forms = scriptFormsOf(world, wall);
  CHECK(world.levelAssets().addresses.findInScript(forms.at(0)).address == wall);
  CHECK_THAT(forms, Catch::VectorContains(std::string{"CENTER: 20 10"}));

  const auto item =
      std::ranges::find_if(forms, [](auto& form) { return form.starts_with("ITEM"); });
  REQUIRE(item != forms.end());
  const World scripted =
      worldOf({.game = game, .items = lines(*item + "; SEQ; CLASS: TRIGGER STANDARD; SEQEND; ")});
  CHECK(scripted.loadedLevel->program.listenersAt(wall).size() == 1);
}

} // namespace adjoin::test::explain_test
