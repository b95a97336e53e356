#include "session/games/retro_world.hpp"

#include "script/words.hpp"
#include "session/scenario/property_value.hpp"

namespace adjoin::retro {
namespace {

std::string valueOf(const GameLogic& game, const std::string& name) {
  const auto all = game.properties();
  if (const Property* listed = rowNamed(all, name)) return listed->value;
  if (auto value = game.property(name)) return *value;
  throw CommandError{
      fmt::format("this game has no property '{}'{}", name, suggestion(name, namesOf(all)))};
}

} // namespace

void RetroWorld::execute(const Command& command, GameOutput& out) {
  Tokens words{command.line};
  const std::size_t verb = words.choose("a command of this game", campaign->type->verbs);
  game_->execute(verb, words, out);
}

RetroWorld firstPlayable(const std::shared_ptr<const LoadedCampaign>& campaign, LevelIndex from,
                         int direction, Diagnostics& diagnostics) {
  const auto count = std::ssize(campaign->levels());
  std::vector<Diagnostic> damage;
  for (std::ptrdiff_t step = 0; step < count; ++step) {
    try {
      Diagnostics found;
      RetroWorld run{campaign, LevelIndex{(from.value() + step * direction + count) % count},
                     found};
      for (Diagnostic& each : damage) diagnostics.add(std::move(each));
      for (const Diagnostic& each : found.all()) diagnostics.add(each);
      return run;
    } catch (const InputError& error) {
      damage.push_back(error.diagnostic());
    }
  }
  throw InputError{damage.front()};
}

std::optional<std::string> check(const GameLogic& game, const statements::Expect& expect) {
  using Shape = PropertyValue::Shape;
  const auto text = valueOf(game, subjectOf(expect));
  PropertyValue found{Shape::Single, {text}};
  if (text.starts_with('(') || text.starts_with('['))
    found = {text[0] == '(' ? Shape::Tuple : Shape::List, parseValues(text)};
  found.measured = text.find('.') != std::string::npos &&
                   std::ranges::all_of(found.parts, [](const std::string& part) {
                     return exactNumber(part).has_value();
                   });
  return compare(std::move(found), expect);
}

} // namespace adjoin::retro
