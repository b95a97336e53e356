#include "formats/archive/library.hpp"
#include "formats/core/path.hpp"
#include "formats/core/text.hpp"
#include "tests/support/damage.hpp"
#include "tests/support/process.hpp"
#include "world/loading/loaded_level.hpp"

#include <catch2/catch.hpp>

#include <random>

namespace adjoin::test::damage_test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

/// Each is given the damaged level's folder as its last word.
const std::vector<Words> subcommands{
    {"shot", "--size", "160x100", "--time", "0.5", "-o", "shot.png"},
    {"check"},
};

/// A value that no file of these kinds may have after the keyword without a word being said.
struct Mistake {
  Words extensions;
  Words keywords;
  Words values; // "+" and "-" are one more and one less
};

const std::vector<Mistake> mistakes{
    {{"LVT", "LEV"}, {"NUMSECTORS", "TEXTURES", "VERTICES", "WALLS"}, {"+", "-", "2000000000"}},
    {{"LVT", "LEV"}, {"V1:", "LEFT:", "MID:", " ADJOIN:"}, {"99999999", "2147483647"}},
    {{"LVT", "LEV", "OBT", "O"}, {" X:", " Z:"}, {"NaN", "1e30"}},
    {{"INF"}, {" SPEED:", " STOP:"}, {"NaN", "1e30"}},
};

/// A level's own files and its art, copied out of wherever they lie, and damaged one at a time.
class Victim {
public:
  explicit Victim(const fs::path& path) {
    Diagnostics ignored;
    const Library library{{{path}}, ignored};
    const auto levelAssets = loadAssets({library, library.choose("")}, {}, ignored);
    const LevelFiles& level = levelAssets->files;
    const auto copy = [&](const std::string& name, std::vector<File>& list) {
      if (const auto file = level.stack().read(name)) {
        list.push_back({name, file->bytes});
        folder_.write("level/" + name, file->bytes);
      }
    };
    for (const auto& name : {level.geometryName(), level.objectsName(), level.scriptName()}) {
      copy(name, own_);
    }
    for (const std::string& name : levelAssets->artNames) copy(name, art_);
    for (const Words& subcommand : subcommands) saidWhenWhole_.push_back(run(subcommand));
  }

  void sufferAnything() {
    const File& file = pick(art_.empty() || random_() % 3 != 0 ? own_ : art_);
    const std::uint32_t seed = random_();
    CAPTURE(file.name, seed);
    runWith(file, damaged(file.bytes, seed), Notice::Optional);
  }

  void sufferCut() {
    constexpr std::size_t lastValue = 20; // cut there, a level can still be whole
    const File& file = own_.front();
    const std::size_t size = random_() % (file.bytes.size() - lastValue);
    CAPTURE(file.name, size);
    runWith(file, file.bytes.substr(0, size), Notice::Required);
  }

  void suffer(const Mistake& mistake) {
    for (const File& file : own_) {
      if (std::ranges::count(mistake.extensions, extensionOf(file.name)) == 0) continue;
      const std::size_t start = pick(valuesAfter(mistake.keywords, file));
      const std::size_t length = file.bytes.find_first_of(" \t\r\n", start) - start;
      std::string value = pick(mistake.values);
      if (value == "+" || value == "-") {
        value =
            std::to_string(std::stoi(file.bytes.substr(start, length)) + (value == "+" ? 1 : -1));
      }
      CAPTURE(file.name, start, value);
      runWith(file, std::string{file.bytes}.replace(start, length, value), Notice::Required);
    }
  }

private:
  enum class Notice : bool { Optional, Required };

  template <typename T> const T& pick(const std::vector<T>& list) {
    REQUIRE_FALSE(list.empty());
    return list[random_() % list.size()];
  }

  static std::vector<std::size_t> valuesAfter(const Words& keywords, const File& file) {
    const std::string text = replacedIfAny(upperCase(file.bytes), "\t", " ");
    std::vector<std::size_t> starts;
    for (const std::string& keyword : keywords) {
      for (auto at = text.find(keyword); at != std::string::npos; at = text.find(keyword, at + 1)) {
        starts.push_back(text.find_first_not_of(' ', at + keyword.size()));
      }
    }
    return starts;
  }

  /// Returns all that it printed.
  [[nodiscard]] std::string run(const Words& subcommand) const {
#ifdef _WIN32 // where runToEnd has a time limit of its own
    Words words{adjoinProgram()};
#else
    Words words{"timeout", "60", "prlimit", "--cpu=10", "--data=2147483648", adjoinProgram()};
#endif
#ifdef __SANITIZE_ADDRESS__
    std::erase(words, "--data=2147483648"); // the sanitizer reserves terabytes
#endif
    words.insert(words.end(), subcommand.begin(), subcommand.end());
    words.emplace_back("level");
    const auto [status, out, err] = runToEnd(words, folder_.path());
    CAPTURE(subcommand.front(), status, err);
    CHECK((status >= 0 && status <= 2));
    CHECK((status == 0 || !(out + err).empty()));
    for (const char* sign : {"adjoin: error", "Sanitizer", "runtime error"}) {
      CHECK_THAT(err, !Catch::Contains(sign)); // a proper refusal names its file
    }
    return out + err;
  }

  void runWith(const File& file, const std::string& bytes, Notice notice) const {
    folder_.write("level/" + file.name, bytes);
    for (std::size_t i = 0; i < subcommands.size(); ++i) {
      const std::string said = run(subcommands[i]);
      if (notice == Notice::Required) CHECK(said != saidWhenWhole_[i]);
    }
    folder_.write("level/" + file.name, file.bytes);
  }

  TemporaryFolder folder_;
  std::vector<File> own_; // the geometry first
  std::vector<File> art_;
  Words saidWhenWhole_;
  std::mt19937 random_;
};

/// A round is about twenty cases.
void damage(const fs::path& level, int rounds) {
  Victim victim{level};
  for (int round = 0; round < rounds; ++round) {
    victim.sufferCut();
    for (const Mistake& mistake : mistakes) victim.suffer(mistake);
    for (int i = 0; i < 14; ++i) victim.sufferAnything();
  }
}

} // namespace

// For a longer run on any level: ADJOIN_DAMAGE=PATH build/test_viewer "Damage to a level*"
TEST_CASE("Damage to a level causes no crash, hang or silence") {
  const char* chosen = std::getenv("ADJOIN_DAMAGE");
  chosen != nullptr ? damage(toPath(chosen), 20) : damage(sourcePath("data/demo"), 2);
}

TEST_CASE("Damage to a real mission causes no crash, hang or silence", "[shared]") {
  damage(sharedPath("corpus/dark-forces/missions/jundland_modern.zip"), 2);
}

} // namespace adjoin::test::damage_test
