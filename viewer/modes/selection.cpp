#include "viewer/modes/selection.hpp"

#include "script/inf/syntax.hpp"
#include "world/inf/trace_text.hpp"

namespace adjoin {
namespace {

/// The same thing in another version of the level. Empty when it cannot be told.
Selection counterpartOf(const Selection& old, const LoadedLevel& before, const LoadedLevel& after) {
  const auto* address = std::get_if<Address>(&old.element);
  if (address == nullptr) {
    // Objects have no names, and an edit may have renumbered them.
    const bool isLost =
        std::holds_alternative<ObjectIndex>(old.element) && before.levelAssets != after.levelAssets;
    return {isLost ? Element{} : old.element};
  }
  const Address found =
      after.levelAssets->addresses.find(before.levelAssets->addresses.describe(*address)).address;
  if (!found) return {};
  const auto were = before.program.listenersAt(*address);
  const auto are = after.program.listenersAt(found);
  const auto position =
      static_cast<std::size_t>(std::ranges::find(were, old.listener) - were.begin());
  return position < are.size() ? Selection::of(after, are[position]) : Selection::of(after, found);
}

} // namespace

Selection Selection::of(const LoadedLevel& level, const Element& element) {
  const auto* address = std::get_if<Address>(&element);
  if (address == nullptr || level.program.listenersAt(*address).empty()) return {element};
  return of(level, level.program.listenersAt(*address).front());
}

Selection Selection::of(const LoadedLevel& level, const Listener& listener) {
  if (const Listening* listening = listeningOf(level.program, listener))
    return {listening->address, listener, listening->line};
  const TeleporterDef& def = level.program.teleporters[std::get<TeleporterIndex>(listener)];
  return {Address::of(def.sector), listener, def.line};
}

Selection Selection::ofLine(const LoadedLevel& level, std::uint32_t line) {
  const InfSyntax::Block item = level.program.syntax->itemAt(line);
  if (item.empty()) return {.line = line};
  // The last class that starts at or above the line, or else the item's first.
  const auto distanceOf = [&](const Selection& to) {
    return std::pair{to.line > line, std::max(to.line, line) - std::min(to.line, line)};
  };
  Selection best;
  for (const auto& [address, listeners] : level.program.listeners) {
    for (const Listener& listener : listeners) {
      const Selection each = of(level, listener);
      const bool isInItem = each.line >= item.front().at.line && each.line <= item.back().at.line;
      if (isInItem && (!best.listener || distanceOf(each) < distanceOf(best))) best = each;
    }
  }
  best.line = line;
  return best;
}

void SelectionHistory::select(const Selection& selection) {
  constexpr std::size_t maxKept = 200;
  if (selection == current()) return;
  visited_.resize(position_ + (current().isEmpty() ? 0 : 1));
  visited_.push_back(selection);
  if (visited_.size() > maxKept) visited_.erase(visited_.begin());
  position_ = visited_.size() - 1;
}

void SelectionHistory::carryOver(const LoadedLevel& before, const LoadedLevel& after) {
  SelectionHistory carried;
  for (const Selection& old : std::span{visited_}.first(position_ + 1))
    carried.select(counterpartOf(old, before, after));
  *this = std::move(carried);
}

} // namespace adjoin
