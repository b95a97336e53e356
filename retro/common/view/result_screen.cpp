#include "retro/common/view/result_screen.hpp"

#include "retro/common/drawing/text.hpp"
#include "script/words.hpp"

namespace adjoin::retro {
namespace {

constexpr int width = 250;
constexpr int margin = 8;
constexpr int titleHeight = 32;
constexpr Point buttonSize{74, 17};
constexpr std::array<std::string_view, 3> choiceNames{"Next level", "Play again", "All levels"};

} // namespace

ResultScreen::ResultScreen(const GameStatus& status, const Listing* next)
    : won_{status.ending == Ending::Won} {
  auto summary = status.summary;
  if (won_ && next != nullptr) {
    choices_.insert(choices_.begin(), Choice::Next);
    const auto mentionsCode = [&](const std::string& line) {
      return line.find(next->code) != std::string::npos;
    };
    if (!next->code.empty() && std::ranges::none_of(summary, mentionsCode))
      summary.push_back("The next level's code is " + next->code);
  }
  for (const std::string& line : summary)
    std::ranges::move(wrapText(line, width - 2 * margin), std::back_inserter(lines_));
}

Box ResultScreen::panelBox(Point canvasSize) const {
  const Point size{width, titleHeight + static_cast<int>(lines_.size()) * lineHeight +
                              buttonSize.y + 2 * margin};
  return {(canvasSize - size) / 2, size};
}

Box ResultScreen::buttonBox(Point canvasSize, std::size_t position) const {
  constexpr int pitch = buttonSize.x + 4;
  const Box box = panelBox(canvasSize);
  const int left = box.centre().x - (static_cast<int>(choices_.size()) * pitch - 4) / 2;
  return {{left + static_cast<int>(position) * pitch, box.end().y - margin - buttonSize.y},
          buttonSize};
}

std::optional<ResultScreen::Choice> ResultScreen::control(const Controls& controls,
                                                          Point canvasSize) {
  if (controls.pressed(Button::Left) && cursor_ > 0) --cursor_;
  if (controls.pressed(Button::Right) && cursor_ + 1 < choices_.size()) ++cursor_;
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    if (controls.clicked(buttonBox(canvasSize, i))) return choices_[i];
    if (controls.pointerMoved && controls.hovers(buttonBox(canvasSize, i))) cursor_ = i;
  }
  return controls.pressed(Button::Confirm) ? std::optional{choices_[cursor_]} : std::nullopt;
}

void ResultScreen::draw(Canvas& canvas) const {
  const Box box = panelBox(canvas.size());
  canvas.fill(canvas.bounds(), rgb(0, 110));
  drawPanel(canvas, box);
  Point place{box.centre().x, box.corner.y + margin};
  drawText(canvas, won_ ? "You have won" : "Not this time", place,
           {won_ ? colours::good : colours::bad, Align::Centre, 2, true});
  place.y = box.corner.y + titleHeight;
  for (const std::string& line : lines_) {
    drawText(canvas, line, place, {.align = Align::Centre});
    place.y += lineHeight;
  }
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    drawButton(canvas, buttonBox(canvas.size(), i), nameIn(choiceNames, choices_[i]),
               i == cursor_ ? Emphasis::Chosen : Emphasis::Plain);
  }
}

} // namespace adjoin::retro
