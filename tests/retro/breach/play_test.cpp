#include "retro/breach/view/play_view.hpp"
#include "retro/breach/view/view.hpp"
#include "retro/breach/view/widgets.hpp"
#include "tests/retro/breach/support.hpp"
#include "tests/retro/common/idle_host.hpp"
#include "tests/support/window_driver.hpp"

#include <catch2/catch.hpp>

#include <random>

namespace adjoin::retro::breach::breach_play_test {
namespace {

using Catch::Contains;
using Lines = std::vector<std::string>;

/// The play view with a stand-in for the runtime. It starts with the leader in the field's middle.
class Player final : public test::IdleHost {
public:
  explicit Player(const LevelBuilder& builder) : mission{builder.level, "Test"} { frame({}); }

  void frame(Controls controls) {
    controls.elapsed = std::chrono::milliseconds{16};
    view->control(controls, canvas.size(), {}, *this);
  }
  void press(std::initializer_list<Button> buttons) {
    for (const Button button : buttons) {
      Controls controls;
      controls.presses.set(static_cast<std::size_t>(button));
      frame(controls);
    }
  }
  void hover(Point place) {
    frame({.pointer = place, .pointerMoved = true, .pointerInside = true});
  }
  void click(Point place) {
    frame({.pointer = place,
           .pointerInside = true,
           .presses = 1U << static_cast<int>(Button::Primary)});
  }
  /// Only while the view has not scrolled.
  [[nodiscard]] Point placeOf(int x, int y) const {
    return layout.field.centre() + (Point{x, y} - 10) * cellSide;
  }
  void clickWidget(std::string_view hintOrLabel, const UiState& uiState = {}) {
    const auto widgets = widgetsFor(mission.battle(), uiState, layout);
    const auto found = std::ranges::find_if(widgets, [&](const Widget& widget) {
      return widget.label == hintOrLabel || widget.hint.starts_with(hintOrLabel);
    });
    REQUIRE(found != widgets.end());
    click(found->box.centre());
  }
  [[nodiscard]] std::vector<Colour> picture() {
    view->draw(mission, {.paused = true}, canvas);
    return canvas.image().pixels;
  }

  [[nodiscard]] const GameLogic& game() const override { return mission; }
  bool execute(const std::string& command) override {
    breach::execute(mission,
                    command); // throws, since the view should offer nothing that is refused
    given.push_back(command);
    return true;
  }
  void notify(const std::string& text) override { notice = text; }
  void play(std::string_view sound) override {
    CHECK(std::ranges::count(viewType.sounds, sound, &SoundEffect::name) == 1);
  }

  Mission mission;
  TileSet tiles;
  std::unique_ptr<GameView> view = makePlayView(tiles, {[](Host&) {}, [] { return false; }});
  Canvas canvas{view->minSize()};
  Layout layout{canvas.size()};
  Lines given;
  std::string notice;
};

LevelBuilder yard() {
  LevelBuilder builder =
      LevelBuilder{}.item(Kind::LaserRifle, {10, 11}).item(Kind::Grenade, {9, 10});
  builder.tile({13, 10}, Tile::ThinDoorNorthSouth).figure(Kind::Gun, {10, 7});
  return builder.commando({Kind::Medkit, Kind::Launcher, Kind::Rocket});
}

} // namespace

TEST_CASE("A mouse that rests on a button takes no keys", "[breach]") {
  Player player{yard()};
  player.press({Button::Confirm});
  player.given.clear();
  player.hover(player.layout.edit.centre());
  player.press({Button::Right, Button::Confirm});
  CHECK(player.given == Lines{"move 11 10"});
}

TEST_CASE("The outline of a commando's reach does not give a hidden enemy away", "[breach]") {
  LevelBuilder builder = LevelBuilder{}.tile({14, 10}, Tile::Water);
  for (int y = 8; y <= 12; ++y) builder.tile({12, y}, Tile::HeavyWall);
  const auto pictureOf = [](const LevelBuilder& level) {
    Player player{level};
    player.press({Button::Confirm});
    return player.picture();
  };
  const auto alone = pictureOf(builder);
  CHECK((pictureOf(builder.figure(Kind::Gun, {14, 10})) == alone));
  CHECK((pictureOf(builder.figure(Kind::Gun, {8, 10})) != alone));
}

TEST_CASE("Breach is played with the mouse alone", "[breach]") {
  Player player{yard()};
  player.click(player.placeOf(11, 10));
  CHECK(player.given.empty()); // the briefing is in the way
  player.clickWidget("Port's rules", {Page::Briefing});
  player.clickWidget("Begin", {Page::Briefing});
  CHECK(std::exchange(player.given, {}) == Lines{"rules port"});

  SECTION("hovering shows the way, and gives no command") {
    const auto plain = player.picture();
    player.hover(player.placeOf(14, 13));
    CHECK((player.picture() != plain));
    CHECK(player.given.empty());
  }
  SECTION("a click does what its cell suggests") {
    for (const Point cell : {Point{10, 7}, {10, 11}, {10, 7}, {13, 10}}) {
      player.click(player.placeOf(cell.x, cell.y));
    }
    CHECK(player.given == Lines{"take rifle 10 11", "use rifle 10 7", "move 12 10", "door 13 10"});
  }
  SECTION("what is in the pack is aimed or dropped") {
    player.clickWidget("Take");
    player.clickWidget("Take");
    player.clickWidget("Grenade");
    player.click(player.placeOf(18, 10));
    player.click(player.placeOf(10, 6));
    player.clickWidget("Drop");
    player.clickWidget("Laser rifle");
    player.click(player.placeOf(11, 11));
    CHECK(player.given ==
          Lines{"take grenade 9 10", "take rifle 10 11", "use grenade 10 6", "drop rifle 11 11"});
  }
  SECTION("a waiting commando says why he cannot come in, and then fires a rocket") {
    player.clickWidget("Nichols");
    CHECK_THAT(player.notice, Contains("until the entry square is clear"));
    player.click(player.placeOf(11, 10));
    player.clickWidget("Nichols");
    player.clickWidget("Rocket");
    player.click(player.placeOf(11, 5));
    CHECK(player.given == Lines{"move 11 10", "select 2", "use rocket 10 9"});
  }
  SECTION("the enemies' turn is skipped, and aborting asks first") {
    player.clickWidget("End round");
    player.click(player.placeOf(11, 10));
    player.clickWidget("Orders");
    player.clickWidget("Abort mission", {Page::Briefing});
    CHECK(player.given == Lines{"end", "skip"});
    player.clickWidget("Yes, abort", {Page::Abort});
    CHECK(player.given.back() == "abort");
  }
}

TEST_CASE("Breach is played with only the buttons that a gamepad has", "[breach]") {
  using enum Button;
  Player player{yard()};
  player.press({Left, Confirm, Right, Confirm});
  player.press({Right, Confirm, Next});
  player.press({Extra, Right, Confirm});
  player.press({Extra, Right, Confirm, Up, Confirm});
  player.press({Previous, Other, Other, Confirm});
  CHECK(player.given == Lines{"rules port", "move 11 10", "select 2", "use medkit",
                              "use rocket 10 9", "select 1", "end", "skip"});

  const auto widgets = widgetsFor(player.mission.battle(), {}, player.layout);
  std::vector<std::size_t> reached{0};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Point direction : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const std::size_t next = nearestButton(widgets, reached[i], direction);
      if (std::ranges::count(reached, next) == 0) reached.push_back(next);
    }
  }
  CHECK(reached.size() == widgets.size());
}

