#include "retro/lemmings/rules/campaign.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "retro/lemmings/files/codes.hpp"
#include "retro/lemmings/files/convert.hpp"
#include "retro/lemmings/files/dhtml.hpp"
#include "retro/lemmings/files/level_files.hpp"
#include "retro/lemmings/files/spectrum.hpp"
#include "retro/lemmings/files/tape.hpp"
#include "retro/lemmings/rules/game.hpp"
#include "script/words.hpp"

#include <algorithm>
#include <set>

namespace adjoin::retro::lemmings {
namespace {

/// A level, and its place in the order of play.
struct Entry {
  std::string fileName;
  Format format = Format::Dhtml;
  std::string rating; // empty when it has none
  int number = 0;
  Listing listing;
  std::optional<TapeBlock> block; // for a level on a tape

  [[nodiscard]] auto order() const {
    const auto rank = std::ranges::find(ratingNames, rating) - ratingNames.begin();
    return std::tuple{format, rank, std::string_view{rating}, number, std::string_view{fileName}};
  }
};

bool recognises(const Source::Entry& file, bool isNamed) {
  const auto format = formatOf(extensionOf(file.name));
  if (!format || isNamed) return format.has_value();
  return format == Format::Spectrum || format == Format::Tape ||
         (format == Format::Dhtml && isLevelScript(file));
}

/// A damaged level is titled by its file's name. Its error is reported when the level is loaded.
void readHeading(Entry& entry, const FileStack& files) {
  Diagnostics ignored;
  try {
    if (entry.format == Format::Dhtml) {
      entry.listing.title = readLevelFile(*files.read(entry.fileName), ignored).settings.title;
    } else if (entry.format == Format::Spectrum) {
      const LemFile lem = readLemFile(*files.read(entry.fileName), ignored);
      entry.listing.title = lem.name();
      if (!lem.settings.title.empty()) entry.listing.oldTitle = lem.settings.title;
      entry.rating = ratingNames.at(lem.rating - 1);
      entry.number = lem.number;
    }
  } catch (const InputError&) {
    entry.listing.title.clear();
  }
  if (entry.listing.title.empty()) entry.listing.title = printable(stemOf(entry.fileName));
}

Entry entryFor(const std::string& fileName, const FileStack& files) {
  Entry entry{fileName, formatOf(extensionOf(fileName)).value_or(Format::Dhtml)};
  Listing& listing = entry.listing;
  listing.name = stemOf(fileName);
  listing.file = files.find(fileName)->path;
  if (const auto name = parseLevelName(fileName)) {
    entry.rating = name->rating;
    entry.number = name->number;
    listing.name = fmt::format("{}{}", name->rating, name->number);
    listing.code = name->code;
  }
  readHeading(entry, files);
  const auto rating = capitalised(entry.rating);
  const std::array<std::string, 4> groups{rating.empty() ? "Other" : printable(rating),
                                          rating.empty() ? "Spectrum" : "Spectrum " + rating,
                                          "Paintings", "Tapes"};
  listing.group = groups.at(static_cast<std::size_t>(entry.format));
  return entry;
}

/// The levels on a tape, in its order. A tape with none is listed itself, and fails to load.
std::vector<Entry> entriesOnTape(const Entry& tape, const FileStack& files) {
  std::vector<TapeBlock> blocks;
  try {
    blocks = readTape(files.read(tape.fileName).value());
  } catch (const InputError&) {
    return {tape};
  }
  std::vector<Entry> entries;
  for (TapeBlock& block : blocks) {
    if (block.levelName.empty()) continue;
    Entry entry = entries.empty() ? tape : entries.back(); // a damaged level stays in the group
    Listing& listing = entry.listing;
    listing.name = listing.entry = listing.title = block.levelName;
    try {
      Diagnostics ignored;
      const LemFile lem = readTapeLevel(block, {listing.file, ignored}).lem;
      if (!lem.name().empty()) listing.title = lem.name();
      listing.group = fmt::format("{}: {}", printable(tape.fileName),
                                  capitalised(ratingNames.at(lem.rating - 1)));
    } catch (const InputError&) {
      listing.title += " (damaged)";
    }
    entry.block = std::move(block);
    entries.push_back(std::move(entry));
  }
  return entries.empty() ? std::vector{tape} : entries;
}

/// `fun.js` only lists the titles of a rating, so naming it means that rating's first level.
bool isRatingList(std::string_view fileName) {
  return extensionOf(fileName) == "JS" && enumNamed<std::size_t>(ratingNames, stemOf(fileName));
}

std::vector<Entry> findEntries(const GameFiles& gameFiles) {
  std::vector<Entry> entries;
  const auto add = [&](const std::string& name) {
    const Entry entry = entryFor(name, gameFiles.files);
    std::ranges::move(entry.format == Format::Tape ? entriesOnTape(entry, gameFiles.files)
                                                   : std::vector{entry},
                      std::back_inserter(entries));
    if (entries.size() > limits::levels) {
      throw InputError{codes::overLimit, gameFiles.files.sourceOf(name)->name(),
                       fmt::format("has more than {} levels", limits::levels)};
    }
  };
  if (formatOf(extensionOf(gameFiles.named)) == Format::Tape) {
    add(gameFiles.named); // a tape is a campaign by itself
    return entries;
  }
  for (const auto* extension : {"JS", "LEM", "TAP"}) {
    for (const auto& name : gameFiles.files.namesWith(extension)) {
      if (recognises(*gameFiles.files.find(name), false)) add(name);
    }
  }
  const bool isListed = std::ranges::any_of(entries, [&](const Entry& entry) {
    return sameIgnoringCase(entry.fileName, gameFiles.named);
  });
  if (!isListed && gameFiles.files.has(gameFiles.named) && formatOf(extensionOf(gameFiles.named)) &&
      (entries.empty() || !isRatingList(gameFiles.named))) {
    add(gameFiles.named);
  }
  std::ranges::stable_sort(entries, {}, &Entry::order);
  return entries;
}

/// The file that the user named keeps its level name, even if converted copies lie beside it.
void makeNamesUnique(std::vector<Entry>& entries, std::string_view named) {
  std::set<std::string> taken;
  for (const bool isNamed : {true, false}) {
    for (Entry& entry : entries) {
      if (sameIgnoringCase(entry.fileName, named) != isNamed) continue;
      if (taken.insert(upperCase(entry.listing.name)).second) continue;
      entry.listing.name = entry.fileName + (entry.block ? ":" + entry.listing.entry : "");
    }
  }
}

std::vector<Fact> tapeFacts(const File& tape) {
  const auto lines = transformed(readTape(tape), &TapeBlock::description);
  return {
      {"format", "tap"}, {"blocks", lines}, {"advice", noLevelError(tape).diagnostic().message}};
}

std::vector<Fact> levelFacts(const Level& level, Format format) {
  constexpr std::array formatNames{"dhtml", "lem", "png", "tap"};
  const Settings& settings = level.settings;
  std::vector<std::string> skills;
  for (std::size_t i = 0; i < skillCount; ++i) {
    const int count = settings.stock.counts[i];
    if (count > 0) skills.push_back(counted(count, skillNames[i]));
  }
  return {{"format", formatNames.at(static_cast<std::size_t>(format))},
          {"width", level.grid.size().x},
          {"height", level.grid.size().y},
          {"lemmings", settings.lemmings},
          {"needed", settings.needed},
          {"release_rate", settings.releaseRate},
          {"time_s", settings.seconds},
          {"entrances", std::ssize(level.entrances)},
          {"traps", std::ssize(level.traps)},
          {"skills", skills}};
}

class LemmingsCampaign final : public Campaign {
public:
  explicit LemmingsCampaign(const GameFiles& gameFiles) : files_{gameFiles.files} {
    auto entries = findEntries(gameFiles);
    makeNamesUnique(entries, gameFiles.named);
    for (Entry& entry : entries) {
      const LevelIndex index = levels.add(entry.listing);
      const bool isMeant = sameIgnoringCase(entry.fileName, gameFiles.named) ||
                           (!named && isRatingList(gameFiles.named) &&
                            sameIgnoringCase(entry.rating, stemOf(gameFiles.named)));
      if (isMeant && (!entry.block || entries.size() == 1)) named = index;
      entries_.add(std::move(entry));
    }
    if (levels.empty()) throw InputError{codes::missingFiles, gameFiles.named, "holds no level"};
  }

