#include "formats/core/signals.hpp"

#include <sys/stat.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <initializer_list>

namespace adjoin {
namespace {

std::atomic<int> delayCount = 0;
std::atomic<int> pendingSignal = 0;
std::atomic<bool> pipeClosed = false;

void raisePendingSignal() {
  const int number = pendingSignal;
  if (number == 0 || delayCount != 0) return;
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void delaySignal(int number) {
  const auto handler = [](int received) {
    pendingSignal = received;
    raisePendingSignal();
  };
  // A signal that the parent has chosen to ignore, as nohup does, stays ignored.
  if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
}

} // namespace

void installSignalHandlers() {
  for (const int number : {SIGINT, SIGTERM}) delaySignal(number);
#ifdef _WIN32
  delaySignal(SIGBREAK);
#else
  for (const int number : {SIGHUP, SIGQUIT}) delaySignal(number);
  // Unlike SIG_IGN, a handler is not passed on to the user's editor.
  std::signal(SIGPIPE, [](int) { pipeClosed = true; });
  std::signal(SIGXFSZ, [](int) {});
#endif
}

bool wasPipeClosed() {
#ifdef _WIN32
  // Windows has no signal for it, but a write to a pipe fails for no other reason.
  struct _stat64 status {};
  pipeClosed = std::ferror(stdout) != 0 && _fstat64(_fileno(stdout), &status) == 0 &&
               S_ISFIFO(status.st_mode);
#endif
  return pipeClosed;
}

SignalDelay::SignalDelay() { ++delayCount; }

SignalDelay::~SignalDelay() {
  --delayCount;
  raisePendingSignal();
}

bool SignalDelay::isInterrupted() { return pendingSignal != 0; }

} // namespace adjoin
