#include "retro/common/view/picker.hpp"

#include "formats/core/text.hpp"
#include "retro/common/drawing/text.hpp"
#include "session/games/saves.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace adjoin::retro {
namespace {

constexpr Point thumbnailSize{144, 72};
constexpr Point cardSize{148, 90};
constexpr int gap = 6;
constexpr int headingHeight = 14;
constexpr int topBarHeight = 38; // the menu bar covers the upper part
constexpr int bottomBarHeight = 17;

Canvas thumbnailOf(const LoadedCampaign& campaign, LevelIndex level) {
  Canvas thumbnail{thumbnailSize, rgb(0)};
  try {
    Diagnostics reportedWhenPlayed;
    const auto game = campaign.contents->start(level, reportedWhenPlayed);
    const Canvas full =
        viewTypeOf(*campaign.type).make(campaign.gameFiles, reportedWhenPlayed)->overview(*game);
    const glm::dvec2 room = glm::dvec2{thumbnailSize} / glm::dvec2{glm::max(full.size(), 1)};
    // A very long level loses its ends, or it would be a thin line.
    const double scale = std::max(std::min(room.x, room.y), room.y / 2);
    const Point size = glm::max(Point{glm::dvec2{full.size()} * scale}, 1);
    thumbnail.draw(full.resized(size), (thumbnailSize - size) / 2);
  } catch (const InputError&) {
    drawText(thumbnail, "Cannot be opened", thumbnailSize / 2 - Point{0, 4},
             {colours::bad, Align::Centre});
  }
  return thumbnail;
}

bool matchesQuery(std::string_view query, const Listing& level) {
  std::string words = level.name + " " + level.title;
  // Typing never puts punctuation into the query.
  std::erase_if(words, [](unsigned char c) { return std::ispunct(c) != 0; });
  return matchesSearch(words, query) || sameIgnoringCase(level.code, query);
}

void drawCheckMark(Canvas& canvas, Point corner) {
  canvas.ellipse({corner, {13, 13}}, colours::good);
  for (const int down : {0, 1}) {
    canvas.line(corner + Point{3, 6 + down}, corner + Point{5, 8 + down}, colours::backdrop);
    canvas.line(corner + Point{5, 8 + down}, corner + Point{9, 4 + down}, colours::backdrop);
  }
}

Box answerButton(Box card, bool continuesSave) {
  return {card.corner + Point{24, continuesSave ? 16 : 40}, {cardSize.x - 48, 20}};
}

} // namespace

Box Picker::bottomBar(Point canvasSize) {
  return {{0, canvasSize.y - bottomBarHeight + 1}, {canvasSize.x, bottomBarHeight - 2}};
}

Box Picker::shownBox(const Card& card) const {
  return {card.box.corner - Point{0, scroll_}, cardSize};
}

bool Picker::isSaved(LevelIndex level, const Progress& progress) {
  if (!saved_.contains(level))
    saved_[level] = saveOf(campaign_->levels()[level], progress).has_value();
  return saved_[level];
}

void Picker::layOutCards(Point canvasSize) {
  list_ = {{0, topBarHeight}, {canvasSize.x, canvasSize.y - topBarHeight - bottomBarHeight}};
  const int columns = std::max((canvasSize.x - gap) / (cardSize.x + gap), 1);
  const int left = (canvasSize.x - columns * (cardSize.x + gap) + gap) / 2;
  const auto& levels = campaign_->levels();
  cards_.clear();
  std::string_view group;
  int column = columns;
  int top = topBarHeight - cardSize.y;
  for (const LevelIndex level : levels.indices()) {
    const Listing& listing = levels[level];
    if (!matchesQuery(query_, listing)) continue;
    const bool startsGroup = std::exchange(group, listing.group) != listing.group;
    if (startsGroup || column == columns) {
      column = 0;
      top += cardSize.y + gap + (startsGroup ? headingHeight : 0);
    }
    cards_.push_back({level, {{left + column++ * (cardSize.x + gap), top}, cardSize}, startsGroup});
  }
  scroll_ = std::clamp(scroll_, 0, std::max(top + cardSize.y + gap - list_.end().y, 0));
}

