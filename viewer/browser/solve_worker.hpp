#pragma once

#include "session/solve/walkthrough.hpp"

namespace adjoin {

/// A search in a second copy of the program, since a page has no threads unless its host sends
/// special headers. The copy loads the level from the same files. Destroying this ends it.
class SolveWorker {
public:
  virtual ~SolveWorker() = default;

  [[nodiscard]] virtual bool
  hasFinished(const std::function<void(const SolveProgress&)>& onProgress) const = 0;
  /// Throws CommandError when the search has failed.
  [[nodiscard]] virtual Walkthrough result() const = 0;
};

// These are in the browser only.

[[nodiscard]] std::unique_ptr<SolveWorker> startSolveWorker(const Content& content,
                                                            const RunSoFar& from);
/// The worker's side.
void solveInThisWorker();

} // namespace adjoin
