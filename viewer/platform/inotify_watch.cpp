#include "viewer/platform.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <map>
#include <thread>

namespace adjoin::platform {
namespace fs = std::filesystem;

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
