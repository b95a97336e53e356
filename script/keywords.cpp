#include "script/keywords.hpp"

#include "formats/core/text.hpp"

#include <array>

namespace adjoin {
namespace {

// clang-format off
/// Of two suggestions that are equally near, the earlier row wins.
constexpr auto keywordTable = [] {
  using namespace scopes;
  using enum Keyword;
  using enum KeywordInfo::Suggested;
  constexpr Language darkForces = Language::DarkForcesInf;
  constexpr Language outlaws = Language::OutlawsInf;
  return std::to_array<KeywordInfo>({
    {"EVENT_MASK:",     EventMask,     elevator | trigger, {},      InEveryClass},
    {"ENTITY_MASK:",    EntityMask,    elevator | trigger, {},      InEveryClass},
    {"OBJECT_MASK:",    EntityMask,    elevator | trigger, {},      Never},
    {"MASTER:",         Master,        elevator | trigger, {},      InEveryClass},
    {"OBJECT:",         Object,        elevator | trigger, outlaws, Never},
    {"OBJECT_EXCLUDE:", ObjectExclude, elevator | trigger, outlaws, Never},
    {"SEQEND",          Seqend,        infFile,            {},      InEveryClass},
    {"SEQ",             Seq,           infFile},
    {"CLASS:",          Class,         infFile},
    {"ITEM:",           Item,          infFile},
    {"ITEMS",           Items,         infFile},
    {"INF",             Header,        infFile},
    {"STOP:",           Stop,          elevator},
    {"CLIENT:",         Client,        trigger},
    {"MESSAGE:",        Message,       elevator | trigger},
    {"EVENT:",          Event,         trigger},
    {"SPEED:",          Speed,         elevator},
    {"START:",          Start,         elevator},
    {"ANGLE:",          Angle,         elevator},
    {"CENTER:",         Center,        elevator},
    {"SLAVE:",          Slave,         elevator},
    {"SOUND:",          Sound,         elevator | trigger},
    {"FLAGS:",          Flags,         elevator},
    {"KEY:",            Key,           elevator,           darkForces},
    {"ADDON:",          Addon,         elevator,           darkForces},
    {"ADJOIN:",         Adjoin,        elevator,           darkForces},
    {"TEXTURE:",        Texture,       elevator,           darkForces},
    {"PAGE:",           Page,          elevator,           darkForces},
    {"SCRIPTCALL:",     ScriptCall,    elevator,           darkForces},
    {"TEXT:",           Text,          trigger,            darkForces},
    {"TARGET:",         Target,        teleporter,         darkForces},
    {"MOVE:",           Move,          teleporter,         darkForces},
    {"ATX",             Header,        atxFile,            {},      Never},
    {"TEXTURE",         Texture,       atxFile},
    {"RATE",            Rate,          atxFile},
    {"START_SOUND",     Sound,         atxFile},
    {"GOTO",            Goto,          atxFile},
    {"STOP",            Stop,          atxFile},
    {"INST",            Inst,          atxFile},
  });
}();
// clang-format on

} // namespace

const KeywordInfo& keywordOf(std::string_view word, Language language) {
  static constexpr KeywordInfo none;
  const bool isAtx = language == Language::Atx;
  for (const KeywordInfo& row : keywordTable) {
    if (row.scopes.has(scopes::atxFile) != isAtx) continue;
    if (isAtx ? word.starts_with(row.name)
              : word.size() == row.name.size() && sameIgnoringCase(word, row.name))
      return row;
  }
  return none;
}

std::vector<std::string_view> suggestedKeywords(Scopes scope, Language language) {
  using enum KeywordInfo::Suggested;
  std::vector<std::string_view> names;
  for (const KeywordInfo& row : keywordTable) {
    if ((row.suggested == InScope && row.isTakenIn(scope, language)) ||
        (row.suggested == InEveryClass && scope.has(scopes::anyClass)))
      names.push_back(row.name);
  }
  return names;
}

} // namespace adjoin
