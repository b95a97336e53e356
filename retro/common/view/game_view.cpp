#include "retro/common/view/game_view.hpp"

#include <algorithm>

namespace adjoin::retro {
namespace {

constinit std::vector<const GameViewType*> registeredViews;

} // namespace

void registerView(const GameViewType& view) { registeredViews.push_back(&view); }

const GameViewType& viewTypeOf(const GameType& type) {
  const auto found = std::ranges::find(registeredViews, &type, &GameViewType::type);
  if (found != registeredViews.end()) return **found;
  throw std::logic_error{fmt::format("no view of {} is registered", type.title)};
}

} // namespace adjoin::retro
