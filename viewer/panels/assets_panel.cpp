#include "viewer/assets/browser.hpp"
#include "viewer/assets/preview.hpp"
#include "viewer/panels/panel.hpp"

#include <future>

namespace adjoin {
namespace {

/// The browser and the preview: side by side where there is room, and otherwise one at a time.
class AssetsPanel : public Panel {
public:
  void draw(Desk& desk) override {
    catchUp(desk);
    if (roomLeft().x >= ui::em(56)) {
      ImGui::BeginChild("browser", {std::round(roomLeft().x * 0.33F), 0});
      drawBrowser(desk);
      ImGui::EndChild();
      ImGui::SameLine(0, ui::em(1));
      drawPreview(desk, false);
    } else if (previewIsInFront_) {
      drawPreview(desk, true);
    } else {
      drawWindowButton(desk);
      drawBrowser(desk);
    }
    // The preview changes only at the start of a frame, as this one may have drawn its pictures.
    desk.animates |= isStale_ || coming_.valid() || shown_.name != browser_.chosenName();
  }

private:
  static bool fillsWindow(const Desk& desk) { return desk.showsAssetsAlone || !desk.session; }

  void catchUp(Desk& desk) {
    const bool reloaded = std::exchange(edition_, desk.contentVersion) != desk.contentVersion;
    if (reloaded) {
      const auto& loadedLevel = desk.content->loadedLevel;
      files_ = AssetFiles{desk.content->files(), loadedLevel ? loadedLevel->levelAssets : nullptr};
      browser_.open(files_.stack());
    }
    if (!desk.wantedAsset.empty()) {
      browser_.choose(std::exchange(desk.wantedAsset, {}));
      previewIsInFront_ = true;
    }
    if (fillsWindow(desk)) browser_.followArrowKeys(); // beside the level, they move the camera

    const bool moved = shown_.name != browser_.chosenName();
    if (moved) {
      viewing_.moveOn();
      preview_.reset();
    }
    if (moved || reloaded) {
      shown_ = browser_.chosen() != nullptr ? *browser_.chosen() : Asset{browser_.chosenName()};
      isStale_ = true;
    }
    readPreview();
  }

  /// On another thread, one at a time. What was chosen and left again meanwhile is never read.
  void readPreview() {
    constexpr std::chrono::milliseconds worthWaiting{8}; // most then show in the same frame
    if (isStale_ && !coming_.valid()) {
      isStale_ = false;
      if (browser_.chosen() == nullptr) return preview_.reset();
      coming_ = std::async(std::launch::async, [asset = shown_, files = files_]() mutable {
        return makePreview(asset, files);
      });
    }
    if (!coming_.valid() || coming_.wait_for(worthWaiting) != std::future_status::ready) return;
    if (auto made = coming_.get(); !isStale_) preview_ = std::move(made);
  }

  [[nodiscard]] const char* whyNoPreview() const {
    if (shown_.name.empty()) return "Choose an asset to see it here.";
    return isStale_ || coming_.valid() ? "Reading..." : "No open folder or archive has this file.";
  }

  /// At the right of the line that comes next.
  static void drawWindowButton(Desk& desk) {
    if (!desk.session) return;
    const ImVec2 cursor = ImGui::GetCursorPos();
    const float width = ui::em(7);
    ImGui::SetCursorPosX(cursor.x + roomLeft().x - width);
    if (ImGui::Button(desk.showsAssetsAlone ? "Show level" : "Fill window", {width, 0})) {
      desk.showsAssetsAlone = !desk.showsAssetsAlone;
      desk.showTab("Assets");
    }
    ImGui::SetCursorPos(cursor);
  }

  void drawBrowser(Desk& desk) {
    previewIsInFront_ |= browser_.draw(files_);
    desk.animates |= browser_.isLoading();
  }

  void drawPreview(Desk& desk, bool hidesBrowser) {
    ImGui::BeginChild("preview", {}, false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    drawWindowButton(desk);
    if (hidesBrowser) drawWayBack();
    ImGui::AlignTextToFramePadding();
    ui::text(shown_.name, theme::accent);
    if (preview_) {
      const std::string facts = preview_->facts();
      ui::text(fmt::format("{}{}from {}", facts, facts.empty() ? "" : ", ", shown_.sourceTitle()),
               theme::dim);
      ui::tip(shown_.source);
      preview_->draw(desk, viewing_);
    } else {
      drawCaption(whyNoPreview(), drawViewport(roomLeft()), theme::dim);
    }
    ImGui::EndChild();
  }

  void drawWayBack() {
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

  std::uint64_t edition_ = 0;
  AssetFiles files_;
  Browser browser_;
  Viewing viewing_;
  Asset shown_;
  std::unique_ptr<Preview> preview_;
  std::future<std::unique_ptr<Preview>> coming_;
  bool isStale_ = false; // neither of those two is of `shown_` as it is now
  bool previewIsInFront_ = false;
};

} // namespace

std::unique_ptr<Panel> makeAssetsPanel() { return std::make_unique<AssetsPanel>(); }

} // namespace adjoin
