#include "session/scenario/scenario.hpp"

#include "formats/core/path.hpp"
#include "formats/core/ranges.hpp"
#include "formats/core/real_path.hpp"
#include "script/commands/command.hpp"
#include "session/codes.hpp"
#include "session/project/project.hpp"

#include <utility>

namespace adjoin {
namespace {

class ScenarioRun {
public:
  /// With `fixed`, the statements run on that, and `open` is passed over.
  ScenarioRun(const File& file, const ScenarioOptions& options, Playback* fixed = nullptr)
      : file_{file}, options_{options}, fixed_{fixed} {}

  ScenarioResult run() && {
    try {
      for (const auto& [line, statement] : parse()) {
        line_ = line;
        perform(statement);
        for (Diagnostic& fault : target().takeFaults()) result_.findings.add(std::move(fault));
      }
    } catch (const CommandError& error) {
      fail(codes::badLine, error.what());
    } catch (const InputError& error) {
      const Diagnostic& cause = error.diagnostic();
      fail(cause.code,
           fmt::format("cannot open {}{}: {}", cause.file.empty() ? "the level" : cause.file,
                       cause.at.line == 0 ? "" : fmt::format(":{}", cause.at.line), cause.message));
    }
    return std::move(result_);
  }

private:
  void perform(const Statement& statement) {
    if (const auto* open = std::get_if<statements::Open>(&statement)) return performOpen(*open);
    if (std::holds_alternative<statements::Expect>(statement)) ++result_.expectations;
    if (const auto failure = target().perform(statement, Playback::Pace::AtOnce))
      fail(codes::unmetExpectation,
           fmt::format("at {} s, {}", describe(target().time()), *failure));
    if (const auto* act = std::get_if<statements::Act>(&statement))
      result_.commands.push_back({target().now(), act->line});
  }

  /// Every mistake of form is reported, and then nothing runs.
  std::vector<std::pair<std::uint32_t, Statement>> parse() {
    std::vector<std::pair<std::uint32_t, Statement>> statements;
    CommandSet commands = fixed_ != nullptr ? fixed_->commands() : levelCommands;
    std::optional<std::pair<std::uint32_t, statements::Open>> untried;
    for (const auto text : linesOf(file_)) {
      ++line_;
      try {
        auto statement = parseStatement(text, commands);
        if (!statement) continue;
        if (const auto* open = std::get_if<statements::Open>(&*statement)) {
          if (fixed_ != nullptr) continue;
          commands = commandsAfter(*open);
          untried = {line_, *open};
        }
        statements.emplace_back(line_, std::move(*statement));
      } catch (const CommandError& error) {
        // A game's words are all unknown when its level is missing, and that is the cause to give.
        if (commands.verbs.data() == levelCommands.verbs.data() && untried) {
          const std::uint32_t line = std::exchange(line_, untried->first);
          performOpen(std::exchange(untried, {})->second);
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

  Playback& target() {
    if (fixed_ != nullptr) return *fixed_;
    if (!result_.playback) throw CommandError{"no level is open: start with 'open PATH'"};
    return *result_.playback;
  }

  [[nodiscard]] std::vector<std::filesystem::path> pathsOf(const statements::Open& open) const {
    if (open.paths.empty()) return {options_.demo};
    return transformed(toPaths(open.paths), [&](const std::filesystem::path& path) {
      return isNetworkPath(path) ? path : toPath(file_.name).parent_path() / path;
    });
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

  CommandSet commandsAfter(const statements::Open& open) {
    try {
      Diagnostics reportedLater;
      return projectOf(open).choose(open.level, reportedLater).commands();
    } catch (const InputError&) {
      return levelCommands;
    }
  }

  void performOpen(const statements::Open& open) {
    result_.playback.reset();
    result_.commands.clear();
    result_.open = open;
    result_.open.paths.clear();
    for (const auto& path : pathsOf(open)) result_.open.paths.push_back(path.string());
    const Project& project = projectOf(open);
    for (const Diagnostic& finding : listingFindings_.all()) result_.findings.add(finding);
    const ProjectLevel& level = project.choose(open.level, result_.findings);
    // With no script at all, a level would pass every expectation that nothing has moved.
    const LoadOptions loading{{open.withObjects, open.difficulty, open.multiplayer},
                              LostScript::Throw};
    result_.playback = startPlayback(level.load(loading, result_.findings), options_.trace);
  }

  const File& file_;
  const ScenarioOptions& options_;
  Playback* fixed_;
  SourceCache cache_{options_.onRead};
  std::optional<Project> project_;
  std::vector<std::filesystem::path> projectPaths_;
  Diagnostics listingFindings_;
  ScenarioResult result_;
  std::uint32_t line_ = 0;
};

} // namespace

ScenarioResult runScenario(const File& file, const ScenarioOptions& options) {
  return ScenarioRun{file, options}.run();
}

bool runScenarioOn(Playback& playback, const File& file) {
  ScenarioResult result = ScenarioRun{file, {}, &playback}.run();
  for (Diagnostic& failure : result.failures) {
    if (failure.code == codes::unmetExpectation) continue;
    failure.message.insert(0, "does not fit the level as it is now: ");
    throw InputError{std::move(failure)};
  }
  return result.passed();
}

} // namespace adjoin
