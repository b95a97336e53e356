#pragma once

#include "renderer/ui/widgets.hpp"
#include "viewer/modes/mode_host.hpp"

namespace adjoin {

/// A tab or a dialog for mode `M`. It draws into the current window, outlasts the mode, and keeps
/// only its own view state. `Target` is what it can be asked to bring into view.
template <typename M, typename Target = std::monostate> class Panel {
public:
  virtual ~Panel() = default;

  void show(ModeRef<M> mode) {
    if (const auto content = mode->sharedContent();
        std::exchange(shown_, content).lock() != content)
      contentChanged(mode);
    draw(mode);
  }
  /// Takes effect when the panel next shows.
  void reveal(Target target) { target_ = std::move(target); }

  /// Only `show` calls this.
  virtual void draw(ModeRef<M> mode) = 0;

protected:
  [[nodiscard]] std::optional<Target> takeTarget() { return std::exchange(target_, {}); }

private:
  /// Called before the first drawing of content that has been opened or reloaded.
  virtual void contentChanged(ModeRef<M> /*mode*/) {}

  std::weak_ptr<const Content> shown_;
  std::optional<Target> target_;
};

} // namespace adjoin