void Picker::type(const Controls& controls) {
  constexpr std::size_t maxQueryLength = 32;
  const std::string before = query_;
  for (const char typed : upperCase(controls.text)) {
    if (std::isalnum(static_cast<unsigned char>(typed)) != 0 && query_.size() < maxQueryLength)
      query_ += typed;
  }
  if (controls.pressed(Button::Cancel) && !query_.empty()) query_.pop_back();
  followsCursor_ |= query_ != before;
}

const Picker::Card& Picker::moveCursor(const Controls& controls) {
  auto card = std::ranges::find(cards_, cursor_, &Card::level);
  if (card == cards_.end()) card = cards_.begin();
  const auto before = card;
  if (controls.pressed(Button::Left) && card != cards_.begin()) --card;
  if (controls.pressed(Button::Right) && card + 1 != cards_.end()) ++card;
  if (const int down = int{controls.pressed(Button::Down)} - int{controls.pressed(Button::Up)}) {
    const Point from = card->box.corner;
    const auto nearest = std::ranges::min_element(cards_, {}, [&](const Card& other) {
      const Point away = other.box.corner - from;
      return std::pair{away.y * down > 0 ? away.y * down : INT_MAX, std::abs(away.x)};
    });
    if ((nearest->box.corner.y - from.y) * down > 0) card = nearest;
  }
  followsCursor_ |= card != before;
  cursor_ = card->level;
  return *card;
}

std::optional<Picker::Choice> Picker::control(const Controls& controls, Point canvasSize,
                                              const Progress& progress) {
  if (offer_) return answer(controls);
  const LevelIndex level = browse(controls, canvasSize);
  if (!level) return std::nullopt;
  if (!isSaved(level, progress)) return Choice{level};
  cursor_ = level;
  offer_ = Choice{level, true};
  followsCursor_ = true;
  browse({}, canvasSize); // brings the whole card into view
  return std::nullopt;
}

std::optional<Picker::Choice> Picker::answer(const Controls& controls) {
  const Box card = shownBox(*std::ranges::find(cards_, cursor_, &Card::level));
  if (controls.pressed(Button::Up)) offer_->continuesSave = true;
  if (controls.pressed(Button::Down)) offer_->continuesSave = false;
  bool confirms = controls.pressed(Button::Confirm);
  for (const bool continuesSave : {true, false}) {
    const Box button = answerButton(card, continuesSave);
    confirms |= controls.clicked(button);
    if (controls.clicked(button) || (controls.pointerMoved && controls.hovers(button)))
      offer_->continuesSave = continuesSave;
  }
  if (confirms) return std::exchange(offer_, std::nullopt);
  const bool clicksElsewhere = controls.pressed(Button::Primary) && !controls.hovers(card);
  if (clicksElsewhere || controls.pressed(Button::Cancel) || controls.pressed(Button::Left) ||
      controls.pressed(Button::Right))
    offer_.reset();
  return std::nullopt;
}

LevelIndex Picker::browse(const Controls& controls, Point canvasSize) {
  type(controls);
  scroll_ -= controls.wheel * cardSize.y / 2;
  layOutCards(canvasSize);
  if (cards_.empty()) return {};
  const Box box = moveCursor(controls).box;
  if (std::exchange(followsCursor_, false)) {
    scroll_ = std::min(std::max(scroll_, box.end().y + gap - list_.end().y),
                       box.corner.y - gap - headingHeight - topBarHeight);
  }
  for (const Card& card : cards_) {
    const Box shown = shownBox(card).intersect(list_);
    if (controls.clicked(shown)) return card.level;
    if (controls.pointerMoved && controls.hovers(shown)) cursor_ = card.level;
  }
  const bool isSpace = controls.pressed(' ') && !query_.empty();
  if (isSpace) query_ += ' ';
  return controls.pressed(Button::Confirm) && !isSpace ? cursor_ : LevelIndex{};
}

