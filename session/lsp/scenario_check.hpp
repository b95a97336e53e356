#pragma once

#include "session/lsp/source_text.hpp"
#include "session/scenario/scenario.hpp"

namespace adjoin::lsp {

/// Finds what `adjoin test` would in a scenario's first minutes, and mistakes of form in the rest.
/// It keeps levels open from one text to the next, and runs in slices, so that no keystroke waits.
class ScenarioCheck {
public:
  /// Starts again, unless `text` is the last one given. `demo` is what `open` opens by default.
  void start(const std::shared_ptr<const SourceText>& text, const std::filesystem::path& demo);
  void runSlice();
  [[nodiscard]] bool isFinished() const {
    return next_ == steps_.size() || steps_[next_].line >= end_;
  }
  [[nodiscard]] const std::vector<Diagnostic>& findings() const { return findings_; }
  /// What the last `open` at or before the line has opened, or null.
  [[nodiscard]] std::shared_ptr<const Playback> playbackAt(std::uint32_t line) const;

private:
  struct Step {
    std::uint32_t line = 0;
    Statement statement;
    std::shared_ptr<Playback> playback; // null when no level is open
  };

  void report(Code code, std::uint32_t line, std::string message);
  bool perform(Step& step, GameTime& left);

  std::shared_ptr<const SourceText> text_;
  std::map<std::string, ScenarioResult> opened_; // by the text of the `open` line
  std::vector<Step> steps_;
  std::size_t next_ = 0;
  std::uint32_t end_ = UINT32_MAX; // the first line that is not to run
  GameTime total_{};               // that has been run
  std::vector<Diagnostic> findings_;
};

} // namespace adjoin::lsp
