#include "tests/formats/samples.hpp"

#include "tests/support/bytes.hpp"
#include "tests/support/files.hpp"

#include <sndfile.h>

#include <stdexcept>

namespace adjoin::test {
namespace {

using namespace std::string_literals;

std::string record(int tag, int count, const std::string& values) {
  return u32s(tag) + octets({count}) + values;
}

} // namespace

std::string lawMakerLvt() {
  const auto wall = [](const char* start, int adjoin, const char* flags, int light) {
    return fmt::format("  WALL: {} MID: 1 0.25 -1.50 TOP: 0 0.00 0.00 BOT: 0 0.00 0.00 OVERLAY: -1 "
                       "0.00 0.00 ADJOIN: {} MIRROR: {} DADJOIN: -1 DMIRROR: -1 FLAGS: {} 0 "
                       "LIGHT: {}\n",
                       start, adjoin, adjoin < 0 ? -1 : 0, flags, light);
  };
  return R"(LVT 1.1
#Made up for these tests
LEVELNAME barn
VERSION 12.34
PALETTES 1
 PALETTE: DUSK
CMAPS 1
 CMAP: DUSK
MUSIC
PARALLAX 1024.00 512.00
LIGHT SOURCE 0.0 0.0 0.0 0.0
SHADES 1
 SHADE: 5 0 0 0 85 G
TEXTURES 2
 TEXTURE: HAY.PCX
 TEXTURE: PLANK.PCX
NUMSECTORS 2

SECTOR 10 # 0
 NAME
 AMBIENT 20
 PALETTE 0
 CMAP 0
 FRICTION 1.00
 GRAVITY -60
 ELASTICITY 0.30
 VELOCITY 0.00 0.00 0.00
 VADJOIN -1
 FLOOR SOUND
 FLOOR Y -2.50 0 0.10 0.20 0.00
 CEILING Y 16.00 1 0.00 0.00 90.00
 F_OVERLAY -1 0.00 0.00 0.00
 C_OVERLAY -1 0.00 0.00 0.00
 FLOOR OFFSETS 1
  OFFSET: 3.00 0 0.00 0.00 FLAGS: 1 2
 FLAGS -2147483648 0
 SLOPEDFLOOR 4294967295 4294967295 0.00
 SLOPEDCEILING 0 1 2048.00
 LAYER 1.5
 VERTICES 3
  X: 0.00 Z: 0.00
  X: 0.00 Z: 10.30
  X: 8.00 Z: 0.00
 WALLS 3
)" + wall("A1 V1: 0 V2: 1", 1, "16384", 65534) +
         wall("A2 V1: 1 V2: 2", -1, "0", 0) + wall("A3 V1: 2 V2: 0", -1, "0", 0) + R"(
SECTOR FEDCBA98 # 1
 NAME loft
 AMBIENT 31
 FLOOR Y 0.00 0 0.00 0.00 0.00
 CEILING Y 8.00 1 0.00 0.00 0.00
 FLAGS 0 0
 VERTICES 3
  X: 0.00 Z: 10.30
  X: 0.00 Z: 0.00
  X: -8.00 Z: 0.00
 WALLS 3
)" + wall("B1 V1: 0 V2: 1", 0, "0", 0) +
         wall("B2 V1: 1 V2: 2", -1, "0", 0) + wall("B3 V1: 2 V2: 0", -1, "0", 0);
}

std::string retailLvt() {
  std::string text = lawMakerLvt();
  for (const auto& [from, to] :
       std::initializer_list<std::pair<const char*, const char*>>{{"#Made", ";Made"},
                                                                  {"barn", "C:\\WORK\\BARN.LVT"},
                                                                  {"DUSK", "..\\PAL\\dusk.pal"},
                                                                  {"# ", "\t# ORD: "},
                                                                  {".PCX", ".PCX   # 7"},
                                                                  {"VERTICES 3", "VERTICES 00003"},
                                                                  {"AMBIENT 20", "AMBIENT\t020"},
                                                                  {".00", ""},
                                                                  {"-2147483648 0", "2147483648 0"},
                                                                  {" MID:", "\t   MID:   "},
                                                                  {"\n", "\r\n"}}) {
    text = replaced(text, from, to);
  }
  return text;
}

