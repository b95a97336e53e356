#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace adjoin::lsp {

/// The `locationOf` the file that a `file:` URI names. Nothing for any other URI.
[[nodiscard]] std::optional<std::string> pathOfUri(std::string_view uri);
/// `path` must be absolute.
[[nodiscard]] std::string uriOfPath(const std::string& path);

} // namespace adjoin::lsp
