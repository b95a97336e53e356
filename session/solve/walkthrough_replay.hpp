#pragma once

#include "session/solve/walkthrough.hpp"

namespace adjoin {

/// Where the player is at one moment.
struct RoutePoint {
  Ticks time;
  MapPoint place{0};
  SectorIndex sector;
  glm::dvec2 aim{0}; // yaw and pitch. The yaw goes on past a full turn, so that it has no jumps.
};

struct BrokenStep {
  std::size_t step = 0; // its position
  std::string cause;
};
/// "Step 3 of the walkthrough no longer works: ...".
[[nodiscard]] std::string describe(const BrokenStep& broken);

/// What a walkthrough's commands do on one version of a level.
class WalkthroughReplay {
public:
  WalkthroughReplay(const Walkthrough& walkthrough, std::shared_ptr<const LoadedLevel> level,
                    const std::stop_token& stop = {});

  /// Never empty.
  [[nodiscard]] const std::vector<RoutePoint>& route() const { return route_; }
  /// The player's yaw and pitch, averaged over the moments before and after `time`.
  [[nodiscard]] glm::dvec2 smoothAimAt(GameTime time) const;
  /// The step at which this replay first departs from `original`, which completed the level.
  /// Nothing when this one completes it too.
  [[nodiscard]] std::optional<BrokenStep> firstBrokenStep(const WalkthroughReplay& original) const;

private:
  /// A step, an address as text, which outlasts an edit, and what a message did there.
  using Effect = std::tuple<std::size_t, std::string, Outcome>;
  struct StepEnd {
    Ticks time;
    glm::dvec3 place;
  };
  using StepsOfMessages = std::map<MessageId, std::size_t>;

  void addEffects(const Walkthrough& walkthrough, const World& world, const SimOutput& output,
                  StepsOfMessages& steps);
  void holdAims(std::span<const RoutePoint> acts);

  TickRate rate_;
  std::vector<RoutePoint> route_;
  std::vector<StepEnd> stepEnds_;
  std::map<Effect, Ticks> effects_; // what the player has caused, and when first
  std::optional<std::pair<Ticks, BrokenStep>> death_;
  bool completes_ = false;
};

} // namespace adjoin
