#pragma once

#include "viewer/platform.hpp"
#include "viewer/session/content.hpp"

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
    std::optional<Diagnostic> failure; // when there is no content
  };

  /// `wake` is called, on any thread, when `poll` has something to do.
  explicit ContentLoader(std::function<void()> wake) : wake_{std::move(wake)} {}

  void open(OpenOptions options, Installs installs);
  /// Reloads it with other objects.
  void recast(Content content, CastOptions cast);
  /// Reloads it from other paths, unless something else is being opened.
  void reloadFrom(OpenOptions options);
  /// From now on, changes to its files are reloaded.
  void watch(const Content& content);

  /// Call it every frame with what is open.
  [[nodiscard]] std::optional<Result> poll(const Content& current);
  [[nodiscard]] bool isOpening() const { return pending_.valid() && !reloading_; }
  /// Whether `poll` should be called again soon, without being woken.
  [[nodiscard]] bool isBusy() const;

private:
  void startWatching();
  std::set<std::filesystem::path> takeChanges(const Content& current);
  void start(bool isReload, std::function<Content()> work);

  std::function<void()> wake_;
  std::function<Content()> wanted_; // an opening that waits its turn
  bool wantedIsReload_ = false;
  std::future<Result> pending_;
  bool reloading_ = false;
  std::set<std::filesystem::path> unapplied_; // changed since the running version was read

  mutable std::mutex mutex_; // for the next two
  std::set<std::filesystem::path> changed_;
  Clock::time_point lastChange_;

  std::set<std::filesystem::path> folders_;
  bool lostFolder_ = false;
  std::optional<platform::FolderWatch> watch_;
};

} // namespace adjoin
