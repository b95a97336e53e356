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

template <typename T> bool isReady(const std::future<T>& future) {
  return future.valid() && future.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

} // namespace

Music::Track Music::load(const std::string& script, const FileStack& files,
                         const std::vector<fs::path>& folders) {
  Track track;
  const auto decode = [&](const File& msc) -> std::shared_ptr<const openal::Buffer> {
    const auto number = readCdTrack(msc);
    const fs::path path = number ? findTrack(*number, folders) : fs::path{};
    if (path.empty()) return nullptr;
    return std::make_shared<const openal::Buffer>(readSound(readFile(path), track.findings));
  };
  track.buffer = files.load(script, track.findings, decode).value_or(nullptr);
  return track;
}

void Music::request(const Level& level, const FileStack& files, std::span<const fs::path> folders) {
  stop();
  if (level.music.empty()) return;
  wanted_ = std::async(std::launch::async, load, std::string{stemOf(level.music)} + ".MSC", files,
                       std::vector<fs::path>{folders.begin(), folders.end()});
}

void Music::stop() {
  playing_.reset();
  if (wanted_.valid()) abandoned_.push_back(std::move(wanted_));
}

void Music::update(Diagnostics& diagnostics) {
  std::erase_if(abandoned_, isReady<Track>);
  if (!isReady(wanted_)) return;
  const Track track = wanted_.get();
  for (const Diagnostic& finding : track.findings.all()) diagnostics.add(finding);
  if (track.buffer) playing_.emplace(track.buffer, std::nullopt, openal::Repeat::Yes, musicGain);
}

} // namespace adjoin
