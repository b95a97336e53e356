#pragma once

#include "viewer/audio/music.hpp"
#include "world/sound_loops.hpp"

namespace adjoin {

/// All the sound of a level. Only one may exist at a time.
class Audio {
public:
  using Output = openal::Output;
  /// When there are more sound effects the nearest win, which is a guess.
  static constexpr std::size_t maxVoices = 32;

  Audio(Output output, JobRunner& jobs) : device_{output}, music_{jobs} {}

  /// False with no device, and every other call then does nothing.
  [[nodiscard]] bool available() const { return device_.isOpen(); }

  /// Stops everything, and forgets the sounds loaded so far.
  void open(FileStack files);
  /// Until the next `open`, this is what a cue of that name plays.
  void provide(std::string_view name, const Sound& sound);
  /// Plays once. A missing file is silent, and a damaged one is reported the first time.
  void play(const SoundCue& cue, Diagnostics& diagnostics);
  /// Call each frame. Loops come from the world's state alone, so they survive a rewind.
  void follow(const World& world, const Pose& listener, bool running, Diagnostics& diagnostics);
  /// Call after `open`. A later `follow` starts the music. Later folders override earlier ones.
  void playMusic(const Level& level, std::span<const std::filesystem::path> folders);
  /// Replaces the music with one track, which a job decodes and a later `followMusic` starts.
  void playMusic(Music::Decoder decode);
  /// The part of `follow` that needs no world.
  void followMusic(Diagnostics& diagnostics);
  /// Starts the next track when it is due, as `follow` does. Call it while no frames are drawn.
  void continueMusic() { music_.update(); }
  [[nodiscard]] bool isDecodingMusic() const { return music_.isDecoding(); }
  void setVolume(float zeroToOne) const;

  /// The next stretch of a loopback output, whose time passes only in here.
  [[nodiscard]] std::vector<openal::StereoSample> render(GameTime length);

private:
  struct Voice {
    SoundCue cue;
    std::optional<LoopOwner> owner; // nothing for a one-shot
    std::unique_ptr<openal::Playback> playback;

    [[nodiscard]] bool plays(const SoundLoop& loop) const {
      return owner == loop.owner && cue.file == loop.file;
    }
  };

  /// Starts, moves and stops loops until they are just these.
  void keepLoops(std::span<const SoundLoop> loops, Diagnostics& diagnostics);
  void start(const SoundCue& cue, std::optional<LoopOwner> owner, Diagnostics& diagnostics);
  /// False when every voice is taken by a sound at least as near.
  bool makeRoomFor(const SoundCue& cue);
  /// Null for a file that is missing or damaged.
  std::shared_ptr<const openal::Buffer> bufferOf(const std::string& file, Diagnostics& diagnostics);

  openal::Device device_; // first, so that it outlives the rest
  FileStack files_;
  std::map<std::string, std::shared_ptr<const openal::Buffer>> buffers_; // by upper-case name
  std::vector<Voice> voices_;
  glm::dvec3 listenerPosition_{0};
  Music music_;
};

} // namespace adjoin
