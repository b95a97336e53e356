#include "session/lsp/scenario_check.hpp"

#include "script/commands/command.hpp"

namespace adjoin::lsp {
namespace {

/// A scenario may run for days, and the editor would wait for it.
constexpr GameTime maxCheckedTime = std::chrono::minutes{5};

/// Nothing for a line with a mistake, or one that only a 2D game knows.
std::optional<Statement> statementOn(const SourceText& text, std::uint32_t line) {
  try {
    return parseStatement(text.at(text.line(line)), levelCommands);
  } catch (const CommandError&) {
    return std::nullopt;
  }
}

/// The first line that would take the run past `maxCheckedTime`, or one more than the last line.
std::uint32_t firstLineNotRun(const SourceText& text) {
  GameTime total{};
  GameTime opened{};
  for (std::uint32_t line = 1; line <= text.lineCount(); ++line) {
    const auto statement = statementOn(text, line);
    if (!statement) continue;
    if (std::holds_alternative<statements::Open>(*statement)) opened = total;
    if (const auto* wait = std::get_if<statements::Wait>(&*statement)) total += wait->length;
    if (const auto* at = std::get_if<statements::At>(&*statement)) total = opened + at->time;
    if (total > maxCheckedTime) return line;
  }
  return text.lineCount() + 1;
}

} // namespace

std::vector<Diagnostic> checkScenario(const SourceText& text, const std::filesystem::path& demo) {
  const std::uint32_t cut = firstLineNotRun(text);
  File start = text.file();
  if (cut <= text.lineCount()) start.bytes.resize(text.line(cut).begin);
  ScenarioResult result = runScenario(start, {demo});
  for (std::uint32_t line = cut; result.playback && line <= text.lineCount(); ++line) {
    try {
      const auto statement = parseStatement(text.at(text.line(line)), result.playback->commands());
      // Another level may be of another game, with other commands.
      if (statement && std::holds_alternative<statements::Open>(*statement)) break;
    } catch (const CommandError& error) {
      result.failures.push_back(
          {Severity::Error, codes::badLine, start.name, {line}, error.what()});
    }
  }
  return std::move(result.failures);
}

std::string openLineAbove(const SourceText& text, std::uint32_t offset) {
  for (std::uint32_t line = text.lineAt(offset); line > 0; --line) {
    const auto statement = statementOn(text, line);
    if (statement && std::holds_alternative<statements::Open>(*statement))
      return std::string{text.at(text.line(line))};
  }
  return {};
}

} // namespace adjoin::lsp
