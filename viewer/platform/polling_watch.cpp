// Watches files by listing them, which needs nothing of the system and keeps none of them open.

#include "viewer/platform/system.hpp"

#include "formats/core/real_path.hpp"

#include <fstream>
#include <future>
#include <map>
#include <optional>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

/// What shows that a file has changed. A folder's stamp holds only its target.
struct Stamp {
  fs::path target; // past any links
  FileState state;
  /// Some file systems round times to two seconds, so a recent file's contents are compared too.
  std::optional<std::size_t> hash;

  bool operator==(const Stamp&) const = default;
};

using Listing = std::map<fs::path, Stamp>;

std::size_t hashOfFile(const fs::path& file, std::uintmax_t size) {
  std::string bytes(size, '\0');
  std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes));
  return std::hash<std::string>{}(bytes);
}

Stamp stampOf(const fs::directory_entry& item, fs::path target) {
  constexpr std::chrono::seconds recent{3};
  constexpr std::uintmax_t maxHashedBytes = 16 << 20;
  std::error_code ignored;
  Stamp stamp{std::move(target)};
  if (!item.is_regular_file(ignored)) return stamp;
  stamp.state = stateOf(item.path());
  if (stamp.state.size <= maxHashedBytes &&
      stamp.state.written > std::chrono::system_clock::now() - recent)
    stamp.hash = hashOfFile(item.path(), stamp.state.size);
  return stamp;
}

Listing listingOf(const WatchRequest& request) {
  Listing listing;
  std::error_code ignored;
  for (const fs::path& path : request.paths) {
    const fs::path target = realPath(absolutePath(path, request.base));
    if (!pathExists(target)) continue;
    listing[path] = stampOf({target, ignored}, target);
    for (const fs::directory_entry& item : entriesOf(target)) {
      listing[path / item.path().filename()] =
          stampOf(item, item.is_symlink(ignored) ? fs::canonical(item, ignored) : item.path());
    }
  }
  return listing;
}

bool hasChanged(const Stamp& before, Stamp now) {
  if (before.hash && !now.hash && now.state.size == before.state.size)
    now.hash = hashOfFile(now.target, now.state.size); // once more, as the file stops being recent
  return now != before;
}

class PollingWatch : public FileWatch {
public:
  explicit PollingWatch(WatchRequest request) : request_{std::move(request)} {}
  ~PollingWatch() override { quit_.set_value(); }

private:
  void run() {
    using Clock = std::chrono::steady_clock;
    constexpr Clock::duration minRest = std::chrono::milliseconds{50};
    constexpr int restsPerListing = 20; // so that a huge folder does not take a whole core
    for (auto rest = minRest; hasQuit_.wait_for(rest) == std::future_status::timeout;) {
      const auto start = Clock::now();
      Listing now = listingOf(request_);
      rest = std::max(minRest, (Clock::now() - start) * restsPerListing);
      for (const auto& [path, stamp] : now) {
        const auto before = listing_.extract(path);
        if (!before || hasChanged(before.mapped(), stamp)) request_.onChange(path);
      }
      for (const auto& [removed, stamp] : listing_) request_.onChange(removed);
      listing_ = std::move(now);
    }
  }

  WatchRequest request_;
  Listing listing_ = listingOf(request_);
  std::promise<void> quit_;
  std::future<void> hasQuit_ = quit_.get_future();
  std::future<void> reader_ = std::async(std::launch::async, &PollingWatch::run, this);
};

} // namespace

std::unique_ptr<FileWatch> pollFiles(WatchRequest request) {
  return std::make_unique<PollingWatch>(std::move(request));
}

} // namespace adjoin::platform
