#include "viewer/session/loader.hpp"

#include <utility>

namespace adjoin {

void ContentLoader::open(OpenOptions options, Installs installs) {
  wanted_ = [options = std::move(options), installs = std::move(installs)] {
    return openContent(options, installs);
  };
}

void ContentLoader::watch(const Content& content) {
  unapplied_.clear();
  auto folders = content.folders();
  if (watch_ && folders == folders_) return;
  folders_ = std::move(folders);
  watch_.emplace(folders_, [this](const std::filesystem::path& file) {
    const std::scoped_lock lock{mutex_};
    changed_.insert(file);
    lastChange_ = Clock::now();
    wake_();
  });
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

std::optional<ContentLoader::Result> ContentLoader::poll(const Content* current) {
  // Editors save in several steps, such as rename, write, remove. This lets them finish.
  constexpr std::chrono::milliseconds settling{10};
  // A script takes less than this to read, and then shows in the same frame.
  constexpr std::chrono::milliseconds worthWaiting{8};

  if (!pending_.valid() && wanted_) start(false, std::exchange(wanted_, {}));
  if (!pending_.valid()) {
    std::set<std::filesystem::path> changed;
    if (const std::scoped_lock lock{mutex_}; Clock::now() - lastChange_ >= settling)
      changed.swap(changed_);
    std::erase_if(changed,
                  [&](const auto& file) { return current == nullptr || !current->uses(file); });
    if (changed.empty()) return std::nullopt;
    unapplied_.merge(changed);
    start(true, [old = *current, all = unapplied_] { return reloadContent(old, all); });
  }
  if (pending_.wait_for(worthWaiting) != std::future_status::ready) return std::nullopt;
  return pending_.get();
}

} // namespace adjoin
