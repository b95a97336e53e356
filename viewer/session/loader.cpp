#include "viewer/session/loader.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {

void ContentLoader::open(OpenOptions options, Installs installs) {
  wanted_ = [options = std::move(options), installs = std::move(installs)] {
    return openContent(options, installs);
  };
  wantedIsReload_ = false;
}

void ContentLoader::recast(Content content, CastOptions cast) {
  content.options.cast = cast;
  wanted_ = [content = std::move(content)] { return reloadContent(content, {}); };
  wantedIsReload_ = true;
}

void ContentLoader::reloadFrom(OpenOptions options) {
  if (isOpening() || (wanted_ && !wantedIsReload_)) return;
  open(std::move(options), {});
  wantedIsReload_ = true;
}

void ContentLoader::watch(const Content& content) {
  unapplied_.clear();
  auto folders = content.folders();
  if (watch_ && folders == folders_) return;
  folders_ = std::move(folders);
  startWatching();
}

void ContentLoader::startWatching() {
  lostFolder_ = false;
  watch_.emplace(folders_, [this](const std::filesystem::path& file) {
    const std::scoped_lock lock{mutex_};
    changed_.insert(file);
    lastChange_ = Clock::now();
    wake_();
  });
}

std::set<std::filesystem::path> ContentLoader::takeChanges(const Content& current) {
  // Editors save in several steps, such as rename, write, remove. This lets them finish.
  constexpr std::chrono::milliseconds settling{10};
  std::set<std::filesystem::path> changed;
  if (const std::scoped_lock lock{mutex_}; Clock::now() - lastChange_ >= settling)
    changed.swap(changed_);
  lostFolder_ |=
      std::ranges::any_of(changed, [&](const auto& path) { return folders_.contains(path); });
  std::erase_if(changed, [&](const auto& file) { return !current.uses(file); });

  // A build script may remove the whole folder and make it anew.
  const auto exists = [](const std::filesystem::path& folder) {
    std::error_code ignored;
    return std::filesystem::is_directory(folder, ignored);
  };
  if (!lostFolder_ || !std::ranges::all_of(folders_, exists)) return changed;
  startWatching();
  return folders_;
}

bool ContentLoader::isBusy() const {
  const std::scoped_lock lock{mutex_};
  return wanted_ || pending_.valid() || !changed_.empty();
}

void ContentLoader::start(bool isReload, std::function<Content()> work) {
  reloading_ = isReload;
  pending_ = std::async(std::launch::async, [isReload, work = std::move(work)]() -> Result {
    try {
      return {isReload, work()};
    } catch (const InputError& error) {
      return {isReload, {}, error.diagnostic()};
    } catch (const std::exception& error) {
      return {isReload, {}, Diagnostic{Severity::Error, codes::unreadable, {}, {}, error.what()}};
    }
  });
}

std::optional<ContentLoader::Result> ContentLoader::poll(const Content& current) {
  // A script takes less than this to read, and then shows in the same frame.
  constexpr std::chrono::milliseconds worthWaiting{8};

  if (!pending_.valid() && wanted_) start(wantedIsReload_, std::exchange(wanted_, {}));
  if (!pending_.valid()) {
    auto changed = takeChanges(current);
    if (changed.empty()) return std::nullopt;
    unapplied_.merge(changed);
    start(true, [old = current, all = unapplied_] { return reloadContent(old, all); });
  }
  if (pending_.wait_for(worthWaiting) != std::future_status::ready) return std::nullopt;
  return pending_.get();
}

} // namespace adjoin
