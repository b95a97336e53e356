#include "formats/archive/archive.hpp"
#include "formats/dark_forces/bm.hpp"
#include "formats/dark_forces/custom_logics.hpp"
#include "formats/dark_forces/gol.hpp"
#include "formats/dark_forces/mod_conf.hpp"
#include "formats/dark_forces/palette.hpp"
#include "formats/image/sprite.hpp"
#include "formats/level/level_titles.hpp"
#include "formats/level/readers.hpp"
#include "formats/model/model.hpp"
#include "formats/model/vue.hpp"
#include "formats/outlaws/forms.hpp"
#include "formats/outlaws/itm.hpp"
#include "formats/outlaws/msc.hpp"
#include "formats/outlaws/pcx.hpp"
#include "formats/outlaws/phy.hpp"
#include "formats/sound/sound.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/damage.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>
#include <rapidcheck.h>

#include <cmath>

namespace adjoin::test::damage_test {
namespace {

// What each result promises to those who use it without checking.

void assertUsable(const auto&) {}

void assertUsable(const Level& level) {
  for (const SectorIndex sector : level.sectors.indices()) {
    for (const Wall& wall : level.wallsOf(sector)) {
      RC_ASSERT(wall.left.isBelow(level.verticesOf(sector).size()));
      RC_ASSERT(wall.right.isBelow(level.verticesOf(sector).size()));
      for (const WallRef ref : {wall.adjoin, wall.lowerAdjoin}) RC_ASSERT(!ref || level.has(ref));
      for (const TextureMapping& mapping : wall.mappings) {
        RC_ASSERT(!mapping.texture || level.textures.has(mapping.texture));
      }
    }
  }
  for (const MapPoint vertex : level.vertices) RC_ASSERT(std::isfinite(vertex.x + vertex.y));
}

void assertUsable(const Sprite& sprite) {
  for (const SpriteActionIndex action : sprite.actions.indices()) {
    const SpriteFrame* frame = frameAt(sprite, action, 200, std::chrono::milliseconds{1234});
    if (frame == nullptr) continue;
    for (const SpritePart& part : frame->parts) {
      RC_ASSERT(!sprite.cells.at(part.cell.slot()).image.pixels.empty());
      RC_ASSERT(std::isfinite(part.left + part.top + part.width + part.height));
    }
  }
}

void assertUsable(const Model& model) {
  for (const ModelFace& face : model.faces) {
    RC_ASSERT(!face.texture || model.textures.has(face.texture));
    for (const ModelCorner& corner : face.corners) RC_ASSERT(model.vertices.has(corner.vertex));
  }
}

void assertUsable(const Sound& sound) {
  RC_ASSERT(sound.rate > 0);
  if (!sound.loop) return;
  RC_ASSERT(sound.loop->first < sound.loop->end);
  RC_ASSERT(sound.loop->end <= sound.frames());
}

void assertUsable(const Playlist& playlist) {
  if (playlist.loopStart) RC_ASSERT(*playlist.loopStart < playlist.tracks.size());
}

struct Subject {
  File file;
  std::function<void(const File&)> read;
};

template <typename Result> auto checked(Result (*read)(const File&)) {
  return [read](const File& file) { assertUsable(read(file)); };
}

template <typename Result> auto checked(Result (*read)(const File&, Diagnostics&)) {
  return [read](const File& file) {
    Diagnostics diagnostics;
    assertUsable(read(file, diagnostics));
  };
}

void readAll(const Source& source) {
  for (const auto& entry : source.entries()) (void)entry.read();
}

void readArchive(const File& file) { readAll(openGameArchive(file)); }

void readZip(const File& file) {
  const TemporaryFolder folder;
  folder.write(file.name, file.bytes);
  readAll(openZip(folder / file.name));
}

/// Whatever the converter accepts, it must also take back unchanged.
void convertBothWays(const File& file) {
  const std::string text = toLvt(file);
  std::string again;
  RC_ASSERT(errorOf([&] { again = toLvt({"again", toLvb({"text", text})}); }) == "no error");
  RC_ASSERT(again == text);
}

std::vector<Subject> subjects() {
  const std::vector<File> members{{"A.BM", "first"}, {"B.BM", "second"}};
  const std::string voc = vocOf(vocBlock(6, "\xFF\xFF") + vocBlock(1, octets({165, 0, 1, 2, 3})) +
                                vocBlock(7, "") + vocBlock(3, octets({4, 0, 165})));
  return {
      {{"LVT", lawMakerLvt()}, checked(readLvt)},
      {{"LVB", sampleLvb()}, checked(readLvt)},
      {{"LVT to convert", lawMakerLvt()}, convertBothWays},
      {{"LVB to convert", sampleLvb()}, convertBothWays},
      {{"LEV", sampleLev()}, checked(readLev)},
      {{"OBT", sampleObt()}, checked(readObt)},
      {{"OBB", sampleObb()}, checked(readObt)},
      {{"O", sampleO()}, checked(readO)},
      {{"GOL", sampleGol()}, checked(readGol)},
      {{"3DO", sample3do()}, checked(read3do)},
      {{"VUE", sampleVue()}, checked(readVue)},
      {{"ITM", sampleItm()}, checked(readItm)},
      {{"PHY", samplePhy()}, checked(readPhy)},
      {{"MSC", sampleMsc()}, checked(readMsc)},
      {{"MOD_CONF.TXT", sampleModConf()}, checked(readModConf)},
      {{"logics", sampleLogics()}, checked(readCustomLogics)},
      {{"JEDI.LVL", "LEVELS 1\nMine, BASE, x;\n"}, checked(readLevelTitles)},
      {{"MAP.RCM", "NAME: Creek\nLEVEL: creek\n"}, checked(readLevelTitles)},
      {{"PCX", pcxOf(3, 2, 4, octets({0xC8, 7}))}, checked(readPcx)},
      {{"BM", bmOf(1, 5, 1, octets({0x83, 7, 2, 10, 11}), {0})}, checked(readBm)},
      {{"multi-frame BM", multiFrameBm(6)}, checked(readBm)},
      {{"PAL", std::string(768, '\1')}, checked(readPal)},
      {{"CMP", std::string(8320, '\1')}, checked(readCmp)},
      {{"FME", sampleFme()}, checked(readFme)},
      {{"WAX", sampleWax()}, checked(readWax)},
      {{"NWX", nwxOf({{{0, 0xFFFC, 1, 1}, {1, 2, 0xFFFE, 0}}, {{1, 0xFFFA, 1, 0}}})},
       checked(readNwx)},
      {{"VOC", voc}, checked(readSound)},
      {{"WAV", wavOf(2, 16, "twelve bytes")}, checked(readSound)},
      {{"LAB", labOf(members)}, readArchive},
      {{"GOB", gobOf(members)}, readArchive},
      {{"ZIP", zipOf(members)}, readZip},
  };
}

/// After one to three accidents.
std::string battered(std::string bytes) {
  const auto seed = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>());
  for (std::uint32_t left = 1 + *seed % 3; left > 0; --left) {
    bytes = damaged(std::move(bytes), *seed);
  }
  return bytes;
}

} // namespace

TEST_CASE("Random damage gives findings or an InputError, and nothing worse") {
  for (const Subject& subject : subjects()) {
    CAPTURE(subject.file.name);
    REQUIRE_NOTHROW(subject.read(subject.file));
    REQUIRE(rc::check(subject.file.name, [&] {
      const File file{subject.file.name, battered(subject.file.bytes)};
      (void)errorOf([&] { subject.read(file); });
    }));
  }
}

} // namespace adjoin::test::damage_test
