#include "viewer/audio/music.hpp"

#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

constexpr float musicGain = 0.5F; // a guess, that leaves room for the effects

/// Ignores letter case. Empty when there is no such entry.
fs::path childNamed(const fs::path& folder, std::string_view name) {
  for (const auto& item : entriesOf(folder)) {
    if (sameIgnoringCase(item.path().filename().string(), name)) return item.path();
  }
  return {};
}

/// The remaster's or GOG's copy of a track, from the last of `folders` that has one.
std::optional<Sound> decodeTrack(CdTrack track, std::span<const fs::path> folders,
                                 Diagnostics& diagnostics) {
  // That GOG's numbers hold for both discs is a guess.
  const std::array names{
      fmt::format("TRK{:02}{}.flac", track.number, track.disc == CdTrack::Disc::First ? 'A' : 'B'),
      fmt::format("Track{:02}.ogg", track.number)};
  try {
    for (const fs::path& folder : folders | std::views::reverse) {
      for (const std::string& name : names) {
        if (const auto path = childNamed(childNamed(folder, "MUSIC"), name); !path.empty())
          return readSound(readFile(path), diagnostics);
      }
    }
  } catch (const InputError& error) {
    diagnostics.add(error.diagnostic());
  }
  return std::nullopt;
}

} // namespace

Music::Track Music::decodeNext(Track track) {
  auto& [folders, playlist, next, unplayable] = track.progress;
  for (std::size_t tries = playlist.tracks.size(); tries > 0 && !track.sound; --tries) {
    if (next == playlist.tracks.size()) {
      if (!playlist.loopStart) break;
      next = *playlist.loopStart;
    }
    const CdTrack wanted = playlist.tracks[next++];
    if (!unplayable.contains(wanted)) track.sound = decodeTrack(wanted, folders, track.findings);
    if (!track.sound) unplayable.insert(wanted);
  }
  return track;
}

void Music::request(const Level& level, const FileStack& files, std::vector<fs::path> folders) {
  stop();
  if (level.music.empty()) return;
  const std::string script = std::string{stemOf(level.music)} + ".MSC";
  loading_ = {jobs_, [script, files, folders = std::move(folders)](const std::stop_token&) {
                Track track{{folders}};
                const auto read = [&](const File& msc) { return readMsc(msc, track.findings); };
                track.progress.playlist =
                    files.load(script, track.findings, read).value_or(Playlist{});
                return decodeNext(std::move(track));
              }};
}

void Music::request(Decoder decode) {
  stop();
  // A job that has been cancelled may still be using its decoder, so the jobs share it.
  decoder_ = std::make_shared<Decoder>(std::move(decode));
  requestPart();
}

void Music::requestPart() {
  loading_ = {jobs_, [decoder = decoder_](const std::stop_token&) {
                Track track;
                track.sound = (*decoder)(track.findings);
                return track;
              }};
}

void Music::stop() {
  playing_.reset();
  loading_ = {};
  decoder_.reset();
}

void Music::update() {
  const auto isPlaying = [&] { return playing_ && !playing_->hasEnded(); };
  if (!decoder_ && isPlaying()) return;
  auto track = loading_.take();
  if (!track) return;
  std::ranges::copy(track->findings.all(), std::back_inserter(findings_));
  if (!track->sound) return;
  auto buffer = std::make_shared<const openal::Buffer>(*track->sound);
  const auto repeat = track->sound->loop ? openal::Repeat::Yes : openal::Repeat::No;
  if (isPlaying()) {
    playing_->append(std::move(buffer));
  } else {
    playing_.emplace(std::move(buffer), std::nullopt, repeat, musicGain);
  }
  if (repeat == openal::Repeat::Yes) return;
  if (decoder_) return requestPart();
  loading_ = {jobs_, [progress = std::move(track->progress)](const std::stop_token&) {
                return decodeNext({progress});
              }};
}

} // namespace adjoin
