#include "retro/breakout/rules/game.hpp"

#include "formats/core/text.hpp"
#include "retro/breakout/rules/rules.hpp"

namespace adjoin::retro::breakout {
namespace {

enum class Verb : std::uint8_t { Paddle, Steer, Forfeit, Autoplay };

Vector takePair(Tokens& words, Vector low, Vector high) {
  Vector pair{0};
  for (int axis = 0; axis < 2; ++axis) {
    const auto name = axis == 0 ? "X" : "Y";
    pair[axis] = words.number(fmt::format("a number for {}", name));
    if (pair[axis] >= low[axis] && pair[axis] <= high[axis]) continue;
    throw CommandError{fmt::format("{} must be from {} to {}, and is {}", name, low[axis],
                                   high[axis], pair[axis])};
  }
  words.requireEnd();
  return pair;
}

std::string textOf(Vector pair) { return fmt::format("({:.3f}, {:.3f})", pair.x, pair.y); }

} // namespace

void BreakoutLogic::tick(GameOutput& out) {
  if (autopilot_ && state_.ending == Ending::NotYet) {
    if (autopilot_->wantsToForfeit(state_)) restart(state_, Restart::GaveUp, out);
    state_.paddle.target = autopilot_->aim(state_);
  }
  advance(state_, out);
}

void BreakoutLogic::execute(std::size_t verb, Tokens& words, GameOutput& out) {
  Paddle& paddle = state_.paddle;
  switch (static_cast<Verb>(verb)) {
  case Verb::Paddle:
    paddle.target = takePair(words, {0, 0}, fieldSize);
    paddle.steering = paddle.steeringVelocity = {};
    break;
  case Verb::Steer:
    paddle.steering = takePair(words, {-1, -1}, {1, 1});
    paddle.target.reset();
    break;
  case Verb::Forfeit:
    words.requireEnd();
    if (state_.ending == Ending::NotYet) restart(state_, Restart::GaveUp, out);
    break;
  case Verb::Autoplay: {
    std::optional<Autopilot> autopilot;
    if (!words.accept("off")) autopilot.emplace(words.atEnd() ? 1 : words.wholeNumber("a seed"));
    words.requireEnd();
    autopilot_ = autopilot;
    usedAutoplay_ = usedAutoplay_ || autopilot;
    break;
  }
  }
}

GameStatus BreakoutLogic::status() const {
  GameStatus status{.ending = state_.ending, .level = state_.level};
  if (!usedAutoplay_) {
    status.score = state_.score;
    status.cleared = state_.lastCleared;
  }
  if (state_.ending != Ending::NotYet) {
    status.summary = {
        fmt::format("{} points{}", state_.score, usedAutoplay_ ? ", with autoplay" : ""),
        counted(state_.levelsCleared, "level") + " cleared"};
  }
  return status;
}

std::vector<Property> BreakoutLogic::properties() const {
  std::vector<Property> all{{"level", std::to_string(state_.level.value() + 1)},
                            {"score", std::to_string(state_.score)},
                            {"lives", std::to_string(state_.lives)},
                            {"bricks", std::to_string(state_.bricksLeft)},
                            {"balls", std::to_string(state_.balls.size())},
                            {"enemies", std::to_string(state_.enemies.size())},
                            {"gravity", std::string{nameOf(state_.gravity)}},
                            {"multiplier", std::to_string(state_.multiplier)},
                            {"cleared", std::to_string(state_.levelsCleared)},
                            {"won", yesOrNo(state_.ending == Ending::Won)},
                            {"lost", yesOrNo(state_.ending == Ending::Lost)},
                            {"paddle.position", textOf(state_.paddle.body.centre())},
                            {"paddle.width", fmt::format("{}", state_.paddle.body.size.x)}};
  for (std::size_t i = 0; i < state_.balls.size(); ++i) {
    const Ball& ball = state_.balls[i];
    const auto name = fmt::format("ball{}.", i + 1);
    all.push_back({name + "position", textOf(ball.body.centre())});
    all.push_back({name + "velocity", textOf(ball.velocity)});
    all.push_back({name + "width", fmt::format("{}", ball.body.size.x)});
  }
  return all;
}

std::optional<std::string> BreakoutLogic::property(std::string_view name) const {
  for (const Cell cell : everyCell) {
    if (sameIgnoringCase(name, fmt::format("row{}.column{}", cell.y + 1, cell.x + 1))) {
      return std::to_string(numberOf(state_.bricks[cell]));
    }
  }
  return std::nullopt;
}

} // namespace adjoin::retro::breakout