std::string sampleLev() {
  const auto sector = [](const char* name, int x, int adjoin, int flags) {
    std::string text = fmt::format(R"(SECTOR 7
 NAME {}
 AMBIENT 24
 FLOOR TEXTURE 0 1.00 2.00 2
 FLOOR ALTITUDE 1.50
 CEILING TEXTURE 1 0.00 0.00 2
 CEILING ALTITUDE -12.00
 SECOND ALTITUDE 3.00
 FLAGS 1 0 9
 LAYER -1
 VERTICES 00003
  X: 0.00 Z: 0.00 # 0
  X: 0.00 Z: 16.00
  X: {}.00 Z: 0.00
 WALLS 3
)",
                                   name, x);
    for (int i = 0; i < 3; ++i) {
      text += fmt::format("  WALL LEFT: {} RIGHT: {} MID: 0 0.50 0.00 0 TOP: 0 0.00 0.00 0 BOT: 0 "
                          "0.00 0.00 0 SIGN: -1 0.00 0.00 ADJOIN: {} MIRROR: 0 WALK: -1 FLAGS: 0 0 "
                          "{} LIGHT: 65534\n",
                          i, (i + 1) % 3, i == 0 ? adjoin : -1, flags);
    }
    return text;
  };
  return R"(LEV 2.1
LEVELNAME OTHER
PALETTE grey.pal
PARALLAX 1024.0 1024.0
TEXTURES 2
 TEXTURE: steel.bm
 TEXTURE: <NoTexture>
NUMSECTORS 2
)" + sector("lift#2", 16, 1, 2) +
         sector("", -16, 0, 0);
}

std::string sampleLvb() {
  std::string bytes = "\0\0\0\0.LVT"s + record(0, 2, u32s(1, 1)) + record(1, 1, "shed\0"s) +
                      record(3, 1, u32s(1)) + record(4, 1, "dusk\0"s) + record(10, 1, u32s(1)) +
                      record(11, 6, u32s(8, 0, 0, 255, 10) + "T\0"s) + record(12, 1, u32s(1)) +
                      record(13, 1, "hay.pcx\0"s) + record(14, 1, u32s(1)) +
                      record(15, 1, u32s(0x36A11)) + record(16, 0, "") +
                      octets({0x11, 0, 0, 0, 1, 9, 0, 0, 0}) +
                      record(26, 5, bytesOf(-3.F, 0, 0.3F, 0.F, 45.F)) +
                      record(27, 5, bytesOf(45.F, 0, 0.F, 0.F, 0.F)) +
                      record(32, 2, u32s(1U << 30, 0)) + record(33, 3, bytesOf(0, 2, 1024.F)) +
                      record(35, 1, bytesOf(-1.5F)) + record(36, 1, u32s(3)) +
                      record(37, 2, bytesOf(0.F, 0.F)) + record(37, 2, bytesOf(0.F, 271.88F)) +
                      record(37, 2, bytesOf(8.F, 0.F)) + record(38, 1, u32s(3));
  const std::string noPaint = bytesOf(-1, 0.F, 0.F);
  for (int i = 0; i < 3; ++i) {
    bytes += record(39, 22,
                    fmt::format("{0}{1}{1}{1}{2}", bytesOf(0xA0 + i, i, (i + 1) % 3, 0, 1.F, 2.F),
                                noPaint, bytesOf(-1, -1, -1, -1, 4, 0, -3)));
  }
  return bytes;
}

std::string sampleObt() {
  return R"(OBT 1.0
LEVELNAME barn
OBJECTS 3
NAME: PLAYER ID: 1F SECTOR: 10 X: 1.10 Y: -2.50 Z: 3.00 PCH: 0 YAW: 176.6 ROL: 0 FLAGS: 0 -1342177280
NAME: cart.itm ID: 20 SECTOR: 10 X: 2 Y: 0 Z: 2 PCH: 10 YAW: 20 ROL: 30 FLAGS: 24 2147483648
NAME: wind ID: 21 SECTOR: FEDCBA98 X: -1 Y: 4 Z: 1 PCH: 0 YAW: 0 ROL: 0 FLAGS: 1 268435456
)";
}