void Picker::drawCard(const Card& card, const Progress& progress, Canvas& canvas) {
  const Listing& listing = campaign_->levels()[card.level];
  const Box box = shownBox(card);
  if (card.startsGroup)
    drawText(canvas, listing.group, box.corner - Point{0, lineHeight + 1}, {colours::accent});
  if (box.intersect(list_).size.y == 0) return;

  drawPanel(canvas, box);
  if (!thumbnails_.contains(card.level) && thumbnailBudget_.count() > 0) {
    const auto start = std::chrono::steady_clock::now();
    thumbnails_[card.level] = thumbnailOf(*campaign_, card.level);
    thumbnailBudget_ -= std::chrono::steady_clock::now() - start;
  }
  if (thumbnails_.contains(card.level)) canvas.draw(thumbnails_[card.level], box.corner + 2);
  const auto label = fmt::format("{}  {}", card.level.value() + 1,
                                 listing.title.empty() ? listing.name : listing.title);
  drawText(canvas, fitText(label, cardSize.x - 8), box.corner + Point{4, thumbnailSize.y + 6});
  if (progress.hasWon(listing)) drawCheckMark(canvas, {box.end().x - 17, box.corner.y + 4});
  if (isSaved(card.level, progress)) {
    canvas.fill({box.corner + 4, {textWidth("Saved") + 6, lineHeight}}, colours::accent);
    drawText(canvas, "Saved", box.corner + Point{7, 6}, {colours::backdrop});
  }
  if (card.level != cursor_) return;
  if (offer_) {
    canvas.fill({box.corner + 2, thumbnailSize}, rgb(0x10121A, 170));
    for (const bool continuesSave : {true, false}) {
      drawButton(canvas, answerButton(box, continuesSave),
                 continuesSave ? "Continue" : "Start again",
                 continuesSave == offer_->continuesSave ? Emphasis::Chosen : Emphasis::Plain);
    }
  }
  canvas.outline(box, colours::accent);
  canvas.outline(box.inset(-1), colours::accent);
}

void Picker::drawBars(const Progress& progress, Canvas& canvas) const {
  const auto& levels = campaign_->levels();
  const int right = canvas.size().x - 2 * gap;
  const auto won =
      std::ranges::count_if(levels, [&](auto& level) { return progress.hasWon(level); });
  const auto score =
      progress.highScore() > 0 ? fmt::format("High score {}      ", progress.highScore()) : "";
  drawText(canvas, campaign_->type->title, {2 * gap, 18}, {colours::accent, Align::Left, 2});
  drawText(canvas, fmt::format("{}{} of {} won", score, won, levels.size()), {right, 25},
           {colours::dim, Align::Right});

  const int bottom = canvas.size().y - bottomBarHeight + 5;
  drawPanel(canvas, {{-1, bottom - 5}, {canvas.size().x + 2, bottomBarHeight + 1}});
  drawText(canvas,
           query_.empty() ? "Click or Enter plays      Type a title or a code to find it"
                          : "Find: " + query_ + "_",
           {2 * gap, bottom}, {query_.empty() ? colours::dim : colours::text});
  if (const Listing& chosen = levels[cursor_]; !chosen.code.empty() && progress.hasWon(chosen))
    drawText(canvas, "Code " + chosen.code, {right, bottom}, {colours::dim, Align::Right});
}

void Picker::draw(const Progress& progress, Canvas& canvas) {
  layOutCards(canvas.size());
  thumbnailBudget_ = std::chrono::milliseconds{8};
  canvas.fill(canvas.bounds(), colours::backdrop);
  canvas.clipTo(list_);
  for (const Card& card : cards_) drawCard(card, progress, canvas);
  canvas.clipTo(canvas.bounds());
  if (cards_.empty()) {
    drawText(canvas, "No level has that title or code", list_.centre(),
             {colours::dim, Align::Centre});
  } else if (const int full = cards_.back().box.end().y + gap - topBarHeight; full > list_.size.y) {
    canvas.fill({{canvas.size().x - 4, topBarHeight + scroll_ * list_.size.y / full},
                 {2, std::max(list_.size.y * list_.size.y / full, 4)}},
                colours::edge);
  }
  drawBars(progress, canvas);
}

} // namespace adjoin::retro
