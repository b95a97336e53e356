#include "viewer/audio/music.hpp"

#include "formats/core/text.hpp"
#include "formats/outlaws/msc.hpp"

namespace adjoin {
namespace fs = std::filesystem;
namespace {

constexpr float musicGain = 0.5F; // a guess, that leaves room for the effects

/// Ignores letter case. Empty when there is no such entry.
fs::path childNamed(const fs::path& folder, std::string_view name) {
  std::error_code ignored;
  for (const auto& item : fs::directory_iterator{folder, ignored}) {
    if (sameIgnoringCase(item.path().filename().string(), name)) return item.path();
  }
  return {};
}

/// The track that `msc` names, from the last of `folders` that has it.
std::optional<Sound> decodeTrack(const File& msc, std::span<const fs::path> folders,
                                 Diagnostics& diagnostics) {
  const auto track = readCdTrack(msc);
  if (!track) return std::nullopt;
  const auto name = fmt::format("Track{:02}.ogg", static_cast<int>(*track));
  for (const fs::path& folder : folders | std::views::reverse) {
    if (const auto path = childNamed(childNamed(folder, "MUSIC"), name); !path.empty())
      return readSound(readFile(path), diagnostics);
  }
  return std::nullopt;
}

} // namespace

void Music::request(const Level& level, const FileStack& files, std::vector<fs::path> folders) {
  stop();
  if (level.music.empty()) return;
  const std::string script = std::string{stemOf(level.music)} + ".MSC";
  loading_ = {jobs_, [script, files, folders = std::move(folders)](const std::stop_token&) {
                Track track;
                const auto decode = [&](const File& msc) {
                  return decodeTrack(msc, folders, track.findings);
                };
                track.sound = files.load(script, track.findings, decode).value_or(std::nullopt);
                return track;
              }};
}

void Music::stop() {
  playing_.reset();
  loading_ = {};
}

void Music::update(Diagnostics& diagnostics) {
  const auto track = loading_.take();
  if (!track) return;
  for (const Diagnostic& finding : track->findings.all()) diagnostics.add(finding);
  if (!track->sound) return;
  playing_.emplace(std::make_shared<const openal::Buffer>(*track->sound), std::nullopt,
                   openal::Repeat::Yes, musicGain);
}

} // namespace adjoin
