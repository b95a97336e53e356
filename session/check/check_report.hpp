#pragma once

#include "world/check/check.hpp"

#include <deque>

namespace adjoin {

enum class Repeats : bool { Folded, Listed };

/// Gathers the findings of `adjoin check`, and prints them to standard output.
class CheckReport {
public:
  explicit CheckReport(std::vector<std::string> ignored) : ignored_{std::move(ignored)} {}
  CheckReport(CheckReport&&) = default;

  /// `files` supplies the lines that the findings point at. `loadedLevel` may be null.
  void add(const Diagnostics& found, const FileStack& files, const LoadedLevel* loadedLevel);
  void add(CheckReport other);

  [[nodiscard]] std::size_t countErrors() const;
  void printText(Repeats repeats) const;
  void printJson() const;

  std::string checked; // "2 levels"

private:
  /// A finding in little memory, since hundreds of missions give a hundred thousand.
  struct Row {
    const std::string* file; // in `files_`
    Code code;
    Position at;
    Subject subject;
    Severity severity;
    std::uint32_t messageSize;
    std::string text; // the message, and then the text of its line or the files that it sums up
    bool listsFiles;  // with a line break after each

    [[nodiscard]] std::string_view message() const {
      return std::string_view{text}.substr(0, messageSize);
    }
    [[nodiscard]] Diagnostic finding() const {
      return {severity, code, *file, at, std::string{message()}, subject};
    }
  };

  /// In the order of `sortedUnique`, and each once, although levels share files and so findings.
  [[nodiscard]] std::vector<const Row*> sortedRows() const;

  std::vector<std::string> ignored_;
  std::set<std::string> files_;
  std::deque<Row> rows_;
  std::size_t dropped_ = 0; // findings not kept, because there were too many
};

} // namespace adjoin
