#pragma once

#include "formats/text/word_lines.hpp"
#include "script/inf/dialect.hpp"

namespace adjoin {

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
  /// The games look for SEQ and CLASS anywhere in a line.
  [[nodiscard]] bool contains(std::string_view upperCaseText) const;

  /// Arguments count from 0. Reading one that the line lacks gives, with a warning, whatever an
  /// earlier line had in that place, as in the game.
  void readArguments();
  [[nodiscard]] bool has(std::size_t argument) const;
  [[nodiscard]] const std::string& word(std::size_t argument) const;
  [[nodiscard]] double decimal(std::size_t argument) const;
  [[nodiscard]] std::int32_t integer(std::size_t argument) const;
  /// A number, or `*` for every bit.
  [[nodiscard]] std::uint32_t mask(std::size_t argument) const;
  /// These report a name that is not in the level, and return "none".
  [[nodiscard]] SectorIndex sector(std::size_t argument) const;
  [[nodiscard]] Address receiver(std::size_t argument) const;
  /// The name at `argument` and what follows it. An unknown name is M_TRIGGER, with a warning.
  [[nodiscard]] Message message(std::size_t argument) const;

  /// Reads the line if it is one that both elevators and triggers take.
  bool readListening(Listening& listening) const;
  void reportIgnored(std::string_view owner, std::span<const std::string_view> keywords) const;

  [[nodiscard]] const InfDialect& dialect() const { return dialect_; }
  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const AddressBook& addresses() const { return addresses_; }
  [[nodiscard]] const FileReport& report() const { return report_; }

private:
  [[nodiscard]] ItemRule itemRule() const;

  const Level& level_;
  const InfDialect& dialect_;
  const AddressBook& addresses_;
  const FileReport& report_;
  WordLines lines_;
  std::size_t nextLine_ = 0;
  const WordLine* line_ = nullptr;
  Position at_;
  std::array<std::string, 6> arguments_;
};

} // namespace adjoin
