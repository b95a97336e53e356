#include "retro/breach/rules/campaign.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "retro/breach/files/amiga.hpp"
#include "retro/breach/files/codes.hpp"
#include "retro/breach/files/convert.hpp"
#include "retro/breach/rules/check.hpp"
#include "retro/breach/rules/goals.hpp"
#include "retro/breach/rules/mission.hpp"

#include <algorithm>
#include <set>

namespace adjoin::retro::breach {
namespace {

struct PortMission {
  std::string_view file;
  std::string_view title;
};

/// Level files hold no title.
constexpr std::array<PortMission, 10> portMissions{{{"RIVER", "River Crossing"},
                                                    {"ADMIRAL", "Admiral Rescue"},
                                                    {"POST", "Enemy Listening Post"},
                                                    {"COMM", "Comm Post"},
                                                    {"LION", "Lion Team"},
                                                    {"CRASHED", "Crashed"},
                                                    {"HOSTAGE", "Hostage"},
                                                    {"QUARTERS", "Quarters"},
                                                    {"RESCUE", "Rescue"},
                                                    {"LANDING", "Landing"}}};

/// The file's index in `portMissions`, or the size of that array for any other file.
std::size_t portMissionIndex(std::string_view fileName) {
  const auto* found =
      std::ranges::find(portMissions, upperCase(stemOf(fileName)), &PortMission::file);
  return isScenarioName(fileName) ? portMissions.size()
                                  : static_cast<std::size_t>(found - portMissions.begin());
}

bool isPortMission(const ListedLevel& level) {
  return portMissionIndex(level.file.name) < portMissions.size();
}

std::string scenarioTitle(const Source::Entry& file) {
  try {
    std::string title = titleOfScenario(file.read());
    return title.empty() ? titleOf(file.name) : title;
  } catch (const InputError&) {
    return titleOf(file.name); // the error comes again when it is opened
  }
}

std::vector<ListedLevel> findLevels(const GameFiles& gameFiles) {
  std::vector<ListedLevel> levels;
  std::set<std::string> seen;
  for (const auto& source : gameFiles.files.sources() | std::views::reverse) {
    for (const Source::Entry& file : source->entries()) {
      if (seen.contains(upperCase(file.name)) || !isLevelFile(file, file.name == gameFiles.named)) {
        continue;
      }
      seen.insert(upperCase(file.name));
      const bool amiga = isScenarioName(file.name);
      levels.push_back({{.title = amiga ? scenarioTitle(file) : titleOf(file.name),
                         .group = amiga ? "Amiga scenarios" : "Missions",
                         .file = source->pathOf(file.name)},
                        file});
      if (levels.size() > limits::levels) {
        throw InputError{codes::overLimit, source->name(),
                         fmt::format("holds more than {} levels", limits::levels)};
      }
    }
  }
  return levels;
}

/// The port reads only a password's first letter, from A for its first mission to J for its tenth.
/// Levels that include none of the port's missions are lettered in list order.
void assignPasswords(std::vector<ListedLevel>& levels) {
  const bool hasPortMissions = std::ranges::any_of(levels, isPortMission);
  std::set<std::size_t> given;
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const std::size_t place = hasPortMissions ? portMissionIndex(levels[i].file.name) : i;
    if (place >= portMissions.size() || isScenarioName(levels[i].file.name)) continue;
    if (given.insert(place).second) {
      levels[i].listing.code = fmt::format("{}AAA", static_cast<char>('A' + place));
    }
  }
}

std::int64_t countRecords(const Level& level, const auto& wanted) {
  return std::ranges::count_if(level.records,
                               [&](const Record& r) { return r.used() && wanted(r.kind); });
}

std::vector<std::string> goalsOf(const Level& level) {
  return transformed(progressOf(startBattle(level)), [](const GoalProgress& progress) {
    return fmt::format("{} ({})", descriptionOf(progress.goal), progress.needed);
  });
}

class BreachCampaign final : public Campaign {
public:
  explicit BreachCampaign(const GameFiles& gameFiles) {
    for (auto& [listing, file] : listLevels(gameFiles)) {
      const LevelIndex level = levels.add(std::move(listing));
      if (file.name == gameFiles.named) named = level;
      files_.add(std::move(file));
    }
    if (levels.empty()) throw InputError{codes::missingFiles, {}, "there is no Breach level here"};
  }

