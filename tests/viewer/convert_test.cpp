#include "formats/core/path.hpp"
#include "retro/breakout/files/map_file.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/bytes.hpp"
#include "viewer/cli/command_line.hpp"

#include <catch2/catch.hpp>
#include <stb_image.h>
#include <unistd.h>

namespace adjoin::test::convert_test {
namespace {

using namespace std::string_literals;
using Catch::Contains;

// Colours 1 to 3 are red, green and blue, or in the other palette the reverse.
std::string colours(char full) {
  return padded({0, 0, 0, full, 0, 0, 0, full, 0, 0, 0, full}, 768);
}
std::string otherColours(char full) {
  return padded({0, 0, 0, 0, 0, full, 0, full, 0, full, 0, 0}, 768);
}

std::string pcxOf(int width, const std::string& rows,
                  const std::string& palette = colours('\xFF')) {
  const std::string size = "\x0A\5\1\x08" + u16s(0, 0, width - 1, rows.size() / width - 1);
  return padded(padded(size, 65) + '\1' + u16s(width), 128) + rows + '\x0C' + palette;
}

std::string bmOf(int width, int height, char flags, const std::string& columns) {
  return padded("BM \x1E" + u16s(width, height, width, height) + flags, 32) + columns;
}

/// Three frames of one pixel.
std::string animatedBm(char framesPerSecond) {
  std::string bytes =
      padded("BM \x1E" + u16s(1, 70, -2, 3), 32) + framesPerSecond + '\2' + u32s(12, 41, 70);
  for (const char colour : {'\1', '\2', '\3'}) bytes += padded(u16s(1, 1), 28) + colour;
  return bytes;
}

/// Action 0 has a 2x1 cell, and then the same mirrored, one pixel right and one up. Action 1 shows
/// the first from the front half of a turn, and the second from the rest.
std::string sampleWax() {
  enum : std::uint16_t { Walk = 160, Stand = 316, Both = 472, A = 616, B = 760, Frames = 904 };
  constexpr int cell = Frames + 64;
  const std::string unused(16, '\0');
  const auto action = [&](const std::string& views) {
    return padded(u32s(65536, 65536, 4) + unused + views, 156);
  };
  const auto view = [&](const std::string& frames) { return padded(unused + frames, 144); };
  return padded(unused + unused + u32s(Walk, Stand), 160) + action(u32s(Both)) +
         action(u32s(A, B)) + view(u32s(Frames, Frames + 32)) + view(u32s(Frames)) +
         view(u32s(Frames + 32)) + padded(u32s(-1, -1, 0, cell), 32) +
         padded(u32s(0, -2, 1, cell), 32) + padded(u32s(2, 1, 0), 24) + "\1\2";
}

/// Two frames of one pixel at 10 a second, played once.
std::string sampleNwx() {
  const auto cell = [](int index, char colour) {
    return u32s(index, 6, 1, 1, 1, 4) + '\0' + colour;
  };
  const auto frame = [](int index) { return u32s(index, 0, 0, 0, 0, 1, index, 0, -1, 0); };
  const std::string cells = "CELT" + u32s(2, 0) + cell(0, 1) + cell(1, 2);
  const std::string frames = "FRMT" + u32s(2, 0) + frame(0) + frame(1);
  return "WAXF" + u32s(2, 1) + bytesOf(1.F, 1.F) +
         u32s(32, 32 + cells.size(), 32 + cells.size() + frames.size()) + cells + frames + "CHOT" +
         u32s(1, 0, 0, 0, 0, 0, 10, 0, 1, 4) + u16s(0, 1, 0xFFFF, 0);
}

/// As stb reads it. A frame is a letter for each pixel, '.' for a clear one, and '/' between rows.
struct Decoded {
  std::vector<std::string> frames;
  std::vector<int> milliseconds;
  bool loops = false;
};

char letterOf(const stbi_uc* rgba) {
  if (rgba[3] == 0) return '.';
  return rgba[0] == 255 ? 'R' : rgba[1] == 255 ? 'G' : rgba[2] == 255 ? 'B' : 'k';
}

Decoded decode(const std::string& file) {
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const int size = static_cast<int>(file.size());
  int width = 0;
  int height = 0;
  int count = 1;
  int channels = 0;
  int* delays = nullptr;
  stbi_uc* const pixels =
      file.starts_with("GIF89a")
          ? stbi_load_gif_from_memory(bytes, size, &delays, &width, &height, &count, &channels, 4)
          : stbi_load_from_memory(bytes, size, &width, &height, &channels, 4);
  REQUIRE(pixels != nullptr);
  Decoded decoded{.loops = file.find("NETSCAPE2.0") != std::string::npos};
  if (delays != nullptr) decoded.milliseconds.assign(delays, delays + count);
  for (const stbi_uc* pixel = pixels; count > 0; --count) {
    std::string& frame = decoded.frames.emplace_back();
    for (int i = 0; i < width * height; ++i, pixel += 4) {
      if (i > 0 && i % width == 0) frame += '/';
      frame += letterOf(pixel);
    }
  }
  stbi_image_free(pixels);
  stbi_image_free(delays);
  return decoded;
}

using Frames = std::vector<std::string>;

/// Runs commands in a new folder.
class Workshop : public TemporaryFolder {
public:
  Workshop() { std::filesystem::current_path(path()); }
  ~Workshop() { std::filesystem::current_path(before_); }

