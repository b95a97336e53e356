#include "retro/breakout/drawing/panels.hpp"
#include "retro/breakout/files/map_file.hpp"
#include "retro/breakout/files/ron_file.hpp"
#include "retro/breakout/rules/brick_info.hpp"
#include "retro/breakout/view/view.hpp"
#include "retro/common/drawing/text.hpp"
#include "retro/common/view/retro_host.hpp"
#include "session/reload/content.hpp"
#include "tests/retro/breakout/support.hpp"
#include "tests/retro/common/idle_host.hpp"
#include "tests/support/window_driver.hpp"

#include <catch2/catch.hpp>

#include <set>

namespace adjoin::retro::breakout::breakout_test {
namespace {

using namespace test;
using Catch::Contains;
using Commands = std::vector<std::string>;

/// A view and its game, with a tick to each frame.
class ViewFixture : public test::IdleHost {
public:
  [[nodiscard]] const GameLogic& game() const override { return playing; }
  bool execute(const std::string& command) override {
    Tokens words{commands.emplace_back(command)};
    playing.execute(words.choose("a verb", verbs), words, output);
    return true;
  }
  void play(std::string_view sound) override { playSound(output, sound); }

  void control(const Controls& controls) { view->control(controls, screenSize, {}, *this); }
  void frame(const Controls& controls = {}) {
    control(controls);
    if (!view->suspendsGame()) playing.tick(output);
  }
  [[nodiscard]] std::vector<Colour> picture(double blend = 1) const {
    Canvas canvas{screenSize};
    view->draw(playing, {blend}, canvas);
    return canvas.image().pixels;
  }