  [[nodiscard]] std::unique_ptr<GameLogic> start(LevelIndex level,
                                                 Diagnostics& diagnostics) const override {
    return std::make_unique<LemmingsLogic>(std::make_shared<const Level>(load(level, diagnostics)));
  }

  [[nodiscard]] std::vector<Fact> facts(LevelIndex level) const override {
    const Entry& entry = entries_[level];
    if (entry.format == Format::Tape && !entry.block)
      return tapeFacts(*files_.read(entry.fileName));
    Diagnostics ignored;
    auto facts = levelFacts(load(level, ignored), entry.format);
    if (entry.block)
      facts.push_back({"found_in", fmt::format("{}; {}", entry.block->description, tapeGuess)});
    return facts;
  }

  [[nodiscard]] std::string fingerprint(LevelIndex index) const override {
    Diagnostics ignored;
    const Level level = load(index, ignored);
    const Settings& settings = level.settings;
    std::string text =
        fmt::format("{} {} {} {} {} {}", settings.lemmings, settings.needed, settings.releaseRate,
                    settings.seconds, fmt::join(settings.stock.counts, " "), level.grid.size().x);
    for (const Point entrance : level.entrances)
      text += fmt::format(" {},{}", entrance.x, entrance.y);
    if (level.home) text += fmt::format(" {},{}", level.home->x, level.home->y);
    for (const Cell cell : level.grid.all()) text += static_cast<char>(cell);
    return fingerprintOf(text);
  }

