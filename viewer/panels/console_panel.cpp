#include "formats/core/text.hpp"
#include "session/playback/completion.hpp"
#include "session/scenario/properties.hpp"
#include "viewer/panels/panel.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace adjoin {
namespace {

/// The command language, typed live.
class ConsolePanel : public Panel {
public:
  void draw(Desk& desk) override {
    desk_ = &desk;
    ImGui::PushFont(theme::codeFont());
    ImGui::BeginChild("output", {0, -ImGui::GetFrameHeightWithSpacing()});
    for (const auto& [words, colour] : output_) ui::wrapped(words, colour);
    if (std::exchange(scrolls_, false)) ImGui::SetScrollHereY(1);
    ImGui::EndChild();

    if (std::exchange(desk.wantsConsole, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-ui::em(11));
    const auto onKey = [](ImGuiInputTextCallbackData* data) {
      auto& self = *static_cast<ConsolePanel*>(data->UserData);
      data->EventKey == ImGuiKey_Tab ? self.complete(*data) : self.recall(*data);
      return 0;
    };
    const bool entered = ImGui::InputTextWithHint(
        "##command",
        desk.retroHost ? "Tab lists this game's commands, Up recalls, Esc leaves"
                       : "send NEXT_STOP to LIFT    (Tab completes, Up recalls, Esc leaves)",
        &line_,
        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackCompletion |
            ImGuiInputTextFlags_CallbackHistory,
        onKey, this);
    ImGui::PopFont();
    if (entered) {
      ImGui::SetKeyboardFocusHere(-1);
      run(std::exchange(line_, {}));
    }
    ImGui::SameLine();
    if (ImGui::Button("Save as scenario", {-FLT_MIN, 0})) desk.saveScenario();
    ui::tip(
        "Writes what you have done, with expectations of the present state, for `adjoin test`.");
  }

private:
  void print(std::string words, ImU32 colour) {
    constexpr std::size_t maxLines = 200;
    output_.emplace_back(std::move(words), colour);
    if (output_.size() > maxLines) output_.pop_front();
    scrolls_ = true;
  }

  void run(const std::string& line) {
    if (line.empty()) return;
    std::erase(history_, line);
    history_.push_back(line);
    recalled_ = history_.size();
    print("> " + line, theme::text);
    try {
      if (Tokens words{line}; desk_->session && words.accept("break"))
        return toggle(parseBreakpoint(words, desk_->session->loadedLevel()));
      if (const auto statement =
              parseStatement(line, desk_->retroHost ? game().pack->kind->verbs : GameVerbs{}))
        std::visit([this](const auto& each) { perform(each); }, *statement);
    } catch (const CommandError& error) {
      print(error.what(), theme::bad);
    }
  }

  void toggle(const Breakpoint& breakpoint) {
    Breakpoints& all = desk_->session->breakpoints();
    all.toggle(breakpoint);
    print((all.has(breakpoint) ? "pauses on " : "no longer pauses on ") + describe(breakpoint),
          theme::dim);
  }

  [[nodiscard]] const retro::RetroWorld& game() const { return desk_->retroHost->session().run(); }

  void perform(const Command& command) {
    if (desk_->session) return desk_->cameraController.give(*desk_->session, command);
    desk_->playback()->give(command);
  }

  void perform(const statements::Wait& wait) {
    desk_->playback()->runTo(desk_->playback()->time() + wait.length);
  }

  void perform(const statements::At& at) {
    Playback& run = *desk_->playback();
    at.time < run.time() ? run.seek(run.tickRate().ticksAt(at.time)) : run.runTo(at.time);
  }

  void perform(const statements::Open& open) {
    desk_->leave([desk = desk_, open] {
      desk->loader.open(
          {{open.paths.begin(), open.paths.end()}, open.level, {open.withObjects, open.difficulty}, platform::demoFolder()},
          desk->settings.installs);
    });
  }

  void perform(const statements::Expect& expect) {
    const auto failure =
        desk_->retroHost ? retro::check(game().game(), expect)
                         : check({desk_->session->world(), desk_->session->soundsSoFar()}, expect);
    print(failure.value_or("holds"), failure ? theme::bad : theme::good);
  }

  void complete(ImGuiInputTextCallbackData& data) {
    constexpr std::size_t maxListed = 40;
    const std::string_view typed{data.Buf, static_cast<std::size_t>(data.CursorPos)};
    const auto found = desk_->retroHost ? completionsOf(typed, game())
                                        : completionsOf(typed, desk_->session->loadedLevel());
    if (found.empty()) return;
    // They are in order, so what the first and last share, all do.
    const auto first = upperCase(found.front());
    const auto shared = std::ranges::mismatch(first, upperCase(found.back())).in1 - first.begin();
    const bool finishes = found.size() == 1 && !upperCase(typed).starts_with("EXPECT ");
    const auto start = static_cast<int>(typed.rfind(' ') + 1);
    data.DeleteChars(start, data.CursorPos - start);
    data.InsertChars(start, (found.front().substr(0, shared) + (finishes ? " " : "")).c_str());
    if (found.size() == 1) return;
    print(fmt::format("{}{}",
                      fmt::join(std::span{found}.first(std::min(found.size(), maxListed)), "  "),
                      found.size() > maxListed ? "  ..." : ""),
          theme::dim);
  }

  void recall(ImGuiInputTextCallbackData& data) {
    if (data.EventKey == ImGuiKey_UpArrow && recalled_ > 0) --recalled_;
    if (data.EventKey == ImGuiKey_DownArrow && recalled_ < history_.size()) ++recalled_;
    data.DeleteChars(0, data.BufTextLen);
    if (recalled_ < history_.size()) data.InsertChars(0, history_[recalled_].c_str());
  }

  Desk* desk_ = nullptr;
  std::string line_;
  std::vector<std::string> history_;
  std::size_t recalled_ = 0;
  std::deque<std::pair<std::string, ImU32>> output_;
  bool scrolls_ = false;
};

} // namespace

std::unique_ptr<Panel> makeConsolePanel() { return std::make_unique<ConsolePanel>(); }

} // namespace adjoin
