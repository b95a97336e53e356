#include "world/check/fields.hpp"

#include "formats/core/text.hpp"
#include "formats/outlaws/records.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>

namespace adjoin {
namespace {

using FieldWords = std::vector<std::string_view>;

/// A colon ends a word, since no space need follow it.
FieldWords fieldWordsOf(std::string_view text) {
  constexpr std::size_t maxSearched = 1000; // one line may hold every object
  text = text.substr(0, maxSearched);
  text = text.substr(0, text.find('#'));
  FieldWords words;
  for (std::size_t at = 0; (at = text.find_first_not_of(" \t", at)) < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" \t:", at), text.size());
    words.push_back(text.substr(at, end - at + (text.substr(end).starts_with(':') ? 1 : 0)));
    at += words.back().size();
  }
  return words;
}

/// The text under the stars of the first alternative in `field` that fits `words`, or else empty.
std::string_view starredIn(const FieldWords& words, const FieldWords& field,
                           const std::function<bool(std::string_view)>& isWanted) {
  const auto fits = [](std::string_view word, std::string_view part) {
    return part == "_" || part == "*" || sameIgnoringCase(word, part);
  };
  for (auto first = field.begin(), last = first; last != field.end(); first = last + 1) {
    last = std::find(first, field.end(), "|");
    const auto found = std::search(words.begin(), words.end(), first, last, fits);
    if (found != words.end()) {
      const std::string_view start = found[std::find(first, last, "*") - first];
      const std::string_view end = found[last - first - 1];
      if (!isWanted || isWanted(start)) return {start.data(), end.data() + end.size()};
    }
    if (last == field.end()) break;
  }
  return {};
}

} // namespace

const FieldFinder::Text& FieldFinder::textOf(std::string_view path) {
  const auto [known, isNew] = texts_.try_emplace(std::string{baseName(path)});
  Text& text = known->second;
  try {
    auto read = isNew ? files_->read(known->first) : std::nullopt;
    if (!read || isBinaryForm(*read)) return text;
    text.file = std::move(*read);
    forEachLine(text.file, [&](std::string_view line) { text.lines.push_back(line); });
  } catch (const InputError&) {
    text = {}; // loading has reported it
  }
  return text;
}

Place FieldFinder::find(std::string_view path, std::uint32_t line, std::string_view field,
                        const std::function<bool(std::string_view)>& isWanted) {
  constexpr std::size_t maxLines = 4096;
  const Text& text = textOf(path);
  const FieldWords pattern = fieldWordsOf(field);
  const std::size_t last = std::min(line + maxLines, text.lines.size());
  for (std::uint32_t number = std::max(line, 1U); number <= last; ++number) {
    const FieldWords words = fieldWordsOf(text.lines[number - 1]);
    const bool startsSector = !words.empty() && sameIgnoringCase(words[0], "SECTOR");
    if (startsSector && number != line) break;
    if (const std::string_view found = starredIn(words, pattern, isWanted); !found.empty()) {
      const auto from = [&](std::string_view whole) {
        return static_cast<std::uint32_t>(found.data() - whole.data());
      };
      const std::uint32_t begin = from(text.file.bytes);
      return {{number, from(text.lines[number - 1]) + 1},
              {begin, static_cast<std::uint32_t>(begin + found.size())}};
    }
    if (!startsSector && number == line) break;
  }
  return {line};
}

} // namespace adjoin
