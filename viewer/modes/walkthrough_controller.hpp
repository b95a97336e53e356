#pragma once

#include "session/job.hpp"
#include "session/playback/level_playback.hpp"
#include "session/solve/walkthrough_replay.hpp"
#include "viewer/modes/notices.hpp"

#include <atomic>

namespace adjoin {

/// Solves the open level in the background, and replays the walkthrough after each reload.
class WalkthroughController {
public:
  WalkthroughController(JobRunner& jobs, Notices& notices) : jobs_{jobs}, notices_{notices} {}

  [[nodiscard]] bool isBusy() const { return search_.isPending() || recheck_.isPending(); }
  /// Nothing unless a search is running.
  [[nodiscard]] std::optional<SolveProgress> progress() const;
  /// The latest search's result, or null.
  [[nodiscard]] const Walkthrough* walkthrough() const { return found_.walkthrough.get(); }
  /// The walkthrough on the level as it is now. Null when there is none, or it is being replayed.
  [[nodiscard]] const WalkthroughReplay* replay() const { return replay_.get(); }
  /// Whether the level has been reloaded since the search.
  [[nodiscard]] bool isFromOlderLevel() const { return replay_ != found_.replay; }
  [[nodiscard]] const std::optional<BrokenStep>& brokenStep() const { return brokenStep_; }
  /// Whether the recording of `playback` is the walkthrough, which ends when the user acts.
  [[nodiscard]] bool isPlayedBy(const LevelPlayback& playback) const;

  /// Drops the last result, and starts a search.
  void solve(std::shared_ptr<const Content> content, RunSoFar from);
  void cancel() { search_ = {}; }
  void reload(const std::shared_ptr<const Content>& content);
  /// Takes what has finished, and tells the user. Call this every frame.
  void update();

private:
  using ReplayPointer = std::shared_ptr<const WalkthroughReplay>;
  struct Found {
    std::shared_ptr<const Walkthrough> walkthrough;
    ReplayPointer replay; // null unless the walkthrough ends the level
    std::string summary;
  };
  struct SharedProgress {
    std::atomic<std::size_t> sectorsReached;
    std::atomic<std::size_t> actsTried;
  };

  JobRunner& jobs_;
  Notices& notices_;
  RunSoFar from_;
  std::shared_ptr<SharedProgress> progress_;
  Job<Found> search_;
  Job<ReplayPointer> recheck_;
  Found found_;
  ReplayPointer replay_;
  std::optional<BrokenStep> brokenStep_;
};

} // namespace adjoin
