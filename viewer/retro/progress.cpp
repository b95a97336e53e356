#include "viewer/retro/progress.hpp"

#include "formats/core/text.hpp"
#include "viewer/versioned_json.hpp"

namespace adjoin::retro {
namespace {

using Json = nlohmann::json;
using Keys = std::set<std::string>;

constexpr int formatVersion = 1;
constexpr std::string_view fileName = "progress.json";

/// Not the path, so that progress survives moving the levels.
std::string keyOf(const Listing& level) { return printable(level.name + ": " + level.title); }

Json& recordIn(Json& all, const std::string& game) {
  return all.emplace("games", Json::object()).first->emplace(game, Json::object()).first.value();
}

} // namespace

Progress::Progress(std::filesystem::path folder, const Pack& pack)
    : folder_{std::move(folder)}, game_{pack.kind->name},
      campaign_{keyOf(pack.campaign->levels.front())} {
  try {
    Json all = readVersioned(folder_ / fileName, formatVersion);
    const Json& record = recordIn(all, game_);
    won_ = record.value("won", Keys{});
    highScore_ = record.value("high_scores", Json::object()).value(campaign_, highScore_);
  } catch (const std::exception& error) {
    problem_ = fmt::format("{} is left as it is, and progress will not be kept: {}",
                           (folder_ / fileName).string(), error.what());
  }
}

bool Progress::hasWon(const Listing& level) const { return won_.contains(keyOf(level)); }

std::filesystem::path Progress::savedGameOf(const Listing& level) const {
  constexpr std::size_t longestName = 160;
  std::string name;
  for (const unsigned char c : keyOf(level)) {
    name += std::isalnum(c) != 0 ? std::string(1, static_cast<char>(c))
            : c == ' '           ? "_"
                                 : fmt::format("-{:02x}", c);
  }
  return folder_ / "saves" / game_ / (name.substr(0, longestName) + ".scenario");
}

void Progress::noteWin(const Listing& level) { changed_ |= won_.insert(keyOf(level)).second; }

void Progress::noteScore(std::int64_t score) {
  changed_ |= score > highScore_;
  highScore_ = std::max(highScore_, score);
}

void Progress::store() {
  if (!std::exchange(changed_, false) || !problem_.empty()) return;
  try {
    Json all = readVersioned(folder_ / fileName, formatVersion);
    Json& record = recordIn(all, game_);
    won_.merge(record.value("won", Keys{}));
    record["won"] = won_;
    if (highScore_ > record.value("high_scores", Json::object()).value(campaign_, std::int64_t{0}))
      record["high_scores"][campaign_] = highScore_;
    writeVersioned(folder_ / fileName, all);
  } catch (const Json::exception& error) {
    throw InputError{codes::unreadable, (folder_ / fileName).string(), error.what()};
  }
}

} // namespace adjoin::retro
