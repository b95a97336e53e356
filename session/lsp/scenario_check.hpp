#pragma once

#include "session/lsp/source_text.hpp"
#include "session/scenario/scenario.hpp"

namespace adjoin::lsp {

/// What `adjoin test` finds in the scenario's first minutes, and mistakes of form in the rest.
[[nodiscard]] std::vector<Diagnostic> checkScenario(const SourceText& text,
                                                    const std::filesystem::path& demo);

/// The last `open` line that starts at or before `offset`. Empty when there is none.
[[nodiscard]] std::string openLineAbove(const SourceText& text, std::uint32_t offset);

} // namespace adjoin::lsp
