#include "viewer/assets/browser.hpp"

#include "formats/core/text.hpp"
#include "script/words.hpp"
#include "viewer/assets/thumbnail.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace adjoin {
namespace {

/// One line, cut off at the edge of `area`. `across` is 0 for its left and 0.5 for its middle.
void drawLabel(std::string_view words, ui::Rect area, float across, ImU32 colour) {
  const float size = std::round(ui::em(across > 0 ? 0.87F : 1));
  const char* const end = words.data() + words.size();
  const float width = ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, 0, words.data(), end).x;
  const ImVec2 corner{area.low.x + std::max(area.size().x - width, 0.0F) * across, area.low.y};
  const ImVec4 clip{area.low.x, area.low.y, area.high.x, area.high.y};
  ImGui::GetWindowDrawList()->AddText(nullptr, size, corner, colour, words.data(), end, 0, &clip);
}

std::string titleOf(std::optional<AssetKind> kind) {
  return kind ? fmt::format("{}s", nameIn(assetKindNames, *kind)) : "All kinds";
}

} // namespace

void Browser::open(const FileStack& files) {
  catalogue_ = Catalogue{files};
  listed_ = catalogue_.search(query_, kind_);
  thumbnails_.expire();
}

const Asset* Browser::chosen() const {
  const AssetIndex index = catalogue_.find(chosen_);
  return index ? &catalogue_.assets()[index] : nullptr;
}

std::vector<AssetIndex>::const_iterator Browser::findChosen() const {
  return std::ranges::find(listed_, catalogue_.find(chosen_));
}

void Browser::choose(std::string_view name) {
  chosen_ = upperCase(name);
  revealsChosen_ = true;
  if (findChosen() != listed_.end()) return;
  query_.clear();
  kind_.reset();
  listed_ = catalogue_.search(query_, kind_);
}

void Browser::move(std::ptrdiff_t places) {
  if (listed_.empty()) return;
  const auto here = findChosen();
  const std::ptrdiff_t place = here == listed_.end() ? 0 : here - listed_.cbegin() + places;
  choose(catalogue_.assets()[listed_[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(listed_) - 1)]]
             .name);
}

void Browser::followArrowKeys() {
  if (ImGui::GetIO().WantTextInput) return;
  for (const auto& [key, places] : {std::pair<ImGuiKey, std::ptrdiff_t>{ImGuiKey_LeftArrow, -1},
                                    {ImGuiKey_RightArrow, 1},
                                    {ImGuiKey_UpArrow, -columns_},
                                    {ImGuiKey_DownArrow, columns_}}) {
#if IMGUI_VERSION_NUM < 18700
    if (ImGui::IsKeyPressed(ImGui::GetKeyIndex(key))) move(places);
#else
    if (ImGui::IsKeyPressed(key)) move(places);
#endif
  }
}

void Browser::drawFilters() {
  using enum AssetKind;
  constexpr std::array<std::optional<AssetKind>, 6> kinds{std::nullopt, Texture, Animation,
                                                          Sprite,       Model,   Sound};
  bool changed = ui::dropDown("##kind", 7.5F, kind_, kinds, titleOf);
  ImGui::SameLine();
  revealsChosen_ |= ImGui::Checkbox("Grid", &isGrid_);
  ImGui::SameLine();
  const std::size_t all = catalogue_.assets().size();
  ui::text(listed_.size() == all ? counted(all, "asset")
                                 : fmt::format("{} of {}", listed_.size(), all),
           theme::dim);
  changed |= ui::searchBox(query_, "Search by name or source");
  if (!changed) return;
  listed_ = catalogue_.search(query_, kind_);
  revealsChosen_ = true;
}

void Browser::revealChosen(float rowHeight) {
  const auto here = findChosen();
  const std::ptrdiff_t row = here == listed_.end() ? 0 : (here - listed_.cbegin()) / columns_;
  const float top = static_cast<float>(row) * rowHeight;
  ImGui::SetScrollY(
      std::min(std::max(ImGui::GetScrollY(), top + rowHeight - ImGui::GetWindowHeight()), top));
}

