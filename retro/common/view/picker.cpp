#include "retro/common/view/picker.hpp"

#include "formats/core/text.hpp"
#include "retro/common/drawing/text.hpp"

#include <glm/common.hpp>

#include <utility>

namespace adjoin::retro {
namespace {

constexpr Point pictureSize{144, 72};
constexpr Point cardSize{148, 90};
constexpr int gap = 6;
constexpr int headingHeight = 14;
constexpr int topBar = 38; // the menu bar lies over its upper part
constexpr int bottomBar = 17;

Canvas thumbnailOf(const LoadedCampaign& campaign, LevelIndex level) {
  Canvas thumbnail{pictureSize, rgb(0)};
  try {
    Diagnostics shownWhenPlayed;
    const auto game = campaign.contents->start(level, shownWhenPlayed);
    const Canvas whole =
        viewTypeOf(*campaign.type).make(campaign.gameFiles, shownWhenPlayed)->overview(*game);
    const glm::dvec2 room = glm::dvec2{pictureSize} / glm::dvec2{glm::max(whole.size(), 1)};
    // A very long level loses its ends, or it would be a thin line.
    const double scale = std::max(std::min(room.x, room.y), room.y / 2);
    const Point size = glm::max(Point{glm::dvec2{whole.size()} * scale}, 1);
    thumbnail.draw(whole.resized(size), (pictureSize - size) / 2);
  } catch (const InputError&) {
    write(thumbnail, "Cannot be opened", pictureSize / 2 - Point{0, 4},
          {colours::bad, Align::Centre});
  }
  return thumbnail;
}

bool isFoundBy(std::string_view query, const Listing& level) {
  std::string words = level.name + " " + level.title;
  // A query has none, however it was typed.
  std::erase_if(words, [](unsigned char c) { return std::ispunct(c) != 0; });
  return matchesSearch(words, query) || sameIgnoringCase(level.code, query);
}

void drawTick(Canvas& canvas, Point corner) {
  canvas.ellipse({corner, {13, 13}}, colours::good);
  for (const int down : {0, 1}) {
    canvas.line(corner + Point{3, 6 + down}, corner + Point{5, 8 + down}, colours::backdrop);
    canvas.line(corner + Point{5, 8 + down}, corner + Point{9, 4 + down}, colours::backdrop);
  }
}

} // namespace

void Picker::arrange(Point canvasSize) {
  list_ = {{0, topBar}, {canvasSize.x, canvasSize.y - topBar - bottomBar}};
  const int columns = std::max((canvasSize.x - gap) / (cardSize.x + gap), 1);
  const int left = (canvasSize.x - columns * (cardSize.x + gap) + gap) / 2;
  const auto& levels = campaign_->levels();
  cards_.clear();
  std::string_view group;
  int column = columns;
  int top = topBar - cardSize.y;
  for (const LevelIndex level : levels.indices()) {
    const Listing& listing = levels[level];
    if (!isFoundBy(query_, listing)) continue;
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
  for (const char key : controls.keys) {
    if (!controls.control && std::isalnum(static_cast<unsigned char>(key)) != 0 &&
        query_.size() < maxQueryLength)
      query_ += key;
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

LevelIndex Picker::control(const Controls& controls, Point canvasSize) {
  type(controls);
  scroll_ -= controls.wheel * cardSize.y / 2;
  arrange(canvasSize);
  if (cards_.empty()) return {};
  const Box box = moveCursor(controls).box;
  if (std::exchange(followsCursor_, false)) {
    scroll_ = std::min(std::max(scroll_, box.end().y + gap - list_.end().y),
                       box.corner.y - gap - headingHeight - topBar);
  }
  for (const Card& card : cards_) {
    const Box shown = Box{card.box.corner - Point{0, scroll_}, cardSize}.within(list_);
    if (controls.clicked(shown)) return card.level;
    if (controls.pointerMoved && controls.hovers(shown)) cursor_ = card.level;
  }
  const bool isSpace = controls.pressed(' ') && !query_.empty();
  if (isSpace) query_ += ' ';
  return controls.pressed(Button::Confirm) && !isSpace ? cursor_ : LevelIndex{};
}

void Picker::drawCard(const Card& card, const Progress& progress, Canvas& canvas) {
  const Listing& listing = campaign_->levels()[card.level];
  const Box box{card.box.corner - Point{0, scroll_}, cardSize};
  if (card.startsGroup)
    write(canvas, listing.group, box.corner - Point{0, lineHeight + 1}, {colours::accent});
  if (box.within(list_).size.y == 0) return;

  drawPanel(canvas, box);
  if (!thumbnails_.contains(card.level) && leftForThumbnails_.count() > 0) {
    const auto start = std::chrono::steady_clock::now();
    thumbnails_[card.level] = thumbnailOf(*campaign_, card.level);
    leftForThumbnails_ -= std::chrono::steady_clock::now() - start;
  }
  if (thumbnails_.contains(card.level)) canvas.draw(thumbnails_[card.level], box.corner + 2);
  const auto label = fmt::format("{}  {}", card.level.value() + 1,
                                 listing.title.empty() ? listing.name : listing.title);
  write(canvas, fitText(label, cardSize.x - 8), box.corner + Point{4, pictureSize.y + 6});
  if (progress.hasWon(listing)) drawTick(canvas, {box.end().x - 17, box.corner.y + 4});
  if (card.level != cursor_) return;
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
  write(canvas, campaign_->type->title, {2 * gap, 18}, {colours::accent, Align::Left, 2});
  write(canvas, fmt::format("{}{} of {} won", score, won, levels.size()), {right, 25},
        {colours::dim, Align::Right});

  const int bottom = canvas.size().y - bottomBar + 5;
  drawPanel(canvas, {{-1, bottom - 5}, {canvas.size().x + 2, bottomBar + 1}});
  write(canvas,
        query_.empty() ? "Click or Enter plays      Type a title or a code to find it"
                       : "Find: " + query_ + "_",
        {2 * gap, bottom}, {query_.empty() ? colours::dim : colours::text});
  if (const Listing& chosen = levels[cursor_]; !chosen.code.empty() && progress.hasWon(chosen))
    write(canvas, "Code " + chosen.code, {right, bottom}, {colours::dim, Align::Right});
}

void Picker::draw(const Progress& progress, Canvas& canvas) {
  arrange(canvas.size());
  leftForThumbnails_ = std::chrono::milliseconds{8};
  canvas.fill(canvas.bounds(), colours::backdrop);
  canvas.clipTo(list_);
  for (const Card& card : cards_) drawCard(card, progress, canvas);
  canvas.clipTo(canvas.bounds());
  if (cards_.empty()) {
    write(canvas, "No level has that title or code", list_.centre(), {colours::dim, Align::Centre});
  } else if (const int whole = cards_.back().box.end().y + gap - topBar; whole > list_.size.y) {
    canvas.fill({{canvas.size().x - 4, topBar + scroll_ * list_.size.y / whole},
                 {2, std::max(list_.size.y * list_.size.y / whole, 4)}},
                colours::edge);
  }
  drawBars(progress, canvas);
}

} // namespace adjoin::retro