  /// Keeps what went to standard error in `complaints`.
  ExitStatus run(std::vector<const char*> words) {
    words.insert(words.begin(), "adjoin");
    std::FILE* log = std::fopen(".stderr", "wb");
    std::fflush(stderr);
    const int original = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    const ExitStatus status = runCommandLine(static_cast<int>(words.size()), words.data());
    std::fflush(stderr); // which Windows buffers
    dup2(original, STDERR_FILENO);
    close(original);
    std::fclose(log);
    complaints = read(".stderr");
    UNSCOPED_INFO(complaints);
    return status;
  }

  /// `words` are IN, OUT and any options.
  std::string convert(std::vector<const char*> words) {
    words.insert(words.begin(), {"convert", "--force"});
    REQUIRE(run(words) == ExitStatus::Done);
    return read(words[3]);
  }

  std::string refusal(const std::vector<const char*>& words) {
    CHECK(run(words) == ExitStatus::Unusable);
    return complaints;
  }

  [[nodiscard]] std::string read(const std::string& name) const {
    return readFile(*this / name).bytes;
  }

  /// Copies one of the Lemmings levels, whose codebase is `cb_earth.js`.
  void addLemmingsLevel(const std::string& name) const {
    write(name, readFile(sourcePath("data/lemmings/fun_level1_DOWNTHEYGO.js")).bytes);
    write("codebase/cb_earth.js", readFile(sourcePath("data/lemmings/codebase/cb_earth.js")).bytes);
  }

