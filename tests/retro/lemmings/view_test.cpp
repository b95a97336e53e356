#include "formats/core/path.hpp"
#include "retro/lemmings/drawing/field.hpp"
#include "retro/lemmings/drawing/screen.hpp"
#include "retro/lemmings/files/dhtml.hpp"
#include "retro/lemmings/rules/game.hpp"
#include "retro/lemmings/view/sounds.hpp"
#include "retro/lemmings/view/view.hpp"
#include "script/words.hpp"
#include "session/games/loaded_campaign.hpp"
#include "tests/retro/common/idle_host.hpp"
#include "tests/retro/lemmings/level_builder.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/campaigns.hpp"
#include "tests/support/window_driver.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <set>

namespace adjoin::retro::lemmings::lemmings_test {
namespace {

using Catch::Contains;
using test::LemmingsLevelBuilder;
using namespace std::literals;
using Lines = std::vector<std::string>;

/// Its lemmings pace a pit so narrow that they are always at `inThePit`. The exit is below.
LemmingsLevelBuilder pit() {
  LemmingsLevelBuilder builder;
  builder.fill(Cell::Earth, {0, 100}, {60, 102}).fill(Cell::Steel, {0, 120}, {199, 125});
  builder.post(Cell::Steel, 20, 6, 10).post(Cell::Steel, 33, 6, 10);
  return builder.fill(Cell::Exit, {10, 106}, {50, 119});
}
constexpr Point inThePit{29, 94};

void writeLevel(const test::TemporaryFolder& folder, const std::string& name, const Level& level) {
  folder.write("levels/" + name, writeLevelFile(level, "cb.js"));
  folder.write("levels/codebase/cb.js", writeCodebase(level, "field.png"));
}

/// A player at a view, with no window.
class Player final : public test::IdleHost {
public:
  explicit Player(const Level& level, const std::vector<File>& files = {})
      : playing{std::make_shared<const Level>(level)}, layout{Layout::minSize, level.grid.size()} {
    Diagnostics ignored;
    view = viewType.make({test::stackOf(files), ""}, ignored);
  }

  void run(SimTime time) {
    for (GameOutput out; time > SimTime{0}; --time) playing.tick(out);
  }
  void frame(std::chrono::milliseconds length = 20ms) {
    controls.elapsed = length;
    view->control(controls, Layout::minSize, frameInfo, *this);
    controls.presses.reset();
    controls.keys.clear();
    controls.pointerMoved = false;
  }
  void press(Button button) {
    controls.presses.set(static_cast<std::size_t>(button));
    frame();
  }
  void type(const std::string& keys) {
    controls.keys = keys;
    frame();
  }
  void click(Point place) {
    controls.pointer = place;
    controls.pointerMoved = controls.pointerInside = true;
    press(Button::Primary);
  }
  void click(Tool tool) { click(layout.boxOf(tool).centre()); }
  [[nodiscard]] Point placeOf(Point cell) const { return layout.viewportAt(0).origin + cell; }
  [[nodiscard]] Canvas picture(Point size = Layout::minSize) const {
    Canvas canvas{size};
    view->draw(playing, frameInfo, canvas);
    return canvas;
  }

  [[nodiscard]] const GameLogic& game() const override { return playing; }
  bool execute(const std::string& command) override {
    given.push_back(command);
    Tokens words{command};
    GameOutput out;
    playing.execute(words.choose("a verb", verbNames), words, out);
    return true;
  }
  void setPaused(bool paused) override { frameInfo.paused = paused; }
  void setSpeed(double speed) override { frameInfo.speed = speed; }

