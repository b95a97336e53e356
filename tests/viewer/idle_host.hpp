#pragma once

#include "retro/common/view/game_view.hpp"

namespace adjoin::test {

/// A host that has a game, and ignores whatever else a test does not override.
class IdleHost : public retro::Host {
public:
  bool give(const std::string& /*command*/) override { return false; }
  void setPaused(bool /*paused*/) override {}
  void setSpeed(double /*speed*/) override {}
  void tryOut(std::unique_ptr<retro::GameLogic> /*game*/) override {}
  [[nodiscard]] const retro::GameLogic& savedLevel() const override { return game(); }
  void endTrial() override {}
  void open(const std::filesystem::path& /*path*/) override {}
  void moveTo(const std::filesystem::path& /*path*/) override {}
  void tell(const std::string& /*text*/) override {}
  void play(std::string_view /*sound*/) override {}
};

} // namespace adjoin::test
