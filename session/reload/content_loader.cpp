#include "session/reload/content_loader.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace fs = std::filesystem;

void ContentLoader::open(OpenOptions options, Installs installs) {
  queued_ = [options = std::move(options), installs = std::move(installs)](
                const std::stop_token& stop) { return openContent(options, installs, stop); };
  if (isOpening()) pending_ = {};
  queuedIsReload_ = false;
}

void ContentLoader::reloadObjects(Content content, ObjectOptions objects) {
  content.options.objects = objects;
  queued_ = [content = std::move(content)](const std::stop_token& stop) {
    return reloadContent(content, {}, stop);
  };
  queuedIsReload_ = true;
}

void ContentLoader::reloadFrom(OpenOptions options) {
  if (isOpening() || (queued_ && !queuedIsReload_)) return;
  open(std::move(options), {});
  queuedIsReload_ = true;
}

void ContentLoader::forceRejected() {
  if (rejected_ && rejected_->content) ready_ = {Outcome::Forced, rejected_->content};
}

void ContentLoader::watch(const Content& content) {
  rejected_.reset();
  unapplied_.clear();
  attempted_.reset();
  const auto before = std::exchange(watched_, content.watchedPaths());
  if (watch_ && before == watched_) return;
  watch_ = watcher_(
      {workingFolder_.path(), watched_, [this](const fs::path& file) { noteChange(file); }});
  // A folder that has just arrived may have gone on filling since the reload listed it.
  for (const fs::path& path : watched_) {
    if (followsChanges_ && !before.contains(path) && isFolder(path)) noteChange(path);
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
  return ready_ || queued_ || pending_.isPending() || !changed_.empty();
}

void ContentLoader::start(bool isReload, Work work) {
  reloading_ = isReload;
  startedAt_ = Clock::now();
  pending_ = {jobs_, [work = std::move(work)](const std::stop_token& stop) -> Result {
                try {
                  return {Outcome::Opened, work(stop)};
                } catch (const InputError& error) {
                  return {Outcome::NotOpened, {}, {error.diagnostic()}};
                } catch (const std::exception& error) {
                  return {Outcome::NotOpened,
                          {},
                          {{Severity::Error, codes::unreadable, {}, {}, error.what()}}};
                }
              }};
}

void ContentLoader::startNext(const Content& current) {
  followsChanges_ = !queued_;
  if (queued_) return start(queuedIsReload_, std::exchange(queued_, {}));
  auto changed = takeChanges(current);
  if (changed.empty()) return;
  unapplied_.merge(changed);
  const bool isRelative = std::ranges::any_of(watched_, &fs::path::is_relative);
  start(true, [old = current, all = unapplied_, isRelative,
               folder = workingFolder_](const std::stop_token& stop) {
    if (isRelative) folder.enter();
    return reloadContent(old, all, stop);
  });
}

std::optional<ContentLoader::Result> ContentLoader::poll(const Content& current) {
  if (ready_) return std::exchange(ready_, {});
  if (!pending_.isPending()) startNext(current);
  auto result = pending_.take();
  if (!result || !reloading_) return result;

  classifyReload(current, *result);
  if (result->outcome == Outcome::Rejected) rejected_ = result;
  return result;
}

void ContentLoader::classifyReload(const Content& current, Result& result) {
  result.outcome = Outcome::Rejected;
  if (followsChanges_) {
    result.changed = unapplied_;
    attempted_ = result.content ? result.content->inputs : std::make_shared<FilesRead>();
    if (!result.content) attempted_->add(toPath(result.errors.front().file));
  }
  if (!result.content) return;

  Content& fresh = *result.content;
  if (auto kept = followsChanges_ ? relisted(current, fresh, unapplied_) : std::nullopt) {
    fresh = std::move(*kept);
    result.outcome = Outcome::Relisted;
  } else if (fresh.scenario && fresh.scenario != current.scenario) {
    result.outcome = Outcome::ScenarioSaved;
    return;
  } else {
    result.errors = newErrors(current, fresh);
    if (!result.errors.empty()) return;
    result.outcome = Outcome::Reloaded;
  }
  for (const fs::path& file : result.changed) {
    if (auto reason = fresh.whyHidden(file)) result.warnings.push_back(std::move(*reason));
  }
  if (result.outcome == Outcome::Relisted) return;
  if (const auto found = newFindings(current, fresh, Severity::Warning); !found.empty())
    result.warnings.push_back(describe(found.front()));
}

} // namespace adjoin
