#include "viewer/audio/music.hpp"

#include "formats/core/text.hpp"
#include "formats/outlaws/msc.hpp"

namespace adjoin {
namespace fs = std::filesystem;
namespace {

constexpr float musicGain = 0.5F; // a guess, that leaves room for the effects

/// In any letter case. Empty when absent.
fs::path childNamed(const fs::path& folder, std::string_view name) {
  std::error_code ignored;
  for (const auto& item : fs::directory_iterator{folder, ignored}) {
    if (sameIgnoringCase(item.path().filename().string(), name)) return item.path();
  }
  return {};
}

fs::path findTrack(CdTrack track, std::span<const fs::path> folders) {
  const auto name = fmt::format("Track{:02}.ogg", static_cast<int>(track));
  for (const fs::path& folder : folders | std::views::reverse) {
    if (auto path = childNamed(childNamed(folder, "MUSIC"), name); !path.empty()) return path;
  }
  return {};
}

} // namespace

Music::Track Music::load(const std::string& script, const FileStack& files,
                         const std::vector<fs::path>& folders) {
  Track track;
  const auto decode = [&](const File& msc) -> std::optional<Sound> {
    const auto number = readCdTrack(msc);
    const fs::path path = number ? findTrack(*number, folders) : fs::path{};
    if (path.empty()) return std::nullopt;
    return readSound(readFile(path), track.findings);
  };
  track.sound = files.load(script, track.findings, decode).value_or(std::nullopt);
  return track;
}

void Music::request(const Level& level, const FileStack& files, std::span<const fs::path> folders) {
  stop();
  if (level.music.empty()) return;
  wanted_ = {jobs_, [script = std::string{stemOf(level.music)} + ".MSC", files,
                     folders = std::vector<fs::path>{folders.begin(), folders.end()}](
                        const std::stop_token&) { return load(script, files, folders); }};
}

void Music::stop() {
  playing_.reset();
  wanted_ = {};
}

void Music::update(Diagnostics& diagnostics) {
  const auto track = wanted_.take();
  if (!track) return;
  for (const Diagnostic& finding : track->findings.all()) diagnostics.add(finding);
  if (!track->sound) return;
  playing_.emplace(std::make_shared<const openal::Buffer>(*track->sound), std::nullopt,
                   openal::Repeat::Yes, musicGain);
}

} // namespace adjoin