bool Browser::draw(AssetFiles& files) {
  thumbnails_.beginFrame();
  drawFilters();
  if (listed_.empty()) {
    ui::wrapped(catalogue_.assets().empty() ? "There are no pictures, models or sounds here."
                                            : "Nothing matches.",
                theme::dim);
    return false;
  }

  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
  columns_ = isGrid_ ? std::max<std::ptrdiff_t>(std::lround(width / ui::em(6.6F)), 1) : 1;
  const glm::vec2 cell =
      glm::floor(glm::vec2{width / static_cast<float>(columns_), ui::em(isGrid_ ? 6.2F : 2.8F)});
  const auto rows = static_cast<std::size_t>((std::ssize(listed_) + columns_ - 1) / columns_);
  // Set in advance, or scrolling would be held to the length that the list had in the last frame.
  ImGui::SetNextWindowContentSize({0, cell.y * static_cast<float>(rows)});
  ImGui::BeginChild("assets");
  if (std::exchange(revealsChosen_, false)) revealChosen(cell.y);
  bool clicked = false;
  ui::visibleRows(rows, [&](std::size_t row) {
    const glm::vec2 start = ui::vec(ImGui::GetCursorPos());
    float across = 0;
    for (const AssetIndex index :
         listed_ | std::views::drop(row * columns_) | std::views::take(columns_)) {
      ImGui::SetCursorPos({start.x + std::exchange(across, across + cell.x), start.y});
      ImGui::PushID(index.value());
      clicked |= drawCell(catalogue_.assets()[index], cell, files);
      ImGui::PopID();
    }
  });
  ImGui::EndChild();
  return clicked;
}

Browser::Thumbnail Browser::makeThumbnail(const Asset& asset, AssetFiles& files) {
  try {
    const auto image = thumbnailOf(asset, files);
    return image ? Thumbnail{PanelPicture{*image}} : Thumbnail{.caption = "Large file"};
  } catch (const InputError& error) {
    const Diagnostic& cause = error.diagnostic();
    const char* missing = asset.kind == AssetKind::Animation ? "No pictures" : "No palette";
    return {.caption = cause.code == codes::missingFiles ? missing : "Unreadable",
            .problem = cause.message};
  }
}

bool Browser::drawCell(const Asset& asset, glm::vec2 size, AssetFiles& files) {
  const glm::vec2 corner = ui::vec(ImGui::GetCursorScreenPos());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const bool clicked = ImGui::Selectable("##cell", asset.name == chosen_, 0, ui::im(size));
  ImGui::PopStyleVar();
  if (clicked) chosen_ = asset.name;
  if (!ImGui::IsItemVisible()) return clicked;

  const Thumbnail* thumbnail =
      thumbnails_.get(asset.name, [&] { return makeThumbnail(asset, files); });
  const std::string_view problem = thumbnail != nullptr ? thumbnail->problem : std::string_view{};
  const std::string_view kind = nameIn(assetKindNames, asset.kind);
  ui::tip(fmt::format("{}\n{} from {}{}{}", asset.name, kind, asset.source,
                      problem.empty() ? "" : "\n", problem));

  const float line = ui::em(1);
  const float margin = std::round(ui::em(0.2F));
  const ui::Rect inner{corner + margin, corner + size - margin};
  const ui::Rect frame{inner.low,
                       isGrid_ ? inner.high - glm::vec2{0, line + 1} : inner.low + inner.size().y};
  if (thumbnail != nullptr && thumbnail->picture) {
    thumbnail->picture->drawWithin(frame);
  } else if (thumbnail != nullptr) {
    drawCaption(isGrid_ ? thumbnail->caption : "?", frame,
                problem.empty() ? theme::dim : theme::bad);
  }
  if (isGrid_) {
    drawLabel(asset.name, {{inner.low.x, inner.high.y - line}, inner.high}, 0.5F, theme::text);
    return clicked;
  }
  const ui::Rect first{{frame.high.x + ui::em(0.6F), inner.low.y}, inner.high};
  const ui::Rect second{first.low + glm::vec2{0, line + margin}, inner.high};
  drawLabel(asset.name, first, 0, theme::text);
  drawLabel(problem.empty() ? fmt::format("{} from {}", kind, asset.sourceTitle())
                            : std::string{problem},
            second, 0, problem.empty() ? theme::dim : theme::bad);
  return clicked;
}

} // namespace adjoin
