#include "formats/core/diagnostics.hpp"
#include "formats/core/text.hpp"
#include "formats/outlaws/forms.hpp"
#include "formats/outlaws/records.hpp"
#include "formats/text/word_lines.hpp"

namespace adjoin {
namespace {

/// How often one kind of loss occurs, and where it first does.
struct LossCount {
  std::size_t count = 0;
  Position first;

  void add(Position at) {
    if (count++ == 0) first = at;
  }
};

class LossCounter {
public:
  explicit LossCounter(const RecordFormat& format) : layouts_{layoutsOf(format.lines)} {}

  void add(const Record& record) {
    const std::string& types = layouts_[record.tag].types;
    if (types.ends_with("uu")) flagsLine_ = record.at.line;
    for (std::size_t i = 0; i < record.count; ++i) {
      if (types[i] == 's') continue;
      const double value = record.number(i);
      if (types[i] == 'f' || types[i] == 'o') {
        if (toShortestDecimal(static_cast<float>(value)) != value) decimals_.add(record.at);
      } else if (value != record.integer(i) && value != record.bits(i)) {
        integers_.add(record.at);
      }
    }
  }

  void add(const SkippedText& skipped) {
    const auto& [kind, text, at] = skipped;
    const auto comment = text.find_first_of("#;");
    if (comment != std::string_view::npos) comments_.add(at);
    if (comment == 0) return;
    const bool isFlags =
        kind == SkippedText::Kind::Number || (at.line == flagsLine_ && leadingInteger(text));
    (isFlags ? flagWords_ : lineEnds_).add(at);
  }

  void report(const FileReport& report) const {
    const auto lose = [&](const LossCount& loss, std::string_view what) {
      if (loss.count == 0) return;
      report.warn(codes::leftOut, loss.first, "{} is left out {}", what, placesOf(loss));
    };
    lose(comments_, "a comment");
    lose(flagWords_, "a third flag word");
    lose(lineEnds_, "text after a line's last value");
    lose(integers_, "a whole number's fraction, or its part past 32 bits,");
    if (decimals_.count == 0) return;
    report.note(codes::leftOut, decimals_.first,
                "a decimal is rounded to the 32 bits that the game keeps {}", placesOf(decimals_));
  }

private:
  static std::string placesOf(const LossCount& loss) {
    return loss.count == 1 ? "here" : "here and in " + counted(loss.count - 1, "more place");
  }

  std::vector<RecordLayout> layouts_;
  std::uint32_t flagsLine_ = 0; // the latest line that ends with two flag words
  LossCount comments_, flagWords_, lineEnds_, integers_, decimals_;
};

void reportRecordLosses(const File& file, const RecordFormat& format, bool exact,
                        Diagnostics& diagnostics) {
  LossCounter counter{format};
  const auto count = [&](const auto& part) { counter.add(part); };
  format.read(file, {file.name, diagnostics}, count, count);
  Diagnostics losses;
  counter.report({file.name, losses});
  reportLosses(losses, exact, diagnostics);
}

} // namespace

void reportLevelLosses(const File& level, bool exact, Diagnostics& diagnostics) {
  reportRecordLosses(level, levelFormat, exact, diagnostics);
}

void reportObjectLosses(const File& objects, bool exact, Diagnostics& diagnostics) {
  reportRecordLosses(objects, objectFormat, exact, diagnostics);
}

} // namespace adjoin
