#pragma once

#include "world/retro/pack.hpp"

#include <set>

namespace adjoin::retro {

/// What the player has achieved in one campaign. It is kept in a folder, with all the others'.
class Progress {
public:
  /// A file that is damaged, or from a later release, is never overwritten: `problem` says so.
  Progress(std::filesystem::path folder, const Pack& pack);

  [[nodiscard]] const std::string& problem() const { return problem_; }
  [[nodiscard]] bool hasWon(const Listing& level) const;
  [[nodiscard]] std::int64_t highScore() const { return highScore_; }
  [[nodiscard]] std::filesystem::path savedGameOf(const Listing& level) const;

  void noteWin(const Listing& level);
  void noteScore(std::int64_t score);
  /// Writes what is new, keeping whatever another viewer has stored meanwhile. Throws InputError.
  void store();

private:
  std::filesystem::path folder_;
  std::string game_;
  std::string campaign_;
  std::set<std::string> won_;
  std::int64_t highScore_ = 0;
  bool changed_ = false;
  std::string problem_;
};

} // namespace adjoin::retro
