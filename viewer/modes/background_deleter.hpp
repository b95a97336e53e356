#pragma once

#include "session/job.hpp"

#include <memory>
#include <set>

namespace adjoin {

/// Frees large objects in the background. Freeing a huge level takes as long as several frames.
class BackgroundDeleter {
public:
  /// Shares `object`, so that none of its other owners is the last.
  void add(std::shared_ptr<const void> object) {
    if (object) objects_.insert(std::move(object));
  }

  /// Starts freeing the objects that have no other owner left.
  void update(JobRunner& jobs) {
    for (auto at = objects_.begin(); at != objects_.end();) {
      const auto object = at++;
      if (object->use_count() == 1)
        jobs.run([last = std::move(objects_.extract(object).value())]() mutable { last.reset(); });
    }
  }

private:
  std::set<std::shared_ptr<const void>> objects_;
};

} // namespace adjoin
