#include "formats/core/text.hpp"
#include "session/playback/completion.hpp"
#include "viewer/panels/panels.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace adjoin {
namespace {

/// The command language, typed live.
class ConsolePanel : public Panel<PlayMode> {
public:
  void draw(PlayRef mode) override {
    ImGui::PushFont(theme::codeFont());
    ImGui::BeginChild("output", {0, -ImGui::GetFrameHeightWithSpacing()});
    for (const auto& [words, colour] : output_) ui::wrapped(words, colour);
    if (std::exchange(scrolls_, false)) ImGui::SetScrollHereY(1);
    ImGui::EndChild();

    if (std::exchange(mode.uiRequests().focusesConsole, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-ui::em(11));
    using Caller = std::pair<ConsolePanel*, PlayRef>;
    Caller caller{this, mode};
    const auto onKey = [](ImGuiInputTextCallbackData* data) {
      auto& [self, typedAt] = *static_cast<Caller*>(data->UserData);
      data->EventKey == ImGuiKey_Tab ? self->complete(typedAt, *data) : self->recall(*data);
      return 0;
    };
    const bool entered = ImGui::InputTextWithHint("##command", mode->consoleHint(), &line_,
                                                  ImGuiInputTextFlags_EnterReturnsTrue |
                                                      ImGuiInputTextFlags_CallbackCompletion |
                                                      ImGuiInputTextFlags_CallbackHistory,
                                                  onKey, &caller);
    ImGui::PopFont();
    if (entered) {
      ImGui::SetKeyboardFocusHere(-1);
      run(mode, std::exchange(line_, {}));
    }
    ImGui::SameLine();
    if (ImGui::Button("Save as scenario", {-FLT_MIN, 0}))
      mode.request(&Mode::handle, Action::SaveScenario);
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

  void run(PlayRef mode, const std::string& line) {
    if (line.empty()) return;
    std::erase(history_, line);
    history_.push_back(line);
    recalled_ = history_.size();
    print("> " + line, theme::text);
    mode.request([this, line](PlayMode& live) {
      constexpr std::array colours{theme::dim, theme::good, theme::bad};
      if (auto reply = live.runConsoleLine(line))
        print(std::move(reply->text), colours.at(static_cast<std::size_t>(reply->kind)));
    });
  }

  void complete(PlayRef mode, ImGuiInputTextCallbackData& data) {
    constexpr std::size_t maxListed = 40;
    const std::string_view typed{data.Buf, static_cast<std::size_t>(data.CursorPos)};
    const auto found = completionsOf(typed, mode->playback());
    if (found.empty()) return;
    // The completions are sorted, so what the first and last share, all do.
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

  std::string line_;
  std::vector<std::string> history_;
  std::size_t recalled_ = 0;
  std::deque<std::pair<std::string, ImU32>> output_;
  bool scrolls_ = false;
};

} // namespace

std::unique_ptr<Panel<PlayMode>> makeConsolePanel() { return std::make_unique<ConsolePanel>(); }

} // namespace adjoin
