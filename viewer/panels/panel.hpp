#pragma once

#include "renderer/ui/widgets.hpp"
#include "viewer/modes/mode_host.hpp"

namespace adjoin {

/// A tab or a dialog for mode `M`. It draws into the current window, outlasts the mode, and keeps
/// only its own view state.
template <typename M> class Panel {
public:
  virtual ~Panel() = default;

  void show(ModeRef<M> mode) {
    if (const auto content = mode->sharedContent();
        std::exchange(shown_, content).lock() != content)
      contentChanged(mode);
    draw(mode);
  }

  /// Only `show` calls this.
  virtual void draw(ModeRef<M> mode) = 0;

private:
  /// Called before the first drawing of content that has been opened or reloaded.
  virtual void contentChanged(ModeRef<M> /*mode*/) {}

  std::weak_ptr<const Content> shown_;
};

} // namespace adjoin
