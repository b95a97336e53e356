#include "tests/fuzz/breakout_targets.hpp"

#include "retro/breakout/drawing/field.hpp"
#include "retro/breakout/drawing/panels.hpp"
#include "retro/breakout/files/map_file.hpp"
#include "retro/breakout/files/ron_file.hpp"
#include "retro/breakout/rules/game.hpp"
#include "tests/support/files.hpp"

namespace adjoin::test {
namespace {

using namespace retro::breakout;

/// Checks, plays and draws the first level, and converts the file.
void playAndConvert(const std::string& name, const std::string& bytes, const std::string& format) {
  Diagnostics diagnostics;
  const retro::GameFiles gameFiles{stackOf({{name, bytes}}), name};
  const auto campaign = gameType.open(gameFiles, diagnostics);
  const auto game = campaign->start(campaign->first, diagnostics);
  campaign->check(campaign->first, diagnostics);
  std::ignore = campaign->facts(campaign->first);

  retro::GameOutput out;
  Tokens seed{"1"};
  game->execute(std::ranges::find(verbs, "autoplay") - verbs.begin(), seed, out);
  for (int tick = 0; tick < 300; ++tick) game->tick(out);

  const State& state = static_cast<const retro::breakout::BreakoutLogic&>(*game).state();
  const Layout layout{screenSize};
  retro::Canvas canvas{screenSize};
  FieldPainter{}.draw(state, 0.5, canvas, layout.field.corner);
  drawSidePanel(state, 0, {}, layout, canvas);
  drawStartPrompt(state, layout, canvas);

  std::ignore = gameType.convert({gameFiles, "out", format}, diagnostics);
}

std::string mapSeed() {
  MapRecord record{"Every tile"};
  for (std::uint8_t tile = 0; tile <= 72; ++tile)
    record.tiles.cells.at(3 * std::size_t{tile}) = tile;
  return writeMap(std::array{record, record});
}

std::string ronSeed(const std::string& name) {
  return readFile(sourcePath("data/breakout/" + name)).bytes;
}

std::string ronMapSeed() {
  Diagnostics ignored;
  const auto level = readRon({"a.ron", ronSeed("level_007.ron")}, ignored).level;
  return writeRonMap(std::array{level, level});
}

} // namespace

std::vector<FuzzTarget> breakoutTargets() {
  const std::string edited = R"ron(#![enable(implicit_some)]
    (matrix: [[20, 1, 2,]], /* a /* b */ */ description: r#"c"#, author: "\u{e9}\n", // d
     presentation: Some((e: {"f": None})), number: 1))ron";
  return {
      {"breakout-map", {mapSeed()}, [](auto& bytes) { playAndConvert("A.MAP", bytes, "RON"); }},
      {"breakout-ron",
       {ronSeed("level_007.ron"), ronSeed("level_010.ron"), edited},
       [](auto& bytes) { playAndConvert("a.ron", bytes, "MAP"); }},
      {"breakout-ron-map",
       {ronMapSeed()},
       [](auto& bytes) { playAndConvert("A.MAP.ron", bytes, "MAP"); }},
  };
}

} // namespace adjoin::test
