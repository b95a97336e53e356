#pragma once

/// Lets a file that is being written be cleaned up before a signal ends the program.
namespace adjoin {

/// Call once, at start-up. Ctrl+C and its like then wait for every `SignalDelay`, and a write to a
/// closed pipe or past the file size limit fails instead of ending the program.
void installSignalHandlers();

/// Whether a write has met a closed pipe.
[[nodiscard]] bool wasPipeClosed();

/// Defers terminating signals. A pending signal is raised when the last SignalDelay is destroyed.
class SignalDelay {
public:
  SignalDelay();
  ~SignalDelay();
  SignalDelay(const SignalDelay&) = delete;
  SignalDelay& operator=(const SignalDelay&) = delete;

  /// Whether a signal is pending, in which case the caller should abort its work.
  [[nodiscard]] static bool isInterrupted();
};

} // namespace adjoin
