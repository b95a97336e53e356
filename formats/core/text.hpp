#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace adjoin {

/// ASCII only, as in the games, and the same in every locale.
[[nodiscard]] std::string upperCase(std::string_view text);
/// With its first letter in upper case.
[[nodiscard]] std::string capitalised(std::string_view text);
[[nodiscard]] bool sameIgnoringCase(std::string_view a, std::string_view b);
/// Without any of `characters` at its start or its end.
[[nodiscard]] std::string_view trim(std::string_view text, std::string_view characters = " \t");

/// The games' text as UTF-8. Control characters become '?', so that it is safe to print.
[[nodiscard]] std::string fromLatin1(std::string_view text);
/// The way back. Nothing when the text has a character that `fromLatin1` never gives.
[[nodiscard]] std::optional<std::string> toLatin1(std::string_view utf8);

/// With '?' for each byte that a terminal would obey or XML refuses: controls and broken UTF-8.
[[nodiscard]] std::string printable(std::string_view utf8);

/// These take DOS and Unix paths alike.
[[nodiscard]] std::string_view baseName(std::string_view path);
[[nodiscard]] std::string_view stemOf(std::string_view path);
/// Adds `extension` to a name that is not empty and has none.
[[nodiscard]] std::string withExtension(const std::string& name, std::string_view extension);
/// Upper case and without the dot.
[[nodiscard]] std::string extensionOf(std::string_view path);

/// Whether `haystack` holds every word of `query`, in any letter case.
[[nodiscard]] bool matchesSearch(std::string_view haystack, std::string_view query);

/// The position from 0 that `number` gives from 1, if it is at most `count`. It may have an '@'
/// in front, for when a name is a number too.
[[nodiscard]] std::optional<std::size_t> parseOrdinal(std::string_view number, std::size_t count);

[[nodiscard]] inline std::string yesOrNo(bool value) { return value ? "yes" : "no"; }

/// "1 wall", "2 walls".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// The candidate that is nearest to `word` in spelling. Empty when none is near.
[[nodiscard]] std::string_view nearest(std::string_view word,
                                       std::span<const std::string_view> candidates);
/// "; did you mean 'X'?", or nothing when `meant` is empty.
[[nodiscard]] std::string didYouMean(std::string_view meant);
/// `didYouMean` for the `nearest` candidate.
[[nodiscard]] std::string suggestion(std::string_view word,
                                     std::span<const std::string_view> candidates);

} // namespace adjoin
