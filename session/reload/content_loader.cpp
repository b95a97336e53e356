#include "session/reload/content_loader.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace fs = std::filesystem;

void ContentLoader::open(OpenOptions options, Installs installs) {
  wanted_ = [options = std::move(options), installs = std::move(installs)] {
    return openContent(options, installs);
  };
  wantedIsReload_ = false;
}

void ContentLoader::reloadObjects(Content content, ObjectOptions objects) {
  content.options.objects = objects;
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
  attempted_.reset();
  const auto before = std::exchange(watched_, content.watchedPaths());
  if (watch_ && before == watched_) return;
  watch_ = platform::watchFiles(
      {workingFolder_.path(), watched_, [this](const fs::path& file) { noteChange(file); }});
  // A folder that has just arrived may have gone on filling since the reload listed it.
  for (const fs::path& path : watched_) {
    std::error_code ignored;
    if (followsChanges_ && !before.contains(path) && fs::is_directory(path, ignored))
      noteChange(path);
  }
}

void ContentLoader::noteChange(const fs::path& file) {
  const std::scoped_lock lock{mutex_};
  const auto now = Clock::now();
  changed_.try_emplace(file, ChangeTimes{now}).first->second.last = now;
  wake_();
}

std::set<fs::path> ContentLoader::takeChanges(const Content& current) {
  // Editors save in several steps, such as rename, write, remove. This lets them finish.
  constexpr std::chrono::milliseconds settling{10};
  constexpr std::chrono::milliseconds maxDelay{500}; // for a file that never settles
  std::set<fs::path> settled;
  {
    const std::scoped_lock lock{mutex_};
    const auto now = Clock::now();
    for (const auto& [file, times] : changed_) {
      if (now - times.last >= settling || now - times.first >= maxDelay) {
        settled.insert(file);
      } else if (current.inputs->includes(file)) {
        return {};
      }
    }
    for (const fs::path& file : settled) changed_.erase(file);
  }
  std::erase_if(settled, [&](const fs::path& file) {
    return !unapplied_.contains(file) && !(attempted_ && attempted_->includes(file)) &&
           !current.uses(file);
  });
  return settled;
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

  if (!pending_.valid() && wanted_) {
    followsChanges_ = false;
    start(wantedIsReload_, std::exchange(wanted_, {}));
  }
  if (!pending_.valid()) {
    auto changed = takeChanges(current);
    if (changed.empty()) return std::nullopt;
    unapplied_.merge(changed);
    followsChanges_ = true;
    const bool isRelative = std::ranges::any_of(watched_, &fs::path::is_relative);
    start(true, [old = current, all = unapplied_, isRelative, folder = workingFolder_] {
      if (isRelative) folder.enter();
      return reloadContent(old, all);
    });
  }
  if (pending_.wait_for(worthWaiting) != std::future_status::ready) return std::nullopt;
  return finish(current);
}

ContentLoader::Result ContentLoader::finish(const Content& current) {
  Result result = pending_.get();
  if (!followsChanges_) return result;
  result.changed = unapplied_;
  if (result.failure) {
    attempted_ = std::make_shared<FilesRead>();
    attempted_->add(result.failure->file);
    return result;
  }
  attempted_ = result.content->inputs;
  if (auto kept = relisted(current, *result.content, unapplied_)) {
    result.content = std::move(kept);
    result.isOnlyRelisted = true;
  }
  return result;
}

} // namespace adjoin
