#pragma once

#include "world/stage/stage.hpp"

/// The checker. Loading reports what it cannot read; this looks for all the rest, and is run only
/// when someone asks.
namespace adjoin {

/// Adds to what loading the stage has put in `findings`.
void checkStage(const std::shared_ptr<const Stage>& stage, Diagnostics& findings);

/// Loads and checks an ATX that no level need show.
void checkLoneAtx(const FileStack& files, const std::string& name, Diagnostics& findings);

/// The findings as they are listed: each with what it is about, once, the gravest first and then
/// by place. `stage` may be null.
[[nodiscard]] std::vector<Diagnostic> arranged(std::vector<Diagnostic> findings,
                                               const Stage* stage);

/// A collector for the checker, which keeps far more of one code than loading alone does.
[[nodiscard]] inline Diagnostics roomyDiagnostics() { return Diagnostics{50'000}; }

} // namespace adjoin
