#include "tests/fuzz/breach_targets.hpp"

#include "retro/breach/files/art.hpp"
#include "retro/breach/files/art_packer.hpp"
#include "retro/breach/files/level_file.hpp"
#include "retro/breach/files/pictures.hpp"
#include "retro/breach/files/shrunk.hpp"
#include "retro/breach/files/song.hpp"
#include "retro/breach/files/song_vgm.hpp"
#include "retro/breach/rules/check.hpp"
#include "retro/breach/rules/edit.hpp"
#include "retro/breach/rules/orders.hpp"
#include "retro/breach/view/sounds.hpp"
#include "tests/retro/breach/samples.hpp"
#include "tests/support/files.hpp"

namespace adjoin::retro::breach {
namespace {

using test::FuzzTarget;

void playAndSave(const Level& level) {
  Diagnostics found;
  const Level shrunk =
      readShrunk({"", writeShrunk(level, ShrunkVariant::Lossless, {"", found})}, found);
  if (readLevel({"", writeLevel(level)}) != level || shrunk.terrain != level.terrain) {
    throw std::logic_error{"a level changed on saving"};
  }
  std::ignore = checkLevel(level);
  std::ignore = briefingLines(level);

  Battle battle = startBattle(level);
  BattleEvents events;
  for (const Verb verb : {Verb::Move, Verb::Take, Verb::Door, Verb::Lift, Verb::End}) {
    Order order{verb, battle.entry.moved(1, 1)};
    if (const ItemIndex onGround = battle.itemAt(*order.target); onGround && verb == Verb::Take)
      order.item = battle.items[onGround].kind;
    if (!refusal(battle, order)) executeOrder(battle, order, events);
  }
}

void openLevel(const std::string& bytes) {
  Diagnostics found;
  playAndSave(readLevelFile({"level", bytes}, found, found).level);
}

void openScenario(const std::string& bytes) {
  Diagnostics found;
  const AmigaScenario scenario = readScenario({"A.B2S", bytes}, found);
  playAndSave(convertExactly(scenario, {"", found}));
  playAndSave(convertForPlay(scenario, {"", found}));
}

void exportSong(const std::string& bytes) {
  Diagnostics found;
  std::ignore = songToVgm({"song", bytes}, found);
}

void readSamples(const std::string& bytes) {
  Diagnostics found;
  if (!portSound("flash", test::stackOf({{"sounddata", bytes}}), found))
    throw InputError{found.all().front()};
}

void packSheet(const std::string& list, const std::string& sheet) {
  Diagnostics found;
  std::ignore = packArt({"gfx.par", list}, test::stackOf({{"sheet", sheet}}), found);
}

FuzzTarget art(const std::string& name, const std::string& file, std::vector<std::string> seeds,
               auto read) {
  return {name, std::move(seeds), [=](const std::string& bytes) {
            std::ignore = read(File{file, bytes});
            Diagnostics found;
            std::ignore = loadArt(test::stackOf({{file, bytes}}), found);
          }};
}

std::vector<FuzzTarget> targets() {
  namespace samples = test::breach_samples;
  Level level = edit::newLevel();
  edit::place(level, {5, 5, 0}, Kind::Marauder);
  edit::place(level, {4, 4, 0}, Kind::Hostage);
  edit::link(level, {4, 4, 0}, {9, 9, 0});
  level.victory = {0x3F, 50, 60, 1};
  Diagnostics found;
  const std::string list = "1\n0,sheet,1,1\n";
  const std::string sheet = encodePng(RgbImage{8, 8, std::vector<Rgb>(64)});
  return {
      {"breach-song", {samples::song(), convertSong({"", samples::song()}, found)}, exportSong},
      {"breach-samples", {samples::soundData()}, readSamples},
      {"breach-par", {list}, [=](const std::string& bytes) { packSheet(bytes, sheet); }},
      {"breach-sheet", {sheet}, [=](const std::string& bytes) { packSheet(list, bytes); }},
      {"breach-level", {writeLevel(level)}, openLevel},
      {"breach-shrunk",
       {writeShrunk(level, ShrunkVariant::Lossless, {"", found}),
        writeShrunk(level, ShrunkVariant::Exact, {"", found})},
       openLevel},
      {"breach-b2s", {samples::Scenario{}.packed()}, openScenario},
      art("breach-ilbm", "objects", {samples::ilbm(true), samples::ilbm(false)}, readIlbm),
      art("breach-gfx", "gfx", {samples::gfx()}, readGfx),
      art("breach-array", "array", {samples::array(3, 3)}, readArray),
  };
}

} // namespace
} // namespace adjoin::retro::breach

std::vector<adjoin::test::FuzzTarget> adjoin::test::breachTargets() {
  return retro::breach::targets();
}
