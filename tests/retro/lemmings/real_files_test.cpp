#include "formats/core/path.hpp"
#include "retro/lemmings/files/dhtml.hpp"
#include "retro/lemmings/rules/campaign.hpp"
#include "retro/lemmings/rules/simulation.hpp"
#include "script/words.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sha256.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

namespace adjoin::retro::lemmings::lemmings_real_files_test {
namespace {

using Json = nlohmann::json;

std::int64_t inMilliseconds(SimTime time) { return std::chrono::milliseconds{time}.count(); }

std::string sha256Of(const Terrain& terrain) {
  std::string bytes;
  for (const TerrainCell ground : terrain.ground().all()) bytes += static_cast<char>(ground.cell);
  return test::sha256(bytes);
}

Json rowOf(const Lemming& lemming) {
  return {lemming.number.value(), infoOf(lemming.state).name, lemming.at.x,
          lemming.at.y,           signOf(lemming.facing),     lemming.frame};
}

/// Plays a recorded run's inputs, and writes down what the recording did.
class Rerun {
public:
  Rerun(std::shared_ptr<const Level> level, const Json& inputs) : sim{std::move(level)} {
    constexpr std::size_t maxFollowed = 4;
    for (const Json& input : inputs) {
      if (followed_.size() < maxFollowed && !input[1].is_null()) followed_[input[1]];
    }
    for (auto input = inputs.begin();; advance(sim)) {
      follow();
      for (; input != inputs.end() && (*input)[0] == inMilliseconds(sim.now); ++input) {
        execute(*input);
        follow();
      }
      if (sim.timerTicksLeft == 0 && timeUp.is_null()) timeUp = inMilliseconds(sim.now);
      if (sim.endedAt) break;
      const auto time = inMilliseconds(sim.now);
      if (time > 0 && time % (time <= 120'000 ? 10'000 : 60'000) == 0) takeCheckpoint();
    }
  }

  [[nodiscard]] Json fates() const {
    Json all = Json::array();
    for (const Departure& end : sim.departures) {
      all[end.number.slot()] = {inMilliseconds(end.time), nameIn(fateNames, end.fate)};
    }
    return all;
  }

  Simulation sim;
  Json trace = Json::array();
  Json checkpoints = Json::array();
  Json timeUp;

private:
  struct Followed {
    std::optional<std::pair<State, Facing>> last;
    int rows = 0;
  };

  void execute(const Json& input) {
    const std::string action = input[2];
    if (const auto skill = enumNamed<Skill>(skillNames, action)) {
      CAPTURE(input.dump());
      CHECK(assign(sim, LemmingNumber{input[1].get<int>()}, *skill) == input[3].get<bool>());
    } else if (action == "nuke") {
      nuke(sim);
    } else {
      pressRate(sim, action == "faster" ? RatePress::Faster : RatePress::Slower);
    }
  }

  void follow() {
    constexpr int maxRows = 40;
    for (auto& [number, followed] : followed_) {
      const Lemming* lemming = sim.find(LemmingNumber{number});
      if (lemming == nullptr || followed.rows == maxRows) continue;
      if (followed.last == std::pair{lemming->state, lemming->facing}) continue;
      followed = {std::pair{lemming->state, lemming->facing}, followed.rows + 1};
      Json row = rowOf(*lemming);
      row.insert(row.begin(), inMilliseconds(sim.now));
      trace.push_back(row);
    }
  }

  void takeCheckpoint() {
    Point sum{0};
    Json first = Json::array();
    for (const Lemming& lemming : sim.lemmings) {
      if (lemming.state == State::Drown) continue;
      sum += lemming.at;
      if (first.size() < 3) first.push_back(rowOf(lemming));
    }
    checkpoints.push_back({{"t", inMilliseconds(sim.now)},
                           {"released", sim.released},
                           {"out", sim.out()},
                           {"saved", sim.saved},
                           {"sum_x", sum.x},
                           {"sum_y", sum.y},
                           {"first", first}});
  }

  std::map<int, Followed> followed_{{0, {}}};
};

void compareSettings(const Level& level, const Json& recorded) {
  const Settings& settings = level.settings;
  CHECK(settings.title == recorded["title"].get<std::string>());
  CHECK(level.nextCode == recorded["next_code"].get<std::string>());
  CHECK(
      Json{settings.lemmings, settings.needed, settings.releaseRate, settings.seconds} ==
      Json{recorded["lemmings"], recorded["needed"], recorded["release_rate"], recorded["time_s"]});
  for (std::size_t i = 0; i < skillCount; ++i) {
    CHECK(recorded["skills"][std::string{skillNames[i]}] == settings.stock.counts[i]);
  }
  CHECK(recorded["grid"]["width"] == level.grid.size().x);
  CHECK(recorded["grid"]["sha256"] == sha256Of(Terrain{level.grid}));
}

void compareRun(const std::shared_ptr<const Level>& level, const Json& run) {
  CAPTURE(run["name"].dump());
  const Rerun ours{level, run["inputs"]};
  const Json& outcome = run["outcome"];
  CHECK(Json::diff(run["trace"], ours.trace).dump() == "[]");
  CHECK(Json::diff(run["checkpoints"], ours.checkpoints).dump() == "[]");
  CHECK(Json::diff(run["fates"], ours.fates()).dump() == "[]");
  CHECK(Json{ours.sim.isWon(), ours.sim.released, ours.sim.saved, inMilliseconds(*ours.sim.endedAt),
             ours.timeUp} == Json{outcome["won"], outcome["released"], outcome["saved"],
                                  outcome["end_ms"], outcome["time_up_ms"]});
  CHECK(outcome["terrain_sha256"] == sha256Of(ours.sim.terrain));
}

} // namespace

TEST_CASE("Real Lemmings levels play as the original did", "[lemmings][shared]") {
  const auto corpus = test::sharedPath("corpus/lemmings");
  FileStack codebases;
  codebases.push(std::make_shared<const Source>(openFolder(corpus / "levels/codebase")));
  int levels = 0;
  int runs = 0;
  for (const auto& path : listFolder(corpus / "expected")) {
    if (path.extension() != ".json") continue;
    CAPTURE(path.filename().string());
    const Json recorded = Json::parse(readFile(path).bytes);
    Diagnostics findings;
    const auto level = std::make_shared<const Level>(readDhtmlLevel(
        readFile(corpus / "levels" / toPath(recorded["level_file"].get<std::string>())), codebases,
        findings));
    checkLevel(*level, findings);
    CHECK(test::describeAll(findings).empty());
    CHECK(decodeGrid(encodeGrid(level->grid), level->grid.size(), {}) == level->grid);
    compareSettings(*level, recorded);
    ++levels;
    for (const Json& run : recorded["runs"]) {
      if (!run["relies_on"].empty()) continue;
      compareRun(level, run);
      ++runs;
    }
  }
  CHECK(levels >= 24);
  CHECK(runs >= 68);
}

} // namespace adjoin::retro::lemmings::lemmings_real_files_test
