#pragma once

/// Lets a file that is being written be cleaned up before a signal ends the program.
namespace adjoin {

/// Call once, at start-up. Ctrl+C and its like then wait for every `SignalDelay`, and a write to a
/// closed pipe or past the file size limit fails instead of ending the program.
void installSignalHandlers();

/// Whether a write has met a closed pipe.
[[nodiscard]] bool hasMetClosedPipe();

/// While any of these exists, a signal to end the program waits. It acts when the last one goes.
class SignalDelay {
public:
  SignalDelay();
  ~SignalDelay();
  SignalDelay(const SignalDelay&) = delete;
  SignalDelay& operator=(const SignalDelay&) = delete;

  /// Whether a signal is waiting, so that the work should be given up.
  [[nodiscard]] static bool isInterrupted();
};

} // namespace adjoin
