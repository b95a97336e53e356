#include "world/loading/item_files.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"
#include "script/words.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// In the order of Generator::Kind.
constexpr std::array<std::string_view, 5> generatorTypes{"ITEM", "ENEMY", "POINT_SOUND",
                                                         "AMB_SOUND", "AMB_SOUND_INDOOR"};

int wholeNumberOf(const Itm& item, const std::string& key, int otherwise) {
  return static_cast<int>(std::clamp(item.number(key).value_or(otherwise), -1e9, 1e9));
}

/// The suffixes of the PICKUP and COUNT lines that the game reads: "", "1", "2".
std::vector<std::string> pickupSuffixes(const Itm& item) {
  std::vector<std::string> suffixes;
  for (int i = 0; i < wholeNumberOf(item, "PICKUP_COUNT", 1); ++i) {
    const std::string suffix = i == 0 ? "" : std::to_string(i);
    if (item.find("PICKUP" + suffix) == nullptr) break;
    suffixes.push_back(suffix);
  }
  return suffixes;
}

/// The id of an item that can be carried.
std::optional<ItemId> useIdOf(const Itm& item) {
  const int id = wholeNumberOf(item, "USE_ID", -1);
  return id >= 0 && !item.isGroundItem() ? std::optional{ItemId{id}} : std::nullopt;
}

} // namespace

const Itm* ItemFiles::find(std::string_view name) {
  const std::string file = std::string{stemOf(name)} + ".ITM";
  if (!items_.contains(file)) {
    std::string path;
    auto item = loader_.files.load(file, loader_.diagnostics, [&](const File& text) {
      path = text.name;
      return readItm(text, loader_.diagnostics);
    });
    if (loader_.files.has(file)) loader_.artNames.insert(file);
    if (item) {
      beingLoaded_.push_back(file);
      followAll(*item);
      beingLoaded_.pop_back();
      if (item->function == "GEN_NEW") checkGenerator(*item, path);
    }
    items_[file] = std::move(item);
  }
  const auto& item = items_[file];
  return item ? &*item : nullptr;
}

std::string ItemFiles::hintFor(std::string_view stem) {
  constexpr int maxHints = 50; // each reads every file's name
  if (++hints_ > maxHints) return {};
  const auto names = loader_.files.namesWith("ITM");
  std::vector<std::string_view> stems;
  for (const std::string& name : names) {
    if (!sameIgnoringCase(name, beingLoaded_.back())) stems.push_back(stemOf(name));
  }
  return suggestion(stem, stems);
}

const Itm* ItemFiles::follow(Itm& item, const std::string& key) {
  const auto entry = item.data.find(key);
  if (entry == item.data.end() || entry->second.text.empty()) return nullptr;
  ItmValue& value = entry->second;
  const FileReport report{value.file, loader_.diagnostics};
  const std::string stem{stemOf(value.text)};
  const std::string file = stem + ".ITM";
  const bool mayBeBareSprite = key == "DROP_ITEM" || key == "GENERATE";
  if (std::ranges::count(beingLoaded_, file) != 0) {
    report.error(codes::itemLoop, value.at, "{} names {}, which {}; the line is ignored", key, file,
                 file == beingLoaded_.back() ? "is this file" : "leads back to this file");
  } else if (beingLoaded_.size() >= limits::itemChain) {
    report.error(codes::overLimit, value.at,
                 "more than {} items lead one to the next; {} is ignored", limits::itemChain, key);
  } else if (loader_.files.has(file)) {
    if (const Itm* found = find(stem)) return found;
  } else if (mayBeBareSprite && loader_.files.has(stem + ".NWX")) {
    return nullptr;
  } else {
    report.warn(codes::missingItem, value.at,
                "{} names {}, which is not here; if it is one of the game's, name your Outlaws "
                "folder before the level{}",
                key, file, hintFor(stem));
  }
  value.text.clear();
  return nullptr;
}

void ItemFiles::followAll(Itm& item) {
  if (const Itm* parent = follow(item, "INHERIT"))
    item.data.insert(parent->data.begin(), parent->data.end());
  follow(item, "DROP_ITEM");
  if (item.function == "GEN_NEW" && generatorOf(item).sound.empty()) follow(item, "GENERATE");
  if (!item.isGroundItem()) return;
  for (const std::string& suffix : pickupSuffixes(item)) follow(item, "PICKUP" + suffix);
  checkIgnoredPickups(item);
  if (const ItmValue* id = item.find("USE_ID"); id != nullptr && pickupOf(item).gifts.empty()) {
    FileReport{id->file, loader_.diagnostics}.warn(
        codes::useIdOnGround, id->at,
        "the game ignores USE_ID on a ground item, so this gives no item {}; move the line to a "
        "second ITM with 'FUNC Inv_GenericObject', and name that one here with 'STR PICKUP name'",
        id->text);
  }
}

