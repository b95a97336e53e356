#pragma once

#include "world/check/check.hpp"

namespace adjoin {

enum class Repeats : bool { Folded, Listed };

/// Gathers the findings of `adjoin check`, and prints them to standard output.
class CheckReport {
public:
  explicit CheckReport(std::vector<std::string> ignored) : ignored_{std::move(ignored)} {}

  /// `files` supplies the lines that they point at. `stage` may be null.
  void add(const Diagnostics& found, const FileStack& files, const Stage* stage);

  [[nodiscard]] std::size_t count(Severity severity) const;
  void printText(Repeats repeats) const;
  void printJson() const;

  std::string checked; // "2 levels"

private:
  /// Null when its file has no such line.
  [[nodiscard]] const std::string* lineOf(const Diagnostic& finding) const;

  std::vector<std::string> ignored_;
  std::set<Diagnostic, ListOrder> findings_; // levels share files, and so findings
  /// The text of each line that has a finding, by file.
  std::map<std::string, std::map<std::uint32_t, std::string>> lines_;
  std::size_t dropped_ = 0; // for being too many
};

} // namespace adjoin
