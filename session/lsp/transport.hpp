#pragma once

#include <filesystem>
#include <iosfwd>
#include <vector>

namespace adjoin::lsp {

/// Runs a Server on two binary streams, until `exit` or the end of either stream. Returns whether
/// the editor asked for `shutdown` first.
bool serve(std::istream& in, std::ostream& out, std::vector<std::filesystem::path> paths,
           std::filesystem::path demo);

} // namespace adjoin::lsp
