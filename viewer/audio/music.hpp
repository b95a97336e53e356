#pragma once

#include "formats/archive/file_stack.hpp"
#include "viewer/audio/openal.hpp"

#include <future>

namespace adjoin {

/// Outlaws' CD tracks. Decoding one takes many frames' time, so another thread does it.
class Music {
public:
  /// Replaces what is playing with the track that the level's MSC names, if it is to be found.
  void request(const Level& level, const FileStack& files,
               std::span<const std::filesystem::path> folders);
  void stop();
  /// Starts the track once it is ready. Never waits.
  void update(Diagnostics& diagnostics);

private:
  struct Track {
    std::shared_ptr<const openal::Buffer> buffer; // null when there is nothing to play
    Diagnostics findings;
  };

  static Track load(const std::string& script, const FileStack& files,
                    const std::vector<std::filesystem::path>& folders);

  std::future<Track> wanted_;
  std::vector<std::future<Track>> abandoned_; // destroying one early would wait for it
  std::optional<openal::Playback> playing_;
};

} // namespace adjoin
