#pragma once

#include "session/reload/content.hpp"
#include "session/reload/working_folder.hpp"
#include "viewer/platform.hpp"

#include <future>
#include <mutex>

namespace adjoin {

/// Opens content, and reloads it when its files change, on another thread so that the window never
/// waits for a disk.
class ContentLoader {
public:
  using Clock = std::chrono::steady_clock;

  struct Result {
    bool isReload = false;
    std::optional<Content> content;
    std::optional<Diagnostic> failure;       // when there is no content
    std::set<std::filesystem::path> changed; // since the running version was read
    bool isOnlyRelisted = false;             // whether `content` is from `relisted`
  };

  /// `wake` is called, on any thread, when `poll` has something to do.
  explicit ContentLoader(std::function<void()> wake) : wake_{std::move(wake)} {}

  void open(OpenOptions options, Installs installs);
  /// Reloads it with other objects.
  void reloadObjects(Content content, ObjectOptions objects);
  /// Reloads it from other paths, unless something else is being opened.
  void reloadFrom(OpenOptions options);
  /// From now on, changes to its files are reloaded.
  void watch(const Content& content);

  /// Call it every frame with what is open.
  [[nodiscard]] std::optional<Result> poll(const Content& current);
  [[nodiscard]] bool isOpening() const { return pending_.valid() && !reloading_; }
  /// Whether `poll` should be called again soon, without being woken.
  [[nodiscard]] bool isBusy() const;
  [[nodiscard]] const WorkingFolder& workingFolder() const { return workingFolder_; }

private:
  /// When a file was first and last reported, since it was last taken.
  struct ChangeTimes {
    Clock::time_point first;
    Clock::time_point last;
  };

  void noteChange(const std::filesystem::path& file);
  std::set<std::filesystem::path> takeChanges(const Content& current);
  void start(bool isReload, std::function<Content()> work);
  Result finish(const Content& current);

  std::function<void()> wake_;
  WorkingFolder workingFolder_;
  std::function<Content()> wanted_; // an opening that waits its turn
  bool wantedIsReload_ = false;
  std::future<Result> pending_;
  bool reloading_ = false;
  bool followsChanges_ = false;               // whether `pending_` was started by changed files
  std::set<std::filesystem::path> unapplied_; // changed since the running version was read
  /// What the latest reload read or failed on. A rejected save can be mended in any of these.
  std::shared_ptr<FilesRead> attempted_;

  mutable std::mutex mutex_; // for `changed_`
  std::map<std::filesystem::path, ChangeTimes> changed_;

  std::set<std::filesystem::path> watched_;
  std::unique_ptr<platform::FileWatch> watch_;
};

} // namespace adjoin
