#include "formats/core/text.hpp"
#include "viewer/assets/preview.hpp"

namespace adjoin {
namespace {

using FramePosition = Index<Flipbook::Frame>;

bool sliderBeside(const char* id, int& value, int minimum, int maximum, const char* format) {
  ImGui::SameLine();
  ImGui::SetNextItemWidth(std::min(availableSize().x, ui::em(20)));
  // The usual handle is too bright to read the words through.
  for (const ImGuiCol slot : {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive})
    ImGui::PushStyleColor(slot, ImGui::GetColorU32(ImGuiCol_ButtonActive));
  const bool moved =
      ImGui::SliderInt(id, &value, minimum, maximum, format, ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopStyleColor(2);
  return moved;
}

/// A texture or a sprite.
class PicturePreview : public Preview {
public:
  PicturePreview(const Asset& asset, AssetFiles& files) : name_{asset.name}, files_{files} {
    if (asset.kind == AssetKind::Sprite) {
      sprite_ = readSprite(files.read(name_));
    } else {
      book_ = files.flipbook(name_);
      pictureOf(book_->frames.front().page);
    }
    try {
      if (const auto palette = files.paletteFor(name_)) palette->report(name_, findings_);
    } catch (const InputError& error) {
      problem_ = briefText(error.diagnostic());
    }
  }

  [[nodiscard]] std::string facts() const override {
    if (!book_) return {};
    const Image& image = book_->pages.front().image;
    std::string facts = fmt::format("{} x {}", image.width, image.height);
    if (book_->frames.size() > 1) facts += ", " + counted(book_->frames.size(), "frame");
    return facts;
  }

  void draw(ModeRef<Mode> mode, PreviewOptions& options) override {
    drawFindings(mode, findings_.all());
    options.zoomPane.drawControls();
    if (book_) {
      const Image& image = book_->pages.front().image;
      drawPictureExport(mode, files_, name_, aspect_, {image.width, image.height},
                        book_->frames.size() > 1);
    }
    if (sprite_) {
      drawAspect(options);
      follow(options);
    }
    if (!book_) return drawCaption(problem_, drawViewport(availableSize()), theme::bad);

    const FramePosition frame = book_->frames.size() > 1 ? play(mode, options) : FramePosition{0};
    const PanelPicture& picture = pictureOf(book_->frames[frame.slot()].page);
    options.zoomPane.draw(picture, picture.size(), availableSize());
  }

private:
  const PanelPicture& pictureOf(Flipbook::PageIndex page) {
    if (!pages_.contains(page)) pages_.try_emplace(page, rgbaOf(*book_, page));
    return pages_.at(page);
  }

  void drawAspect(PreviewOptions& options) const {
    const auto& actions = sprite_->actions;
    if (!actions.has(options.action)) options.action = firstShownAction(*sprite_);
    const auto title = [](SpriteActionIndex i) { return fmt::format("Action {}", i.value()); };
    if (actions.size() > 1) {
      ImGui::SameLine();
      std::vector<SpriteActionIndex> shown;
      std::ranges::copy_if(actions.indices(), std::back_inserter(shown),
                           [&](SpriteActionIndex i) { return showsAnything(actions[i]); });
      ui::dropDown("##action", 7, options.action, shown, title);
    }
    if (actions[options.action].views.size() < 2) return;
    constexpr int lastDegree = 359;
    sliderBeside("##angle", options.angle, 0, lastDegree, "Seen from %d°");
  }

  /// Loads the sprite's book again when the action or the side in view has changed.
  void follow(const PreviewOptions& options) {
    const SpriteAspect aspect{options.action, -(options.angle + 0.5)};
    const auto& views = sprite_->actions[aspect.action].views;
    const SpriteView* view = views.empty() ? nullptr : &viewFrom(views, aspect.bearing);
    if (aspect.action == aspect_.action && view == view_) return;
    if (std::exchange(aspect_, aspect).action != aspect.action) time_ = {};
    view_ = view;
    pages_.clear();
    try {
      book_ = files_.flipbook(name_, aspect);
    } catch (const InputError& error) {
      book_.reset();
      problem_ = briefText(error.diagnostic());
    }
  }

  /// Draws the controls of an animation, and returns the frame to show.
  FramePosition play(ModeRef<Mode> mode, PreviewOptions& options) {
    const auto& frames = book_->frames;
    const auto isOver = [&] { return !frameReached(*book_, time_).isBelow(frames.size()); };
    options.drawPauseButton();
    if (!options.paused && isOver()) time_ = {};
    time_ += options.play(mode);
    options.paused |= isOver();
    ImGui::SameLine();
    options.drawSpeed();

    const int count = static_cast<int>(frames.size());
    int number = std::min(frameReached(*book_, time_).value() + 1, count);
    if (sliderBeside("##frame", number, 1, count, "Frame %d") || ImGui::IsItemActive()) {
      options.paused = true;
      time_ = {};
      for (const auto& frame : frames | std::views::take(number - 1)) time_ += frame.duration;
    }
    return FramePosition{number - 1};
  }

  std::string name_;
  AssetFiles files_;
  Diagnostics findings_;
  std::optional<Sprite> sprite_;
  SpriteAspect aspect_{.action = {}}; // these two are what `book_` shows of a sprite
  const SpriteView* view_ = nullptr;
  std::optional<Flipbook> book_;
  std::string problem_; // why there is no book
  std::map<Flipbook::PageIndex, PanelPicture> pages_;
  GameTime time_{};
};

} // namespace

std::unique_ptr<Preview> makePicturePreview(const Asset& asset, AssetFiles& files) {
  return std::make_unique<PicturePreview>(asset, files);
}

} // namespace adjoin
