#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "session/scenario/scenario_writer.hpp"
#include "session/solve/walkthrough.hpp"
#include "viewer/cli/outputs.hpp"
#include "viewer/cli/subcommands.hpp"
#include "viewer/platform.hpp"

#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include <cstdio>

namespace adjoin {
namespace {

using Json = nlohmann::ordered_json;

/// One line of a terminal that is rewritten as the search goes on, and cleared at the end.
class ProgressLine {
public:
  explicit ProgressLine(std::string level) : level_{std::move(level)} {}
  ~ProgressLine() { write(""); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  [[nodiscard]] std::chrono::steady_clock::duration elapsed() const {
    return std::chrono::steady_clock::now() - start_;
  }

  void show(const SolveProgress& progress) {
    constexpr std::chrono::milliseconds period{200};
    if (!isOnTerminal_ || elapsed() < shownAt_ + period) return;
    shownAt_ = elapsed();
    write(fmt::format("{}: {:.0f} s, {}", printable(level_), inSeconds(shownAt_),
                      describe(progress)));
  }

private:
  /// Spaces clear the old text, since not every console of Windows knows escape sequences.
  void write(const std::string& text) {
    if (width_ == 0 && text.empty()) return;
    std::fprintf(stderr, "\r%-*s\r", width_, text.c_str());
    width_ = static_cast<int>(text.size());
  }

  std::string level_;
  bool isOnTerminal_ = platform::isErrorStreamTerminal();
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::duration shownAt_{};
  int width_ = 0;
};

struct SolvedLevel {
  Content content;
  Walkthrough walkthrough;
  double seconds = 0;

