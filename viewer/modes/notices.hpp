#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace adjoin {

/// A line that shows on screen for a few seconds.
struct Notice {
  enum class Kind : std::uint8_t { GameText, Hint, Info, Problem };
  Kind kind;
  std::string text;
  std::chrono::steady_clock::time_point until;
};

class Notices {
public:
  [[nodiscard]] const std::vector<Notice>& all() const { return all_; }
  /// Information and problems also go to standard error.
  void notify(std::string text, Notice::Kind kind = Notice::Kind::Info);
  /// Shows a notice on screen only.
  void show(std::string text, Notice::Kind kind, std::chrono::seconds life);
  /// Runs `work`, and makes a notice of its failure.
  void reportErrors(const std::function<void()>& work);
  /// Returns whether any had expired by `now`.
  bool dropExpired(std::chrono::steady_clock::time_point now);

private:
  std::vector<Notice> all_;
};

} // namespace adjoin
