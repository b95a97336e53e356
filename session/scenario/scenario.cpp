#include "session/scenario/scenario.hpp"

#include "formats/core/text.hpp"
#include "script/commands/tokens.hpp"
#include "session/codes.hpp"
#include "session/project/project.hpp"
#include "session/scenario/properties.hpp"
#include "session/scenario/recording.hpp"
#include "session/scenario/saved_game.hpp"
#include "world/inf/trace_text.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

class ScenarioRun {
public:
  ScenarioRun(const File& file, const ScenarioOptions& options) : file_{file}, options_{options} {
    out_.tracing = static_cast<bool>(options.trace);
  }

  ScenarioResult run() && {
    performAll();
    if (level_) result_.world = std::make_shared<const World>(level_->state());
    if (game_) result_.game = std::make_shared<const retro::RetroWorld>(game_->state());
    return std::move(result_);
  }

  ScenarioRecording record() && {
    performAll();
    if (!level_ && !game_) {
      const bool hasRun = result_.failures.front().code == codes::unmetExpectation;
      throw InputError{hasRun ? result_.failures.back() : result_.failures.front()};
    }
    return {std::move(opened_), game_ ? game_->recording() : level_->recording(), time(),
            std::move(result_.failures)};
  }

  ResumedGame resume(const retro::RetroWorld& start) && {
    isResuming_ = true;
    game_.emplace(start);
    performAll();
    for (Diagnostic& failure : result_.failures) {
      if (failure.code == codes::unmetExpectation) continue;
      failure.message.insert(0, "does not fit the level as it is now: ");
      throw InputError{std::move(failure)};
    }
    return {std::move(*game_), result_.passed()};
  }

private:
  void performAll() {
    try {
      for (const auto& [line, statement] : parse()) {
        line_ = line;
        std::visit([this](const auto& specific) { perform(specific); }, statement);
      }
    } catch (const CommandError& error) {
      fail(codes::badLine, error.what());
    } catch (const InputError& error) {
      const Diagnostic& cause = error.diagnostic();
      fail(cause.code,
           fmt::format("cannot open {}{}: {}", cause.file.empty() ? "the level" : cause.file,
                       cause.at.line == 0 ? "" : fmt::format(":{}", cause.at.line), cause.message));
    }
  }

  /// Every mistake of form is reported, and then nothing runs.
  std::vector<std::pair<std::uint32_t, Statement>> parse() {
    std::vector<std::pair<std::uint32_t, Statement>> statements;
    const retro::GameType* game = isResuming_ ? game_->state().campaign->type : nullptr;
    std::optional<std::pair<std::uint32_t, statements::Open>> untried;
    for (const auto text : linesOf(file_)) {
      ++line_;
      try {
        auto statement = parseStatement(text, game != nullptr ? game->verbs : GameVerbs{});
        if (!statement) continue;
        if (const auto* open = std::get_if<statements::Open>(&*statement)) {
          if (isResuming_) continue;
          game = gameOpenedBy(*open);
          untried = {line_, *open};
        }
        statements.emplace_back(line_, std::move(*statement));
      } catch (const CommandError& error) {
        // A game's words are all unknown when its level is missing, and that is the cause to give.
        if (game == nullptr && untried) {
          const std::uint32_t line = std::exchange(line_, untried->first);
          perform(std::exchange(untried, {})->second);
          line_ = line;
        }
        fail(codes::badLine, error.what());
      }
    }
    if (!result_.passed()) return {};
    line_ = 1;
    if (statements.empty()) throw CommandError{"the scenario holds no command"};
    return statements;
  }

  void fail(Code code, std::string message) {
    result_.failures.push_back({Severity::Error, code, file_.name, {line_}, std::move(message)});
  }

  /// Calls `work` with the scheduler of whatever is open.
  template <typename Work> auto withScheduler(Work work) {
    if (game_) return work(*game_);
    if (!level_) throw CommandError{"no level is open: start with 'open PATH'"};
    return work(*level_);
  }

  GameTime time() {
    return withScheduler([](const auto& scheduler) { return scheduler.time(); });
  }

  [[nodiscard]] std::vector<std::filesystem::path> pathsOf(const statements::Open& open) const {
    std::vector<std::filesystem::path> paths;
    paths.reserve(open.paths.size());
    for (const std::string& path : open.paths)
      paths.push_back(std::filesystem::path{file_.name}.parent_path() / path);
    if (paths.empty()) paths.push_back(options_.demo);
    return paths;
  }

  /// Listing the paths can take long, so parsing leaves its listing for the run.
  const Project& projectOf(const statements::Open& open) {
    const auto paths = pathsOf(open);
    if (!project_ || paths != projectPaths_) {
      project_.emplace(paths, listingFindings_ = {}, cache_);
      projectPaths_ = paths;
    }
    return *project_;
  }