TEST_CASE("Random controls give Breach no command that it refuses, at any size", "[breach]") {
  LevelBuilder builder;
  builder.level = readLevel(readFile(test::sourcePath("data/breach/3-heron-lake")));
  Player player{builder};
  player.canvas = Canvas{GENERATE(Point{640, 360}, Point{90, 50})};
  std::mt19937 random{3};
  const auto below = [&](int end) { return static_cast<int>(random() % end); };
  GameOutput out;
  for (int frame = 0; frame < 3000; ++frame) {
    if (player.mission.battle().over()) player.mission = Mission{builder.level, "Again"};
    player.frame({.pointer = {below(player.canvas.size().x), below(player.canvas.size().y)},
                  .pointerInside = true,
                  .keys = std::string(below(4) / 3, "TGOUYBM1234567890"[below(17)]),
                  .presses = 1U << below(12)});
    for (int tick = below(8); tick > 0; --tick) player.mission.tick(out);
    if (frame % 40 == 0) player.view->draw(player.mission, {}, player.canvas);
  }
  CHECK(player.given.size() > 50);
  CHECK(std::ranges::all_of(player.picture(), [](Colour pixel) { return pixel[3] == 255; }));
  CHECK(std::ranges::all_of(out.sounds, [](const std::string& sound) {
    return std::ranges::count(viewType.sounds, sound, &SoundEffect::name) == 1;
  }));
}

TEST_CASE("Each Breach mission is won by its scenario, and checks clean", "[breach]") {
  const test::TemporaryFolder folder;
  const std::string missions = test::sourcePath("data/breach").string();
  const test::Finished run = test::runAdjoin({"test", missions}, folder.path());
  CHECK_THAT(run.out, Contains("4 passed, 0 failed"));
  const test::Finished check = test::runAdjoin({"check", missions, "--json"}, folder.path());
  CHECK(check.status == 0);
  CHECK_THAT(check.out, !Contains("severity"));
}

TEST_CASE("A commando moves in the real window, by mouse and by keys", "[breach][window]") {
  test::WindowDriver window;
  window.folder.write("yard", writeLevel(yard().level));
  window.start({"yard", "--size=1280x760"});
  window.settle();
  window.press("Return");
  window.settle();

  // Each cell is 48 pixels of the window, and the leader stands in the middle of the field.
  window.click(480 + 2 * 48, 380 + 2 * 48);
  CHECK(window.comesToHold("move 12 12"));
  window.send({"mousemove", "1270", "500"});
  window.settle();
  window.press("Right");
  window.settle();
  window.press("Return");
  CHECK(window.comesToHold("move 13 12"));
  window.press("2");
  CHECK(window.comesToHold("expect selected = 2"));
  CHECK_THAT(window.scenario(), Contains("select 2"));

  window.press("F8");
  window.await("Game saved");
  window.press("1");
  CHECK(window.comesToHold("expect selected = 1"));
  window.press("F9");
  window.await("Game loaded");
  CHECK_THAT(window.scenario(), Contains("expect selected = 2") && !Contains("select 1"));
  CHECK(window.quit() == 0);
}

} // namespace adjoin::retro::breach::breach_play_test
