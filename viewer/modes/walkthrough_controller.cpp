#include "viewer/modes/walkthrough_controller.hpp"

#include "viewer/browser/solve_worker.hpp"
#include "viewer/platform.hpp"

namespace adjoin {

std::optional<SolveProgress> WalkthroughController::progress() const {
  if (!search_.isPending()) return std::nullopt;
  return SolveProgress{progress_->sectorsReached, progress_->actsTried};
}

bool WalkthroughController::isPlayedBy(const LevelPlayback& playback) const {
  if (!found_.replay || playback.horizon() < walkthrough()->solution.end) return false;
  const auto& before = walkthrough()->before.commands;
  const auto& own = walkthrough()->solution.commands;
  const auto& recording = playback.recording();
  if (recording.size() != before.size() + own.size()) return false;
  // Whatever the user does becomes the recording's last command.
  return own.empty() || (recording.back().tick == own.back().tick &&
                         describe(recording.back().command) == describe(own.back().command));
}

void WalkthroughController::solve(std::shared_ptr<const Content> content, RunSoFar from) {
  found_ = {};
  recheck_ = {};
  replay_.reset();
  brokenStep_.reset();
  from_ = std::move(from);
  progress_ = std::make_shared<SharedProgress>();
  const auto onProgress = [shared = progress_](const SolveProgress& progress) {
    shared->sectorsReached = progress.sectorsReached;
    shared->actsTried = progress.actsTried;
  };
  const auto finish = [level = content->loadedLevel](Walkthrough solved,
                                                     const std::stop_token& stop) {
    Found found{std::make_shared<const Walkthrough>(std::move(solved))};
    found.summary = summaryOf(*found.walkthrough, level->dialect().tickRate);
    if (found.walkthrough->endsLevel())
      found.replay = std::make_shared<const WalkthroughReplay>(*found.walkthrough, level, stop);
    return found;
  };
  if constexpr (platform::isBrowser) {
    const std::shared_ptr worker = startSolveWorker(*content, from_);
    search_ = {[=] { return worker->hasFinished(onProgress); },
               [=] { return finish(worker->result(), {}); }};
  } else {
    search_ = {jobs_, [=, content = std::move(content), from = from_](const std::stop_token& stop) {
                 return finish(
                     solveLevel(*content, {.from = from, .onProgress = onProgress, .stop = stop}),
                     stop);
               }};
  }
}

void WalkthroughController::reload(const std::shared_ptr<const Content>& content) {
  if (search_.isPending()) return solve(content, from_);
  replay_.reset();
  brokenStep_.reset();
  if (!found_.replay) {
    found_ = {}; // what stood in the way may be gone
    return;
  }
  recheck_ = {jobs_, [walkthrough = found_.walkthrough,
                      level = content->loadedLevel](const std::stop_token& stop) {
                return std::make_shared<const WalkthroughReplay>(*walkthrough, level, stop);
              }};
}

void WalkthroughController::update() {
  if (auto found = search_.take()) {
    found_ = std::move(*found);
    replay_ = found_.replay;
    notices_.notify(found_.summary);
  }
  auto replay = recheck_.take();
  if (!replay) return;
  replay_ = std::move(*replay);
  brokenStep_ = replay_->firstBrokenStep(*found_.replay);
  if (brokenStep_) notices_.notify(describe(*brokenStep_), Notice::Kind::Problem);
}

} // namespace adjoin
