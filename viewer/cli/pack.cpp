#include "formats/archive/pack.hpp"

#include "formats/core/text.hpp"
#include "session/check/check_paths.hpp"
#include "session/codes.hpp"
#include "viewer/cli/subcommands.hpp"

namespace adjoin {
namespace {

ExitStatus report(const ArchiveOutcome& outcome, const std::filesystem::path& written) {
  ExitStatus status = ExitStatus::Done;
  for (const Diagnostic& finding : outcome.leftOut.all()) {
    printLine(describe(finding));
    if (finding.severity == Severity::Error) status = ExitStatus::Failed;
  }
  fmt::print("{} written to {}\n", counted(outcome.files, "file"), printable(written.string()));
  return status;
}

/// Checks the archive, and not the folder, since the game will see only what was packed.
void warnOfErrors(const std::filesystem::path& archive) {
  Diagnostics ignored;
  if (!openProject({{archive}}, ignored)->library().isLevelPath(0)) return;
  std::size_t errors = 1;
  try {
    errors = checkPaths({{archive}}, {}, printLine).countErrors();
  } catch (const InputError& error) {
    printLine(error.what());
  }
  if (errors == 0) return;
  printLine(describe(
      {Severity::Warning,
       codes::levelHasErrors,
       archive.string(),
       {},
       fmt::format("was packed with {}, which `adjoin check` lists", counted(errors, "error"))}));
}

} // namespace

ExitStatus runPack(const PackOptions& options) {
  const auto format = extensionOf(options.archive.string());
  if (format != "LAB" && format != "GOB") {
    throw InputError{codes::usage, options.archive.string(),
                     "must be named .LAB (for Outlaws) or .GOB (for Dark Forces)"};
  }
  const Game game = format == "LAB" ? Game::Outlaws : Game::DarkForces;
  const ExitStatus status = report(
      packArchive(options.folder, options.archive, game, options.overwrite), options.archive);
  std::fflush(stdout);
  if (std::filesystem::is_regular_file(options.archive)) warnOfErrors(options.archive);
  return status;
}

ExitStatus runUnpack(const PackOptions& options) {
  return report(unpackArchive(options.archive, options.folder, options.overwrite), options.folder);
}

} // namespace adjoin
