#pragma once

#include "formats/level/dialect.hpp"

#include <optional>
#include <string_view>
#include <vector>

/// The words that start a line of INF or ATX.
namespace adjoin {

enum class Language : std::uint8_t { DarkForcesInf, OutlawsInf, Atx };

// clang-format off
enum class Keyword : std::uint8_t {
  None, Header, Items, Item, Seq, Seqend, Class,
  EventMask, EntityMask, Master, Object, ObjectExclude, Stop, Client, Message, Event, Speed, Start,
  Angle, Center, Slave, Sound, Flags, Key, Addon, Adjoin, Texture, Page, Text, Target, Move,
  ScriptCall, Rate, Goto, Inst,
};
// clang-format on

/// Where a keyword has a meaning.
using Scopes = Bits<struct ScopeTag>;
namespace scopes {
inline constexpr Scopes infFile{1};
inline constexpr Scopes elevator{2};
inline constexpr Scopes trigger{4};
inline constexpr Scopes teleporter{8};
inline constexpr Scopes atxFile{16};
inline constexpr Scopes anyClass = elevator | trigger | teleporter;
} // namespace scopes

struct KeywordInfo {
  enum class Suggested : std::uint8_t { InScope, InEveryClass, Never };

  std::string_view name;
  Keyword keyword = Keyword::None;
  Scopes scopes;
  std::optional<Language> only; // when the other game's INF lacks it
  Suggested suggested = Suggested::InScope;

  [[nodiscard]] bool isTakenIn(Scopes scope, Language language) const {
    return scopes.has(scope) && only.value_or(language) == language;
  }
};

/// The keyword of a line that starts with `word`, or a row of `Keyword::None`. INF takes any
/// letter case, and both games' keywords are found. ATX needs upper case, but no space after it.
[[nodiscard]] const KeywordInfo& keywordOf(std::string_view word, Language language);

/// What to offer in place of an unknown word.
[[nodiscard]] std::vector<std::string_view> suggestedKeywords(Scopes scope, Language language);

} // namespace adjoin
