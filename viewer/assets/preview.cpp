#include "viewer/assets/preview.hpp"

#include "formats/core/text.hpp"

namespace adjoin {
namespace {

class FailedPreview : public Preview {
public:
  explicit FailedPreview(Diagnostic cause) : cause_{std::move(cause)} {}

  [[nodiscard]] std::string facts() const override { return {}; }
  void draw(ModeRef<Mode> mode, PreviewOptions&) override {
    if (cause_.at.line != 0) return drawFindings(mode, {&cause_, 1});
    drawCaption(briefText(cause_), drawViewport(availableSize()), theme::bad);
  }

private:
  Diagnostic cause_;
};

} // namespace

void PreviewOptions::resetForNextAsset() {
  zoomPane.recentre();
  paused = false;
  action = {};
}

void PreviewOptions::drawPauseButton() {
  if (ImGui::Button(paused ? "Play###pause" : "Pause###pause", {ui::em(3.8F), 0})) paused = !paused;
}

void PreviewOptions::drawSpeed() {
  constexpr std::array speeds{0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F};
  ui::dropDown("##speed", 4.8F, speed, speeds,
               [](float times) { return fmt::format("{}x", times); });
  ui::tip("Speed");
}

GameTime PreviewOptions::play(ModeRef<Mode> mode) const {
  constexpr float maxFrameTime = 0.1F; // a longer gap means that the viewer was idle
  if (paused) return {};
  mode.requestFrame();
  const std::chrono::duration<float> frame{std::min(ImGui::GetIO().DeltaTime, maxFrameTime)};
  return std::chrono::round<GameTime>(frame * speed);
}

std::unique_ptr<Preview> makePreview(const Asset& asset, AssetFiles& files) {
  try {
    switch (asset.kind) {
    case AssetKind::Animation: return makeAtxPreview(asset, files);
    case AssetKind::Model: return makeModelPreview(asset, files);
    case AssetKind::Sound: return makeSoundPreview(asset, files);
    default: return makePicturePreview(asset, files);
    }
  } catch (const InputError& error) {
    return std::make_unique<FailedPreview>(error.diagnostic());
  }
}

void drawPictureExport(ModeRef<Mode> mode, const AssetFiles& files, const std::string& name,
                       SpriteAspect aspect, glm::ivec2 size, bool isAnimated) {
  ui::flowButtonAfter("Export");
  ui::popupButton("Export", [&] {
    for (const int scale : {1, 2, 4, 8}) {
      const std::string label =
          fmt::format("{}, {} x {}", isAnimated ? "GIF" : "PNG", size.x * scale, size.y * scale);
      if (!ImGui::MenuItem(label.c_str(), fmt::format("{}x", scale).c_str())) continue;
      const auto encode = [=, source = files]() mutable {
        const Flipbook book = enlarged(source.flipbook(name, aspect), scale, name);
        return isAnimated ? encodeGif(book, name)
                          : encodePng(rgbaOf(book, book.frames.front().page));
      };
      mode.uiRequests().filesToSave.push_back({isAnimated ? "gif" : "png", encode});
    }
  });
}

ImU32 colourOf(Severity severity) {
  constexpr std::array colours{theme::dim, theme::accent, theme::bad};
  return colours.at(static_cast<std::size_t>(severity));
}

std::string briefText(const Diagnostic& finding) {
  return fmt::format("{}: {}", baseName(finding.file), finding.message);
}

void drawFindings(ModeRef<Mode> mode, std::span<const Diagnostic> findings) {
  for (const Diagnostic& finding : findings) {
    const std::uint32_t line = finding.at.line;
    if (line != 0) {
      if (ui::link(fmt::format("Line {}", line))) mode.request(&Mode::edit, finding.file, line);
      ImGui::SameLine();
    }
    ui::wrapped(line != 0 ? finding.message : briefText(finding), colourOf(finding.severity));
  }
}

void drawFindingsBox(ModeRef<Mode> mode, std::span<const Diagnostic> findings) {
  if (findings.empty()) return;
  const float lines = findings.size() == 1 ? 2 : 3;
  ImGui::BeginChild("findings", {0, ImGui::GetTextLineHeightWithSpacing() * lines});
  drawFindings(mode, findings);
  ImGui::EndChild();
}

} // namespace adjoin
