#include "formats/core/text.hpp"

#include <fmt/core.h>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/utf8.hpp>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <sstream>
#include <vector>

namespace adjoin {
namespace {

constexpr char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

/// Swapping two neighbouring letters is one edit.
std::size_t editDistance(std::string_view a, std::string_view b) {
  const std::size_t width = b.size() + 1;
  std::vector<std::size_t> rows(3 * width); // the latest three
  const auto at = [&](std::size_t i, std::size_t j) -> auto& { return rows[i % 3 * width + j]; };
  const auto same = [&](std::size_t i, std::size_t j) {
    return upper(a[i - 1]) == upper(b[j - 1]);
  };
  std::iota(&at(0, 0), &at(1, 0), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    at(i, 0) = i;
    for (std::size_t j = 1; j < width; ++j) {
      at(i, j) =
          std::min({at(i - 1, j - 1) + (same(i, j) ? 0 : 1), at(i - 1, j) + 1, at(i, j - 1) + 1});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
        at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
    }
  }
  return at(a.size(), b.size());
}

} // namespace

std::string upperCase(std::string_view text) {
  std::string result{text};
  std::ranges::transform(result, result.begin(), upper);
  return result;
}

std::string capitalised(std::string_view text) {
  return std::string{text}.replace(0, 1, upperCase(text.substr(0, 1)));
}

std::string_view trim(std::string_view text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

bool sameIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, upper, upper);
}

std::string fromLatin1(std::string_view text) {
  // Nearly all text is plain, and a string grows slowly a character at a time in the browser.
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
    return std::string{text};
  std::string result;
  for (const char c : text) {
    const auto code = static_cast<unsigned char>(c);
    if (code < 0x20 || (code >= 0x7F && code < 0xA0)) {
      result += '?';
    } else if (code < 0x80) {
      result += c;
    } else {
      result += static_cast<char>(0xC0 | code >> 6);
      result += static_cast<char>(0x80 | (code & 0x3F));
    }
  }
  return result;
}

std::string printable(std::string_view utf8) {
  namespace peg = tao::pegtl;
  using Allowed = peg::utf8::ranges<' ', '~', 0xA0, 0xFFFD, 0x10000, 0x10FFFF, '\t'>;
  std::string result{utf8};
  for (peg::memory_input in{utf8, ""}; peg::parse<peg::star<Allowed>>(in) && !in.empty();
       in.bump()) {
    result[in.byte()] = '?';
  }
  return result;
}

std::optional<std::string> toLatin1(std::string_view utf8) {
  std::string result;
  for (std::size_t i = 0; i < utf8.size(); ++i) {
    const auto code = static_cast<unsigned char>(utf8[i]);
    const bool isPair = code >= 0xC0 && i + 1 < utf8.size();
    result += static_cast<char>(isPair ? code << 6 | (utf8[++i] & 0x3F) : code);
  }
  return fromLatin1(result) == utf8 ? std::optional{result} : std::nullopt;
}

std::string_view baseName(std::string_view path) {
  // find_last_of would call memchr for each character.
  const auto isSeparator = [](char c) { return c == '/' || c == '\\' || c == ':'; };
  return path.substr(path.rend() - std::ranges::find_if(path.rbegin(), path.rend(), isSeparator));
}

std::string withExtension(const std::string& name, std::string_view extension) {
  return name.empty() || !extensionOf(name).empty() ? name : name + "." + std::string{extension};
}

std::string_view stemOf(std::string_view path) {
  const auto name = baseName(path);
  return name.substr(0, name.rfind('.'));
}

std::string extensionOf(std::string_view path) {
  const auto name = baseName(path);
  const auto dot = name.rfind('.');
  return dot == std::string_view::npos ? std::string{} : upperCase(name.substr(dot + 1));
}

bool matchesSearch(std::string_view haystack, std::string_view query) {
  if (query.empty()) return true;
  const auto upper = upperCase(haystack);
  std::istringstream words{upperCase(query)};
  for (std::string word; words >> word;) {
    if (upper.find(word) == std::string::npos) return false;
  }
  return true;
}

std::optional<std::size_t> parseOrdinal(std::string_view number, std::size_t count) {
  if (number.starts_with('@')) number.remove_prefix(1);
  std::size_t value = 0;
  std::from_chars(number.data(), number.data() + number.size(), value);
  if (value < 1 || value > count || std::to_string(value) != number) return std::nullopt;
  return value - 1;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates) {
  constexpr std::size_t maxWordLength = 40;
  if (word.empty() || word.size() > maxWordLength) return {};
  std::string_view best;
  std::size_t bestDistance = std::max<std::size_t>(2, word.size() / 2) + 1;
  for (const auto candidate : candidates) {
    if (candidate.size() >= word.size() + bestDistance) continue;
    if (const auto distance = editDistance(word, candidate); distance < bestDistance) {
      best = candidate;
      bestDistance = distance;
    }
  }
  return best;
}

std::string didYouMean(std::string_view meant) {
  return meant.empty() ? std::string{} : fmt::format("; did you mean '{}'?", meant);
}

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
  return didYouMean(nearest(word, candidates));
}

} // namespace adjoin
