#pragma once

#include "session/lsp/workspace.hpp"

/// One function for each of the protocol's `textDocument/` requests. Each returns the result.
namespace adjoin::lsp {

/// Whether the editor can fill in a snippet's fields.
enum class SnippetFields : bool { No, Yes };

struct Request {
  Workspace& workspace;
  const Json& params;
  DocumentView view;
  std::uint32_t offset = 0; // of the position, in a request that has one
  SnippetFields fields = SnippetFields::No;
};

/// A request that cannot be carried out, with the reason for the user.
class Refusal : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

// completion.cpp
[[nodiscard]] Json completion(const Request& request);
// annotations.cpp
[[nodiscard]] Json hover(const Request& request);
[[nodiscard]] Json inlayHints(const Request& request);
[[nodiscard]] Json semanticTokens(const Request& request);
[[nodiscard]] Json semanticTokenLegend();
// navigation.cpp
[[nodiscard]] Json definition(const Request& request);
[[nodiscard]] Json references(const Request& request);
[[nodiscard]] Json prepareRename(const Request& request);
[[nodiscard]] Json rename(const Request& request);
// outline.cpp
[[nodiscard]] Json documentSymbols(const Request& request);
[[nodiscard]] Json foldingRanges(const Request& request);
// findings.cpp
[[nodiscard]] Json codeActions(const Request& request);
/// The protocol's Diagnostic for each of `findings`, which are in `text`.
[[nodiscard]] Json diagnosticsOf(std::span<const Diagnostic> findings, const SourceText& text,
                                 Workspace& workspace);

} // namespace adjoin::lsp
