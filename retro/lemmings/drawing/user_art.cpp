#include "retro/lemmings/drawing/user_art.hpp"

#include "retro/lemmings/files/dhtml.hpp"
#include "retro/lemmings/files/level_files.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

using std::chrono::milliseconds;

/// Limit on a level's decoded and scaled pixels. Pictures past the limit count as missing.
constexpr std::size_t maxPixels = std::size_t{32} << 20;

/// `adjoin check` reports damage; here, Adjoin's own art takes the picture's place.
std::vector<AnimationFrame> framesOf(std::string_view folder, std::string_view name,
                                     const FileStack& files) {
  Diagnostics ignored;
  return readPicture(folder, name, files, ignored);
}

/// How long the trap with this picture has held its victim, or 0 when it is idle.
milliseconds timeSprung(const Simulation& sim, const std::string& key) {
  for (const TrapIndex index : sim.trapsBusyUntil.indices()) {
    const Trap& trap = sim.level->traps[index.slot()];
    const auto until = sim.trapsBusyUntil[index];
    if (until && trap.picture == key) return trap.busy - (*until - sim.now);
  }
  return {};
}

} // namespace

UserPictures::UserPictures(const Level& level, const FileStack& files) {
  const auto field = std::ranges::find(level.pictures, "field", &Picture::key);
  if (field == level.pictures.end() || !files.has(field->file)) return;
  std::map<std::tuple<std::string, std::string, int, int>, std::shared_ptr<const Animation>> loaded;
  for (const Picture& picture : level.pictures) {
    const auto [animation, isNew] =
        loaded.try_emplace({picture.folder, picture.file, picture.size.x, picture.size.y});
    if (isNew) animation->second = load(picture, files);
    if (animation->second) {
      placed_.push_back({picture, animation->second});
    } else {
      missingFolders_.push_back(picture.folder);
    }
  }
  if (lacksAnyOf(field->folder)) placed_.clear();
  std::ranges::stable_sort(placed_, {},
                           [](const PlacedPicture& placed) { return placed.picture.depth; });
}

std::shared_ptr<const UserPictures::Animation> UserPictures::load(const Picture& picture,
                                                                  const FileStack& files) {
  const Point size = picture.size / pixelsPerCell;
  if (size.x <= 0 || size.y <= 0 || pixels_ > maxPixels) return nullptr;
  auto animation = std::make_shared<Animation>();
  milliseconds elapsed{0};
  for (AnimationFrame& frame : framesOf(picture.folder, picture.file, files)) {
    pixels_ += frame.image.pixels.size() + static_cast<std::size_t>(size.x) * size.y;
    if (pixels_ > maxPixels) return nullptr;
    Canvas page{std::move(frame.image)};
    animation->frames.push_back(page.size() == size ? std::move(page) : page.resized(size));
    // Browsers show a frame of no length for a tenth of a second.
    elapsed += frame.length > milliseconds{10} ? frame.length : milliseconds{100};
    animation->ends.push_back(elapsed);
  }
  return animation->frames.empty() ? nullptr : animation;
}

const Canvas& UserPictures::Animation::at(milliseconds time) const {
  const std::size_t passed = std::ranges::upper_bound(ends, time) - ends.begin();
  return frames[std::min(passed, frames.size() - 1)];
}

bool UserPictures::lacksAnyOf(std::string_view folder) const {
  return std::ranges::find(missingFolders_, folder) != missingFolders_.end();
}

bool UserPictures::hasAllOf(std::string_view folder) const {
  const auto isThere = [&](const PlacedPicture& placed) { return placed.picture.folder == folder; };
  return std::ranges::any_of(placed_, isThere) && !lacksAnyOf(folder);
}

void UserPictures::draw(const Simulation& sim, int afterDepth, int lastDepth,
                        const Viewport& viewport, Canvas& canvas) const {
  constexpr milliseconds doorsHeadStart{1000}; // doors open before the first release
  for (const auto& [picture, animation] : placed_) {
    if (picture.depth <= afterDepth || picture.depth > lastDepth) continue;
    const milliseconds time = picture.folder == "doors"   ? sim.now + doorsHeadStart
                              : picture.folder == "traps" ? timeSprung(sim, picture.key)
                                                          : sim.now % animation->ends.back();
    canvas.draw(animation->at(time), viewport.origin + picture.corner / pixelsPerCell);
  }
}

const Canvas* UserSprites::find(const std::string& name) {
  const auto [picture, isNew] = pictures_.try_emplace(name);
  if (isNew) {
    if (auto frames = framesOf("img", name, files_); !frames.empty()) {
      const Canvas full{std::move(frames.front().image)};
      picture->second = full.resized(full.size() / pixelsPerCell);
    }
  }
  return picture->second.image().pixels.empty() ? nullptr : &picture->second;
}

bool UserSprites::draw(const Lemming& lemming, Point corner, Canvas& canvas) {
  constexpr std::array<std::string_view, stateCount> originalNames{
      "walk", "fall", "floatstart", "float",   "climb", "climbtop", "block", "build", "confused",
      "bash", "mine", "dig",        "explode", "home",  "splut",    "drown", "frie",  "walk"};
  const char side = isFinal(lemming.state) ? 's' : lemming.facing == Facing::Left ? 'l' : 'r';
  const auto name = originalNames.at(static_cast<std::size_t>(lemming.state));
  const Canvas* strip = find(fmt::format("lemming_{}_{}.gif", name, side));
  if (strip == nullptr) return false;
  canvas.draw(*strip, {{std::max(lemming.frame, 0) * lemmingSide, 0}, Point{lemmingSide}}, corner);
  return true;
}

} // namespace adjoin::retro::lemmings
