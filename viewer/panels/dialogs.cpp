#include "formats/core/path.hpp"
#include "viewer/panels/panels.hpp"

#include <imgui_stdlib.h>

namespace adjoin {

bool beginDialog(const char* title, bool& open, ui::Rect area, glm::vec2 size) {
  if (!open) return false;
  ImGui::SetNextWindowPos(ui::im(glm::round(area.centre())), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize(ui::im(glm::min(size * ui::em(1), area.size())));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin(title, &open,
               ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
  return true;
}

void drawUnsavedQuestion(ModeRef<RetroMode> mode, ui::Rect area) {
  using enum RetroMode::Answer;
  bool isOpen = mode->asksAboutUnsavedWork();
  if (!beginDialog("Unsaved changes", isOpen, area, {0, 0})) return;
  ui::text("This level has changes that have not been saved.");
  if (ImGui::Button("Save")) mode.request(&RetroMode::answer, Save);
  ImGui::SameLine();
  if (ImGui::Button("Discard them")) mode.request(&RetroMode::answer, Discard);
  ImGui::SameLine();
  if (ImGui::Button("Cancel") || !isOpen) mode.request(&RetroMode::answer, Cancel);
  ImGui::End();
}

void drawUnpackOffer(ModeRef<Mode> mode, ui::Rect area, std::string& folder) {
  const auto& offer = mode->unpackOffer();
  bool isOpen = offer.has_value();
  if (!offer || !beginDialog("Unpack to edit", isOpen, area, {40, 0})) return;
  if (ImGui::IsWindowAppearing()) folder = offer->folder.string();
  ui::wrapped(fmt::format("{} is inside {}. To edit it, Adjoin can unpack the archive into this "
                          "folder and carry on from there. The archive stays as it is.",
                          offer->file.name, offer->file.archive.filename().string()));
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool hasEntered =
      ImGui::InputText("##folder", &folder, ImGuiInputTextFlags_EnterReturnsTrue);
  if ((ImGui::Button("Unpack and edit") || hasEntered) && !folder.empty())
    mode.request(&Mode::acceptUnpacking, toPath(folder));
  ImGui::SameLine();
  if (ImGui::Button("Cancel") || !isOpen) mode.request(&Mode::declineUnpacking);
  ImGui::End();
}

} // namespace adjoin
