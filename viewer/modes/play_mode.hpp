#pragma once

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
class PlayMode : public Mode {
public:
  [[nodiscard]] virtual const Playback& playback() const = 0;
  [[nodiscard]] virtual Playback& playback() = 0;
  [[nodiscard]] bool showsWorkbench() const { return showsWorkbench_; }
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
  /// `showsWorkbench` outlives the mode.
  PlayMode(const Services& services, Content content, bool& showsWorkbench)
      : Mode{services, std::move(content)}, showsWorkbench_{showsWorkbench} {}

  /// Plays the scenario that was opened, if any. The constructor calls this.
  void playScenario();
  void takeFaults(std::vector<Diagnostic> found);
  /// Throws CommandError.
  virtual std::optional<ConsoleReply> interpret(const std::string& line);
  virtual void performAct(const std::string& line) { playback().executeLine(line); }
  virtual void stepLevel(int direction) = 0;
  [[nodiscard]] virtual std::string scenarioIn(const std::filesystem::path& folder) const = 0;
  /// The arguments of an `adjoin` command that shows this view.
  [[nodiscard]] virtual std::vector<std::string> viewArguments() const = 0;

  bool& showsWorkbench_;

private:
  void saveScenario();
  void copyView();
};

} // namespace adjoin
