#include "tests/fuzz/lemmings_targets.hpp"

#include "formats/core/path.hpp"
#include "formats/image/decode.hpp"
#include "formats/image/flipbook.hpp"
#include "retro/lemmings/drawing/field.hpp"
#include "retro/lemmings/files/convert.hpp"
#include "retro/lemmings/files/level_files.hpp"
#include "retro/lemmings/files/painting.hpp"
#include "retro/lemmings/files/tape.hpp"
#include "retro/lemmings/rules/campaign.hpp"
#include "tests/retro/lemmings/level_builder.hpp"
#include "tests/support/files.hpp"

namespace adjoin::retro::lemmings {
namespace {

File shipped(const std::string& path) {
  return {toPath(path).filename(),
          readFile(test::sourcePath("data/lemmings") / toPath(path)).bytes};
}

void playAndDraw(const Level& loaded, const FileStack& files) {
  Diagnostics ignored;
  const auto level = std::make_shared<const Level>(loaded);
  checkLevel(*level, ignored);
  Simulation sim{level};
  for (std::size_t turn = 0; turn < 40; ++turn) {
    for (int slot = 0; slot < 25; ++slot) advance(sim);
    assign(sim, LemmingNumber{turn % 3}, static_cast<Skill>(turn % skillCount));
  }
  Canvas canvas{Point{200, 160}};
  FieldPainter{level, files}.draw(sim, {canvas.bounds(), {0, 0}}, canvas);
}

/// The first file is the level.
void playDrawAndConvert(const std::vector<File>& files) {
  Diagnostics ignored;
  const retro::GameFiles gameFiles{test::stackOf(files), files.front().name};
  playAndDraw(readLevel(gameFiles.named, gameFiles.files, ignored), gameFiles.files);
  for (const auto* format : {"JS", "LEM", "TAP"}) (void)convert({gameFiles, "", format}, ignored);
}

std::string tapeOf(const std::vector<File>& files) {
  Diagnostics ignored;
  return convert({{test::stackOf(files), files.front().name}, "", "TAP"}, ignored)
      .value()
      .front()
      .bytes;
}

/// The checksum is not required, so that changed bytes reach the level's reader.
void playTape(const std::string& bytes) {
  Diagnostics ignored;
  const FileReport report{"a.tap", ignored};
  for (TapeBlock& block : readTape({"a.tap", bytes})) {
    if (block.levelName.empty() || block.damage == TapeBlock::Damage::Cut) continue;
    block.damage = TapeBlock::Damage::None;
    const std::array level{readTapeLevel(block, report)};
    playAndDraw(levelOf(level.front()), {});
    (void)appendToTape({"a.tap", bytes}, level, report);
  }
}

/// The bytes take the place of one of `files`, which is the seed.
test::FuzzTarget replacing(std::string name, const std::vector<File>& files, std::size_t which) {
  return {std::move(name), {files[which].bytes}, [=](const std::string& bytes) {
            auto changed = files;
            changed[which].bytes = bytes;
            playDrawAndConvert(changed);
          }};
}

File paintingSeed() {
  Diagnostics ignored;
  test::LemmingsLevelBuilder builder;
  builder.floor().post(Cell::Exit, 90, 4, 12).post(Cell::Trap, 50, 2, 9);
  return {"a.png", encodePng(paintingOf(builder.level, {"", ignored}))};
}

std::string gifSeed() {
  Flipbook book;
  const auto page = book.pages.add({Image{5, 9}, Palette{}});
  book.frames.assign(2, {page, std::chrono::milliseconds{50}});
  return encodeGif(book, "");
}

} // namespace
} // namespace adjoin::retro::lemmings

namespace adjoin::test {

std::vector<FuzzTarget> lemmingsTargets() {
  using namespace retro::lemmings;
  using namespace std::string_literals;
  const std::vector dhtml{shipped("tricky_level1_BOTHATONCE.js"), shipped("codebase/cb_doors.js")};
  const std::vector spectrum{shipped("keys.lem"), shipped("keys.bmp")};
  return {
      replacing("lemmings-level", dhtml, 0),
      replacing("lemmings-codebase", dhtml, 1),
      replacing("lemmings-lem", spectrum, 0),
      replacing("lemmings-bmp", spectrum, 1),
      replacing("lemmings-png", {paintingSeed()}, 0),
      {"lemmings-tap",
       {"\x13\0\0\x03LEVEL     \x02\0\0\x80\0\x80\x77\x04\0\xFF\x01\x02\xFC"s, tapeOf(spectrum)},
       playTape},
      {"gif", {gifSeed()}, [](const std::string& bytes) {
         (void)decodeAnimation({"a.gif", bytes});
       }}};
}

} // namespace adjoin::test
