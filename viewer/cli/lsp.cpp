#include "session/lsp/transport.hpp"
#include "viewer/cli/subcommands.hpp"

#include <iostream>

namespace adjoin {

ExitStatus runLanguageServer(const OpenOptions& options) {
  // With a buffer of its own, std::cin can tell whether more input is waiting. On Windows,
  // windows_console.cpp has made both streams binary.
  std::ios::sync_with_stdio(false);
  const bool wasShutDown = lsp::serve(std::cin, std::cout, options.paths, options.demo);
  return wasShutDown ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace adjoin
