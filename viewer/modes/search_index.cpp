#include "viewer/modes/search_index.hpp"

#include "formats/core/text.hpp"
#include "script/inf/syntax.hpp"

#include <fmt/format.h>

#include <sstream>

namespace adjoin {

SearchIndex::SearchIndex(const LoadedLevel& level, const LevelGoals& goals) {
  const LevelAssets& assets = *level.levelAssets;
  for (const Binding& binding : bindings()) {
    if (binding.scope != Scope::Game && !isMovement(binding.action))
      add({Kind::OfCommand, std::string{binding.help}, {}, binding.action});
  }
  for (const auto& list : {goals.goals, {goals.ending}, goals.keys}) {
    for (const GoalSummary& goal : list) add({Kind::OfGoal, goal.title, {}, goal.element});
  }
  addSectors(assets.level);
  for (const ObjectIndex object : assets.objects.defs.indices()) {
    const ObjectDef& def = assets.objects.defs[object];
    if (def.owner) continue;
    add({Kind::OfObject, describeObject(assets, object),
         fmt::format("{}{}{} in {}", def.number(), def.placed.name.empty() ? "" : " ",
                     def.placed.name, nameOf(assets, Address::of(def.sector))),
         object});
  }
  std::set<std::string_view> textures;
  for (const TextureIndex texture : assets.level.textures.indices()) {
    const std::string& name = assets.level.textures[texture];
    if (!name.empty() && textures.insert(name).second) add({Kind::OfTexture, name, {}, texture});
  }
  const InfSyntax& script = *level.program.syntax;
  for (std::uint32_t line = 1; line <= script.lineCount(); ++line) {
    std::string text{script.lineText(line)};
    std::ranges::replace(text, '\t', ' ');
    text.erase(0, text.find_first_not_of(' '));
    if (!text.empty())
      add({Kind::OfScriptLine, fromLatin1(text), fmt::format("line {}", line), LineNumber{line}});
  }
}

void SearchIndex::addSectors(const Level& level) {
  for (const SectorIndex sector : level.info.indices()) {
    const SectorInfo& info = level.info[sector];
    const std::string number = fmt::format("@{}", sector.value());
    const std::string id = level.dialect->hasIds ? " " + hexOf(info.id) : "";
    add({Kind::OfSector, info.name.empty() ? number : info.name,
         (info.name.empty() ? "" : number) + id, Address::of(sector)});
  }
}

void SearchIndex::add(Entry entry) {
  text_ += upperCase(entry.name) + '\t' + upperCase(entry.detail) + '\n';
  ends_.push_back(text_.size());
  entries_.push_back(std::move(entry));
}

std::vector<const SearchIndex::Entry*>
SearchIndex::find(std::string_view query, std::size_t maxOfKind, std::optional<Kind> only) const {
  std::istringstream stream{upperCase(query)};
  const std::vector<std::string> words{std::istream_iterator<std::string>{stream}, {}};
  const std::string start = fmt::format("{}", fmt::join(words, " "));

  std::array<std::vector<const Entry*>, 3> byRank;
  for (std::size_t at = 0, begin = 0; at < entries_.size(); begin = ends_[at++]) {
    const std::string_view text{text_.data() + begin, ends_[at] - begin};
    const auto isThere = [&](const std::string& word) { return text.find(word) != text.npos; };
    if ((only && entries_[at].kind != only) || !std::ranges::all_of(words, isThere)) continue;
    const std::size_t rank = !text.starts_with(start) ? 2 : text[start.size()] == '\t' ? 0 : 1;
    byRank.at(rank).push_back(&entries_[at]);
  }
  std::vector<const Entry*> found;
  std::array<std::size_t, static_cast<std::size_t>(Kind::OfScriptLine) + 1> counts{};
  for (const Entry* entry : byRank | std::views::join) {
    if (counts.at(static_cast<std::size_t>(entry->kind))++ < maxOfKind) found.push_back(entry);
  }
  return found;
}

} // namespace adjoin
