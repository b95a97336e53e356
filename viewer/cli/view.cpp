#include "viewer/cli/subcommands.hpp"
namespace adjoin {
ExitStatus runViewer(const ViewOptions&) { return {}; }
} // namespace adjoin
