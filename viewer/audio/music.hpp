#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/outlaws/msc.hpp"
#include "session/job.hpp"
#include "viewer/audio/openal.hpp"

#include <set>
#include <utility>

namespace adjoin {

/// Outlaws' CD tracks, or a 2D game's music. Decoding a track takes many frames' time, so a job
/// decodes each track while the track before it plays.
class Music {
public:
  /// Each call gives the next part of a track, and nothing after the last. A part that has a loop
  /// is the whole track, and repeats.
  using Decoder = std::function<std::optional<Sound>(Diagnostics&)>;

  explicit Music(JobRunner& jobs) : jobs_{jobs} {}

  /// Replaces what is playing with the playlist in the level's MSC. Missing tracks are skipped.
  void request(const Level& level, const FileStack& files,
               std::vector<std::filesystem::path> folders);
  /// Replaces what is playing with one track, which starts once its first part is ready.
  void request(Decoder decode);
  void stop();
  /// Starts the next track once it is due and ready. Never waits.
  void update();
  /// Whether a later `update` has something to start or to append.
  [[nodiscard]] bool isDecoding() const { return loading_.isPending(); }
  /// What has been found wrong since the last call.
  [[nodiscard]] std::vector<Diagnostic> takeFindings() { return std::exchange(findings_, {}); }

private:
  /// How far a playlist has been decoded. Each job passes the progress on to the next.
  struct Progress {
    std::vector<std::filesystem::path> folders;
    Playlist playlist;
    std::size_t next = 0;
    std::set<CdTrack> unplayable;
  };
  struct Track {
    Progress progress;
    std::optional<Sound> sound; // nothing when there is nothing more to play
    Diagnostics findings;
  };

  [[nodiscard]] static Track decodeNext(Track track);
  void requestPart();

  JobRunner& jobs_;
  std::shared_ptr<Decoder> decoder_; // null for a playlist
  Job<Track> loading_;
  std::optional<openal::Playback> playing_;
  std::vector<Diagnostic> findings_;
};

} // namespace adjoin
