// Watches folders by listing them, which needs nothing of the system and keeps none of them open.

#include "viewer/platform.hpp"

#include <algorithm>
#include <future>
#include <map>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

using Listing = std::map<fs::path, std::pair<fs::file_time_type, std::uintmax_t>>;

/// A folder that exists is listed too, with a stamp that never changes.
Listing listingOf(const std::set<fs::path>& folders) {
  Listing listing;
  std::error_code ignored;
  for (const fs::path& folder : folders) {
    if (fs::is_directory(folder, ignored)) listing.try_emplace(folder);
    for (fs::directory_iterator item{folder, ignored}; item != fs::directory_iterator{};
         item.increment(ignored)) {
      if (item->is_regular_file(ignored))
        listing[item->path()] = {item->last_write_time(ignored), item->file_size(ignored)};
    }
  }
  return listing;
}

} // namespace

struct FolderWatch::State {
  std::promise<void> quit;
  std::future<void> reader;
};

FolderWatch::FolderWatch(const std::set<fs::path>& folders,
                         std::function<void(const fs::path&)> onChange)
    : state_{std::make_unique<State>()} {
  state_->reader = std::async(std::launch::async, [folders, before = listingOf(folders),
                                                   report = std::move(onChange),
                                                   quit = state_->quit.get_future()]() mutable {
    using Clock = std::chrono::steady_clock;
    constexpr Clock::duration shortestRest = std::chrono::milliseconds{50};
    constexpr int restsPerListing = 20; // so that a huge folder does not take a whole core
    for (auto rest = shortestRest; quit.wait_for(rest) == std::future_status::timeout;) {
      const auto start = Clock::now();
      Listing now = listingOf(folders);
      rest = std::max(shortestRest, (Clock::now() - start) * restsPerListing);
      Listing changed;
      std::ranges::set_symmetric_difference(before, now, std::inserter(changed, changed.end()));
      for (const auto& [path, stamp] : changed) report(path);
      before = std::move(now);
    }
  });
}

FolderWatch::~FolderWatch() { state_->quit.set_value(); }

} // namespace adjoin::platform
