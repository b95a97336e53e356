// The subcommands that draw, in a build with ADJOIN_GUI=OFF.

#include "viewer/cli/subcommands.hpp"

namespace adjoin {
namespace {

[[noreturn]] void refuseToDraw(std::string_view command) {
  throw CommandError{fmt::format(
      "`{}` draws, and this build has no graphics: it was made with -DADJOIN_GUI=OFF", command)};
}

} // namespace

ExitStatus runViewer(const ViewOptions& /*options*/) { refuseToDraw("view"); }
ExitStatus runShot(const ShotOptions& /*options*/) { refuseToDraw("shot"); }
ExitStatus runBench(const BenchOptions& /*options*/) { refuseToDraw("bench"); }

} // namespace adjoin
