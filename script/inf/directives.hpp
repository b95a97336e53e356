#pragma once

#include "formats/text/word_lines.hpp"
#include "script/inf/dialect.hpp"

namespace adjoin {

/// Inside one of Outlaws' `#` lines, a slash and a star open no further comment.
[[nodiscard]] File withoutCommentsInHashLines(File file);

/// Whether some class of one game or the other takes this keyword, with its colon.
[[nodiscard]] bool isClassKeyword(std::string_view word);

/// Whether the game takes the line to start a class.
[[nodiscard]] bool startsClass(const WordLine& line, const InfDialect& dialect);

/// Walks an INF file a line at a time, and reads arguments with the games' tolerance.
class Directives {
public:
  Directives(const File& file, const Level& level, const AddressBook& addresses,
             const FileReport& report);

  /// Moves to the next line. False at the end of the file.
  bool next();
  /// Moves to the next line of a class, unless SEQEND, another class or the file's end comes first.
  bool nextInClass();
  [[nodiscard]] bool atEnd() const { return line_ == nullptr; }

  /// The line's words, with single spaces between them.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] Position at() const { return at_; }
  [[nodiscard]] bool is(std::string_view keyword) const;
  /// The games look for SEQ anywhere in a line, and Dark Forces for CLASS too.
  [[nodiscard]] bool contains(std::string_view upperCaseText) const;
  [[nodiscard]] bool startsClass() const;

  /// Arguments count from 0. Reading one that the line lacks gives, with a warning, whatever an
  /// earlier line had in that place, as in the game.
  void readArguments();
  [[nodiscard]] bool has(std::size_t argument) const;
  [[nodiscard]] Position at(std::size_t argument) const;
  [[nodiscard]] const std::string& word(std::size_t argument) const;
  /// `skipped` characters, such as a stop's `@`, stand before the number.
  [[nodiscard]] double decimal(std::size_t argument, std::size_t skipped = 0) const;
  [[nodiscard]] std::int32_t integer(std::size_t argument) const;
  /// A number, or `*` for every bit.
  [[nodiscard]] std::uint32_t mask(std::size_t argument) const;
  /// The event that a message carries. Only Outlaws takes `*` here.
  [[nodiscard]] EventBits event(std::size_t argument) const;
  /// These report a name that is not in the level, and return "none".
  [[nodiscard]] SectorIndex sector(std::size_t argument) const;
  [[nodiscard]] Address receiver(std::size_t argument) const;
  /// The same for any name or wall. `loss` says what is lost when it is not there.
  [[nodiscard]] SectorIndex sectorNamed(std::string_view name, Position at,
                                        std::string_view loss) const;
  [[nodiscard]] WallRef wall(SectorIndex sector, std::string_view number, Position at,
                             std::string_view loss) const;
  /// The name at `argument` and what follows it. An unknown name is M_TRIGGER, with a warning.
  [[nodiscard]] Message message(std::size_t argument) const;

  /// Reads the line if it is one that both elevators and triggers take.
  bool readListening(Listening& listening) const;
  void reportIgnored(std::string_view owner, std::span<const std::string_view> keywords) const;

  [[nodiscard]] const InfDialect& dialect() const { return dialect_; }
  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const FileReport& report() const { return report_; }

private:
  [[nodiscard]] ItemRule itemRule() const;
  [[nodiscard]] Hints hints() const;
  void reportMisread(const Lookup& found, Position at) const;

  const Level& level_;
  const InfDialect& dialect_;
  const AddressBook& addresses_;
  const FileReport& report_;
  File file_;
  WordLines lines_;
  std::size_t nextLine_ = 0;
  const WordLine* line_ = nullptr;
  Position at_;
  mutable int missedNames_ = 0;
  std::array<std::string, 6> arguments_;
};

} // namespace adjoin