  /// Null for a level of Outlaws or Dark Forces, and for one that cannot be opened.
  const retro::GameType* gameOpenedBy(const statements::Open& open) {
    try {
      Diagnostics reportedLater;
      const auto& campaign = projectOf(open).choose(open.level, reportedLater).campaign;
      return campaign ? campaign->type : nullptr;
    } catch (const InputError&) {
      return nullptr;
    }
  }

  /// With no script at all, a level would pass every expectation that nothing has moved.
  void requireScript(const LoadedLevel& loadedLevel, const Diagnostics& found) {
    const std::string name = loadedLevel.levelAssets->files.scriptName();
    for (const Diagnostic& finding : found.all()) {
      const bool losesAll =
          finding.code == codes::missingHeader || loadedLevel.program.file.empty();
      if (finding.severity == Severity::Error && losesAll &&
          sameIgnoringCase(baseName(finding.file), name))
        throw InputError{finding};
      result_.findings.add(finding);
    }
  }

  void perform(const statements::Open& open) {
    level_.reset();
    game_.reset();
    sounds_.clear();
    const auto paths = pathsOf(open);
    opened_ = open;
    opened_.paths.clear();
    for (const auto& path : paths) opened_.paths.push_back(path.string());
    const Project& project = projectOf(open);
    for (const Diagnostic& finding : listingFindings_.all()) result_.findings.add(finding);
    const ProjectLevel& level = project.choose(open.level, result_.findings);
    if (level.campaign) {
      game_.emplace(retro::RetroWorld{level.campaign, level.index, result_.findings});
      return;
    }
    const auto levelAssets = loadAssets({project.library(), *level.entry},
                                        {open.withObjects, open.difficulty}, result_.findings);
    Diagnostics found;
    const auto loadedLevel = loadLevel(levelAssets, found);
    requireScript(*loadedLevel, found);
    level_.emplace(World{loadedLevel});
  }

  void perform(const statements::At& at) {
    if (at.time < time()) {
      throw CommandError{fmt::format("time cannot go back: it is already {}", describe(time()))};
    }
    if (at.time > longestRun) {
      throw CommandError{fmt::format("a run may last at most {} seconds", describe(longestRun))};
    }
    withScheduler([&](auto& scheduler) {
      scheduler.runUntil(at.time, out_, [this] {
        collect();
        return false;
      });
    });
  }

  void perform(const statements::Wait& wait) { perform(statements::At{time() + wait.length}); }

  void perform(const statements::Expect& expect) {
    ++result_.expectations;
    const GameTime now = time();
    const auto failure = game_ ? retro::check(game_->state().game(), expect)
                               : check({level_->state(), sounds_}, expect);
    if (failure) fail(codes::unmetExpectation, fmt::format("at {} s, {}", describe(now), *failure));
  }

  void perform(const Command& command) {
    withScheduler([&](auto& scheduler) { scheduler.give(command, out_); });
    if (game_ && options_.trace)
      options_.trace(fmt::format("{:9.3f}  {}", inSeconds(time()), describe(command)));
    collect();
  }

  void collect() {
    constexpr std::size_t maxSounds = 100'000; // far more than an `expect` could list
    for (SoundCue& cue : out_.sounds) {
      if (sounds_.size() < maxSounds) sounds_.push_back(std::move(cue.file));
    }
    for (Diagnostic& fault : out_.faults) result_.findings.add(std::move(fault));
    for (const TraceEntry& entry : out_.trace) {
      options_.trace(describe(*level_->state().loadedLevel, entry));
    }
    out_.clear();
  }

  const File& file_;
  const ScenarioOptions& options_;
  SourceCache cache_{options_.watcher};
  std::optional<Project> project_;
  std::vector<std::filesystem::path> projectPaths_;
  Diagnostics listingFindings_;
  ScenarioResult result_;
  std::uint32_t line_ = 0;
  bool isResuming_ = false;
  statements::Open opened_;
  std::optional<Scheduler<World>> level_;
  std::optional<Scheduler<retro::RetroWorld>> game_;
  SimOutput out_;
  std::vector<std::string> sounds_;
};

} // namespace

ScenarioResult runScenario(const File& file, const ScenarioOptions& options) {
  return ScenarioRun{file, options}.run();
}

ScenarioRecording recordScenario(const File& file, const ScenarioOptions& options) {
  return ScenarioRun{file, options}.record();
}

ResumedGame resumeGame(const File& scenario, const retro::RetroWorld& start) {
  return ScenarioRun{scenario, {}}.resume(start);
}

} // namespace adjoin
