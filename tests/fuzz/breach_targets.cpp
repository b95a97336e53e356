#include "tests/fuzz/breach_targets.hpp"

#include "retro/breach/files/art.hpp"
#include "retro/breach/files/level_file.hpp"
#include "retro/breach/files/pictures.hpp"
#include "retro/breach/files/shrunk.hpp"
#include "retro/breach/rules/check.hpp"
#include "retro/breach/rules/edit.hpp"
#include "retro/breach/rules/orders.hpp"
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
  return {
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
