#include "formats/archive/pack.hpp"

#include "formats/core/text.hpp"
#include "viewer/cli/subcommands.hpp"

namespace adjoin {
namespace {

ExitStatus report(const ArchiveOutcome& outcome, const std::filesystem::path& written) {
  ExitStatus status = ExitStatus::Done;
  for (const Diagnostic& finding : outcome.leftOut.all()) {
    fmt::print(stderr, "{}\n", describe(finding));
    if (finding.severity == Severity::Error) status = ExitStatus::Failed;
  }
  fmt::print("{} written to {}\n", counted(outcome.files, "file"), printable(written.string()));
  return status;
}

} // namespace

ExitStatus runPack(const PackOptions& options) {
  const auto format = extensionOf(options.archive.string());
  if (format != "LAB" && format != "GOB") {
    throw InputError{codes::usage, options.archive.string(),
                     "must be named .LAB (for Outlaws) or .GOB (for Dark Forces)"};
  }
  const auto pack = format == "LAB" ? packLab : packGob;
  return report(pack(options.folder, options.archive, options.overwrite), options.archive);
}

ExitStatus runUnpack(const PackOptions& options) {
  return report(unpackArchive(options.archive, options.folder, options.overwrite), options.folder);
}

} // namespace adjoin
