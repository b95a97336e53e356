#include "formats/core/text.hpp"
#include "script/words.hpp"
#include "viewer/assets/atx_player.hpp"
#include "viewer/assets/atx_preview_data.hpp"
#include "viewer/assets/preview.hpp"
#include "world/flight.hpp"

namespace adjoin {
namespace {

std::string_view partOf(const Surface& surface) {
  constexpr std::array<std::string_view, 5> kinds{"wall", "floor", "ceiling", "floor overlay",
                                                  "ceiling overlay"};
  return surface.wall ? nameIn(wallPartNames, surface.part) : nameIn(kinds, surface.kind);
}

bool button(const char* label, bool enabled, std::string_view help) {
  ui::flowButtonAfter(label);
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(label);
  ImGui::EndDisabled();
  ui::tip(help);
  return pressed;
}

class AtxPreview : public Preview {
public:
  AtxPreview(const Asset& asset, AssetFiles& files)
      : name_{asset.name}, files_{files}, previewData_{loadPreviewData(files, name_)} {
    for (const FrameIndex frame : previewData_.pictures.indices()) {
      if (const auto& image = previewData_.pictures[frame])
        extent_ = glm::max(extent_, pictures_.try_emplace(frame, *image).first->second.size());
    }
    if (!previewData_.pictures.empty())
      player_.emplace(previewData_.program,
                      [this](const std::string& file) { sounds_.push_back(file); });
  }

  [[nodiscard]] std::string facts() const override {
    const auto count = counted(previewData_.pictures.size(), "picture");
    return pictures_.empty() ? count : fmt::format("{} x {}, {}", extent_.x, extent_.y, count);
  }

  void draw(ModeRef<Mode> mode, PreviewOptions& options) override {
    if (!player_) return drawFindings(mode, previewData_.findings);
    if (!options.paused) chosenFrame_ = {};
    if (player_->state().isRunning()) {
      player_->run(options.play(mode));
      if (player_->state().stopped) ignoredReason_.clear();
    }
    drawPlaybackControls(mode, options);

    const float stripHeight = std::clamp(availableSize().y * 0.16F, ui::em(3.2F), ui::em(6));
    const float height = availableSize().y - stripHeight - ImGui::GetStyle().ItemSpacing.y;
    const float listWidth = std::min(availableSize().x * 0.58F, ui::em(26));
    ImGui::BeginChild("picture", {-listWidth, height}, false, ImGuiWindowFlags_NoScrollWithMouse);
    drawPicture(options.zoomPane);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("lists", {0, height});
    drawLists(mode);
    ImGui::EndChild();
    drawFilmStrip(options);
    for (std::string& file : std::exchange(sounds_, {}))
      mode.request(&Mode::playSound, SoundCue{std::move(file)});
  }

private:
  [[nodiscard]] FrameIndex shownFrame() const {
    return chosenFrame_ ? chosenFrame_ : player_->state().frame;
  }

  void send(const Message& message) {
    const Outcome outcome = player_->send(message);
    chosenFrame_ = {};
    ignoredReason_.clear();
    if (!wasIgnored(outcome)) return;
    ignoredReason_ =
        fmt::format("{} ignored: {}", describe(message),
                    outcome == Outcome::NotAtStop ? "not at a STOP" : "it leads nowhere");
  }

  void drawPlaybackControls(ModeRef<Mode> mode, PreviewOptions& options) {
    const Animation& state = player_->state();
    options.drawPauseButton();
    if (button("Step", state.isRunning(), "Pause, and run on to the next picture or STOP")) {
      options.paused = true;
      chosenFrame_ = {};
      player_->step();
    }
    if (button("Resume", state.stopped, "Send NEXT_STOP, as a switch or a shot does"))
      send({MessageKind::NextStop});
    if (button("Restart", true, "Go back to how it is when a level starts")) {
      chosenFrame_ = {};
      ignoredReason_.clear();
      player_->restart();
    }
    ui::flowButtonAfter("0.25x ....");
    options.drawSpeed();
    drawPictureExport(mode, files_, name_, {}, extent_, true);

    const std::string status = options.paused && state.isRunning()
                                   ? fmt::format("paused at RATE {}", state.rate)
                                   : player_->describeState();
    ui::flowButtonAfter("frozen in a loop with no picture"); // the longest, so that it stays put
    ui::text(status, state.frozen ? theme::bad : state.stopped ? theme::accent : theme::good);
    if (ignoredReason_.empty()) return;
    ui::flowButtonAfter(ignoredReason_);
    ui::text(ignoredReason_, theme::bad);
  }

  void drawPicture(ZoomPane& zoomPane) const {
    zoomPane.drawControls();
    const FrameIndex frame = shownFrame();
    const std::string& name = previewData_.program.frames[frame];
    const glm::vec2 size = availableSize() - glm::vec2{0, ImGui::GetTextLineHeightWithSpacing()};
    if (pictures_.contains(frame)) {
      zoomPane.draw(pictures_.at(frame), extent_, size);
    } else {
      drawCaption(name + " is missing or damaged", drawViewport(size), theme::bad);
    }
    ui::text(name, theme::dim);
  }

