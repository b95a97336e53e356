#include "session/job.hpp"
#include "session/reload/content.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

#include <thread>

namespace adjoin::test::job_test {

using namespace std::chrono_literals;
using Policy = JobRunner::Policy;

TEST_CASE("A job gives its result or its failure once", "[job]") {
  JobRunner runner{GENERATE(Policy::Threads, Policy::Inline)};
  Job<int> job{runner, [](const std::stop_token&) { return 7; }};
  CHECK(job.take(10s) == 7);
  CHECK_FALSE(job.take());

  job = {runner, [](const std::stop_token&) -> int { throw std::runtime_error{"refused"}; }};
  CHECK_THROWS_WITH(job.take(10s), "refused");
  CHECK_FALSE(job.isPending());
}

TEST_CASE("An inline job has run, on the same thread, by the time it is made", "[job]") {
  JobRunner runner{Policy::Inline};
  Job<std::thread::id> job{runner,
                           [](const std::stop_token&) { return std::this_thread::get_id(); }};
  CHECK(job.take() == std::this_thread::get_id());
}

TEST_CASE("Dropping or replacing a job cancels it without waiting", "[job]") {
  std::promise<void> mayEnd;
  bool wasCancelled = false;
  {
    JobRunner runner{Policy::Threads};
    std::optional<Job<int>> job{{runner, [&](const std::stop_token& stop) {
                                   mayEnd.get_future().wait();
                                   wasCancelled = stop.stop_requested();
                                   return 0;
                                 }}};
    CHECK_FALSE(job->take());
    if (GENERATE(false, true)) {
      job.reset();
    } else {
      *job = Job{1};
    }
    CHECK(runner.isBusy());
    mayEnd.set_value();
  }
  CHECK(wasCancelled);
}

TEST_CASE("A job whose result was taken is never cancelled", "[job]") {
  JobRunner runner{Policy::Inline};
  const auto stop =
      Job<std::stop_token>{runner, [](std::stop_token token) { return token; }}.take();
  CHECK_FALSE(stop.value().stop_requested());
}

TEST_CASE("A cancelled opening stops reading files", "[job]") {
  JobRunner runner{Policy::Inline};
  std::stop_token cancelled;
  Job<std::stop_token> job{runner, [&](const std::stop_token& stop) { return cancelled = stop; }};
  job = {};
  CHECK_THROWS_AS(openContent({{sourcePath("data/demo")}}, {}, cancelled), std::future_error);
}

} // namespace adjoin::test::job_test