  void check(LevelIndex level, Diagnostics& diagnostics) const override {
    Diagnostics reportedByStart;
    const Level loaded = load(level, reportedByStart);
    checkLevel(loaded, diagnostics);
    const Entry& entry = entries_[level];
    // A tape's other blocks are checked once, with its first level.
    if (entry.block && (level == LevelIndex{0} ||
                        entries_[LevelIndex{level.value() - 1}].fileName != entry.fileName))
      warnOfOtherDamage(readTape(*files_.read(entry.fileName)), {entry.listing.file, diagnostics});
    std::set<std::string> seen;
    for (const Picture& picture : loaded.pictures) {
      if (!seen.insert(upperCase(picture.folder + '/' + picture.file)).second) continue;
      (void)readPicture(picture.folder, picture.file, files_, diagnostics);
    }
  }

private:
  [[nodiscard]] Level load(LevelIndex level, Diagnostics& diagnostics) const {
    const Entry& entry = entries_[level];
    if (!entry.block) return readLevel(entry.fileName, files_, diagnostics);
    return levelOf(readTapeLevel(*entry.block, {entry.listing.file, diagnostics}));
  }

  FileStack files_;
  IndexedVector<LevelIndex, Entry> entries_;
};

std::shared_ptr<const Campaign> openLevels(const GameFiles& gameFiles,
                                           Diagnostics& /*diagnostics*/) {
  return std::make_shared<const LemmingsCampaign>(gameFiles);
}

constexpr std::array ownCodes{codes::syntax,      codes::badSetting,     codes::badGrid,
                              codes::outsidePack, codes::missingTerrain, codes::badBitmap,
                              codes::tape,        codes::ignored,        codes::oddColour,
                              codes::oddName,     codes::unwinnable,     codes::badEntrance,
                              codes::lowExit,     codes::deadTrap,       codes::badChecksum};

constexpr auto subfolders = std::to_array<std::string_view>(
    {"html/sound", "../html/sound", "music", "levels/music", "img", "../img", "fields", "doors",
     "ani", "gfx", "traps", "codebase", "levels/fields", "levels/doors", "levels/ani", "levels/gfx",
     "levels/traps", "levels/codebase", "levels"});

} // namespace

const GameType gameType{.name = "lemmings",
                        .title = "Lemmings",
                        .verbs = verbNames,
                        .codes = ownCodes,
                        .subfolders = subfolders,
                        .conversions =
                            "JS, LEM and PNG to one another, or to TAP; TAP to LEM or TAP",
                        .recognises = recognises,
                        .open = openLevels,
                        .convert = convert};

} // namespace adjoin::retro::lemmings
