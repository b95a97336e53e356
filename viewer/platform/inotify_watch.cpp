// Inotify follows a folder wherever it is moved, and knows nothing of links. So every folder on the
// way to a path is watched for the next name, and the paths are traced again when one changes.

#include "viewer/platform.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <deque>
#include <map>
#include <thread>
#include <utility>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

/// A symbolic link, or a file with several names: either can change with no event in its folder.
bool isLink(const fs::path& path) {
  std::error_code error;
  return fs::is_symlink(path, error) ||
         (fs::is_regular_file(path, error) && fs::hard_link_count(path, error) > 1 && !error);
}

class InotifyWatch : public FileWatch {
public:
  explicit InotifyWatch(WatchRequest request) : request_{std::move(request)} {
    if (events_ >= 0 && quit_ >= 0 && traceAll()) {
      reader_ = std::thread{&InotifyWatch::run, this};
    } else {
      startPolling();
    }
  }

  ~InotifyWatch() override {
    eventfd_write(quit_, 1);
    if (reader_.joinable()) reader_.join();
    close(events_);
    close(quit_);
  }

private:
  using Paths = std::set<fs::path>;

  /// One watched folder or file, and the requested paths that its events concern.
  struct Watched {
    fs::path path;
    std::map<fs::path, Paths> byEntry; // the paths that lead through each entry; "" is itself
    Paths folders;                     // the paths that lead to this folder
  };

  Watched& watch(const fs::path& path) {
    const int descriptor =
        inotify_add_watch(events_, path.c_str(),
                          IN_CLOSE_WRITE | IN_CREATE | IN_MOVED_TO | IN_MOVED_FROM | IN_DELETE);
    // The removal of a folder is no failure: the folder above reports it.
    hasFailed_ |= descriptor < 0 && errno != ENOENT && errno != ENOTDIR;
    watched_[descriptor].path = path;
    return watched_[descriptor];
  }

  /// Watches each step of `path`. Returns where it leads, or an empty path when that is nowhere.
  fs::path trace(const fs::path& path) {
    int linksLeft = 40; // the kernel's limit
    const fs::path whole = request_.base / path;
    std::deque<fs::path> steps{whole.begin(), whole.end()};
    fs::path place;
    std::error_code error;
    while (!steps.empty()) {
      const fs::path step = steps.front();
      steps.pop_front();
      if (step.empty() || step == ".") continue;
      if (step.is_absolute() || step == "..") {
        place = step.is_absolute() ? step : place.parent_path();
        continue;
      }
      watch(place).byEntry[step].insert(path);
      if (const fs::path target = fs::read_symlink(place / step, error); !error) {
        if (--linksLeft < 0) return {};
        steps.insert(steps.begin(), target.begin(), target.end());
      } else if (place /= step; !fs::exists(place, error)) {
        return {};
      }
    }
    if (isLink(place)) watch(place).byEntry[""].insert(path);
    return place;
  }

  /// Returns false when the system refuses a watch, as it does past its limit.
  bool traceAll() {
    const auto old = std::exchange(watched_, {});
    for (const fs::path& path : request_.paths) {
      const fs::path place = trace(path);
      if (!isFolder(place)) continue;
      watch(place).folders.insert(path);
      for (const fs::directory_entry& item : entriesOf(place)) {
        if (isLink(item)) trace(path / item.path().filename());
      }
    }
    for (const auto& [descriptor, unused] : old) {
      if (!watched_.contains(descriptor)) inotify_rm_watch(events_, descriptor);
    }
    watched_.erase(-1);
    return !hasFailed_;
  }

  void startPolling() {
    close(std::exchange(events_, -1));
    polling_ = pollFiles(request_);
  }

  /// Adds what an event has changed to `changed`. Returns whether a path may now lead elsewhere.
  bool interpret(const inotify_event& event, const fs::path& name, Paths& changed) const {
    if ((event.mask & IN_Q_OVERFLOW) != 0) {
      changed.insert(request_.paths.begin(), request_.paths.end());
      return true;
    }
    const auto found = watched_.find(event.wd);
    if (found == watched_.end()) return false;
    const auto& [path, byEntry, folders] = found->second;
    const auto through = byEntry.find(name);
    if (through == byEntry.end() && (folders.empty() || name.empty())) return false;
    const bool isNewLink = (event.mask & (IN_CREATE | IN_MOVED_TO)) != 0 && isLink(path / name);
    // A new file is reported once it has been written.
    if (event.mask == IN_CREATE && !isNewLink) return false;

    for (const fs::path& folder : folders) changed.insert(folder / name);
    if (through == byEntry.end()) return isNewLink;
    changed.insert(through->second.begin(), through->second.end());
    return event.mask != IN_CLOSE_WRITE;
  }

  void run() {
    std::array<pollfd, 2> sources{{{events_, POLLIN, 0}, {quit_, POLLIN, 0}}};
    std::array<char, 16384> buffer{};
    while (sources[1].revents == 0 && !polling_) {
      if (poll(sources.data(), sources.size(), -1) <= 0 || sources[0].revents == 0) continue;
      const ssize_t size = read(events_, buffer.data(), buffer.size());
      Paths changed;
      bool needsTracing = false;
      for (const char* next = buffer.data(); next < buffer.data() + size;) {
        inotify_event event{};
        std::memcpy(&event, next, sizeof event);
        needsTracing |=
            interpret(event, toPath(event.len != 0 ? next + sizeof event : ""), changed);
        next += sizeof event + event.len;
      }
      // Tracing comes before reporting, so that no change falls between a reload and its watch.
      if (needsTracing && !traceAll()) {
        startPolling();
        changed.insert(request_.paths.begin(), request_.paths.end());
      }
      for (const fs::path& path : changed) request_.onChange(path);
    }
  }

  WatchRequest request_;
  int events_ = inotify_init1(IN_CLOEXEC);
  int quit_ = eventfd(0, EFD_CLOEXEC);
  std::map<int, Watched> watched_; // by watch descriptor
  bool hasFailed_ = false;
  std::unique_ptr<FileWatch> polling_;
  std::thread reader_;
};

} // namespace

std::unique_ptr<FileWatch> watchFiles(WatchRequest request) {
  return std::make_unique<InotifyWatch>(std::move(request));
}

} // namespace adjoin::platform
