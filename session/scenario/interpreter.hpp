#pragma once

#include "session/playback/playback.hpp"

namespace adjoin {

/// Carries out statements, for scenarios and the console alike.
class Interpreter {
public:
  /// How `at` and `wait` let time pass: over the frames to come, or before they return. Only the
  /// first can go back.
  enum class Pace : bool { InFrames, AtOnce };

  Interpreter() = default;
  explicit Interpreter(Pace pace) : pace_{pace} {}
  virtual ~Interpreter() = default;

  /// Throws CommandError, and whatever `performOpen` throws.
  void perform(const Statement& statement);

protected:
  /// Throws CommandError when nothing is open.
  [[nodiscard]] virtual Playback& target() = 0;
  virtual void performOpen(const statements::Open& open) = 0;
  virtual void performAct(const std::string& line) { target().executeLine(line); }
  /// Is told how each `expect` came out.
  virtual void report(const std::optional<std::string>& failure) = 0;

private:
  void goTo(GameTime time);

  Pace pace_ = Pace::InFrames;
};

} // namespace adjoin