  [[nodiscard]] std::unique_ptr<GameLogic> start(LevelIndex level,
                                                 Diagnostics& diagnostics) const override {
    const LevelIndex next{level.value() + 1};
    Diagnostics losses;
    return std::make_unique<Mission>(
        readLevelFile(files_[level].read(), diagnostics, losses).level, levels[level].title,
        MissionOptions{.nextPassword = levels.has(next) ? levels[next].code : ""});
  }

  [[nodiscard]] std::vector<Fact> facts(LevelIndex index) const override {
    constexpr std::array forms{"full", "shrunk", "amiga"};
    const LevelFile file = readQuietly(index);
    const Level& level = file.level;
    const auto floors = std::views::iota(0, floorCount);
    return {{"form", forms.at(static_cast<std::size_t>(file.form))},
            {"floors",
             std::ranges::count_if(floors, [&](int f) { return level.terrain.usesFloor(f); })},
            {"commandos", countRecords(level, [](Kind kind) { return kind == Kind::Commando; })},
            {"enemies", countRecords(level, isEnemy)},
            {"items", countRecords(level, isItem)},
            {"transporters", std::ranges::count_if(level.transporters, &Transporter::used)},
            {"time_limit", std::int64_t{level.victory.timeLimitSeconds}},
            {"goals", goalsOf(level)},
            {"briefing", briefingLines(level)}};
  }

  [[nodiscard]] std::string fingerprint(LevelIndex level) const override {
    return fingerprintOf(readQuietly(level).level);
  }

  void check(LevelIndex level, Diagnostics& diagnostics) const override {
    for (Finding& finding : checkLevel(readQuietly(level).level)) {
      diagnostics.add(
          {finding.severity, finding.code, levels[level].file, {}, std::move(finding.message)});
    }
  }

private:
  [[nodiscard]] LevelFile readQuietly(LevelIndex level) const {
    Diagnostics ignored;
    return readLevelFile(files_[level].read(), ignored, ignored);
  }

  IndexedVector<LevelIndex, Source::Entry> files_;
};

std::shared_ptr<const Campaign> open(const GameFiles& gameFiles, Diagnostics& /*found*/) {
  return std::make_shared<const BreachCampaign>(gameFiles);
}

/// `new` and `real` are in the port's repository, whose art and sound are beside the folders of its
/// levels.
constexpr auto subfolders = std::to_array<std::string_view>(
    {"../new/sammyart", "../new/songs", "../new/sounddata", "../sammyart", "../songs",
     "../sounddata", "../sound", "new", "new/sammyart", "new/songs", "songs", "sound", "real",
     "new/levels", "art", "sammyart", "scenarios", "levels"});

} // namespace

const GameType gameType{
    .name = "breach",
    .title = "Breach",
    .verbs = verbs,
    .codes = codes::ofBreach,
    .subfolders = subfolders,
    .conversions = "a Breach level or B2S to BREACH or BREACH-SHRUNK; ILBM, gfx, array to PNG; "
                   "PAR to BREACH-ART; a Breach song to BREACH-SONG or VGM",
    .recognises = isLevelFile,
    .open = open,
    .convert = convert};

std::string titleOf(std::string_view fileName) {
  if (const std::size_t place = portMissionIndex(fileName); place < portMissions.size()) {
    return std::string{portMissions.at(place).title};
  }
  std::string title = printable(stemOf(fileName));
  std::ranges::replace_if(
      title, [](char c) { return c == '-' || c == '_'; }, ' ');
  const std::size_t afterNumber = title.find_first_not_of("0123456789 ");
  if (afterNumber != std::string::npos && afterNumber > 0 && title[afterNumber - 1] == ' ') {
    title.erase(0, afterNumber);
  }
  for (std::size_t i = 0; i < title.size(); ++i) {
    if (i == 0 || title[i - 1] == ' ') title[i] = upperCase(title.substr(i, 1)).front();
  }
  return title;
}

std::vector<ListedLevel> listLevels(const GameFiles& gameFiles) {
  auto levels = findLevels(gameFiles);
  std::ranges::sort(levels, {}, [](const ListedLevel& level) {
    const std::string& name = level.file.name;
    return std::tuple{isScenarioName(name), portMissionIndex(name), upperCase(stemOf(name)), name};
  });
  std::set<std::string> stems;
  for (auto& [listing, file] : levels) {
    const std::string_view stem = stemOf(file.name);
    listing.name = stems.insert(upperCase(stem)).second ? stem : file.name;
  }
  assignPasswords(levels);
  return levels;
}

std::string fingerprintOf(const Level& level) { return retro::fingerprintOf(writeLevel(level)); }

} // namespace adjoin::retro::breach
