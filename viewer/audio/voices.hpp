#pragma once

#include "formats/archive/file_stack.hpp"
#include "viewer/audio/openal.hpp"
#include "world/sound_loops.hpp"

namespace adjoin {

/// The sound effects that are playing. When there are too many the nearest win, which is a guess.
class Voices {
public:
  static constexpr std::size_t maximum = 32;

  /// Stops every sound, and forgets those loaded so far.
  void open(FileStack files);
  void provide(std::string_view name, const Sound& sound);
  void listenFrom(const Pose& listener);
  void play(const SoundCue& cue, Diagnostics& diagnostics);
  /// Starts, moves and stops loops until they are just these.
  void keepLoops(std::span<const SoundLoop> loops, Diagnostics& diagnostics);

private:
  struct Voice {
    SoundCue cue;
    std::optional<LoopOwner> owner; // nothing for a one-shot
    std::unique_ptr<openal::Playback> playback;

    [[nodiscard]] bool plays(const SoundLoop& loop) const {
      return owner == loop.owner && cue.file == loop.file;
    }
  };

  void start(const SoundCue& cue, std::optional<LoopOwner> owner, Diagnostics& diagnostics);
  /// False when every voice is taken by a sound at least as near.
  bool makeRoomFor(const SoundCue& cue);
  /// Null for a file that is missing or damaged.
  std::shared_ptr<const openal::Buffer> bufferOf(const std::string& file, Diagnostics& diagnostics);

  FileStack files_;
  std::map<std::string, std::shared_ptr<const openal::Buffer>> buffers_; // by upper-case name
  std::vector<Voice> voices_;
  glm::dvec3 ear_{0};
};

} // namespace adjoin
