#pragma once

#include "session/job.hpp"
#include "session/reload/content.hpp"
#include "session/reload/file_watch.hpp"
#include "session/reload/working_folder.hpp"

#include <mutex>

namespace adjoin {

/// Opens content, and reloads it when its files change, in the background.
class ContentLoader {
public:
  using Clock = std::chrono::steady_clock;

  enum class Outcome : std::uint8_t {
    Opened,
    NotOpened,
    Reloaded,
    Relisted,      // only files that nothing has read have changed, so the run need not replay
    ScenarioSaved, // the content is to be played from its start
    Rejected,      // the save has new errors, so the running version stays
    Forced,        // the user wants a rejected save run all the same
  };

  struct Result {
    Outcome outcome;
    std::optional<Content> content;          // unless the files could not be read
    std::vector<Diagnostic> errors;          // why it was not opened, or was rejected
    std::vector<std::string> warnings;       // about hidden files, and the first new finding
    std::set<std::filesystem::path> changed; // since the running version was read
  };

  /// `wake` is called, on any thread, when `poll` has something to do.
  ContentLoader(JobRunner& jobs, FileWatcher watcher, std::function<void()> wake)
      : jobs_{jobs}, watcher_{std::move(watcher)}, wake_{std::move(wake)} {}

  /// Cancels any opening that is under way.
  void open(OpenOptions options, Installs installs);
  /// Opens content that has been read already.
  void open(Content content) { ready_ = {Outcome::Opened, std::move(content)}; }
  void reloadObjects(Content content, ObjectOptions objects);
  /// Reloads the content from other paths, unless something else is being opened.
  void reloadFrom(OpenOptions options);
  void forceRejected();
  /// Call this with the content that now runs. From then on, changes to its files are reloaded.
  void watch(const Content& content);

  /// Call this every frame with what is open.
  [[nodiscard]] std::optional<Result> poll(const Content& current);
  /// The latest save, while it is not the version that runs.
  [[nodiscard]] const std::optional<Result>& rejected() const { return rejected_; }
  [[nodiscard]] bool isOpening() const { return pending_.isPending() && !reloading_; }
  /// Whether `poll` should be called again soon, without being woken.
  [[nodiscard]] bool isBusy() const;
  /// When a script that is being read should be ready. A frame held back until then will show it.
  [[nodiscard]] Clock::time_point expectedBy() const {
    return pending_.isPending() ? startedAt_ + std::chrono::milliseconds{8} : Clock::time_point{};
  }
  [[nodiscard]] const WorkingFolder& workingFolder() const { return workingFolder_; }

private:
  using Work = std::function<Content(std::stop_token)>;

  /// When a file was first and last reported, since it was last taken.
  struct ChangeTimes {
    Clock::time_point first;
    Clock::time_point last;
  };

  void noteChange(const std::filesystem::path& file);
  std::set<std::filesystem::path> takeChanges(const Content& current);
  void startNext(const Content& current);
  void start(bool isReload, Work work);
  void classifyReload(const Content& current, Result& result);

  JobRunner& jobs_;
  FileWatcher watcher_;
  std::function<void()> wake_;
  WorkingFolder workingFolder_;
  Work queued_; // starts when `pending_` has finished
  bool queuedIsReload_ = false;
  Job<Result> pending_;
  Clock::time_point startedAt_;
  std::optional<Result> ready_;
  std::optional<Result> rejected_;
  bool reloading_ = false;
  bool followsChanges_ = false;               // whether `pending_` was started by changed files
  std::set<std::filesystem::path> unapplied_; // changed since the running version was read
  /// What the latest reload read or failed on. A rejected save can be mended in any of these.
  std::shared_ptr<FilesRead> attempted_;

  mutable std::mutex mutex_; // for `changed_`
  std::map<std::filesystem::path, ChangeTimes> changed_;

  std::set<std::filesystem::path> watched_;
  std::unique_ptr<FileWatch> watch_;
};

} // namespace adjoin
