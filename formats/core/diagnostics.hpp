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

/// Offsets in a file's bytes, from `begin` up to but not including `end`.
struct ByteRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  [[nodiscard]] bool empty() const { return begin == end; }
  bool operator==(const ByteRange&) const = default;
};

/// Where a finding is listed, and the text that it covers. The range is empty when not known.
struct Place {
  Place(Position start = {}, ByteRange bytes = {}) : at{start}, range{bytes} {}
  Place(std::uint32_t line, std::uint32_t column = 0) : at{line, column} {}

  Position at;
  ByteRange range;
};

/// Another place that helps to explain a finding.
struct RelatedPlace {
  std::string file;
  Place place;
  std::string label;
};

/// An edit to a finding's file that removes the finding.
struct TextEdit {
  ByteRange range;
  std::string text; // in the file's own encoding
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
  ByteRange range{};
  std::vector<RelatedPlace> related;
  std::vector<TextEdit> fixes; // alternatives, the likeliest first

  /// Adds the fix of writing `text` over `bytes`, unless either is empty.
  Diagnostic& suggest(ByteRange bytes, std::string_view text);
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

  /// Returns the finding, valid until the next call, for adding fixes and related places.
  Diagnostic& add(Diagnostic diagnostic);
  [[nodiscard]] const std::vector<Diagnostic>& all() const { return kept_; }
  /// Includes those not kept.
  [[nodiscard]] std::size_t count(Code code) const;

private:
  std::size_t keptPerCode_ = 1000;
  std::vector<Diagnostic> kept_;
  Diagnostic lastDropped_;
  std::map<std::string_view, std::size_t> counts_;
};

/// Reports findings in one file. Each is returned as by `Diagnostics::add`.
// NOLINTBEGIN(modernize-use-nodiscard): most callers add nothing to the finding
class FileReport {
public:
  FileReport(std::string file, Diagnostics& sink) : file_{std::move(file)}, sink_{&sink} {}

  template <typename... Args>
  Diagnostic& note(Code code, Place place, fmt::format_string<Args...> text,
                   const Args&... args) const {
    return add(Severity::Note, code, place, text, fmt::make_format_args(args...));
  }
  template <typename... Args>
  Diagnostic& warn(Code code, Place place, fmt::format_string<Args...> text,
                   const Args&... args) const {
    return add(Severity::Warning, code, place, text, fmt::make_format_args(args...));
  }
  template <typename... Args>
  Diagnostic& error(Code code, Place place, fmt::format_string<Args...> text,
                    const Args&... args) const {
    return add(Severity::Error, code, place, text, fmt::make_format_args(args...));
  }
  /// Gives up on the file by throwing InputError.
  [[noreturn]] void fail(Code code, Place place, std::string message) const;

  [[nodiscard]] const std::string& file() const { return file_; }

private:
  Diagnostic& add(Severity severity, Code code, Place place, fmt::string_view text,
                  fmt::format_args args) const;

  std::string file_;
  Diagnostics* sink_;
};
// NOLINTEND(modernize-use-nodiscard)

/// Passes a conversion's findings on to `sink`. Each warning among them is a loss, so with `exact`
/// the last one is thrown as an InputError instead.
void reportLosses(const Diagnostics& findings, bool exact, Diagnostics& sink);

} // namespace adjoin
