#include "viewer/audio/audio.hpp"

#include "tests/support/files.hpp"

#include <catch2/catch.hpp>
#include <sndfile.h>

#include <numbers>
#include <thread>

namespace adjoin::test::audio_test {
namespace {

using namespace std::chrono_literals;

constexpr int rate = 10'000;
constexpr double audible = 0.02;
constexpr double silent = 0.001;

/// Unsigned bytes of a 500 Hz tone, at `strength` of full scale.
std::string tone(std::chrono::milliseconds length, double strength = 0.5) {
  std::string samples;
  for (int i = 0; i < length * rate / 1s; ++i) {
    const double wave = std::sin(2 * std::numbers::pi * 500 * i / rate);
    samples += static_cast<char>(std::lround(128 + 127 * strength * wave));
  }
  return samples;
}

std::string vocBlock(char type, const std::string& body) {
  return type + bytesOf(body.size()).substr(0, 3) + body;
}
std::string vocSamples(const std::string& samples) {
  return vocBlock(1, bytesOf(std::uint8_t{256 - 1'000'000 / rate}, '\0') + samples);
}
std::string vocOf(const std::string& blocks) {
  return "Creative Voice File\x1A" + bytesOf<short, short, short>(26, 0x10A, 0x1129) + blocks;
}
File toneFile(const std::string& name, std::chrono::milliseconds length, double strength = 0.5) {
  return {name, vocOf(vocSamples(tone(length, strength)))};
}

/// Writes FLAC or Ogg, by the extension.
void writeTrack(const std::filesystem::path& path, std::chrono::milliseconds length,
                double strength = 0.5) {
  std::vector<float> samples;
  for (const unsigned char byte : tone(length, strength))
    samples.push_back(static_cast<float>(byte) / 128 - 1);
  std::filesystem::create_directories(path.parent_path());
  SF_INFO format{.samplerate = rate, .channels = 1, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
  if (path.extension() == ".flac") format.format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
  SNDFILE* file = sf_open(path.string().c_str(), SFM_WRITE, &format);
  REQUIRE(file != nullptr);
  sf_write_float(file, samples.data(), std::ssize(samples));
  sf_close(file);
}

/// A triangle whose first corner, where an elevator sounds, is at (0, z).
std::string sectorText(const std::string& name, int z, int layer) {
  std::string text = fmt::format("SECTOR {0}\nNAME {1}\nFLOOR Y 0 0 0 0 0\nCEILING Y 8 0 0 0 0\n"
                                 "FLAGS 0 0\nLAYER {0}\nVERTICES 3\nX: 0 Z: {2}\nX: 0 Z: {3}\n"
                                 "X: 10 Z: {2}\nWALLS 3\n",
                                 layer, name, z, z + 10);
  for (int i = 0; i < 3; ++i) {
    text += fmt::format("WALL: {}{} V1: {} V2: {} MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1 0 0 "
                        "ADJOIN: -1 MIRROR: -1 DADJOIN: -1 DMIRROR: -1 FLAGS: 0 0 LIGHT: 0\n",
                        layer, i, i, (i + 1) % 3);
  }
  return text;
}

/// A door at the origin that takes two seconds to open, and a loft on another layer.
World worldWith(std::vector<File> files) {
  files.push_back({"BARN.LVT", "LVT 1.1\nLEVELNAME BARN\nMUSIC barn.msc\nTEXTURES 1\n"
                               "TEXTURE: HAY.PCX\nNUMSECTORS 2\n" +
                                   sectorText("DOOR", 0, 1) + sectorText("LOFT", 12, 2)});
  files.push_back({"BARN.INF", R"(INF 1.0
LEVELNAME BARN
ITEMS 1
ITEM: SECTOR NAME: DOOR
SEQ
  CLASS: ELEVATOR MOVE_CEILING
    SPEED: 4
    SOUND: 1 CREAK.WAV
    SOUND: 2 HUM.WAV
    STOP: 8 HOLD
    STOP: 16 HOLD
SEQEND
)"});
  Diagnostics diagnostics;
  const LevelFiles level{stackOf(files), {.name = "BARN"}};
  return World{loadLevel(loadAssets(level, {}, diagnostics), diagnostics)};
}

struct Loudness {
  double left = 0;
  double right = 0;
  [[nodiscard]] double both() const { return left + right; }
};

/// Does what the window does each frame, and listens.
struct Listening {
  explicit Listening(std::vector<File> files, JobRunner::Policy policy = JobRunner::Policy::Threads)
      : jobs{policy}, world{worldWith(std::move(files))} {
    REQUIRE(audio.available());
    audio.open(world.levelAssets().files.stack());
  }

  void openDoor() { world.execute(commands::Send{{MessageKind::NextStop}, "DOOR"}, out); }

  /// The root mean square over `length`.
  Loudness hear(GameTime length) {
    const TickRate ticks = world.tickRate();
    Loudness sum;
    double count = 0;
    for (Ticks done; done < ticks.ticksAt(length); done = done + Ticks{1}) {
      if (running) world.tick(out);
      audio.follow(world, listener, running, diagnostics);
      for (const SoundCue& cue : out.sounds) audio.play(cue, diagnostics);
      out.clear();
      for (const auto [left, right] : audio.render(ticks.timeOf(Ticks{1}))) {
        sum = {sum.left + left * left, sum.right + right * right};
        ++count;
      }
    }
    return {std::sqrt(sum.left / count), std::sqrt(sum.right / count)};
  }

  /// What is heard once a change has faded in.
  Loudness settled() {
    hear(50ms);
    return hear(100ms);
  }

  /// Gives the thread that decodes music ten seconds.
  bool eventually(const std::function<bool()>& happened) {
    for (int tries = 0; tries < 1000; ++tries, std::this_thread::sleep_for(10ms)) {
      hear(20ms);
      if (happened()) return true;
    }
    return false;
  }

  JobRunner jobs;
  Audio audio{Audio::Output::Loopback, jobs};
  World world;
  Pose listener;
  bool running = true;
  SimOutput out;
  Diagnostics diagnostics;
};

} // namespace

TEST_CASE("An opening door") {
  const auto sound = GENERATE(toneFile("creak.wav", 1500ms), toneFile("hum.wav", 100ms));
  CAPTURE(sound.name);
  Listening scene{{sound}};
  CHECK(scene.settled().both() < silent);
  scene.openDoor();

  SECTION("is heard from its own side") {
    const auto [x, z, yaw, onRight] =
        GENERATE(table<double, double, double, bool>({{-20, 0, 0, true},
                                                      {20, 0, 0, false},
                                                      {-20, 0, 180, false},
                                                      {0, -20, 90, false},
                                                      {0, -20, 270, true}}));
    scene.listener = {.eye = {x, 0, z}, .yaw = yaw};
    const auto [left, right] = scene.settled();
    CHECK((onRight ? right : left) > 2 * (onRight ? left : right) + audible);
  }
  SECTION("fades with distance, down to nothing") {
    const auto from = [&](double distance) {
      scene.listener.eye.z = -distance;
      return scene.settled().both();
    };
    const double near = from(20);
    CHECK(near > audible);
    CHECK(from(90) == Approx(near / 2).epsilon(0.05));
    CHECK(from(160) < silent);
  }
  SECTION("follows the volume") {
    const double full = scene.settled().both();
    scene.audio.setVolume(0);
    CHECK(scene.settled().both() < silent);
    scene.audio.setVolume(0.25F);
    CHECK(scene.settled().both() == Approx(full / 4).epsilon(0.05));
  }
  SECTION("is cut off by opening other files") {
    CHECK(scene.settled().both() > audible);
    scene.audio.open({});
    CHECK(scene.settled().both() < silent);
  }
}

TEST_CASE("An elevator's loop") {
  Listening scene{{toneFile("HUM.WAV", 100ms)}};
  scene.openDoor();
  scene.hear(1s);
  REQUIRE(scene.settled().both() > audible);

  SECTION("ends on arrival, and comes back with a rewind") {
    const World travelling = scene.world;
    scene.hear(1s);
    CHECK(scene.settled().both() < silent);
    scene.world = travelling;
    CHECK(scene.settled().both() > audible);
  }
  SECTION("is silent during a pause") {
    scene.running = false;
    CHECK(scene.settled().both() < silent);
    scene.running = true;
    CHECK(scene.settled().both() > audible);
  }
}

TEST_CASE("A VOC plays its lead-in once and then repeats its loop alone") {
  Listening scene{{{"HUM.WAV", vocOf(vocSamples(tone(200ms, 0.8)) + vocBlock(6, "\xFF\xFF") +
                                     vocSamples(tone(100ms, 0.2)) + vocBlock(7, "") +
                                     vocSamples(tone(200ms, 0.8)))}}};
  scene.openDoor();
  const double leadIn = scene.settled().both();
  scene.hear(150ms);
  CHECK(leadIn > audible);
  CHECK(scene.hear(1s).both() == Approx(leadIn / 4).epsilon(0.05));
}

TEST_CASE("An Outlaws sound object is heard on its own layer only") {
  Listening scene{{toneFile("WIND.WAV", 100ms),
                   {"BARN.OBT", "OBT 1.0\nLEVELNAME BARN\nOBJECTS 1\nNAME: WIND ID: 1 SECTOR: 2 "
                                "X: 1 Y: 0 Z: 13 PCH: 0 YAW: 0 ROL: 0 FLAGS: 1 4026531840\n"}}};
  scene.listener = {.eye = {2, 4, 14}, .sector = SectorIndex{1}};
  scene.hear(500ms);
  CHECK(scene.settled().both() > audible);
  scene.listener = {.eye = {2, 4, 2}, .sector = SectorIndex{0}};
  CHECK(scene.settled().both() < silent);
}

TEST_CASE("One-shots") {
  Listening scene{{toneFile("BELL.VOC", 500ms), toneFile("HUSH.VOC", 500ms, 0), {"BAD.VOC", "?"}}};
  const auto play = [&](const SoundCue& cue) { scene.audio.play(cue, scene.diagnostics); };
  const auto fillVoices = [&](double distance) {
    for (std::size_t i = 0; i < Audio::maxVoices; ++i) play({"HUSH.VOC", {{0, 0, distance}}});
  };

  SECTION("with no position are heard evenly anywhere, once") {
    scene.listener = {.eye = {5000, 0, 0}, .yaw = 45};
    play({"bell.voc"});
    const auto [left, right] = scene.settled();
    CHECK(left > audible);
    CHECK(left == Approx(right));
    scene.hear(400ms);
    CHECK(scene.settled().both() < silent);
  }
  SECTION("are silent when missing, and reported once when damaged") {
    for (const char* file : {"NONE.VOC", "BAD.VOC", "bad.voc"}) play({file});
    CHECK(scene.settled().both() < silent);
    REQUIRE(scene.diagnostics.all().size() == 1);
    CHECK(scene.diagnostics.all()[0].file == "BAD.VOC");
  }
  SECTION("take the voice of a farther sound") {
    fillVoices(20);
    play({"BELL.VOC", {{0, 0, 10}}});
    fillVoices(15);
    CHECK(scene.settled().both() > audible);
  }
  SECTION("give way to nearer sounds while those last") {
    fillVoices(5);
    play({"BELL.VOC", {{0, 0, 10}}});
    CHECK(scene.hear(600ms).both() < silent);
    play({"BELL.VOC", {{0, 0, 10}}});
    CHECK(scene.settled().both() > audible);
  }
}

TEST_CASE("The playlist in a level's MSC", "[music]") {
  using Heard = std::vector<std::string>;
  const TemporaryFolder game;
  const std::string jump = GENERATE("GOTO_CUE 2", "");
  const std::string msc =
      "CUE 1\nCD_TRACK OUTLAWS_1 7\nCUE 2\nCD_TRACK OUTLAWS_2 7\nCD_TRACK OUTLAWS_1 3\n" + jump;
  Listening scene{{{"BARN.MSC", msc}}, JobRunner::Policy::Inline};
  // Each track lasts a second, and is known by its strength.
  const auto play = [&] {
    scene.audio.playMusic(scene.world.levelAssets().level,
                          std::vector{game.path(), game / "absent"});
    Heard heard;
    for (int second = 0; second < 5; ++second) {
      scene.hear(400ms);
      const double loudness = scene.hear(200ms).both();
      heard.emplace_back(loudness < silent ? "none" : loudness < 0.1 ? "soft" : "loud");
      scene.hear(400ms);
    }
    return heard;
  };
  writeTrack(game / "Music/TRACK03.Ogg", 1s, 0.1);

  SECTION("plays in order from the right disc, and loops until other files are opened") {
    writeTrack(game / "Music/TRK07A.flac", 1s, 0.1);
    writeTrack(game / "Music/trk07b.flac", 1s, 0.9);
    CHECK(play() == (jump.empty() ? Heard{"soft", "loud", "soft", "none", "none"}
                                  : Heard{"soft", "loud", "soft", "loud", "soft"}));
    scene.audio.open({});
    CHECK(scene.settled().both() < silent);
    CHECK(describeAll(scene.diagnostics).empty());
  }
  SECTION("skips a missing track, and reports a damaged one once") {
    game.write("Music/TRK07B.flac", "fLaC and no more");
    const std::string later = jump.empty() ? "none" : "soft";
    CHECK(play() == Heard{"soft", later, later, later, later});
    REQUIRE(scene.diagnostics.all().size() == 1);
    CHECK_THAT(describeAll(scene.diagnostics), Catch::Contains("TRK07B.flac"));
  }
}

TEST_CASE("A single track plays once, or repeats if it has a loop", "[music]") {
  const bool hasLoop = GENERATE(false, true);
  Listening scene{{}, JobRunner::Policy::Inline};
  scene.audio.playMusic([&, isOver = false](Diagnostics& diagnostics) mutable {
    if (std::exchange(isOver, true)) return std::optional<Sound>{};
    Sound sound = readSound(toneFile("TUNE.VOC", 300ms), diagnostics);
    if (hasLoop) sound.loop = {0, sound.frames()};
    return std::optional{sound};
  });
  CHECK(scene.settled().both() > audible);
  scene.hear(500ms);
  CHECK((scene.settled().both() > audible) == hasLoop);
  scene.audio.playMusic([](Diagnostics&) { return std::nullopt; });
  CHECK(scene.settled().both() < silent);
}

TEST_CASE("A track starts with its first part, and the others follow with no gap", "[music]") {
  Listening scene{{}, JobRunner::Policy::Inline};
  int made = 0;
  scene.audio.playMusic([&](Diagnostics& diagnostics) -> std::optional<Sound> {
    if (made == 4) return std::nullopt;
    ++made;
    return readSound(toneFile("PART.VOC", 200ms), diagnostics);
  });
  CHECK(made == 1);
  while (scene.audio.isDecodingMusic()) scene.audio.continueMusic();
  const auto samples = scene.audio.render(1s);
  for (int moment = 10; moment < 990; moment += 2) { // in milliseconds: one wave of the tone
    const auto wave =
        std::span{samples}.subspan(samples.size() * moment / 1000, samples.size() / 500);
    const bool isHeard =
        std::ranges::any_of(wave, [](auto sample) { return sample.left > audible; });
    if (std::abs(moment - 800) > 10) CHECK(isHeard == (moment < 800));
  }
}

TEST_CASE("Music that is decoded on a thread starts once it is ready", "[music]") {
  const TemporaryFolder game;
  Listening scene{{{"BARN.MSC", "CD_TRACK OUTLAWS_1 7\nGOTO_CUE 1\n"}}};
  writeTrack(game / "MUSIC/Track07.ogg", 300ms);
  scene.audio.playMusic(scene.world.levelAssets().level, std::vector{game.path()});
  const auto isPlaying = [&] { return scene.hear(50ms).both() > audible; };
  REQUIRE(scene.eventually(isPlaying));
  scene.hear(1s);
  CHECK(scene.eventually(isPlaying));
}

} // namespace adjoin::test::audio_test