  [[nodiscard]] const LevelAssets& levelAssets() const { return *content.loadedLevel->levelAssets; }
  [[nodiscard]] TickRate tickRate() const { return content.loadedLevel->dialect().tickRate; }
  [[nodiscard]] std::string nameOf(Address address) const {
    return address ? levelAssets().addresses.describe(address) : "";
  }
  /// In the level file's coordinates.
  [[nodiscard]] glm::dvec3 placeOf(const WalkthroughStep& step) const {
    return convertPose({step.place}, levelAssets().level).eye + 0.0;
  }
};

std::string sourceLineOf(const SolveRemark& remark) {
  return remark.line == 0 ? "" : fmt::format("{}:{}", remark.file, remark.line);
}

void printSolution(const SolvedLevel& solved) {
  const Solution& solution = solved.walkthrough.solution;
  const auto print = [](const std::string& line) { fmt::print("{}\n", printable(line)); };
  print(fmt::format("{}: {} ({:.1f} s). {}", solved.content.level()->name, nameOf(solution.result),
                    solved.seconds, summaryOf(solved.walkthrough, solved.tickRate())));
  for (int number = 0; const WalkthroughStep& step : solution.steps) {
    const glm::dvec3 place = solved.placeOf(step);
    const std::string line = sourceLineOf(step.remark);
    print(fmt::format("{:4}. {}", ++number, step.remark.text));
    print(fmt::format("      at {:.1f},{:.1f},{:.1f} in {}{}", place.x, place.y, place.z,
                      solved.nameOf(Address::of(step.sector)), line.empty() ? "" : "; " + line));
  }
  for (const SolveRemark& blocker : solution.blockers) {
    print("    - " + blocker.text);
    if (blocker.line != 0) print("      " + sourceLineOf(blocker));
  }
  std::fflush(stdout);
}

Json jsonOf(const SolvedLevel& solved) {
  const Solution& solution = solved.walkthrough.solution;
  const auto entryOf = [&](const SolveRemark& remark) {
    return Json{{"text", remark.text},
                {"target", solved.nameOf(remark.target)},
                {"file", remark.file},
                {"line", remark.line}};
  };
  Json level{{"name", solved.content.level()->name},
             {"result", nameOf(solution.result)},
             {"seconds", std::round(solved.seconds * 1000) / 1000},
             {"timed_out", solution.wasStopped},
             {"steps", Json::array()},
             {"blockers", Json::array()}};
  for (const WalkthroughStep& step : solution.steps) {
    const glm::dvec3 place = glm::round(solved.placeOf(step) * 100.0) / 100.0;
    Json entry = entryOf(step.remark);
    entry["time"] = std::round(inSeconds(solved.tickRate().timeOf(step.time)) * 100) / 100;
    entry["sector"] = solved.nameOf(Address::of(step.sector));
    entry["place"] = {place.x, place.y, place.z};
    level["steps"].push_back(std::move(entry));
  }
  for (const SolveRemark& blocker : solution.blockers)
    level["blockers"].push_back(entryOf(blocker));
  return level;
}

void requireUsable(const SolveCommandOptions& options) {
  if (!options.open.objects.withObjects)
    throw CommandError{"solving needs the player, whom --no-objects leaves out"};
  for (const std::filesystem::path& path : options.open.paths) {
    if (extensionOf(path.string()) == "SCENARIO")
      throw InputError{codes::usage, path.string(), "is a scenario; name a level to solve"};
  }
  // A slip in the name should not show only after the search.
  if (!isFolder(options.output.parent_path() / "."))
    throw InputError{codes::usage, options.output.string(), "is in a folder that does not exist"};
  requireFormat(options.output, {"SCENARIO"}, "must be named .scenario, since it is a scenario");
}

std::vector<const ProjectLevel*> levelsToSolve(const Project& project,
                                               const SolveCommandOptions& options) {
  Diagnostics findings;
  auto levels = project.selectedOrAll(options.open.level, findings);
  printFindings(findings, Severity::Warning);
  const ProjectLevel& first = *levels.front();
  std::erase_if(levels, [](const ProjectLevel* level) { return level->campaign != nullptr; });
  if (levels.empty()) {
    throw InputError{
        codes::usage, first.source,
        fmt::format("{} is a 2D level; only those of Outlaws and Dark Forces can be solved",
                    first.name)};
  }
  if (levels.size() > 1 && !options.output.empty()) {
    throw CommandError{fmt::format(
        "-o writes one level's scenario, and there are {} levels; choose one with --level",
        levels.size())};
  }
  return levels;
}

/// `content` has no level loaded yet. Throws InputError.
SolvedLevel loadAndSolve(const ProjectLevel& level, Content content,
                         const SolveCommandOptions& options, const InputFiles& inputs) {
  ProgressLine progress{level.name};
  Diagnostics findings;
  content.loadedLevel = std::get<std::shared_ptr<const LoadedLevel>>(
      level.load({options.open.objects, LostScript::Throw}, findings));
  printFindings(findings, Severity::Error);
  inputs.requireNotAmong(options.output);
  Walkthrough walkthrough =
      solveLevel(content, {.timeLimit = options.timeLimit - progress.elapsed(),
                           .onProgress = [&](const SolveProgress& now) { progress.show(now); },
                           .secondThreadAfter = std::chrono::seconds{5}});
  return {std::move(content), std::move(walkthrough), inSeconds(progress.elapsed())};
}

void writeWalkthrough(const SolvedLevel& solved, const std::filesystem::path& output) {
  if (!solved.walkthrough.endsLevel())
    return printLine(output.string() + " was not written, since there is no walkthrough");
  writeFile(output, scenarioOf(solved.walkthrough, solved.content, output.parent_path() / "."));
}

} // namespace

ExitStatus runSolve(const SolveCommandOptions& options) {
  requireUsable(options);
  InputFiles inputs{options.open.paths};
  Diagnostics findings;
  const Content opened{options.open,
                       openProject(options.open, findings, SourceCache{inputs.readCallback()})};
  const auto levels = levelsToSolve(*opened.project, options);

  // An archive or a level that cannot be opened sets the status, but hides no other result.
  ExitStatus status = ExitStatus::Done;
  for (const Diagnostic& finding : findings.all()) {
    if (finding.severity != Severity::Error) continue;
    printLine(describe(finding));
    status = ExitStatus::Unusable;
  }
  Json results = Json::array();
  for (const ProjectLevel* level : levels) {
    try {
      const SolvedLevel solved = loadAndSolve(*level, opened, options, inputs);
      options.json ? results.push_back(jsonOf(solved)) : printSolution(solved);
      if (!options.output.empty()) writeWalkthrough(solved, options.output);
      if (solved.walkthrough.solution.result != SolveResult::Finished)
        status = std::max(status, ExitStatus::Failed);
    } catch (const InputError& error) {
      if (levels.size() == 1) throw;
      printLine(error.what());
      status = ExitStatus::Unusable;
    }
  }
  if (options.json) {
    fmt::print("{}\n",
               Json{{"levels", results}}.dump(2, ' ', false, Json::error_handler_t::replace));
  }
  return status;
}

} // namespace adjoin
