#include "viewer/platform/system.hpp"

#include "formats/core/path.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <ctime>
#include <thread>

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

namespace adjoin::platform {
namespace fs = std::filesystem;

fs::path homeFolder() { return toPath(environmentVariable("HOME")); }

void showFatalError(const std::string& text) { printError(text); }

std::chrono::nanoseconds processTime() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return std::chrono::seconds{now.tv_sec} + std::chrono::nanoseconds{now.tv_nsec};
}

std::shared_ptr<void> lockFile(const fs::path& path) {
  const auto file = std::make_shared<int>(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  const std::shared_ptr<void> lock{file.get(), [file](void*) { close(*file); }};
  return flock(*file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK ? nullptr : lock;
}

void launch(const std::vector<std::string>& words) {
  std::vector<std::string> copies = words;
  std::vector<char*> arguments;
  arguments.reserve(copies.size() + 1);
  for (std::string& word : copies) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  pid_t child = 0;
  if (const int error =
          posix_spawnp(&child, words.at(0).c_str(), nullptr, nullptr, arguments.data(), environ)) {
    throw std::system_error{error, std::generic_category(), "cannot start " + words[0]};
  }
  std::thread{[child] { waitpid(child, nullptr, 0); }}.detach();
}

} // namespace adjoin::platform
