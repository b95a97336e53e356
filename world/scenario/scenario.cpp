#include "world/scenario/scenario.hpp"

#include "script/commands/tokens.hpp"
#include "world/inf/trace_text.hpp"
#include "world/scenario/properties.hpp"
#include "world/scheduler.hpp"

#include <algorithm>

namespace adjoin {
namespace {

class ScenarioRun {
public:
  ScenarioRun(const File& file, const ScenarioOptions& options) : file_{file}, options_{options} {
    out_.tracing = static_cast<bool>(options.trace);
  }

  ScenarioResult run() && {
    try {
      for (const auto& [line, statement] : parse()) {
        line_ = line;
        std::visit([this](const auto& specific) { perform(specific); }, statement);
      }
    } catch (const CommandError& error) {
      fail(codes::badLine, error.what());
    } catch (const InputError& error) {
      fail(error.diagnostic().code,
           fmt::format("cannot open {}: {}", error.diagnostic().file, error.diagnostic().message));
    }
    return std::move(result_);
  }

private:
  /// Every mistake of form is reported, and then nothing runs.
  std::vector<std::pair<std::uint32_t, Statement>> parse() {
    std::vector<std::pair<std::uint32_t, Statement>> statements;
    for (const auto text : linesOf(file_)) {
      ++line_;
      try {
        if (auto statement = parseStatement(text))
          statements.emplace_back(line_, std::move(*statement));
      } catch (const CommandError& error) {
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

  Scheduler<World>& scheduler() {
    if (!scheduler_) throw CommandError{"no level is open: start with 'open PATH'"};
    return *scheduler_;
  }

  void perform(const statements::Open& open) {
    std::vector<std::filesystem::path> paths;
    for (auto path : open.paths) {
      std::ranges::replace(path, '\\', '/'); // so that a scenario from Windows runs anywhere
      paths.push_back(std::filesystem::path{file_.name}.parent_path() / path);
    }
    if (paths.empty()) paths.push_back(options_.demo);
    const Library library{paths, result_.findings};
    const auto scenery = loadScenery({library, library.choose(open.level)},
                                     {open.withObjects, open.difficulty}, result_.findings);
    scheduler_.emplace(World{loadStage(scenery, result_.findings)});
    sounds_.clear();
  }

  void perform(const statements::At& at) {
    if (at.time < scheduler().time()) {
      throw CommandError{
          fmt::format("time cannot go back: it is already {}", describe(scheduler().time()))};
    }
    if (at.time > longestRun) {
      throw CommandError{fmt::format("a run may last at most {} seconds", describe(longestRun))};
    }
    scheduler().runUntil(at.time, out_, [this] {
      collect();
      return false;
    });
  }

  void perform(const statements::Wait& wait) {
    perform(statements::At{scheduler().time() + wait.length});
  }

  void perform(const statements::Expect& expect) {
    ++result_.expectations;
    if (auto failure = check({scheduler().state(), sounds_}, expect)) {
      fail(codes::unmetExpectation,
           fmt::format("at {} s, {}", describe(scheduler().time()), *failure));
    }
  }

  void perform(const Command& command) {
    scheduler().give(command, out_);
    collect();
  }

  void collect() {
    constexpr std::size_t mostSounds = 100'000; // far more than an `expect` could list
    for (SoundCue& cue : out_.sounds) {
      if (sounds_.size() < mostSounds) sounds_.push_back(std::move(cue.file));
    }
    for (Diagnostic& fault : out_.faults) result_.findings.add(std::move(fault));
    for (const TraceEntry& entry : out_.trace) {
      options_.trace(describe(*scheduler_->state().stage, entry));
    }
    out_.clear();
  }

  const File& file_;
  const ScenarioOptions& options_;
  ScenarioResult result_;
  std::uint32_t line_ = 0;
  std::optional<Scheduler<World>> scheduler_;
  Happenings out_;
  std::vector<std::string> sounds_;
};

} // namespace

ScenarioResult runScenario(const File& file, const ScenarioOptions& options) {
  return ScenarioRun{file, options}.run();
}

} // namespace adjoin
