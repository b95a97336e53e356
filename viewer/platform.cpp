#include "viewer/platform.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <ctime>
#include <map>
#include <thread>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

} // namespace

fs::path demoFolder() { return contentFolder() / "demo"; }
fs::path contentFolder() { return ADJOIN_DATA_DIR; }
fs::path fontFolder() { return ADJOIN_FONT_DIR; }
fs::path homeFolder() { return variable("HOME"); }

fs::path settingsFolder() {
  const auto chosen = variable("XDG_CONFIG_HOME");
  return (chosen.empty() ? homeFolder() / ".config" : fs::path{chosen}) / "adjoin";
}

fs::path dataFolder() {
  const auto chosen = variable("XDG_DATA_HOME");
  return (chosen.empty() ? homeFolder() / ".local/share" : fs::path{chosen}) / "adjoin";
}

std::vector<fs::path> gameShelves() {
  std::vector<fs::path> shelves;
  for (const char* shelf : {".steam/steam/steamapps/common", ".local/share/Steam/steamapps/common",
                            ".var/app/com.valvesoftware.Steam/.local/share/Steam/steamapps/common",
                            "GOG Games", "Games", "Games/Heroic", ".wine/drive_c/GOG Games",
                            ".wine/drive_c/Program Files (x86)/GOG Galaxy/Games",
                            ".wine/drive_c/Program Files (x86)/Steam/steamapps/common"}) {
    shelves.push_back(homeFolder() / shelf);
  }
  return shelves;
}

std::chrono::nanoseconds processTime() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return std::chrono::seconds{now.tv_sec} + std::chrono::nanoseconds{now.tv_nsec};
}

double peakMegabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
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

std::string usualEditorCommand() {
  const auto editor = variable("VISUAL").empty() ? variable("EDITOR") : variable("VISUAL");
  if (editor.empty()) return "xdg-open {file}";
  const auto name = fs::path{editor.substr(0, editor.find(' '))}.filename().string();
  const auto isOneOf = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) != 0;
  };
  if (isOneOf({"code", "codium"})) return editor + " -g {file}:{line}";
  if (isOneOf({"subl", "zed", "kate"})) return editor + " {file}:{line}";
  const bool needsTerminal = isOneOf({"vi", "vim", "nvim", "nano", "micro", "hx", "joe"});
  return (needsTerminal ? "x-terminal-emulator -e " : "") + editor + " +{line} {file}";
}

struct FolderWatch::State {
  int changes = inotify_init1(IN_CLOEXEC);
  int quit = eventfd(0, EFD_CLOEXEC);
  std::map<int, fs::path> folders;
  std::function<void(const fs::path&)> onChange;
  std::thread reader;

  void read() {
    std::array<pollfd, 2> sources{{{changes, POLLIN, 0}, {quit, POLLIN, 0}}};
    std::array<char, 16384> buffer{};
    while (sources[1].revents == 0) {
      if (poll(sources.data(), sources.size(), -1) <= 0 || sources[0].revents == 0) continue;
      const ssize_t size = ::read(changes, buffer.data(), buffer.size());
      for (const char* next = buffer.data(); next < buffer.data() + size;) {
        inotify_event event{};
        std::memcpy(&event, next, sizeof event);
        onChange(event.len != 0 ? folders[event.wd] / (next + sizeof event) : folders[event.wd]);
        next += sizeof event + event.len;
      }
    }
  }
};

FolderWatch::FolderWatch(const std::set<fs::path>& folders,
                         std::function<void(const fs::path&)> onChange)
    : state_{std::make_unique<State>()} {
  for (const fs::path& folder : folders) {
    const int watch = inotify_add_watch(state_->changes, folder.c_str(),
                                        IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_DELETE |
                                            IN_DELETE_SELF | IN_MOVE_SELF);
    state_->folders[watch] = folder;
  }
  state_->onChange = std::move(onChange);
  state_->reader = std::thread{&State::read, state_.get()};
}

FolderWatch::~FolderWatch() {
  eventfd_write(state_->quit, 1);
  state_->reader.join();
  close(state_->changes);
  close(state_->quit);
}

} // namespace adjoin::platform
