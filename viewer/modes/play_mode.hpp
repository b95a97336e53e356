#pragma once

#include "session/scenario/interpreter.hpp"
#include "viewer/modes/mode.hpp"

namespace adjoin {

/// The console's answer to a line.
struct ConsoleReply {
  enum class Kind : std::uint8_t { Note, Success, Failure };
  std::string text;
  Kind kind = Kind::Note;
};

/// What a level and a 2D game have in common: a run that can be paused, rewound, typed at and
/// saved.
class PlayMode : public Mode, Interpreter {
public:
  [[nodiscard]] const Playback& playback() const { return *playback_; }
  [[nodiscard]] virtual bool showsWorkbench() const = 0;
  [[nodiscard]] virtual std::vector<std::string> completions(std::string_view typed) const = 0;
  /// Whether the run has messages, and so can run to the next.
  [[nodiscard]] virtual bool sendsMessages() const { return false; }
  [[nodiscard]] virtual const char* consoleHint() const = 0;
  /// Whether `locate` has a place or a script line to show.
  [[nodiscard]] virtual bool canLocate(const Diagnostic& /*finding*/) const { return false; }

  void handle(Action action) override;
  void showTab(std::string_view name);
  /// Pauses at `tick`.
  void scrubTo(Ticks tick);
  /// Runs a line of the command language. A mistake is a reply, and is not thrown.
  [[nodiscard]] std::optional<ConsoleReply> runConsoleLine(const std::string& line);
  virtual void locate(const Diagnostic& /*finding*/) {}

protected:
  using Mode::Mode;

  /// The constructor calls this, once it has made the run. A scenario that was opened then plays.
  void startPlayback(Playback& playback);
  void takeFaults(std::vector<Diagnostic> found);
  /// Throws CommandError.
  virtual std::optional<ConsoleReply> interpret(const std::string& line);
  virtual void setShowsWorkbench(bool shows) = 0;
  virtual void stepLevel(int direction) = 0;
  [[nodiscard]] virtual std::string scenarioIn(const std::filesystem::path& folder) const = 0;
  /// The arguments of an `adjoin` command that shows this view.
  [[nodiscard]] virtual std::vector<std::string> viewArguments() const = 0;

private:
  Playback& target() override { return *playback_; }
  void performOpen(const statements::Open& open) override;
  void report(const std::optional<std::string>& failure) override;
  void saveScenario();
  void copyView();

  Playback* playback_ = nullptr;
  std::optional<ConsoleReply> reply_; // to the line that is being interpreted
};

} // namespace adjoin