  LemmingsLogic playing;
  Layout layout;
  std::unique_ptr<GameView> view;
  Controls controls;
  FrameInfo frameInfo;
  Lines given;
};

} // namespace

TEST_CASE("The Lemmings view turns controls into commands", "[lemmings]") {
  LemmingsLevelBuilder builder = pit();
  builder.level.settings.lemmings = 2;
  Player player{builder.level};
  player.run(SimTime{213});
  const auto& lemmings = simulationOf(player.game()).lemmings;
  REQUIRE(lemmings.size() == 2);
  while (lemmings[0].facing == lemmings[1].facing) player.run(SimTime{1});

  SECTION("a click picks the highest number that can take the skill, even while paused") {
    player.click(Tool::Pause);
    player.click(toolOf(Skill::Floater));
    for (int i = 0; i < 3; ++i) player.click(player.placeOf(inThePit));
    CHECK(player.frameInfo.paused);
    CHECK(player.given == Lines{"assign 1 floater", "assign 0 floater"});
  }
  SECTION("a held arrow admits only those that face that way") {
    const Button arrow = lemmings[0].facing == Facing::Left ? Button::Left : Button::Right;
    player.controls.down.set(static_cast<std::size_t>(arrow));
    player.type("3");
    player.click(player.placeOf(inThePit));
    CHECK(player.given == Lines{"assign 0 bomber"});
  }
  SECTION("a stick steers a cursor of its own") {
    player.press(Button::Previous);
    player.controls.steer = {-1, -1};
    player.frame(3000ms);
    player.controls.steer = glm::dvec2{player.placeOf(inThePit)} / 130.0;
    player.frame(1000ms);
    player.controls.steer = {};
    player.press(Button::Confirm);
    CHECK(player.given == Lines{"assign 1 digger"});
  }
  SECTION("a held rate button repeats, and does nothing at a limit") {
    player.click(Tool::Slower);
    player.click(Tool::Faster);
    player.controls.down.set(static_cast<std::size_t>(Button::Primary));
    for (int i = 0; i < 11; ++i) player.frame(100ms);
    CHECK(player.given == Lines(8, "faster"));
  }
  SECTION("the nuke needs two presses close together") {
    player.type("N");
    player.frame(3000ms);
    player.click(Tool::Nuke);
    CHECK(player.given.empty());
    player.press(Button::Cancel);
    CHECK(player.given == Lines{"nuke"});
  }
  SECTION("fast forward switches on and off") {
    player.type("F");
    CHECK(player.frameInfo.speed == 4);
    player.click(Tool::FastForward);
    CHECK(player.frameInfo.speed == 1);
  }
}

TEST_CASE("The minimap scrolls a wide Lemmings level", "[lemmings]") {
  LemmingsLevelBuilder builder;
  builder.level.grid = Grid{{1000, 160}};
  builder.level.colours = Attribute{0x02};
  Player player{builder.fill(Cell::Earth, {990, 100}, {999, 159}).level};
  CHECK(player.picture().at({315, 150}) == rgb(0x000000));
  player.click(player.layout.minimap.end() - 1);
  CHECK(player.picture().at({315, 150}) == rgb(0xD70000));
}

TEST_CASE("Lemmings is drawn whole at any size, in every theme", "[lemmings]") {
  LemmingsLevelBuilder builder = pit();
  for (int type = 2; type < 10; ++type) builder.post(static_cast<Cell>(type), 20 * type, 9, 12);
  std::set<std::vector<Colour>> pictures;
  for (std::size_t theme = 0; theme < themeNames.size(); ++theme) {
    builder.level.theme = static_cast<Theme>(theme);
    const Player player{builder.level};
    pictures.insert(player.picture().image().pixels);
    for (const Point size : {Point{1, 1}, Point{90, 60}, Point{426, 240}, Point{331, 400}}) {
      CHECK(std::ranges::all_of(player.picture(size).image().pixels,
                                [](Colour pixel) { return pixel[3] == 255; }));
    }
  }
  CHECK(pictures.size() == themeNames.size());
}

TEST_CASE("Each state of a lemming has an animation of its own", "[lemmings]") {
  LemmingSprites sprites;
  std::set<std::vector<Colour>> middles;
  for (std::size_t state = 0; state < stateCount; ++state) {
    std::set<std::vector<Colour>> frames;
    for (int frame = -1; frame < stateInfos[state].frames; ++frame) {
      Canvas canvas{Point{32}};
      sprites.draw({.state = static_cast<State>(state), .frame = frame}, Point{8}, canvas);
      frames.insert(canvas.image().pixels);
      if (frame == 2) middles.insert(canvas.image().pixels);
    }
    CHECK(frames.size() >= 2);
  }
  CHECK(middles.size() == stateCount);
}

TEST_CASE("A Spectrum level has two colours, which may flash", "[lemmings]") {
  LemmingsLevelBuilder builder = pit();
  builder.level.colours = Attribute{0xC0 | 1 << 3 | 6};
  Player player{builder.level};
  const auto pixels = player.view->overview(player.game()).image().pixels;
  CHECK(std::set(pixels.begin(), pixels.end()) == std::set{rgb(0xFFFF00), rgb(0x0000FF)});
  CHECK(player.picture().at(player.placeOf({150, 122})) == rgb(0xFFFF00));
  player.run(SimTime{16});
  CHECK(player.picture().at(player.placeOf({150, 122})) == rgb(0x0000FF));
}

TEST_CASE("The user's pictures are used where they are sound", "[lemmings]") {
  constexpr Colour teal = rgb(0x117788);
  Level level = pit().fill(Cell::Empty, {10, 106}, {50, 119}).level;
  level.pictures = {{"field", "fields", "f.png", {0, 0}, {400, 320}, 0}};
  Player player{level, {{"F.PNG", encodePng(Canvas{{200, 160}, teal}.image())}}};
  CHECK(player.picture().at(player.placeOf({29, 101})) == teal);
  player.run(1s);
  const Point dug = simulationOf(player.game()).lemmings[0].at + Point{9, 16};
  player.execute("assign 0 digger");
  player.run(3s);
  CHECK(player.picture().at(player.placeOf(dug)) == rgb(0x000000));
  CHECK(Player{level, {{"F.PNG", "GIF89a"}}}.picture().image().pixels ==
        Player{level}.picture().image().pixels);
}

TEST_CASE("The user's buttons are used, each where the copy has it", "[lemmings]") {
  constexpr Colour teal = rgb(0x117788);
  Player player{pit().level, {{"control_dig.gif", encodePng(Canvas{{40, 73}, teal}.image())}}};
  const auto colourOf = [&](Skill skill) {
    return player.picture().at(player.layout.boxOf(toolOf(skill)).centre());
  };
  CHECK(colourOf(Skill::Digger) == teal);
  CHECK(colourOf(Skill::Miner) != teal);
}

TEST_CASE("The user's sounds and tunes are found by the original's names", "[lemmings]") {
  const test::TemporaryFolder folder;
  Level level = pit().level;
  level.music = "tim3p.mid";
  writeLevel(folder, "fun_level1_A.js", level);
  const auto voc = "Creative Voice File\x1A\x1A\0\x0A\x01\x29\x11\x01\x05\0\0\x9C\0abc\0"s;
  for (const auto* name :
       {"html/sound/yippee.ogg", "html/sound/tenton.ogg", "levels/music/level-03.ogg"})
    folder.write(name, voc);
  folder.write("html/sound/glug.ogg", "OggS");

  Diagnostics findings;
  const ProjectLevel opened = test::levelAt(folder / GENERATE("", "levels"), findings);
  const GameFiles& gameFiles = opened.campaign->gameFiles;
  const auto sound = [&](std::string_view name) {
    return viewType.usersSound(name, gameFiles.files, findings);
  };
  CHECK_FALSE(sound(sounds::saved).value().loop);
  CHECK(sound("tenton"));
  CHECK_FALSE(sound(sounds::blast));
  const auto game = opened.campaign->contents->start(opened.index, findings);
  const std::string tune = viewType.make(gameFiles, findings)->music(*game);
  CHECK(viewType.usersMusic(tune, gameFiles.files)(findings).value().loop);
  CHECK(findings.all().empty());
  CHECK_FALSE(sound(sounds::drown));
  CHECK_THAT(test::describeAll(findings), Contains("glug.ogg: warning"));
}

TEST_CASE("A trap plays the sound that it names, after its delay", "[lemmings]") {
  LemmingsLevelBuilder builder;
  builder.floor().post(Cell::Trap, 50, 1, 12);
  builder.level.traps = {{{50, 100 - probeHeight}, "", "thud", 900ms, 200ms}};
  Simulation sim{std::make_shared<const Level>(builder.level)};
  while (!sim.endedAt && sim.pendingSounds.back() != "thud") advance(sim);
  CHECK(sim.now - sim.departures.at(0).time == 200ms);
  CHECK(std::ranges::count(soundEffects(), "thud", &SoundEffect::name) == 1);
}

TEST_CASE("A still does not hide the animation of its name, zipped or not", "[lemmings]") {
  constexpr Colour still = rgb(0x117788);
  constexpr Colour animation = rgb(0xCC2266);
  Level level = pit().level;
  level.pictures = {{"field", "fields", "f.png", {0, 0}, {400, 320}, 0},
                    {"sign", "gfx", "twin.png", {200, 40}, {20, 20}, 1},
                    {"flag", "ani", "twin.png", {300, 40}, {20, 20}, 1}};
  const test::TemporaryFolder folder;
  writeLevel(folder, "fun_level1_A.js", level);
  for (const auto& [name, colour] : {std::pair{"fields/f.png", rgb(0x000000)},
                                     {"gfx/twin.png", still},
                                     {"ani/twin.png", animation}}) {
    folder.write("levels/"s + name, encodePng(Canvas{{10, 10}, colour}.image()));
  }
  const auto zip = [&](const std::string& earlier, const std::string& later) {
    test::zipFolder(folder / "levels", {earlier, later, "fields", "codebase", "fun_level1_A.js"},
                    folder / (earlier + "-first.zip"));
  };
  zip("gfx", "ani");
  zip("ani", "gfx");

  for (const auto* name : {"levels", "gfx-first.zip", "ani-first.zip"}) {
    CAPTURE(name);
    Diagnostics ignored;
    const ProjectLevel opened = test::levelAt(folder / name, ignored);
    const auto& campaign = opened.campaign;
    const Canvas picture = viewType.make(campaign->gameFiles, ignored)
                               ->overview(*campaign->contents->start(opened.index, ignored));
    CHECK(picture.at({105, 25}) == still);
    CHECK(picture.at({155, 25}) == animation);
  }
}

TEST_CASE("A Lemmings pack opens from any of its doors", "[lemmings]") {
  const test::TemporaryFolder folder;
  for (const auto* name :
       {"mayhem_level1_C.js", "fun_level10_B.js", "fun_level2_ABC.js", "tricky_level1_D.js"}) {
    writeLevel(folder, name, pit().level);
  }
  folder.write("levels/tricky.js", "var levels = new Array();");
  for (const auto* name : {"keys.lem", "keys.bmp"}) {
    folder.write("levels/"s + name,
                 readFile(test::sourcePath("data/lemmings") / toPath(name)).bytes);
  }
  std::filesystem::create_directory(folder / "zipped");
  test::zipFolder(folder / "levels", {""}, folder / "zipped/pack.zip");
  const auto namesIn = [&](Lines words) {
    words.insert(words.begin(), {"info", "--json"});
    const auto info = nlohmann::json::parse(test::runAdjoin(words, folder.path()).out);
    Lines names;
    for (const auto& level : info["levels"]) {
      CHECK(level["kind"] == "lemmings");
      CHECK(level["width"] >= 200);
      names.push_back(level["name"]);
    }
    return names;
  };
  for (const auto* path : {".", "levels", "zipped/pack.zip", "zipped"}) {
    CHECK(namesIn({path}) == Lines{"fun2", "fun10", "tricky1", "mayhem1", "keys"});
  }
  CHECK(namesIn({"levels/fun_level10_B.js"}) == Lines{"fun10"});
  CHECK(namesIn({"levels/tricky.js"}) == Lines{"tricky1"});
  CHECK(namesIn({"levels/keys.lem"}) == Lines{"keys"});
  CHECK(namesIn({".", "--level", "abc"}) == Lines{"fun2"});

  CHECK(test::runAdjoin({"check", "."}, folder.path()).out.starts_with("0 errors, 0 warnings"));
  folder.write("levels/fields/field.png", "no picture");
  folder.write("levels/fun_level3_E.js", "var init_lemmings = ;");
  const auto check = test::runAdjoin({"check", "."}, folder.path());
  CHECK(check.status == 1);
  CHECK_THAT(check.out, Contains("fun_level3_E.js:1:21: error") && Contains("field.png: warning"));
}

TEST_CASE("A tape with no level is listed and checked", "[lemmings]") {
  const test::TemporaryFolder folder;
  folder.write("good.tap", "\x04\0\xFF\x01\x02\xFC"s);
  folder.write("bad.tap", "\x04\0\xFF\x01\x02\xFD"s);
  const auto info = test::runAdjoin({"info", "good.tap"}, folder.path());
  CHECK(info.status == 0);
  CHECK_THAT(info.out, Contains("data: 2 bytes, checksum good") && Contains("is a guess"));
  CHECK_THAT(test::runAdjoin({"check", "good.tap"}, folder.path()).err, !Contains("checksum"));
  CHECK_THAT(test::runAdjoin({"check", "bad.tap"}, folder.path()).err,
             Contains("[lemmings-checksum]"));
  const auto shot = test::runAdjoin({"shot", "good.tap", "-o", "a.png"}, folder.path());
  CHECK(shot.status == 2);
  CHECK_THAT(shot.err, Contains("holds no level"));
}

TEST_CASE("A Lemmings level is won with the mouse in the real window", "[lemmings][window]") {
  constexpr int scale = 3;
  constexpr Point window{1280, 720};
  test::WindowDriver viewer;
  writeLevel(viewer.folder, "fun_level1_A.js", pit().level);
  viewer.start({"levels/fun_level1_A.js", "--size=1280x720"});
  const Layout layout{window / scale, pit().level.grid.size()};
  const auto click = [&](Point place) { viewer.click(place.x * scale, place.y * scale); };

  click(layout.boxOf(toolOf(Skill::Digger)).centre());
  REQUIRE(test::eventually([&] {
    click(layout.viewportAt(0).origin + inThePit);
    return viewer.state().find("assign 0 digger") != std::string::npos;
  }));
  click(layout.boxOf(Tool::FastForward).centre());
  CHECK(viewer.comesToHold("expect won = yes"));
  CHECK_THAT(viewer.scenario(), Contains("expect saved = 1"));
  CHECK(viewer.quit() == 0);
}

} // namespace adjoin::retro::lemmings::lemmings_test
