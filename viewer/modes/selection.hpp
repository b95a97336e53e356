#pragma once

#include "world/explain/element.hpp"

namespace adjoin {

/// What is chosen in the view, the map, the lists and the script alike.
struct Selection {
  Element element;
  std::optional<Listener> listener; // one of those at the element's address
  std::uint32_t line = 0;           // in the script

  /// With its first listener, if it has any.
  [[nodiscard]] static Selection of(const LoadedLevel& level, const Element& element);
  [[nodiscard]] static Selection of(const LoadedLevel& level, const Listener& listener);
  /// With the listener that the line belongs to, if any.
  [[nodiscard]] static Selection ofLine(const LoadedLevel& level, std::uint32_t line);

  [[nodiscard]] bool isEmpty() const { return *this == Selection{}; }
  bool operator==(const Selection&) const = default;
};

/// The selections so far, to go back and forward through.
class SelectionHistory {
public:
  [[nodiscard]] const Selection& current() const { return visited_[position_]; }
  [[nodiscard]] bool canGoBack() const { return position_ > 0; }
  [[nodiscard]] bool canGoForward() const { return position_ + 1 < visited_.size(); }

  /// Drops whatever lay forward.
  void select(const Selection& selection);
  void goBack() { position_ -= canGoBack() ? 1 : 0; }
  void goForward() { position_ += canGoForward() ? 1 : 0; }
  /// Follows each selection into a new version of the level, by name.
  void carryOver(const LoadedLevel& before, const LoadedLevel& after);

private:
  std::vector<Selection> visited_{1}; // only the last can be empty
  std::size_t position_ = 0;
};

} // namespace adjoin
