#pragma once

#include "viewer/modes/mode.hpp"
#include "viewer/options.hpp"

namespace adjoin {

using RequestQueue = std::vector<std::function<void()>>;

/// A panel's access to its mode. The panel reads the mode, and queues requests for any change.
template <typename M> class ModeRef {
public:
  ModeRef(M& mode, RequestQueue& queue) : mode_{&mode}, queue_{&queue} {}
  template <std::derived_from<M> Derived>
  ModeRef(ModeRef<Derived> other)
      : mode_{other.mode_}, queue_{other.queue_} {} // NOLINT(*-explicit-*)

  const M* operator->() const { return mode_; }
  /// Widgets edit the user's settings in place.
  [[nodiscard]] Settings& settings() const { return mode_->services().settings; }
  [[nodiscard]] UiRequests& uiRequests() const { return mode_->services().ui; }
  void requestFrame() const { uiRequests().needsFrame = true; }

  /// After this frame, calls `change` with the mode and copies of `arguments`.
  template <typename Change, typename... Arguments>
  void request(const Change& change, const Arguments&... arguments) const {
    queue_->push_back([=, mode = mode_] { std::invoke(change, *mode, arguments...); });
  }

private:
  template <typename> friend class ModeRef;

  M* mode_;
  RequestQueue* queue_;
};

/// Holds the one mode that is running, and changes or replaces it between frames.
class ModeHost {
public:
  /// Throws InputError or CommandError.
  ModeHost(Services services, const CameraOptions& camera, Content first);

  [[nodiscard]] Mode& mode() const { return *mode_; }
  [[nodiscard]] RequestQueue& requests() { return requests_; }

  /// Applies the queued requests in order, and then takes what the loader has finished. A failure
  /// becomes a notice. Returns whether there was anything to do.
  bool applyChanges();

private:
  void take(ContentLoader::Result result);
  void start(Content content);
  void reload(Content fresh);

  Services services_;
  CarriedState carried_;
  RequestQueue requests_;
  std::unique_ptr<Mode> mode_;
};

} // namespace adjoin
