#include "world/retro/campaign.hpp"

namespace adjoin::retro {

std::span<const Kind* const> kinds() {
  static const std::vector<const Kind*> all{};
  return all;
}

} // namespace adjoin::retro
