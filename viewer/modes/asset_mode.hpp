#pragma once

#include "viewer/modes/mode.hpp"

namespace adjoin {

/// A picture, animation, model or sound, with no level beside it.
class AssetMode final : public Mode {
public:
  AssetMode(const Services& services, Content content) : Mode{services, std::move(content)} {
    openAudio();
  }

  [[nodiscard]] std::string title() const override { return content().asset; }
  [[nodiscard]] bool canReload(const Content& fresh) const override {
    return !fresh.loadedLevel && !fresh.game;
  }

protected:
  [[nodiscard]] std::string fileStem() const override { return "assets"; }
};

} // namespace adjoin
