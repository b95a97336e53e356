#include "session/lsp/scenario_check.hpp"

#include "formats/core/text.hpp"
#include "script/commands/command.hpp"
#include "session/codes.hpp"
#include "session/playback/completion.hpp"

#include <algorithm>

namespace adjoin::lsp {
namespace {

/// A scenario may run for days, and would keep the processor busy after every keystroke.
constexpr GameTime maxCheckedTime = std::chrono::minutes{5};
constexpr GameTime sliceTime = std::chrono::seconds{15};

ByteRange withoutByteOrderMark(const SourceText& text, std::uint32_t line) {
  const ByteRange whole = text.line(line);
  return {whole.begin + (text.at(whole).starts_with("\xEF\xBB\xBF") ? 3 : 0), whole.end};
}

/// The edit that makes the line's first unknown word the nearest of those that could stand there.
std::optional<TextEdit> spellingFix(const SourceText& text, ByteRange line,
                                    const Playback* playback) {
  for (const ByteRange whole : text.split(line)) {
    const std::string_view word = text.at(whole).substr(0, text.at(whole).find('='));
    if (word.empty() || word[0] == '#') break;
    // `GATE(1).light` has a sector's name and then a property.
    const std::size_t dot = word.rfind('.') + 1;
    for (const auto& [from, to] : {std::pair{std::size_t{0}, std::min(word.find('('), dot - 1)},
                                   {dot, word.find('(', dot)}}) {
      const std::string_view part = word.substr(from, to - from);
      const auto begin = static_cast<std::uint32_t>(whole.begin + from);
      const auto choices = playback != nullptr
                               ? completionsOf(text.at({line.begin, begin}), *playback)
                               : std::vector<std::string>(from == 0 ? 1 : 0, "open");
      std::vector<std::string_view> names;
      for (const std::string_view choice : choices) {
        if (choice != "break") names.push_back(choice.substr(from)); // the console's own word
      }
      const std::string_view meant = nearest(part, names);
      if (!meant.empty() && !sameIgnoringCase(meant, part) &&
          part.find_first_of("0123456789@!") != 0)
        return TextEdit{{begin, static_cast<std::uint32_t>(begin + part.size())},
                        std::string{meant}};
    }
  }
  return std::nullopt;
}

} // namespace

void ScenarioCheck::start(const std::shared_ptr<const SourceText>& text,
                          const std::filesystem::path& demo) {
  if (text == text_) return;
  auto known = std::move(opened_);
  *this = {};
  text_ = text;
  std::shared_ptr<Playback> playback;
  for (std::uint32_t line = 1; line <= text->lineCount(); ++line) {
    const std::string written{text->at(withoutByteOrderMark(*text, line))};
    try {
      auto statement = parseStatement(written, playback ? playback->commands() : levelCommands);
      if (statement && std::holds_alternative<statements::Open>(*statement)) {
        opened_.insert(known.extract(written));
        ScenarioResult& opened = opened_[written];
        // A 2D game restarts at the level that it has reached, so it is opened afresh.
        if (!opened.playback || opened.playback->simulation().index() != 0)
          opened = runScenario({text->file().name, written}, {demo});
        playback = opened.playback;
        for (const Diagnostic& failure : opened.failures)
          report(failure.code, line, failure.message);
        if (!playback) break; // there is no telling which game's words follow
      }
      if (statement) steps_.push_back({line, std::move(*statement), playback});
    } catch (const CommandError& error) {
      report(codes::badLine, line, error.what());
    }
  }
  if (!findings_.empty()) end_ = findings_.front().at.line;
}

void ScenarioCheck::runSlice() {
  try {
    for (GameTime left = sliceTime; !isFinished() && perform(steps_[next_], left);) ++next_;
    if (total_ < maxCheckedTime) return;
  } catch (const CommandError& error) {
    report(codes::badLine, steps_[next_].line, error.what());
  }
  end_ = 0;
}

/// Returns false when the step needs more time than is `left`, having used that up.
bool ScenarioCheck::perform(Step& step, GameTime& left) {
  if (!step.playback) throw CommandError{"no level is open: start with 'open PATH'"};
  Playback& playback = *step.playback;
  if (std::holds_alternative<statements::Open>(step.statement)) playback.restart();
  if (const auto* wait = std::get_if<statements::Wait>(&step.statement))
    step.statement = statements::At{playback.time() + wait->length};
  if (const auto* at = std::get_if<statements::At>(&step.statement);
      at != nullptr && at->time > playback.time()) {
    const GameTime goal = playback.time() + std::min(at->time - playback.time(), left);
    total_ += goal - playback.time();
    left -= goal - playback.time();
    playback.runAtOnceTo(goal);
    return goal == at->time;
  }
  if (const auto failure = playback.perform(step.statement, Playback::Pace::AtOnce))
    report(codes::unmetExpectation, step.line,
           fmt::format("at {} s, {}", adjoin::describe(playback.time()), *failure));
  return true;
}

void ScenarioCheck::report(Code code, std::uint32_t line, std::string message) {
  constexpr std::size_t maxFixes = 20; // each compares every sector's name
  Diagnostic& finding = findings_.emplace_back(
      Diagnostic{Severity::Error, code, text_->file().name, {line}, std::move(message)});
  if (code != codes::badLine || findings_.size() > maxFixes) return;
  if (const auto fix =
          spellingFix(*text_, withoutByteOrderMark(*text_, line), playbackAt(line).get()))
    finding.suggest(finding.range = fix->range, fix->text);
}

std::shared_ptr<const Playback> ScenarioCheck::playbackAt(std::uint32_t line) const {
  const auto after = std::ranges::upper_bound(steps_, line, {}, &Step::line);
  return after == steps_.begin() ? nullptr : std::prev(after)->playback;
}

} // namespace adjoin::lsp
