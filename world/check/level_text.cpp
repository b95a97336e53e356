#include "formats/core/text.hpp"
#include "formats/outlaws/records.hpp"
#include "formats/text/word_lines.hpp"
#include "world/check/checks.hpp"

#include <algorithm>

/// Ways of writing a file that Adjoin takes, but the games do not.
namespace adjoin {
namespace {

std::string_view takeWord(std::string_view& text) {
  const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
  const auto* first = std::ranges::find_if_not(text, isBlank);
  const auto* last = std::find_if(first, text.end(), isBlank);
  text = {last, text.end()};
  return {first, last};
}

/// A guess: the games take these bytes for part of the first word, and the whole file for one line.
void checkEncoding(const CheckContext& context, const File& file) {
  if (file.bytes.starts_with("\xEF\xBB\xBF")) {
    context.report("file-encoding", {file.name, {1}},
                   "the game may not read past the byte-order mark that this file starts with");
  }
  if (file.bytes.find('\n') == std::string::npos && file.bytes.find('\r') != std::string::npos) {
    context.report("file-encoding", {file.name, {1}},
                   "the game may not see lines that end with CR alone");
  }
}

/// Follows an LVT or OBT as Outlaws reads it: by upper-case keywords in a fixed order.
class StrictReader {
public:
  StrictReader(const CheckContext& context, const File& file, std::span<const LinePattern> patterns)
      : context_{context}, file_{file} {
    for (LinePattern pattern : patterns) {
      for (Words& words = patterns_.emplace_back(); !pattern.empty();)
        words.push_back(takeWord(pattern));
    }
  }

  void read() {
    forEachLine(file_, [&](std::string_view line) {
      ++at_.line;
      line_ = line.substr(0, line.find('#'));
      std::string_view rest = line_;
      const auto first = takeWord(rest);
      const auto pattern = patternOf(first, takeWord(rest));
      if (pattern == patterns_.end()) return;
      checkWords(*pattern);
      if (patterns_.size() == lvtLines.size()) checkOrder(pattern - patterns_.begin());
    });
  }

private:
  using Words = std::vector<std::string_view>;

  [[nodiscard]] std::vector<Words>::const_iterator patternOf(std::string_view first,
                                                             std::string_view second) const {
    if (first.empty()) return patterns_.end();
    for (auto pattern = patterns_.end(); pattern-- != patterns_.begin();) { // commonest first
      if (pattern->size() < 2 || !sameIgnoringCase(pattern->front(), first)) continue;
      const auto next = (*pattern)[1];
      if (!isKeyword(next) || sameIgnoringCase(next, second)) return pattern;
    }
    return patterns_.end();
  }

  template <typename... Args>
  void report(std::string_view word, fmt::format_string<Args...> text, const Args&... args) const {
    const auto column = static_cast<std::uint32_t>(word.data() - line_.data() + 1);
    context_.report("lenient-spelling", {file_.name, {at_.line, column}}, "{}",
                    fmt::vformat(text, fmt::make_format_args(args...)));
  }

  /// Reports only the first wrong word, because the words after a mistake no longer line up.
  void checkWords(const Words& pattern) const {
    std::string_view rest = line_;
    for (const std::string_view wanted : pattern) {
      if (wanted[0] == '?') return;
      std::string_view ahead = rest;
      const auto word = takeWord(ahead);
      if (wanted[0] == '_') {
        if (!leadingInteger(word)) continue;
        return report(word, "Outlaws has only two flag words, and stops reading at this third");
      }
      rest = ahead;
      if (!isKeyword(wanted) || word == wanted) continue;
      const auto proper = wanted.substr(0, wanted.find('|'));
      if (word == proper) continue;
      if (sameIgnoringCase(word, proper) ||
          sameIgnoringCase(word, wanted.substr(wanted.find('|') + 1))) {
        report(word, "Outlaws reads only '{}', not '{}'", proper, word);
      }
      return;
    }
  }

  void checkOrder(std::size_t tag) {
    std::string_view rest = line_;
    const auto first = takeWord(rest);
    if (tag > lvtTag("SECTOR") && tag < last_) {
      report(first, "Outlaws wants a sector's {} line before its {} line", upperCase(first),
             patternWord(lvtLines.at(last_), 0));
    }
    last_ = tag;

    const SectorFlags& flags = context_.level.dialect->sector;
    if (tag == lvtTag("FLAGS")) {
      flags_ = {static_cast<std::uint32_t>(leadingInteger(takeWord(rest)).value_or(0))};
    } else if ((tag == lvtTag("SLOPEDFLOOR") && !flags_.has(flags.slopedFloor)) ||
               (tag == lvtTag("SLOPEDCEILING") && !flags_.has(flags.slopedCeiling))) {
      report(first, "Outlaws expects this line only when the sector's FLAGS say that it slopes");
    }
  }

  const CheckContext& context_;
  const File& file_;
  std::vector<Words> patterns_;
  std::string_view line_;
  Position at_;
  std::size_t last_ = lvtTag("LVT");
  SectorBits flags_;
};

} // namespace

void checkLevelText(const CheckContext& context) {
  const LevelFiles& files = context.assets.files;
  const auto check = [&](const std::string& name, std::span<const LinePattern> patterns) {
    const File& file = context.fields.file(name);
    checkEncoding(context, file);
    if (!context.isDarkForces()) StrictReader{context, file, patterns}.read();
  };
  check(files.geometryName(), lvtLines);
  check(files.objectsName(), obtLines);
  checkEncoding(context, context.syntax.file());
}

} // namespace adjoin
