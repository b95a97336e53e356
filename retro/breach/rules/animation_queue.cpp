#include "retro/breach/rules/animation_queue.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/rules/sight.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

constexpr std::size_t maxReports = 16;

struct ClipSpec {
  std::int64_t length; // in ticks
  std::int64_t hold;   // ticks until the next clip starts
  std::string_view sound;
  std::string_view report; // {0} is who, {1} the item and {2} the amount
  EventGroup group = EventGroup::Other;
};

/// Indexed by EventType.
constexpr auto clipSpecs = std::to_array<ClipSpec>({
    {4, 4, "step", "", EventGroup::Movement},
    {18, 6, "beam", "{0} comes in", EventGroup::Movement},
    {24, 24, "beam", "{0} beams out", EventGroup::Movement},
    {16, 16, "transport", "{0} is transported", EventGroup::Movement},
    {12, 12, "lift", "{0} takes the lift", EventGroup::Movement},
    {6, 6, "door", ""},
    {8, 8, "take", "{0} takes the {1}"},
    {8, 8, "take", "{0} drops the {1}"},
    {24, 8, "use", "{0} uses the {1}"},
    {14, 8, "laser", ""},
    {12, 6, "strike", ""},
    {16, 16, "throw", "{0} throws a {1}"},
    {14, 14, "rocket", "{0} fires a rocket"},
    {28, 6, "blast", ""},
    {24, 6, "flash", ""},
    {20, 20, "smoke", ""},
    {45, 12, "", "{0} takes {2} damage", EventGroup::Injury},
    {20, 8, "death", "{0} is killed", EventGroup::Injury},
    {30, 30, "splash", "{0} drowns", EventGroup::Injury},
    {1, 0, "", "The {1} is destroyed"},
    {60, 0, "round", "Round {2}"},
});

const ClipSpec& clipSpecOf(const BattleEvent& event) {
  return clipSpecs.at(static_cast<std::size_t>(event.type));
}

std::string_view soundOf(const Battle& battle, const BattleEvent& event) {
  if (event.type == EventType::Shoot && event.item == Kind::LaserPistol) return "pistol";
  if (event.type == EventType::Use && event.item == Kind::AmmoPack) return "reload";
  if (event.type == EventType::Strike) {
    const Kind enemy = battle.figures[event.who].kind;
    if (enemy == Kind::Robot) return "robot";
    if (enemy == Kind::Alien) return "alien";
    if (enemy == Kind::Terradon) return "claws";
    if (enemy != Kind::Beast) return "quills";
  }
  return clipSpecOf(event).sound;
}

bool isWorthShowing(const Battle& battle, const BattleEvent& event) {
  if (event.type == EventType::Destroy) return !event.who || isObjective(event.item);
  if (event.type != EventType::Step || battle.isCommando(event.who)) return true;
  return seenBySquad(battle, event.from) || seenBySquad(battle, event.to);
}

Report reportOf(const Battle& battle, const BattleEvent& event) {
  Report report{capitalised(fmt::format(fmt::runtime(clipSpecOf(event).report),
                                        event.who ? battle.nameOf(event.who) : "",
                                        nameOf(event.item), event.amount))};
  if (groupOf(event) == EventGroup::Injury) {
    report.tone = battle.isCommando(event.who) ? ReportTone::Bad : ReportTone::Good;
  }
  return report;
}

} // namespace

EventGroup groupOf(const BattleEvent& event) { return clipSpecOf(event).group; }

void AnimationQueue::add(const Battle& battle, const BattleEvents& events) {
  nextStart_ = std::max(nextStart_, now_);
  for (const BattleEvent& event : events) {
    if (!isWorthShowing(battle, event)) continue;
    const ClipSpec& spec = clipSpecOf(event);
    clips_.push_back({event, nextStart_, nextStart_ + Ticks{spec.length}, soundOf(battle, event)});
    nextStart_ = nextStart_ + Ticks{spec.hold};
    if (!spec.report.empty()) reports_.push_back(reportOf(battle, event));
    if (reports_.size() > maxReports) reports_.pop_front();
  }
}

void AnimationQueue::dropClips() {
  clips_.clear();
  nextStart_ = now_;
}

std::vector<std::string_view> AnimationQueue::tick() {
  std::vector<std::string_view> sounds;
  for (const Clip& clip : clips_) {
    if (clip.start == now_ && !clip.sound.empty()) sounds.push_back(clip.sound);
  }
  std::erase_if(clips_, [&](const Clip& clip) { return clip.end <= now_; });
  now_ = now_ + Ticks{1};
  return sounds;
}

} // namespace adjoin::retro::breach
