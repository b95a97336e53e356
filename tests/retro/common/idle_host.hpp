#pragma once

#include "retro/common/view/game_view.hpp"
#include "tests/support/files.hpp"
#include "viewer/platform.hpp"

namespace adjoin::test {

/// Keeps a player's files in `folder`.
[[nodiscard]] inline retro::Storage storageIn(const std::filesystem::path& folder) {
  return {folder, sourcePath("data"), platform::lockFile};
}

/// A host that has a game, and ignores whatever else a test does not override.
class IdleHost : public retro::Host {
public:
  [[nodiscard]] const retro::Storage& storage() const override { return storage_; }
  bool execute(const std::string& /*command*/) override { return false; }
  void setPaused(bool /*paused*/) override {}
  void setSpeed(double /*speed*/) override {}
  void startTrial(std::unique_ptr<retro::GameLogic> /*game*/) override {}
  [[nodiscard]] const retro::GameLogic& savedLevel() const override { return game(); }
  void endTrial() override {}
  void open(const std::filesystem::path& /*path*/) override {}
  void moveTo(const std::filesystem::path& /*path*/) override {}
  void notify(const std::string& /*text*/) override {}
  void play(std::string_view /*sound*/) override {}

private:
  retro::Storage storage_ = storageIn({});
};

} // namespace adjoin::test