std::string sampleObb() {
  return "\0\0\0\0.OBT"s + record(0, 2, u32s(1, 0)) + record(1, 1, "shed\0"s) +
         record(2, 1, u32s(1)) +
         record(3, 11, "PLAYER\0"s + bytesOf(7, 0x36A11, 1.1F, -3.F, 2.F, 0.F, 90.F, 0.F, 0, ~0U));
}

std::string sampleO() {
  return R"(O 1.1
LEVELNAME OTHER
PODS 1
 POD: ship.3do
SPRS 2
 SPR: guard.wax
 SPR: droid.wax
OBJECTS 3
/* CLASS: SAFE DATA: 0
   is commented out */
CLASS: SPIRIT DATA: 0 X: 4.0 Y: 1.5 Z: 5.0 PCH: 0.0 YAW: 45.0 ROL: 0.0 DIFF: 1
 SEQ
  LOGIC: PLAYER // the start
 SEQEND
CLASS: SPRITE DATA: 1 X: 1 Y: 0 Z: 2
  PCH: 0 YAW: -90 ROL: 0 DIFF: -2
CLASS: 3D DATA: 0 X: 0 Y: -8 Z: 0 PCH: 0 YAW: 0 ROL: 0 DIFF: 3
 SEQ
  TYPE: UPDATE
  FLAGS: 16
  D_YAW: 30
  D_ROLL: 5
  VUE: fly.vue "ship"
 SEQEND
)";
}

std::string sample3do() {
  return R"(3DO 1.2
3DONAME two words
OBJECTS 9
VERTICES 99
POLYGONS 99
PALETTE ANY.PAL
TEXTURES 1
 TEXTURE: lid.bm
OBJECT "lid" # level, two units up, facing the sky
TEXTURE 0
VERTICES 3
 0: 0.0 -2.0 0.0
 1: 0.0 -2.0 4.0
 2:4.0 -2.0 0.0
TRIANGLES 1
 0: 0 1 2 40 GOURTEX
TEXTURE VERTICES 2
 0: 0.25 0.5
 1: -1.0 1.5
TEXTURE TRIANGLES 1
 0: 1 0 1
OBJECT "side"
TEXTURE -1
VERTICES 4
 0: 0 0 0
 0: 0 -2 0
 0: 4 -2 0
 0: 4 0 0
QUADS 1
 0: 0 1 2 3 7 FLAT
OBJECT "back"
TEXTURE -1
VERTICES 0
TRIANGLES 1
 0: 2 1 0 7 FLAT KNIFEBROWN
)";
}

std::string sampleVue() {
  return R"(/* Camera work by nobody */
frame 0
transform "ship" 1 0 0 0 1 0 0 0 1 10 20 30
transform "escort one" 1 0 0 0 1 0 0 0 1 0 0 0
frame 1
transform "Ship" 0 -2 0 2 0 0 0 0 2 11 20 30
camera 1 2 3 5 2 3 0 35
)";
}

std::string sampleItm() {
  return R"(ITEM 1.0
NAME Barrel
FUNC NULL
ANIM keg.nwx # shared with the small one
DATA 1
 FLOAT RADIUS 1.25
 STR TYPE shoot
 INT HEIGHT
 WHATEVER 1 2
 FLOAT radius -2.5
)";
}

std::string samplePhy() {
  return "PHYS 1.0\nACCEL X: 1.5 Y: 2.0 Z: 3.0\nMAX_VEL: 12.5\nHEAD_YAW_RATE: 9\n";
}

std::string sampleGol() {
  return "GOL 1.0\n/* the plans */\nGOAL: 0 ITEM: 2\nGOAL: 1 TRIG: 3 // leave\n";
}

std::string sampleMsc() {
  return "MSC 1.0\nFLAGS: 0\nSTART_CUE: 2\nCUES: 3\n"
         "CUE 1\nBEGIN\n CD_TRACK OUTLAWS_1 9\nEND\n"
         "CUE 3\nBEGIN\n CD_TRACK OUTLAWS_2 4\n CD_TRACK OUTLAWS_1 3\n GOTO_CUE 3\nEND\n"
         "CUE 2\nBEGIN\n# CD_TRACK OUTLAWS_1 8\n CD_TRACK OUTLAWS_1 2\nEND\n";
}

std::string sampleModConf() {
  return R"({"TFE_VERSION": 1,
  "TFE_OVERRIDES": {"levelOverrides": {
    "TEST.LEV": {
      "redKey": "TRUE", "blueKey": false, "dtWeapon": true, "shields": 50}}}})";
}