void ItemFiles::checkIgnoredPickups(const Itm& item) const {
  constexpr std::string_view prefix = "PICKUP";
  const std::vector<std::string> readByGame = pickupSuffixes(item);
  Diagnostics ignored;
  const auto read = [&](const File& file) { return readItm(file, ignored); };
  for (const auto& [key, value] : item.data) {
    if (!key.starts_with(prefix)) continue;
    const std::string suffix = key.substr(prefix.size());
    if (suffix.find_first_not_of("0123456789") != std::string::npos ||
        std::ranges::count(readByGame, suffix) != 0) {
      continue;
    }
    const auto lost = loader_.files.load(std::string{stemOf(value.text)} + ".ITM", ignored, read);
    if (const auto id = lost ? useIdOf(*lost) : std::nullopt) {
      FileReport{value.file, loader_.diagnostics}.warn(
          codes::ignoredPickup, value.at,
          "the game never reads {}, so this gives no item {}; call the lines PICKUP, PICKUP1 and "
          "so on, and give their number in 'INT PICKUP_COUNT n'",
          key, describe(*id));
    }
  }
}

void ItemFiles::checkGenerator(const Itm& item, const std::string& file) const {
  const FileReport report{file, loader_.diagnostics};
  if (item.find("GENERATE") == nullptr)
    report.warn(codes::badGenerator, {1},
                "this generator has no GENERATE line, so it makes nothing");
  if (const ItmValue* type = item.find("TYPE");
      type != nullptr && !enumNamed<Generator::Kind>(generatorTypes, type->text)) {
    report.warn(codes::badGenerator, type->at,
                "'{}' is not a TYPE of generator, and acts as ITEM{}", type->text,
                suggestion(type->text, generatorTypes));
  }
  const Generator generator = generatorOf(item);
  if (const ItmValue* limit = item.find("MAX_GENERATEES");
      limit != nullptr && (generator.sound.empty() || generator.rules.maxAlive <= 0))
    checkGeneratorLimit("MAX_GENERATEES", generator.rules, limit->at, report);
}

Pickup ItemFiles::pickupOf(const Itm& item) {
  Pickup pickup{.sound = withExtension(item.text("PICKUP_SOUND"), "WAV")};
  for (const std::string& suffix : pickupSuffixes(item)) {
    const std::string name = item.text("PICKUP" + suffix);
    const Itm* carried = name.empty() ? nullptr : find(name);
    if (const auto id = carried != nullptr ? useIdOf(*carried) : std::nullopt)
      pickup.gifts.push_back({*id, std::max(wholeNumberOf(item, "COUNT" + suffix, 1), 1)});
  }
  return pickup;
}

std::map<ItemId, int> ItemFiles::carryLimits() const {
  constexpr int maxCount = 32'767;
  std::map<ItemId, int> limits;
  for (const auto& [file, item] : items_) {
    if (const auto id = item ? useIdOf(*item) : std::nullopt) {
      limits[*id] =
          std::min(limits[*id] + std::max(wholeNumberOf(*item, "MAX_COUNT", 1), 1), maxCount);
    }
  }
  return limits;
}

Generator generatorOf(const Itm& item) {
  using enum Generator::Kind;
  using Seconds = GeneratorRules::Seconds;
  const auto kind = enumNamed<Generator::Kind>(generatorTypes, item.text("TYPE")).value_or(Item);
  const auto time = [&](const std::string& key, double otherwise) {
    const double value = item.number(key).value_or(-otherwise);
    return Seconds{value < 0 ? -value : value * 60}; // minutes, unless it is negative
  };
  constexpr double fullVolume = 127;
  constexpr std::array usualInterval{120.0, 60.0, 20.0, 10.0, 10.0};
  const double usualMax = kind == Enemy ? 400 : kind == PointSound ? 200 : HUGE_VAL;
  const bool isSound = kind != Item && kind != Enemy;
  GeneratorRules rules{
      .delay = time("DELAY", 0),
      .interval = time("FREQ", usualInterval.at(static_cast<std::size_t>(kind))),
      .variation = time("RAND", 0),
      .minDistance = item.number("MIN_PLAYER_DIST").value_or(kind == Enemy ? 50 : 0),
      .maxDistance = item.number("MAX_PLAYER_DIST").value_or(usualMax),
      .maxAlive = wholeNumberOf(item, "MAX_GENERATEES", 1),
      .needsCover = kind != PointSound &&
                    (item.find("LOS") != nullptr ? item.text("LOS") != "FALSE" : kind == Enemy),
      .enabled = item.text("MASTER") != "OFF"};
  if (item.find("NUM_TERMINATE") != nullptr) // the game counts after making one
    rules.maxMade = std::max(wholeNumberOf(item, "NUM_TERMINATE", 1), 1);
  return {kind, rules, isSound ? withExtension(item.text("GENERATE"), "WAV") : "",
          static_cast<float>(
              std::clamp(item.number("VOLUME").value_or(fullVolume) / fullVolume, 0.0, 1.0))};
}

} // namespace adjoin