  void drawFilmStrip(PreviewOptions& options) {
    const ImGuiStyle& style = ImGui::GetStyle();
    ImGui::BeginChild("strip", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    const float side = ImGui::GetWindowHeight() - style.ScrollbarSize;
    const bool moved = std::exchange(followedFrame_, shownFrame()) != shownFrame();
    for (const FrameIndex frame : previewData_.pictures.indices()) {
      ImGui::PushID(frame.value());
      const ui::Rect cell = drawViewport({side, side});
      ImGui::PopID();
      if (ImGui::IsItemClicked()) {
        options.paused = true;
        chosenFrame_ = frame;
      }
      ui::tip(previewData_.program.frames[frame]);
      if (pictures_.contains(frame)) {
        pictures_.at(frame).drawWithin({cell.low + 2.0F, cell.high - 2.0F});
      } else {
        drawCaption("?", cell, theme::bad);
      }
      if (frame == shownFrame()) {
        ImGui::GetWindowDrawList()->AddRect(ui::im(cell.low), ui::im(cell.high), theme::good, 0.0F,
                                            0, 2.0F);
        if (moved && !ImGui::IsItemVisible()) ImGui::SetScrollHereX(0);
      }
      ImGui::SameLine(0, style.ItemSpacing.y);
    }
    ImGui::EndChild();
  }

  void drawLists(ModeRef<Mode> mode) {
    if (!ImGui::BeginTabBar("lists")) return;
    const auto tab = [](const std::string& label, auto drawContents) {
      if (!ImGui::BeginTabItem(label.c_str())) return;
      ImGui::BeginChild("contents", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
      drawContents();
      ImGui::EndChild();
      ImGui::EndTabItem();
    };
    tab("Program", [&] { drawListing(mode); });
    if (!previewData_.findings.empty()) {
      tab(counted(previewData_.findings.size(), "finding") + "###findings",
          [&] { drawFindings(mode, previewData_.findings); });
    }
    if (mode->assetPlace() != Mode::AssetPlace::Alone) {
      if (!users_) users_ = mode->usesOf(name_);
      tab(counted(users_->size(), "use") + "###uses", [&] { drawUsers(mode); });
    }
    ImGui::EndTabBar();
  }

  void drawListing(ModeRef<Mode> mode) {
    ImGui::PushFont(theme::codeFont());
    const InstructionIndex position = player_->state().position;
    const float pitch = ImGui::GetTextLineHeightWithSpacing();
    const float top =
        pitch * static_cast<float>(previewData_.program.instructions[position].line - 1);
    const float below = top - ImGui::GetScrollY();
    // The listing does not scroll under the mouse, so that a line can be clicked while the program
    // runs.
    if (std::exchange(followedPosition_, position) != position && !ImGui::IsWindowHovered() &&
        (below < 0 || below > ImGui::GetWindowHeight() - 2 * pitch)) {
      ImGui::SetScrollY(top - pitch);
    }
    ui::visibleRows(previewData_.lines.size(), [&](std::size_t i) {
      drawLine(mode, previewData_.lines[i], static_cast<std::uint32_t>(i + 1));
    });
    ImGui::PopFont();
  }

  void drawLine(ModeRef<Mode> mode, const AtxPreviewData::Line& line, std::uint32_t number) {
    const InstructionIndex instruction = line.instruction;
    const auto digits = std::to_string(previewData_.program.instructions.size() - 1).size();
    if (instruction == player_->state().position) {
      const glm::vec2 corner = ui::vec(ImGui::GetCursorScreenPos());
      const glm::vec2 size{ImGui::GetScrollX() + ImGui::GetWindowWidth(), ui::em(1)};
      ImGui::GetWindowDrawList()->AddRectFilled(ui::im(corner - 2.0F), ui::im(corner + size + 2.0F),
                                                ImGui::GetColorU32(ImGuiCol_Header));
    }
    if (instruction) {
      const Message jump{.kind = MessageKind::GotoStop, .number = instruction.value()};
      if (ui::link(fmt::format("{:>{}}", instruction.value(), digits))) send(jump);
      ui::tip("Send " + describe(jump));
    } else {
      ui::text(std::string(digits, ' '));
    }
    ImGui::SameLine();
    const bool isShown =
        instruction && previewData_.program.instructions[instruction].frame == shownFrame();
    ui::text(line.text, line.finding  ? colourOf(line.finding->severity)
                        : isShown     ? theme::good
                        : instruction ? theme::text
                                      : theme::dim);
    ui::tip(line.finding ? line.finding->message : "Double-click to edit this line");
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
      mode.request(&Mode::edit, previewData_.program.file, number);
  }

  void drawUsers(ModeRef<Mode> mode) const {
    if (users_->empty()) return ui::wrapped("Nothing in this level shows it.", theme::dim);
    ui::visibleRows(users_->size(), [&](std::size_t i) {
      const Surface& surface = (*users_)[i];
      const Address address = addressOf(surface);
      if (ui::link(mode->content().loadedLevel->levelAssets->addresses.describe(address)))
        mode.request(&Mode::showUse, address);
      ImGui::SameLine();
      ui::text(partOf(surface), theme::dim);
    });
  }

  std::string name_;
  AssetFiles files_;
  AtxPreviewData previewData_;
  std::optional<AtxPlayer> player_;             // unless it has no TEXTURE line
  std::map<FrameIndex, PanelPicture> pictures_; // those that are there
  glm::vec2 extent_{1};
  std::optional<std::vector<Surface>> users_;
  std::vector<std::string> sounds_; // started in this frame
  std::string ignoredReason_;       // why the last message was ignored
  FrameIndex chosenFrame_;          // chosen in the film strip
  FrameIndex followedFrame_;
  InstructionIndex followedPosition_;
};

} // namespace

std::unique_ptr<Preview> makeAtxPreview(const Asset& asset, AssetFiles& files) {
  return std::make_unique<AtxPreview>(asset, files);
}

} // namespace adjoin
