#pragma once

#include "formats/core/codes.hpp"
#include "formats/core/strong_types.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace adjoin {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// "note", "warning" or "error".
[[nodiscard]] std::string_view nameOf(Severity severity);

/// Counted from 1. Zero where a file has no lines, or the column is not known.
struct Position {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  bool operator==(const Position&) const = default;
};

struct Sector;
struct Wall;
struct PlacedObject;

/// What in the level a finding is about. Any part may be "none".
struct Subject {
  Index<Sector> sector;
  Index<Wall> wall;
  Index<PlacedObject> object; // by its position in the object file
};

struct Diagnostic {
  Severity severity = Severity::Error;
  Code code;
  std::string file;
  Position at;
  std::string message;
  Subject subject{};
};

/// `file:line:col: severity: message [code]`, less the parts that are not known.
[[nodiscard]] std::string describe(const Diagnostic& diagnostic);

/// Thrown when there is nothing to carry on with.
class InputError : public std::runtime_error {
public:
  explicit InputError(Diagnostic diagnostic);
  InputError(Code code, std::string file, std::string message);
  [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }

private:
  Diagnostic diagnostic_;
};

/// Collects findings. A ruined file can give millions, so only the first of each code are kept.
class Diagnostics {
public:
  Diagnostics() = default;
  explicit Diagnostics(std::size_t keptPerCode) : keptPerCode_{keptPerCode} {}

  void add(Diagnostic diagnostic);
  [[nodiscard]] const std::vector<Diagnostic>& all() const { return kept_; }
  /// Includes those not kept.
  [[nodiscard]] std::size_t count(Code code) const;

private:
  std::size_t keptPerCode_ = 1000;
  std::vector<Diagnostic> kept_;
  std::map<std::string_view, std::size_t> counts_;
};

/// Reports findings in one file.
class FileReport {
public:
  FileReport(std::string file, Diagnostics& sink) : file_{std::move(file)}, sink_{&sink} {}

  template <typename... Args>
  void note(Code code, Position at, fmt::format_string<Args...> text, const Args&... args) const {
    add(Severity::Note, code, at, text, fmt::make_format_args(args...));
  }
  template <typename... Args>
  void warn(Code code, Position at, fmt::format_string<Args...> text, const Args&... args) const {
    add(Severity::Warning, code, at, text, fmt::make_format_args(args...));
  }
  template <typename... Args>
  void error(Code code, Position at, fmt::format_string<Args...> text, const Args&... args) const {
    add(Severity::Error, code, at, text, fmt::make_format_args(args...));
  }
  /// Gives up on the file by throwing InputError.
  [[noreturn]] void fail(Code code, Position at, std::string message) const;

  [[nodiscard]] const std::string& file() const { return file_; }

private:
  void add(Severity severity, Code code, Position at, fmt::string_view text,
           fmt::format_args args) const;

  std::string file_;
  Diagnostics* sink_;
};

} // namespace adjoin
