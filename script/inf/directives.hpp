#pragma once

#include "script/inf/dialect.hpp"
#include "script/inf/syntax.hpp"

namespace adjoin {

/// Walks an INF file a line at a time, and reads arguments with the games' tolerance.
class Directives {
public:
  Directives(const InfSyntax& syntax, const Level& level, const AddressBook& addresses,
             const FileReport& report);

  /// Moves to the next line. False at the end of the file.
  bool next();
  /// Moves to the next line that a class of that scope takes, and reports the lines on the way.
  /// False when SEQEND, another class or the file's end comes first.
  bool nextInClass(Scopes scope);
  /// The last line that `nextInClass` found in the class, whether or not the class takes it.
  [[nodiscard]] std::uint32_t lastInClass() const { return lastInClass_; }
  [[nodiscard]] bool atEnd() const { return line_ == nullptr; }

  [[nodiscard]] const SyntaxLine& statement() const { return *line_; }
  /// At the end of the file, these two still mean the last line.
  [[nodiscard]] std::uint32_t line() const { return place_.at.line; }
  [[nodiscard]] Place at() const { return place_; }
  [[nodiscard]] Keyword keyword() const { return atEnd() ? Keyword::None : line_->keyword(); }
  [[nodiscard]] bool startsClass() const { return !atEnd() && line_->startsClass; }

  /// Arguments count from 0. Reading one that the line lacks gives, with a warning, whatever an
  /// earlier line had in that place, as in the game.
  void readArguments();
  [[nodiscard]] bool has(std::size_t argument) const;
  [[nodiscard]] Place at(std::size_t argument) const;
  /// Listed at the start of the line, but covering only the argument.
  [[nodiscard]] Place covering(std::size_t argument) const {
    return {place_.at, at(argument).range};
  }
  /// Empty when the line lacks the argument.
  [[nodiscard]] ByteRange rangeOf(std::size_t argument) const;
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
  /// The same for any name or wall. `loss` says what is lost when it is not there, and `written` is
  /// where a fix would go.
  [[nodiscard]] SectorIndex sectorNamed(std::string_view name, Place at, ByteRange written,
                                        std::string_view loss) const;
  [[nodiscard]] WallRef wall(SectorIndex sector, std::string_view number, Place at,
                             ByteRange written, std::string_view loss) const;
  /// The sound file at `argument`, or empty for silence.
  [[nodiscard]] std::string sound(std::size_t argument) const;
  /// The name at `argument` and what follows it. An unknown name is M_TRIGGER, with a warning.
  [[nodiscard]] Message message(std::size_t argument) const;

  /// Reads a line that both elevators and triggers take.
  void readListening(Listening& listening) const;
  /// Ends the finding's message with the candidate nearest to the argument, and adds that as a fix.
  void suggest(Diagnostic& finding, std::size_t argument,
               std::span<const std::string_view> candidates) const;

  /// The edit that puts `text` on a line of its own after `statement`.
  [[nodiscard]] TextEdit lineAfter(const SyntaxLine& statement, std::string_view text) const;

  /// Drops the findings from here to that line, which would only repeat a cause already reported.
  void muteUntil(std::uint32_t line) { mutedUntil_ = std::max(mutedUntil_, line); }
  /// The last line that was meant as a STOP: but is ignored, or 0.
  [[nodiscard]] std::uint32_t lastIgnoredStop() const { return lastIgnoredStop_; }
  /// The last ITEM: line that a missing SEQEND joined to the item before it, or 0.
  [[nodiscard]] std::uint32_t lastJoinedItem() const { return lastJoinedItem_; }

  [[nodiscard]] const InfSyntax& syntax() const { return syntax_; }
  [[nodiscard]] const InfDialect& dialect() const { return dialect_; }
  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const FileReport& report() const {
    return mutedUntil_ != 0 && line() <= mutedUntil_ ? muted_ : report_;
  }

private:
  void reportIgnored(Scopes scope);
  void reportJoinedItem();
  [[nodiscard]] ItemRule itemRule() const;
  [[nodiscard]] Hints hints() const;
  void reportMisread(const Lookup& found, Place at, std::optional<TextEdit> fix) const;
  [[nodiscard]] std::optional<TextEdit> hashFix(SectorIndex sector, std::string_view number,
                                                ByteRange written) const;
  [[nodiscard]] std::optional<TextEdit> hashFix(std::string_view receiver) const;

  const Level& level_;
  const InfDialect& dialect_;
  const AddressBook& addresses_;
  const FileReport& report_;
  Diagnostics dropped_{0};
  FileReport muted_{{}, dropped_};
  const InfSyntax& syntax_;
  std::size_t nextLine_ = 0;
  const SyntaxLine* line_ = nullptr;
  Place place_;
  std::uint32_t lastInClass_ = 0;
  std::uint32_t mutedUntil_ = 0;
  std::uint32_t lastJoinedItem_ = 0;
  std::uint32_t lastIgnoredStop_ = 0;
  mutable std::uint32_t lastShortLine_ = 0; // reported as missing an argument
  mutable int missedNames_ = 0;
  std::array<std::string, 6> arguments_;
};

} // namespace adjoin