  BreakoutLogic playing{GameFixture{}};
  Diagnostics ignored;
  std::unique_ptr<GameView> view = viewType.make({}, ignored);
  Commands commands;
  GameOutput output;
};

Controls pressing(Button button, Controls controls = {}) {
  controls.down.set(static_cast<std::size_t>(button));
  controls.presses = controls.down;
  return controls;
}

Controls pointingAt(Point pixel) {
  return {.pointer = pixel, .finePointer = pixel, .pointerMoved = true, .pointerInside = true};
}

} // namespace

TEST_CASE("Breakout waits for the player before each ball", "[breakout]") {
  ViewFixture fixture;
  fixture.frame(pointingAt({100, 100}));
  CHECK(fixture.view->suspendsGame());
  fixture.frame(pressing(Button::Left));
  CHECK_FALSE(fixture.view->suspendsGame());

  fixture.frame(pressing(Button::Cancel, pressing(Button::Left)));
  fixture.frame(pressing(Button::Left));
  CHECK(fixture.view->suspendsGame()); // the key has been down all along
  fixture.frame();
  fixture.frame(pressing(Button::Left));
  CHECK(fixture.commands == Commands{"steer -1 0", "forfeit", "steer -1 0"});
}

TEST_CASE("Breakout's paddle is recorded when it changes, at most once a tick", "[breakout]") {
  ViewFixture fixture;
  fixture.frame(pressing(Button::Primary, pointingAt({252, 200})));
  fixture.frame(pointingAt({252, 200}));
  fixture.control(pointingAt({253, 200}));
  fixture.control(pointingAt({254, 200}));
  fixture.frame(pointingAt({400, 200}));
  fixture.frame();
  fixture.frame({.steer = {0.51, 0}});
  fixture.frame({.steer = {0.49, -0.01}});
  fixture.frame();
  CHECK(fixture.commands ==
        Commands{"paddle 500 400", "paddle 502 400", "paddle 640 400", "steer 0.5 0", "steer 0 0"});
}

TEST_CASE("A key that was held in a saved game or a replay steers no further", "[breakout]") {
  using namespace std::chrono_literals;
  const TemporaryFolder folder;
  folder.write("level_001.ron", writeRon(quietLevel()));
  Diagnostics ignored;
  RetroHost retroHost{*openContent({{folder.path()}}, {}).game, test::storageIn(folder / "kept"),
                      ignored};
  const auto steeringAfter = [&](int frames) {
    for (; frames > 0; --frames) retroHost.frame({.elapsed = 20ms}, screenSize);
    return static_cast<const BreakoutLogic&>(retroHost.game()).state().paddle.steering.x;
  };
  REQUIRE(retroHost.playback().resume({"saved", "at 0.5\nsteer -0.125 0\nat 1\n"},
                                      retroHost.playback().start()));
  retroHost.setPaused(true);
  CHECK(steeringAfter(3) == -0.125);

  if (GENERATE(false, true)) {
    retroHost.playback().seek(tickRate.ticksAt(400ms), 1h);
    retroHost.setPaused(false);
    CHECK(steeringAfter(20) == -0.125);
    CHECK(steeringAfter(20) == 0);
  } else {
    retroHost.setPaused(false);
    CHECK(steeringAfter(1) == 0);
  }
  REQUIRE(retroHost.execute("steer 0.125 0")); // as from the console
  CHECK(steeringAfter(3) == 0.125);
}

TEST_CASE("Notices keep off breakout's field", "[breakout]") {
  const TemporaryFolder folder;
  folder.write("level_001.ron", writeRon(quietLevel()));
  Diagnostics ignored;
  RetroHost retroHost{*openContent({{folder.path()}}, {}).game, test::storageIn(folder / "kept"),
                      ignored};
  retroHost.frame({}, screenSize);
  const Canvas before = retroHost.canvas();
  retroHost.showNotices({{"Game saved; F9 goes back to it"}, {std::string(400, 'x'), true}});
  retroHost.frame({}, screenSize);

  const Canvas& after = retroHost.canvas();
  CHECK((after.image().pixels != before.image().pixels));
  CHECK(std::ranges::all_of(pointsIn(Layout{screenSize}.field),
                            [&](Point p) { return after.at(p) == before.at(p); }));
}

TEST_CASE("A notice too long for its bar stays on it, and is shown a page at a time") {
  const Box bar{{0, 20}, {50, noticeHeight}};
  const auto drawn = [&](const std::string& text, double seconds) {
    Canvas canvas{{60, 60}, rgb(0xFFFFFF)};
    const std::array notices{NoticeText{text, true}};
    drawNotices(notices, std::chrono::duration<double>{seconds}, bar, canvas);
    return canvas.image().pixels;
  };
  CHECK((drawn("FIRST SECOND THIRD", 0) == drawn("FIRST", 0)));
  CHECK((drawn("FIRST SECOND THIRD", 3) == drawn("SECOND", 0)));
  CHECK((drawn("FIRST SECOND THIRD", 6) == drawn("THIRD", 0)));
  CHECK((drawn("FIRST", 0) != drawn("THIRD", 0)));
}

TEST_CASE("Breakout's buttons open the legend and give up a ball", "[breakout]") {
  const Layout layout{screenSize};
  ViewFixture fixture;
  fixture.frame(pressing(Button::Confirm));
  fixture.frame(pressing(Button::Primary, pointingAt(layout.legendButton.centre())));
  CHECK(fixture.view->suspendsGame());
  const auto legend = fixture.picture();
  fixture.frame(pressing(Button::Right));
  CHECK((fixture.picture() != legend));
  CHECK(fixture.view->back());
  CHECK_FALSE(fixture.view->back());

  fixture.frame(pressing(Button::Confirm));
  fixture.frame(pressing(Button::Primary, pointingAt(layout.forfeitButton.centre())));
  CHECK(fixture.commands == Commands{"forfeit"});
}

TEST_CASE("Breakout is drawn between its ticks, on every pixel", "[breakout]") {
  GameFixture game;
  game.ball().velocity = {8, 0};
  game.run(1);
  ViewFixture fixture;
  fixture.playing = BreakoutLogic{game};
  const auto halfway = fixture.picture(0.5);
  CHECK((halfway != fixture.picture(0)));
  CHECK((halfway != fixture.picture(1)));
  CHECK(std::ranges::all_of(halfway, [](Colour pixel) { return pixel[3] == 255; }));
}

TEST_CASE("A lost paddle's sparks fly, and fade, while breakout waits", "[breakout]") {
  GameFixture game;
  game.run(20);
  restart(game, Restart::Killed, game.output);
  ViewFixture fixture;
  fixture.playing = BreakoutLogic{game};
  const auto after = [&](std::chrono::milliseconds time) {
    fixture.frame({.elapsed = time});
    return fixture.picture();
  };
  const auto early = after(std::chrono::milliseconds{100});
  const auto late = after(std::chrono::seconds{1});
  CHECK((early != late));
  CHECK((after(std::chrono::seconds{1}) == late));
}

TEST_CASE("Each kind of brick has its own look, words that fit, and a sound", "[breakout]") {
  std::set<std::vector<Colour>> looks;
  for (const BrickInfo& facts : everyBrick) {
    CAPTURE(facts.name);
    CHECK(looks.insert(tileFor(facts.brick).image().pixels).second);
    CHECK(textWidth(facts.name) <= Layout{screenSize}.panel.size.x - tileSize.x - 8);
    CHECK(textWidth(facts.meaning) <= screenSize.x - 10);
    GameFixture fixture;
    fixture.hit(facts.brick);
    for (const std::string& sound : fixture.output.sounds) {
      CHECK(std::ranges::count(viewType.sounds, sound, &SoundEffect::name) == 1);
    }
  }
}

TEST_CASE("The last level counts as won only if the player won it", "[breakout]") {
  const bool isHelped = GENERATE(false, true);
  Level level = quietLevel();
  level.gravity = glm::dvec3{10, 0, 0};
  level.bricks[{5, 13}] = Brick::NextLevel; // under the ball
  const TemporaryFolder folder;
  folder.write("levels/level_001.ron", writeRon(level));
  const Content content = openContent({{folder / "levels"}}, {});
  Diagnostics ignored;
  RetroHost retroHost{*content.game, test::storageIn(folder / "kept"), ignored};
  if (isHelped) REQUIRE(retroHost.execute("autoplay"));
  retroHost.playback().runTo(std::chrono::seconds{1});
  retroHost.frame({}, screenSize);
  while (retroHost.playback().progress()) retroHost.frame({}, screenSize);

  REQUIRE(retroHost.game().status().ending == Ending::Won);
  CHECK(retroHost.progress().hasWon(content.game->campaign->levels().front()) == !isHelped);
}

TEST_CASE("A failed conversion of a MAP leaves nothing, and replaces nothing", "[breakout]") {
  const TemporaryFolder folder;
  const std::string map = writeMap(std::array{MapRecord{"One"}, MapRecord{"Two"}});
  const auto convert = [&] {
    return runAdjoin({"convert", "A.MAP", "levels", "--to", "ron", "--author", "Me"},
                     folder.path());
  };
  folder.write("A.MAP", map.substr(0, 600));
  const Finished cut = convert();
  CHECK(cut.status == 2);
  CHECK_THAT(cut.err, Contains("level 2 of 2 is cut short"));
  CHECK_FALSE(exists(folder / "levels"));

  folder.write("A.MAP", map);
  CHECK_THAT(runAdjoin({"convert", "A.MAP", "levels"}, folder.path()).err,
             Contains("add --to ron"));
  folder.write("levels/level_002.ron", "mine");
  CHECK(convert().status == 2);
  CHECK_FALSE(exists(folder / "levels/level_001.ron"));
  CHECK(readFile(folder / "levels/level_002.ron").bytes == "mine");

  remove_all(folder / "levels");
  CHECK(convert().status == 0);
  CHECK_THAT(readFile(folder / "levels/level_002.ron").bytes, Contains("author: Some(\"Me\")"));
}

TEST_CASE("The mouse breaks a brick in the real window", "[breakout][window]") {
  // The ball is in a shaft, with the paddle below it and the only brick that it can reach above.
  Level level{.gravity = glm::dvec3{0}};
  for (int row = 0; row < gridSide; ++row) {
    level.bricks[{8, row}] = level.bricks[{11, row}] = Brick::Solid;
  }
  level.bricks[{0, 0}] = level.bricks[{9, 8}] = Brick::Plain;
  level.bricks[{9, 12}] = Brick::BallStart;
  level.bricks[{9, 17}] = Brick::PaddleStart;

  WindowDriver window;
  window.folder.write("level_001.ron", writeRon(level));
  window.start({"level_001.ron", "--size=960x600"});
  CHECK_THAT(window.state(), Contains("expect bricks = 2"));
  window.click(366, 480);
  window.send({"mousemove", "366", "340"});
  CHECK(window.comesToHold("expect bricks = 1"));
  window.press("p");
  CHECK_THAT(window.scenario(), Contains("\npaddle ") && Contains("expect score = 25"));
  CHECK(window.quit() == 0);
}

} // namespace adjoin::retro::breakout::breakout_test
