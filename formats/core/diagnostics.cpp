#include "formats/core/diagnostics.hpp"

#include "formats/core/text.hpp"

#include <array>

namespace adjoin {

std::string_view nameOf(Severity severity) {
  constexpr std::array names{"note", "warning", "error"};
  return names.at(static_cast<std::size_t>(severity));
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

void Diagnostics::add(Diagnostic diagnostic) {
  if (counts_[diagnostic.code.name]++ < keptPerCode_) kept_.push_back(std::move(diagnostic));
}

std::size_t Diagnostics::count(Code code) const {
  const auto found = counts_.find(code.name);
  return found == counts_.end() ? 0 : found->second;
}

void FileReport::fail(Code code, Position at, std::string message) const {
  throw InputError{Diagnostic{Severity::Error, code, file_, at, std::move(message)}};
}

void FileReport::add(Severity severity, Code code, Position at, fmt::string_view text,
                     fmt::format_args args) const {
  sink_->add({severity, code, file_, at, fmt::vformat(text, args)});
}

} // namespace adjoin
