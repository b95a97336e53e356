#include "formats/convert/exact.hpp"

#include <optional>
#include <utility>

namespace adjoin {

void reportLosses(const Diagnostics& findings, bool exact, Diagnostics& sink) {
  std::optional<Diagnostic> refused;
  for (const Diagnostic& finding : findings.all()) {
    if (!exact || finding.severity == Severity::Note) {
      sink.add(finding);
    } else if (auto earlier = std::exchange(refused, finding)) {
      sink.add(std::move(*earlier));
    }
  }
  if (!refused) return;
  refused->severity = Severity::Error;
  refused->message = "with --exact, nothing is written, because " + refused->message;
  throw InputError{std::move(*refused)};
}

} // namespace adjoin
