#pragma once

#include "world/stage/stage.hpp"

/// The checker. Loading reports what it cannot read; this looks for all the rest, and is run only
/// when someone asks.
namespace adjoin {

/// Adds to what loading the stage has put in `findings`.
void checkStage(const std::shared_ptr<const Stage>& stage, Diagnostics& findings);

/// Loads and checks an ATX that no level need show.
void checkLoneAtx(const FileStack& files, const std::string& name, Diagnostics& findings);

/// The gravest first, and then by place. Findings that neither comes before are the same one.
struct ListOrder {
  bool operator()(const Diagnostic& a, const Diagnostic& b) const;
};

/// The findings as they are listed: each with what it is about, once, and in order. `stage` may be
/// null.
[[nodiscard]] std::vector<Diagnostic> arranged(std::vector<Diagnostic> findings,
                                               const Stage* stage);

struct ListedFinding {
  const Diagnostic* finding;
  std::size_t folded = 0; // later ones of its code, left out
};

/// Keeps the first few findings of each code, and all of those that `isUnfolded` chooses.
[[nodiscard]] std::vector<ListedFinding> folded(std::span<const Diagnostic* const> findings,
                                                const std::function<bool(Code)>& isUnfolded);

/// A collector for the checker, which keeps far more of one code than loading alone does.
[[nodiscard]] inline Diagnostics roomyDiagnostics() { return Diagnostics{50'000}; }

} // namespace adjoin
