#include "viewer/assets/browser.hpp"
#include "viewer/assets/preview.hpp"
#include "viewer/panels/panels.hpp"

namespace adjoin {
namespace {

/// The browser and the preview: side by side where there is room, and otherwise one at a time.
class AssetsPanel : public Panel<Mode> {
public:
  void draw(ModeRef<Mode> mode) override {
    takePreview();
    followChoice(mode);
    if (availableSize().x >= ui::em(56)) {
      ImGui::BeginChild("browser", {std::round(availableSize().x * 0.33F), 0});
      drawBrowser(mode);
      ImGui::EndChild();
      ImGui::SameLine(0, ui::em(1));
      drawPreview(mode, false);
    } else if (previewIsInFront_) {
      drawPreview(mode, true);
    } else {
      drawWindowButton(mode);
      drawBrowser(mode);
    }
    readChoice(mode->services().jobs);
    if (loading_.isPending()) mode.requestFrame();
  }

private:
  void contentChanged(ModeRef<Mode> mode) override {
    const auto& loadedLevel = mode->content().loadedLevel;
    files_ = AssetFiles{mode->content().files(), loadedLevel ? loadedLevel->levelAssets : nullptr};
    browser_.open(files_.stack());
    isStale_ = true;
  }

  void followChoice(ModeRef<Mode> mode) {
    if (const auto name = std::exchange(mode.uiRequests().asset, {}); !name.empty()) {
      browser_.choose(name);
      previewIsInFront_ = true;
    }
    // Beside the level, the arrow keys move the camera.
    if (mode->assetPlace() != Mode::AssetPlace::BesideLevel) browser_.followArrowKeys();
  }

  /// The preview changes only at the start of a frame, since a frame needs its pictures to the end.
  void takePreview() {
    if (std::exchange(shown_, chosen_).name != chosen_.name) {
      previewOptions_.resetForNextAsset();
      preview_.reset();
    }
    if (auto made = loading_.take(); made && !isStale_) preview_ = std::move(*made);
  }

  /// Reads one asset at a time, so one that was chosen and left again meanwhile is never read.
  /// Most are ready by the next frame.
  void readChoice(JobRunner& jobs) {
    isStale_ |= chosen_.name != browser_.chosenName();
    if (!isStale_) return;
    const bool exists = browser_.chosen() != nullptr;
    chosen_ = exists ? *browser_.chosen() : Asset{browser_.chosenName()};
    if (loading_.isPending()) return;
    isStale_ = false;
    loading_ = {jobs, [exists, asset = chosen_, files = files_](const std::stop_token&) mutable {
                  return exists ? makePreview(asset, files) : nullptr;
                }};
  }

  [[nodiscard]] const char* whyNoPreview() const {
    if (shown_.name.empty()) return "Choose an asset to see it here.";
    return isStale_ || loading_.isPending() ? "Reading..."
                                            : "No open folder or archive has this file.";
  }

  /// At the right of the line that comes next.
  static void drawWindowButton(ModeRef<Mode> mode) {
    if (mode->assetPlace() == Mode::AssetPlace::Alone) return;
    const ImVec2 cursor = ImGui::GetCursorPos();
    const float width = ui::em(7);
    ImGui::SetCursorPosX(cursor.x + availableSize().x - width);
    const bool coversLevel = mode->assetPlace() == Mode::AssetPlace::OverLevel;
    if (ImGui::Button(coversLevel ? "Show level" : "Fill window", {width, 0}))
      mode.request(&Mode::toggleAssetPlace);
    ImGui::SetCursorPos(cursor);
  }

  void drawBrowser(ModeRef<Mode> mode) {
    previewIsInFront_ |= browser_.draw(files_);
    if (browser_.isLoading()) mode.requestFrame();
  }

  void drawPreview(ModeRef<Mode> mode, bool hidesBrowser) {
    ImGui::BeginChild("preview", {}, false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    drawWindowButton(mode);
    if (hidesBrowser) drawBackButtons();
    ImGui::AlignTextToFramePadding();
    ui::text(shown_.name, theme::accent);
    if (preview_) {
      const std::string facts = preview_->facts();
      ui::text(fmt::format("{}{}from {}", facts, facts.empty() ? "" : ", ", shown_.sourceTitle()),
               theme::dim);
      ui::tip(shown_.source);
      preview_->draw(mode, previewOptions_);
    } else {
      drawCaption(whyNoPreview(), drawViewport(availableSize()), theme::dim);
    }
    ImGui::EndChild();
  }

  void drawBackButtons() {
    if (ImGui::Button("All")) {
      previewIsInFront_ = false;
      browser_.choose(shown_.name);
    }
    ui::tip("Back to the browser");
    for (const auto& [direction, places] : {std::pair{ImGuiDir_Left, -1}, {ImGuiDir_Right, 1}}) {
      ImGui::SameLine(0, ui::em(0.2F));
      if (ImGui::ArrowButton(places < 0 ? "previous" : "next", direction)) browser_.move(places);
    }
    ImGui::SameLine();
  }

  AssetFiles files_;
  Browser browser_;
  PreviewOptions previewOptions_;
  Asset chosen_; // as of the end of the last frame
  Asset shown_;
  std::unique_ptr<Preview> preview_;
  Job<std::unique_ptr<Preview>> loading_;
  bool isStale_ = false; // whether `chosen_` has to be read again
  bool previewIsInFront_ = false;
};

} // namespace

std::unique_ptr<Panel<Mode>> makeAssetsPanel() { return std::make_unique<AssetsPanel>(); }

} // namespace adjoin
