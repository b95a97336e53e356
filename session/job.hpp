#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

namespace adjoin {

/// Gives each job a thread, or runs it on the spot where there are no threads. One thread uses a
/// runner. Its destructor waits for all work, including that of cancelled jobs.
class JobRunner {
public:
  enum class Policy : bool { Threads, Inline };

  explicit JobRunner(Policy policy) : policy_{policy} {}

  void run(std::function<void()> work) {
    if (policy_ == Policy::Inline) return work();
    dropFinished();
    running_.push_back(std::async(std::launch::async, std::move(work)));
  }

  [[nodiscard]] bool isBusy() {
    dropFinished();
    return !running_.empty();
  }

private:
  void dropFinished() {
    std::erase_if(running_, [](const std::future<void>& each) {
      return each.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
  }

  Policy policy_;
  std::vector<std::future<void>> running_;
};

/// Work in the background. Destroying or replacing a job cancels it and never waits, so the work
/// must own whatever it uses.
template <typename T> class Job {
public:
  Job() = default;
  Job(JobRunner& runner, std::function<T(std::stop_token)> work) : stop_{} {
    const auto task = std::make_shared<std::packaged_task<T(std::stop_token)>>(std::move(work));
    result_ = task->get_future();
    runner.run([task, token = stop_.get_token()] { (*task)(token); });
  }
  /// A job whose work happens outside the program. `take` calls `finish` once `isReady` says so.
  Job(std::function<bool()> isReady, std::function<T()> finish)
      : isReady_{std::move(isReady)},
        result_{std::async(std::launch::deferred, std::move(finish))} {}
  /// A job that has finished already.
  explicit Job(T result) {
    std::promise<T> promise;
    promise.set_value(std::move(result));
    result_ = promise.get_future();
  }
  Job(Job&&) noexcept = default;
  Job& operator=(Job other) noexcept {
    std::swap(stop_, other.stop_);
    std::swap(isReady_, other.isReady_);
    std::swap(result_, other.result_);
    return *this;
  }
  ~Job() {
    if (isPending()) stop_.request_stop();
  }

  /// Whether there is a result still to take, ready or not.
  [[nodiscard]] bool isPending() const { return result_.valid(); }

  /// The result, once, if it is ready within `maxWait`. Throws what the work threw.
  [[nodiscard]] std::optional<T> take(std::chrono::milliseconds maxWait = {}) {
    if (!isPending() ||
        !(isReady_ ? isReady_() : result_.wait_for(maxWait) == std::future_status::ready))
      return std::nullopt;
    isReady_ = {};
    return result_.get();
  }

private:
  std::stop_source stop_{std::nostopstate};
  std::function<bool()> isReady_;
  std::future<T> result_;
};

/// Ends a cancelled job's work from deep inside. Nobody sees the result.
inline void throwIfCancelled(const std::stop_token& stop) {
  if (stop.stop_requested()) throw std::future_error{std::future_errc::broken_promise};
}

} // namespace adjoin
