#include "formats/core/diagnostics.hpp"

#include "formats/core/text.hpp"

#include <array>
#include <optional>
#include <utility>

namespace adjoin {

std::string_view nameOf(Severity severity) {
  constexpr std::array names{"note", "warning", "error"};
  return names.at(static_cast<std::size_t>(severity));
}

Diagnostic& Diagnostic::suggest(ByteRange bytes, std::string_view text) {
  if (!bytes.empty() && !text.empty()) fixes.push_back({bytes, std::string{text}});
  return *this;
}

std::string describe(const Diagnostic& diagnostic) {
  std::string place = diagnostic.file.empty() ? "adjoin" : diagnostic.file;
  if (diagnostic.at.line != 0) place += fmt::format(":{}", diagnostic.at.line);
  if (diagnostic.at.column != 0) place += fmt::format(":{}", diagnostic.at.column);
  return printable(fmt::format("{}: {}: {} [{}]", place, nameOf(diagnostic.severity),
                               diagnostic.message, diagnostic.code.name));
}

InputError::InputError(Diagnostic diagnostic)
    : std::runtime_error{describe(diagnostic)}, diagnostic_{std::move(diagnostic)} {}

InputError::InputError(Code code, std::string file, std::string message)
    : InputError{Diagnostic{Severity::Error, code, std::move(file), {}, std::move(message)}} {}

Diagnostic& Diagnostics::add(Diagnostic diagnostic) {
  if (counts_[diagnostic.code.name]++ >= keptPerCode_) return lastDropped_ = std::move(diagnostic);
  return kept_.emplace_back(std::move(diagnostic));
}

std::size_t Diagnostics::count(Code code) const {
  const auto found = counts_.find(code.name);
  return found == counts_.end() ? 0 : found->second;
}

void FileReport::fail(Code code, Place place, std::string message) const {
  throw InputError{
      Diagnostic{Severity::Error, code, file_, place.at, std::move(message), {}, place.range}};
}

Diagnostic& FileReport::add(Severity severity, Code code, Place place, fmt::string_view text,
                            fmt::format_args args) const {
  return sink_->add({severity, code, file_, place.at, fmt::vformat(text, args), {}, place.range});
}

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