  std::string complaints;

private:
  std::filesystem::path before_ = std::filesystem::current_path();
};

} // namespace

TEST_CASE_METHOD(Workshop, "Levels and objects go to binary and back") {
  const auto [text, binary, again, contents] =
      GENERATE(table<const char*, const char*, const char*, const char*>(
          {{"a.lvt", "a.lvb", "b.lvt", "LVT 1.1\nLEVELNAME barn\n"},
           {"a.obt", "a.obb", "b.obt", "OBT 1.0\nLEVELNAME barn\nOBJECTS 0\n"}}));
  write(text, contents);
  CHECK(convert({text, binary}).starts_with("\0\0\0\0."s));
  CHECK(convert({binary, again}) == replaced(contents, "\n", "\r\n"));
}

TEST_CASE_METHOD(Workshop, "A picture becomes a PNG") {
  write("tile.pcx", pcxOf(2, "\1\2\3\0"s));
  write("sign.bm", bmOf(2, 2, 8, "\1\2\3\0"s));
  write("wall.bm", bmOf(2, 2, 0, "\1\2\3\0"s));

  SECTION("in its own colours, unless a palette is named") {
    CHECK(decode(convert({"tile.pcx", "out.png"})).frames == Frames{"RG/Bk"});
    CHECK(decode(convert({"tile.pcx", "out", "--to", "png", "--transparent"})).frames ==
          Frames{"RG/B."});
    write("game/dusk.pcx", pcxOf(1, "\1", otherColours('\xFF')));
    CHECK(decode(convert({"tile.pcx", "out.png", "--with", "game/dusk.pcx"})).frames ==
          Frames{"BG/Rk"});
  }
  SECTION("with colour 0 clear where the BM says so") {
    write("any.pal", colours(63));
    CHECK(decode(convert({"sign.bm", "out.png"})).frames == Frames{"G./RB"});
    CHECK(decode(convert({"wall.bm", "out.png"})).frames == Frames{"Gk/RB"});
  }
  SECTION("in a level's palette rather than another") {
    write("any.pal", colours(63));
    write("dusk.pal", otherColours(63));
    write("base.lev", "LEV 2.1\nLEVELNAME BASE\nPALETTE DUSK.PAL\nTEXTURES 0\nNUMSECTORS 1\n"
                      "SECTOR 0\nVERTICES 2\nX: 0 Z: 0\nX: 0 Z: 8\nWALLS 1\nWALL LEFT: 0 RIGHT: 1 "
                      "MID: 0 0 0 0 TOP: 0 0 0 0 BOT: 0 0 0 0 SIGN: -1 0 0 ADJOIN: -1 MIRROR: -1 "
                      "WALK: -1 FLAGS: 0 0 0 LIGHT: 0\n");
    CHECK(decode(convert({"sign.bm", "out.png"})).frames == Frames{"G./BR"});
  }
  SECTION("from inside an archive") {
    write("mod/inner.bm", bmOf(1, 1, 0, "\3"));
    write("mod/any.pal", colours(63));
    REQUIRE(run({"pack", "mod", "mod.gob"}) == ExitStatus::Done);
    CHECK(decode(convert({"INNER.BM", "out.png", "--with", "mod.gob"})).frames == Frames{"B"});
  }
}

TEST_CASE_METHOD(Workshop, "An animated BM keeps its length in a GIF") {
  write("any.pal", colours(63));
  const auto at = [&](char framesPerSecond) {
    write("fan.bm", animatedBm(framesPerSecond));
    return decode(convert({"fan.bm", "out.gif"}));
  };
  CHECK(at(3).frames == Frames{"R", "G", "B"});
  CHECK(at(3).loops);
  CHECK(at(3).milliseconds == std::vector{330, 340, 330});
  CHECK(at(0).milliseconds == std::vector{1000, 1000, 1000});
  CHECK(at(60).milliseconds == std::vector{20, 30}); // browsers would stretch a delay of 10
}

TEST_CASE_METHOD(Workshop, "A sprite's frames share one canvas") {
  write("any.pal", colours(63));
  write("guard.wax", sampleWax());
  const Decoded walk = decode(convert({"guard.wax", "out.gif"}));
  CHECK(walk.frames == Frames{".../RG.", ".GR/..."});
  CHECK(walk.milliseconds == std::vector{250, 250});
  CHECK(decode(convert({"guard.wax", "out.png", "--action", "1"})).frames == Frames{"RG"});
  CHECK(decode(convert({"guard.wax", "out.png", "--action", "1", "--bearing", "90"})).frames ==
        Frames{"GR"});
  CHECK_THAT(refusal({"convert", "guard.wax", "new.png", "--action", "2"}), Contains("0 to 1"));
}

TEST_CASE_METHOD(Workshop, "An NWX that stops makes a GIF that does not loop") {
  write("keg.nwx", sampleNwx());
  write("game/ranch.pcx", pcxOf(1, "\1"));
  const Decoded gif = decode(convert({"keg.nwx", "out.gif", "--with", "game"}));
  CHECK(gif.frames == Frames{"R", "G"});
  CHECK(gif.milliseconds == std::vector{100, 100});
  CHECK_FALSE(gif.loops);
}

TEST_CASE_METHOD(Workshop, "An ATX is run to make its GIF") {
  write("r.pcx", pcxOf(2, "\1\0"s)); // trimmed, as on a wall
  write("g.pcx", pcxOf(1, "\2"));
  write("game/g.pcx", pcxOf(1, "\1")); // loses to the one beside the ATX
  write("game/b.pcx", pcxOf(1, "\1", otherColours('\xFF')));
  const auto play = [&](const std::string& program) {
    write("a.atx", "ATX 1.0\nINST 20\n" + replacedIfAny(program, "; ", "\n"));
    return decode(convert({"a.atx", "out.gif", "--with", "game"}));
  };

  SECTION("once round its loop") {
    const Decoded gif = play("RATE 5; TEXTURE R.PCX; TEXTURE G.PCX; TEXTURE B.PCX; GOTO 1");
    CHECK(gif.frames == Frames{"R", "G", "B"});
    CHECK(gif.milliseconds == std::vector{200, 200, 200});
    CHECK(gif.loops);
  }
  SECTION("with a hold at each STOP") {
    const Decoded gif = play("RATE 10; TEXTURE R.PCX; STOP; TEXTURE G.PCX; STOP; GOTO 1");
    CHECK(gif.frames == Frames{"R", "G"});
    CHECK(gif.milliseconds == std::vector{1100, 1100});
  }
  SECTION("with a lead-in that the loop lacks") {
    CHECK(play("RATE 10; TEXTURE B.PCX; TEXTURE R.PCX; TEXTURE G.PCX; GOTO 2").frames ==
          Frames{"B", "R", "G"});
  }
  SECTION("to its end, through a change of rate") {
    const Decoded gif = play("RATE 10; TEXTURE R.PCX; TEXTURE G.PCX; RATE 2; TEXTURE B.PCX");
    // The first picture lasts two steps, and RATE is met one step after the picture before it.
    CHECK(gif.milliseconds == std::vector{200, 600, 1000});
    CHECK_FALSE(gif.loops);
  }
  SECTION("up to a loop that would hang the game") {
    CHECK(play("TEXTURE R.PCX; TEXTURE G.PCX; GOTO 0").frames == Frames{"R", "G"});
    CHECK_THAT(complaints, Contains("[atx-loop]"));
  }
}

TEST_CASE_METHOD(Workshop, "Convert says why it cannot, and writes nothing") {
  write("a.lvt", "LVT 1.1\n");
  write("notes.txt", "hello");
  write("wall.bm", bmOf(1, 1, 0, "\1"));
  write("cut.bm", "BM ");
  write("a.atx", "ATX 1.0\nINST 1\nTEXTURE GONE.PCX\n");
  const auto [input, cause] = GENERATE(table<const char*, const char*>(
      {{"a.lvt", "converts to LVT or LVB, not PNG"},
       {"notes.txt", "OBT, OBB to OBT or OBB; PCX, BM, NWX, WAX, FME, ATX to PNG or GIF"},
       {"wall.bm", "palette (a PAL), but none was found; say where it is with --with"},
       {"a.atx", "GONE.PCX"},
       {"cut.bm", "cut.bm: error"},
       {"absent.bm", "no such file"}}));
  CHECK_THAT(refusal({"convert", input, "out.png"}), Contains(cause));
  CHECK_FALSE(std::filesystem::exists("out.png"));
}

TEST_CASE_METHOD(Workshop, "Nothing is replaced without --force") {
  write("a.pcx", pcxOf(1, "\1"));
  write("mod/a.msg", "packed");
  write("mod.lab", labOf({{"kept.lab", "packed"}}));
  write("kept.lab", "precious");
  auto words =
      GENERATE(values<std::vector<const char*>>({{"convert", "a.pcx", "kept.lab", "--to", "png"},
                                                 {"pack", "mod", "kept.lab"},
                                                 {"unpack", "mod.lab", "."}}));
  CHECK_THAT(refusal(words), Contains("--force"));
  CHECK(read("kept.lab") == "precious");
  words.push_back("--force");
  CHECK(run(words) == ExitStatus::Done);
  CHECK(read("kept.lab") != "precious");
}

TEST_CASE_METHOD(Workshop, "Convert never writes over an input") {
  write("a.lvt", "LVT 1.1 # precious\n");
  const auto link = [](const std::filesystem::path& target, const std::filesystem::path& name) {
#ifdef _WIN32 // where symbolic links need a privilege
    std::filesystem::create_hard_link(target, name);
#else
    std::filesystem::create_symlink(target, name);
#endif
  };
  link("a.lvt", "link.lvt");
  std::filesystem::create_hard_link("a.lvt", "hard.lvt");
  write("frame.pcx", pcxOf(1, "\1"));
  write("a.atx", "ATX 1.0\nINST 1\nTEXTURE FRAME.PCX\n");
  link("frame.pcx", "frame.gif");
  write("wall.bm", bmOf(1, 1, 0, "\1"));
  write("art/any.pal", colours(63));
  std::filesystem::create_directory("game");
  REQUIRE(run({"pack", "art", "game/art.gob"}) == ExitStatus::Done);
  addLemmingsLevel("one.js");

  auto words = GENERATE(values<std::vector<const char*>>(
      {{"a.lvt", "a.lvt"},
       {"a.lvt", "game/../a.lvt"},
       {"a.lvt", "link.lvt"},
       {"link.lvt", "hard.lvt"},
       {"a.atx", "frame.gif"},
       {"wall.bm", "art/any.pal", "--to", "png", "--with", "art"},
       {"wall.bm", "game/art.gob", "--to", "png", "--with", "game"},
       {"frame.pcx", "a.lvt", "--to", "png", "--with", "a.lvt"},
       {"one.js", "one.js"},
       {"one.js", "codebase/cb_earth.js"}}));
  const std::string output = words[1];
  const std::string before = read(output);
  words.insert(words.begin(), {"convert", "--force"});
  CHECK_THAT(refusal(words), Contains("an input is never replaced"));
  CHECK(read(output) == before);
}

TEST_CASE_METHOD(Workshop, "What a level's text loses is listed, and refused by --exact") {
  const auto [input, output, text, loss] =
      GENERATE(table<const char*, const char*, const char*, const char*>(
          {{"a.lvt", "b.lvt", "LVT 1.1\n# one\nAMBIENT 3 ; two\n",
            "a comment is left out here and in 1 more place"},
           {"a.lvt", "b.lvb", "LVT 1.1\nFLAGS 1 2 3\n", "a third flag word"},
           {"a.lvt", "b.lvb",
            "LVT 1.1\nWALL: 1 V1: 0 V2: 1 MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: 0 0 0 "
            "ADJOIN: -1 MIRROR: -1 DADJOIN: -1 DMIRROR: -1 FLAGS: 1 2 3 LIGHT: 0\n",
            "a third flag word"},
           {"a.lvt", "b.lvb", "LVT 1.1\nNAME big barn\n", "text after a line's last value"},
           {"a.lvt", "b.lvb", "LVT 1.1\nAMBIENT 2.5\n", "a whole number's fraction"},
           {"a.obt", "b.obb", "OBT 1.0\nOBJECTS 0 # none\n", "a comment"}}));
  write(input, text);
  CHECK_THAT(refusal({"convert", input, output, "--exact"}), Contains(loss) && Contains("--exact"));
  CHECK_FALSE(std::filesystem::exists(toPath(output)));
  convert({input, output});
  CHECK_THAT(complaints, Contains(loss) && Contains(input + ":2:"s));
}

TEST_CASE_METHOD(Workshop, "Spacing, rounding and encoding are no loss to --exact") {
  write("a.lvt",
        "LVT 1.1 \r\n\r\n\tNAME TÜR\r\nGRAVITY 0.1234567891\r\nFLAGS -1 4294967295\r\n\x1A");
  CHECK_THAT(convert({"a.lvt", "b.lvt", "--exact"}), Contains("NAME TÜR"));
  CHECK_THAT(complaints,
             Contains("a.lvt:4:1: note: a decimal is rounded") && Contains("[utf8-text]"));
}

TEST_CASE_METHOD(Workshop, "--exact refuses a RON field that a MAP would drop") {
  write("a.map", retro::breakout::writeMap(std::array{retro::breakout::MapRecord{"One"}}));
  REQUIRE(run({"convert", "a.map", "set", "--to", "ron"}) == ExitStatus::Done);
  convert({"set", "b.map", "--exact"});
  write("set/level_001.ron", replaced(read("set/level_001.ron"), "number:", "music: 3, number:"));
  CHECK_THAT(refusal({"convert", "set", "c.map", "--exact"}), Contains("'music' is ignored"));
}

TEST_CASE_METHOD(Workshop, "An output is not given another format's extension") {
  write("a.pcx", pcxOf(1, "\1"));
  addLemmingsLevel("one.js");
  const auto [input, output, format] = GENERATE(table<const char*, const char*, const char*>(
      {{"a.pcx", "b.gif", "png"}, {"a.pcx", "b.jpg", "png"}, {"one.js", "b.bmp", "lem"}}));
  CHECK_THAT(refusal({"convert", input, output, "--to", format}), Contains("--to asks for"));
  CHECK_FALSE(std::filesystem::exists(toPath(output)));
}

TEST_CASE_METHOD(Workshop, "Converting one Lemmings level changes no other's terrain") {
  addLemmingsLevel("one.js");
  convert({"one.js", "mine.png"});
  const std::string level = read("one.js");
  write("codebase/cb_earth.js", read("codebase/cb_earth.js") + "// precious\n");
  const std::string earth = read("codebase/cb_earth.js");

  SECTION("when a painting goes over a copy of it") {
    write("mine.js", level);
    const bool isDamaged = GENERATE(false, true);
    if (isDamaged) write("one.js", level + "mistake(");
    CHECK(convert({"mine.png", "mine.js"}) == replaced(level, "cb_earth", "cb_mine"));
    CHECK_THAT(complaints, Contains("cb_mine.js") && Contains("used by one.js"));
    write("codebase/cb_mine.js", read("codebase/cb_mine.js") + "// old\n");
    CHECK(convert({"mine.png", "mine.js"}) == replaced(level, "cb_earth", "cb_mine"));
    CHECK_THAT(read("codebase/cb_mine.js"), !Contains("// old"));
  }
  SECTION("when the codebase's usual name is taken") {
    CHECK_THAT(convert({"mine.png", "earth.js"}), Contains("cb_earth_2.js"));
  }
#ifndef _WIN32 // symbolic links
  SECTION("when the codebase is a link to another level's") {
    std::filesystem::create_symlink("cb_earth.js", "codebase/cb_mine.js");
    CHECK_THAT(convert({"mine.png", "mine.js"}), Contains("cb_mine_2.js"));
  }
#endif
  SECTION("when another .lem names the bitmap") {
    write("other.lem", convert({"one.js", "mine.lem"}));
    write("mine.bmp", "precious");
    CHECK_THAT(convert({"mine.png", "mine.lem"}), Contains("mine_2.bmp"));
    CHECK_THAT(convert({"mine.png", "mine.lem"}), Contains("mine_2.bmp"));
    CHECK(read("mine.bmp") == "precious");
  }
  CHECK(read("codebase/cb_earth.js") == earth);
}

TEST_CASE_METHOD(Workshop, "The levels left over from a longer campaign are named") {
  const std::array<retro::breakout::MapRecord, 3> records{{{"One"}, {"Two"}, {"Three"}}};
  write("long.map", retro::breakout::writeMap(records));
  write("short.map", retro::breakout::writeMap(std::span{records}.first(1)));
  REQUIRE(run({"convert", "long.map", "set", "--to", "ron"}) == ExitStatus::Done);
  REQUIRE(run({"convert", "short.map", "set", "--to", "ron", "--force"}) == ExitStatus::Done);
  CHECK_THAT(complaints, Contains("level_002.ron, level_003.ron") && !Contains("level_001.ron"));
  CHECK(std::filesystem::exists("set/level_003.ron"));
}

TEST_CASE_METHOD(Workshop, "A guessed palette is named, and is never the other game's") {
  write("wall.bm", bmOf(1, 1, 0, "\1"));
  write("keg.nwx", sampleNwx());
  const bool hasPal = GENERATE(false, true);
  const char* const palette = hasPal ? "any.pal" : "any.pcx";
  const char* const own = hasPal ? "wall.bm" : "keg.nwx";
  write(palette, hasPal ? colours(63) : pcxOf(1, "\1"));
  CHECK_THAT(refusal({"convert", hasPal ? "keg.nwx" : "wall.bm", "out.png"}),
             Contains("none was found"));
  convert({own, "out.png"});
  CHECK_THAT(complaints, Contains("guess") && Contains(palette));
  convert({own, "out.png", "--with", palette});
  CHECK(complaints.empty());
}

TEST_CASE_METHOD(Workshop, "A folder is packed and unpacked") {
  const auto [archive, mark] =
      GENERATE(table<const char*, const char*>({{"a.lab", "LABN"}, {"a.GOB", "GOB\n"}}));
  write("mod/one.msg", "first");
  write("mod/two.msg", "second");
  write("mod/drafts/old.msg", "older");
  REQUIRE(run({"pack", "mod", archive}) == ExitStatus::Done);
  CHECK_THAT(complaints, Contains("drafts") && Contains("left out"));
  CHECK(read(archive).starts_with(mark));

  SECTION("whole") {
    CHECK(run({"unpack", archive, "out"}) == ExitStatus::Done);
    CHECK(read("out/one.msg") == "first");
  }
  SECTION("with status 1 when an entry is lost") {
    write(archive, replaced(read(archive), "one.msg", "a/b.msg"));
    CHECK(run({"unpack", archive, "out"}) == ExitStatus::Failed);
    CHECK_THAT(complaints, Contains("a/b.msg"));
  }
  CHECK(read("out/two.msg") == "second");
  CHECK_THAT(refusal({"pack", "mod", "a.zip"}), Contains(".LAB") && Contains(".GOB"));
}

} // namespace adjoin::test::convert_test
