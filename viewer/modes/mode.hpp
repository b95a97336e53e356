#pragma once

#include "session/reload/unpack_to_edit.hpp"
#include "viewer/modes/services.hpp"
#include "viewer/window/key_choices.hpp"
#include "world/geometry/surface.hpp"

namespace adjoin {

using Seconds = std::chrono::duration<double>;

/// The time since the last frame. After idling, not all of it counts.
struct FrameTime {
  Seconds elapsed;
  Seconds steered; // for how long the keys that are down have been held
  Seconds played;  // how much of it a 2D game should play
};

/// What the viewer does with one kind of content. A mode uses neither OpenGL nor Dear ImGui. What
/// changes a mode may throw InputError or CommandError.
class Mode {
public:
  using Paths = std::set<std::filesystem::path>;

  virtual ~Mode() = default;
  Mode(const Mode&) = delete;
  Mode& operator=(const Mode&) = delete;

  [[nodiscard]] const Services& services() const { return services_; }
  [[nodiscard]] const Content& content() const { return *content_; }
  /// A new pointer after each reload.
  [[nodiscard]] std::shared_ptr<const Content> sharedContent() const { return content_; }
  /// What was found wrong while running.
  [[nodiscard]] const Diagnostics& faults() const { return faults_; }
  /// None in a 2D game, which has meanings of its own for most keys.
  [[nodiscard]] const KeyChoices& keyChoices() const;
  [[nodiscard]] virtual std::string title() const = 0;
  [[nodiscard]] virtual bool isAnimating() const { return false; }
  /// A path in the working folder that no file has yet. Throws InputError when the folder is gone.
  [[nodiscard]] std::filesystem::path freeFileName(std::string_view extension) const;

  /// Whether `reload` can take `fresh`. Other content needs a new mode.
  [[nodiscard]] virtual bool canReload(const Content& fresh) const = 0;
  /// Takes the content's new version. The run and the camera carry on.
  virtual void reload(Content fresh);
  /// Takes content that differs only in `changed`, which nothing has read.
  virtual void relist(Content fresh, const Paths& changed);

  /// Call this at the start of each frame.
  virtual void update(Input& /*input*/, const FrameTime& /*time*/) {}
  virtual void handle(Action /*action*/) {}
  /// Calls `then` at once, or after asking about work that it would lose.
  virtual void leave(const std::function<void()>& then) { then(); }

  /// Starts opening other content, with the same choice of objects.
  void open(OpenOptions options);
  void openLevel(const ProjectLevel& level);
  /// Opens the user's editor. For a file in an archive, this makes an `unpackOffer` instead.
  void edit(const std::string& file, std::uint32_t line);
  struct UnpackOffer {
    ArchivedFile file;
    std::uint32_t line = 0;
    std::filesystem::path folder; // a suggestion
  };
  [[nodiscard]] const std::optional<UnpackOffer>& unpackOffer() const { return unpackOffer_; }
  /// Unpacks the archive, carries on from the loose files, and opens the editor.
  void acceptUnpacking(const std::filesystem::path& folder);
  void declineUnpacking() { unpackOffer_.reset(); }
  void copy(const std::string& text) const;
  void playSound(const SoundCue& cue) { services_.audio.play(cue, faults_); }
  /// Runs the edited files although they have new errors.
  void forceRejected() const { services_.loader.forceRejected(); }

  // The asset browser is in two modes. These functions tie it to the level, in LevelMode.
  enum class AssetPlace : std::uint8_t { Alone, OverLevel, BesideLevel };
  [[nodiscard]] virtual AssetPlace assetPlace() const { return AssetPlace::Alone; }
  [[nodiscard]] virtual std::vector<Surface> usesOf(std::string_view /*texture*/) const {
    return {};
  }
  virtual void toggleAssetPlace() {}
  virtual void showUse(Address /*address*/) {}

protected:
  Mode(Services services, Content content);

  /// The middle of the names of the files that the user saves.
  [[nodiscard]] virtual std::string fileStem() const = 0;
  void notify(std::string text, Notice::Kind kind = Notice::Kind::Info) const {
    services_.notices.notify(std::move(text), kind);
  }
  void startOpening(OpenOptions options);
  /// Stops every sound, and starts the music again.
  virtual void openAudio() { services_.audio.open(content_->files()); }
  /// Takes the new version and does nothing more.
  void replaceContent(Content fresh) { content_ = std::make_shared<Content>(std::move(fresh)); }

  Services services_;
  std::shared_ptr<Content> content_;
  Diagnostics faults_;

private:
  std::optional<UnpackOffer> unpackOffer_;
};

} // namespace adjoin
