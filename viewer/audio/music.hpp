#pragma once

#include "formats/archive/file_stack.hpp"
#include "session/job.hpp"
#include "viewer/audio/openal.hpp"

namespace adjoin {

/// Outlaws' CD tracks. Decoding one takes many frames' time, so a job does it.
class Music {
public:
  explicit Music(JobRunner& jobs) : jobs_{jobs} {}

  /// Replaces what is playing with the track that the level's MSC names, if it is to be found.
  void request(const Level& level, const FileStack& files,
               std::vector<std::filesystem::path> folders);
  void stop();
  /// Starts the track once it is ready. Never waits.
  void update(Diagnostics& diagnostics);

private:
  struct Track {
    std::optional<Sound> sound; // nothing when there is nothing to play
    Diagnostics findings;
  };

  JobRunner& jobs_;
  Job<Track> loading_;
  std::optional<openal::Playback> playing_;
};

} // namespace adjoin