std::string sampleLogics() {
  return R"({"logics": [
  {"logicName": "Warden",
   "data": {"hitPoints": 40, "dropItem": "blue_key"}},
  {"logicName": "drone",
   "data": {"isFlying": true, "dieEffect": "exp_barrel", "dropItem": 45}}]})";
}

std::string pcxOf(int width, int height, int bytesPerRow, const std::string& rows) {
  const std::string size = octets({10, 5, 1, 8}) + u16s(5, 7, width + 4, height + 6);
  const std::string header = padded(size, 65) + octets({1}) + u16s(bytesPerRow);
  return padded(header, 128) + rows + octets({12}) + padded(octets({0, 0, 0, 10, 20, 30}), 768);
}

std::string bmOf(int width, int height, int packing, const std::string& data,
                 const std::vector<std::uint32_t>& columnStarts) {
  std::string bytes = padded("BM \x1E" + u16s(width, height, width, height) + octets({0x3E, 0}) +
                                 u16s(packing) + u32s(data.size()),
                             32) +
                      data;
  for (const auto start : columnStarts) bytes += u32s(start);
  return bytes;
}

std::string multiFrameBm(int framesPerSecond) {
  return padded("BM \x1E" + u16s(1, 70, -2, 2), 32) + octets({framesPerSecond, 2}) + u32s(8, 38) +
         padded(u16s(1, 2), 28) + octets({1, 2}) + padded(u16s(2, 1), 28) + octets({3, 4});
}

std::string sampleFme() {
  return padded(u32s(-5, -30, 1, 32), 32) + padded(u32s(2, 3, 1), 24) + u32s(32, 36) +
         octets({3, 1, 2, 3, 0x82, 1, 9});
}

std::string sampleWax() {
  // Two actions. Views 0 to 15 show frames A then B, and the rest show B.
  constexpr int firstAction = 160;
  constexpr int secondAction = firstAction + 156;
  constexpr int viewOfBoth = secondAction + 156;
  constexpr int viewOfB = viewOfBoth + 144;
  constexpr int frameA = viewOfB + 144;
  constexpr int frameB = frameA + 32;
  constexpr int cell = frameB + 32;
  std::string views;
  for (int view = 0; view < 32; ++view) views += u32s(view < 16 ? viewOfBoth : viewOfB);
  const std::string unused(16, '\0');
  return padded(unused + unused + u32s(firstAction, secondAction), 160) + u32s(131072, 32768, 4) +
         unused + views + u32s(65536, 65536, 8) + unused + views +
         padded(unused + u32s(frameA, frameB), 144) + padded(unused + u32s(frameB), 144) +
         padded(u32s(-1, -20, 0, cell), 32) + padded(u32s(-3, -20, 1, cell), 32) +
         padded(u32s(2, 2, 0), 24) + octets({1, 2, 3, 4});
}

std::string vocBlock(int type, const std::string& body) {
  return octets({type}) + u32s(body.size()).substr(0, 3) + body;
}

std::string vocOf(const std::string& blocks) {
  return "Creative Voice File\x1A" + u16s(26, 0x10A, 0x1129) + blocks;
}

std::string wavOf(int channels, int bits, const std::string& data) {
  const int frameSize = channels * bits / 8;
  return "RIFF" + u32s(data.size() + 36) + "WAVEfmt " + u32s(16) + u16s(1, channels) +
         u32s(22050, 22050 * frameSize) + u16s(frameSize, bits) + "data" + u32s(data.size()) + data;
}

std::string oggOf(const std::vector<float>& samples) {
  const TemporaryFolder folder;
  SF_INFO info{.samplerate = 22050, .channels = 1, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
  SNDFILE* out = sf_open((folder / "music").string().c_str(), SFM_WRITE, &info);
  if (out == nullptr) throw std::runtime_error{sf_strerror(nullptr)};
  sf_write_float(out, samples.data(), std::ssize(samples));
  sf_close(out);
  return readFile(folder / "music").bytes;
}

std::string patched(std::string bytes, std::size_t at, const std::string& patch) {
  return bytes.replace(at, patch.size(), patch);
}

std::string errorOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

} // namespace adjoin::test
