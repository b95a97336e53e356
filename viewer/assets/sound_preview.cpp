#include "viewer/assets/preview.hpp"
#include "viewer/assets/waveform.hpp"

namespace adjoin {
namespace {

class SoundPreview : public Preview {
public:
  SoundPreview(const Asset& asset, const AssetFiles& files)
      : sound_{readSound(files.read(asset.name), findings_)} {}

  [[nodiscard]] std::string facts() const override {
    return fmt::format("{:.2f} s, {} Hz, {}{}", sound_.length().count(), sound_.rate,
                       sound_.channels == 1 ? "mono" : "stereo", sound_.loop ? ", has a loop" : "");
  }

  void draw(ModeRef<Mode> mode, PreviewOptions& options) override {
    if (playback_ && playback_->hasEnded()) options.paused = true;
    if (mode->services().audio.available()) {
      if (ImGui::Button(options.paused ? "Play###play" : "Stop###play", {ui::em(3.8F), 0}))
        options.paused = !options.paused;
      if (mode.settings().muted) {
        ImGui::SameLine();
        ui::text("Sound is muted", theme::dim);
      }
      follow(options);
    } else {
      ui::text("There is no sound device to play it on", theme::dim);
    }
    if (playback_) mode.requestFrame();
    drawFindingsBox(mode, findings_.all());
    drawWaveform(drawViewport({availableSize().x, std::min(availableSize().y, ui::em(20))}));
  }

private:
  using Clock = std::chrono::steady_clock;

  /// Starts or stops the sound. It has a playback of its own, as the level's one-shots cannot be
  /// stopped.
  void follow(const PreviewOptions& options) {
    if (options.paused) return playback_.reset();
    if (playback_) return;
    playback_.emplace(std::make_shared<const openal::Buffer>(sound_), std::nullopt,
                      openal::Repeat::No);
    started_ = Clock::now();
  }

  void drawWaveform(ui::Rect area) {
    const auto columns = static_cast<std::size_t>(area.size().x);
    if (ranges_.size() != columns) ranges_ = waveformOf(sound_, columns);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto at = [&](double part, float level) {
      return glm::vec2{std::floor(area.low.x + part * area.size().x),
                       area.centre().y - level * (area.size().y / 2 - 1)};
    };
    const auto band = [&](double from, double to, SampleRange range, ImU32 colour) {
      list.AddRectFilled(ui::im(at(from, range.high)), ui::im(at(to, range.low) + 1.0F), colour);
    };
    if (sound_.loop) {
      const auto frames = static_cast<double>(sound_.frames());
      band(static_cast<double>(sound_.loop->first) / frames,
           static_cast<double>(sound_.loop->end) / frames, {-1, 1},
           ImGui::GetColorU32(ImGuiCol_Button));
    }
    for (std::size_t column = 0; column < columns; ++column) {
      const double part = (static_cast<double>(column) + 0.5) / static_cast<double>(columns);
      band(part, part, ranges_[column], theme::link);
    }
    if (!playback_) return;
    const double played = std::min((Clock::now() - started_) / sound_.length(), 1.0);
    band(played, played, {-1, 1}, theme::accent);
  }

  Diagnostics findings_;
  Sound sound_;
  std::vector<SampleRange> ranges_;
  std::optional<openal::Playback> playback_;
  Clock::time_point started_;
};

} // namespace

std::unique_ptr<Preview> makeSoundPreview(const Asset& asset, AssetFiles& files) {
  return std::make_unique<SoundPreview>(asset, files);
}

} // namespace adjoin
