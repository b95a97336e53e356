#include "viewer/session/content.hpp"

#include "formats/core/text.hpp"
#include "viewer/assets/catalogue.hpp"
#include "viewer/platform.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

bool hasExtension(const fs::path& file, std::initializer_list<std::string_view> extensions) {
  return std::ranges::count(extensions, extensionOf(file.string())) != 0;
}

bool isAsset(const fs::path& file) { return assetKindOf(file.string()).has_value(); }

/// The level's number in the library, which unlike its name tells two maps' levels apart.
std::string numberOf(const LevelEntry& level, const Library& library) {
  const auto& levels = library.levels();
  const auto found = std::ranges::find_if(levels, [&](const LevelEntry& other) {
    return other.name == level.name && other.game == level.game && other.owner == level.owner;
  });
  return found == levels.end() ? level.name : std::to_string(found - levels.begin() + 1);
}

Content load(OpenOptions options, const LevelEntry* sameAs,
             const retro::Listing* sameGameAs = nullptr) {
  Content content{std::move(options)};
  const auto& paths = content.options.paths;
  const SourceCache cache;
  if (const auto pack = retro::openPack(paths, content.sceneryFindings, cache)) {
    if (sameGameAs != nullptr)
      content.options.level = pack->campaign->levels[pack->counterpart(*sameGameAs)].name;
    // One damaged level must not keep the player from the picker.
    const retro::LevelIndex level = pack->selected(content.options.level);
    content.game = std::make_shared<const retro::Run>(
        level ? retro::Run{pack, level, content.sceneryFindings}
              : firstPlayable(pack, pack->campaign->first, 1, content.sceneryFindings));
    return content;
  }
  content.library =
      std::make_shared<const Library>(openLibrary(content.options, content.sceneryFindings, cache));
  if (!paths.empty() && isAsset(paths.back())) content.asset = paths.back().filename().string();
  if (!content.asset.empty() && content.library->levels().empty()) return content;

  const Library& library = *content.library;
  const LevelEntry& level =
      library.choose(sameAs != nullptr ? numberOf(*sameAs, library) : content.options.level);
  content.stage =
      loadStage(loadScenery({library, level}, content.options.cast, content.sceneryFindings),
                content.scriptFindings);
  return content;
}

} // namespace

FileStack Content::files() const {
  if (game) return game->pack->shelf.files;
  return library->filesFor(stage ? stage->scenery->files.entry() : LevelEntry{});
}

std::vector<Diagnostic> Content::findings() const {
  // A damaged level makes its script look wrong too, so the level's findings come first.
  std::vector<Diagnostic> all = sceneryFindings.all();
  all.insert(all.end(), scriptFindings.all().begin(), scriptFindings.all().end());
  return all;
}

std::set<fs::path> Content::folders() const {
  std::set<fs::path> folders;
  std::error_code ignored;
  const FileStack stack = files();
  for (const auto& source : stack.sources()) {
    // A source inside a ZIP is named as if the ZIP were a folder.
    fs::path place = fs::absolute(source->name());
    while (place.has_relative_path() && !fs::is_directory(place, ignored)) {
      if (fs::is_symlink(place, ignored))
        folders.insert(fs::weakly_canonical(place, ignored).parent_path());
      place = place.parent_path();
    }
    folders.insert(place);
  }
  return folders;
}

bool Content::uses(const fs::path& file) const {
  const auto name = upperCase(file.filename().string());
  if (name.starts_with('.')) return false;
  std::error_code ignored;
  const FileStack stack = files();
  const auto isThis = [&](const fs::path& path) {
    return path.filename() == file.filename() || fs::equivalent(path, file, ignored);
  };
  const auto holdsThis = [&](const auto& source) {
    return fs::equivalent(source->name(), file.parent_path(), ignored);
  };
  if (std::ranges::any_of(options.paths, isThis)) return true;
  // Beside a named archive lie other downloads, which are none of its business.
  if (std::ranges::none_of(stack.sources(), holdsThis)) return false;
  // A 2D level's files can be called almost anything, but not these.
  if (game) {
    return !name.starts_with("ADJOIN-") && !name.ends_with('~') &&
           !hasExtension(file, {"SCENARIO", "SWP", "TMP", "BAK", "JSON", "LOG"});
  }
  if (hasExtension(file, {"LAB", "GOB", "ZIP", "ITM", "MSG", "PHY"}) || isAsset(file)) return true;
  if (!stage) return false;
  return stage->scenery->wanted.contains(name) ||
         (stemOf(name) == stage->scenery->files.entry().name &&
          hasExtension(file, {"LVT", "LVB", "LEV", "OBT", "OBB", "O", "INF", "GOL"}));
}

std::optional<fs::path> Content::onDisk(const std::string& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored) ? std::optional{fs::absolute(file)} : std::nullopt;
}

Content openContent(OpenOptions options, const Installs& installs) {
  Installs named;
  for (const fs::path& path : options.paths) noteInstall(named, path);
  Content content = load(std::move(options), nullptr);
  if (content.options.paths.empty() || !content.stage) return content;

  const Scenery& scenery = *content.stage->scenery;
  const std::string kind{scenery.level.dialect->kind};
  std::error_code ignored;
  if (content.sceneryFindings.count(codes::missingFiles) == 0 || named.contains(kind) ||
      !installs.contains(kind) || !fs::is_directory(installs.at(kind), ignored)) {
    return content;
  }
  content.options.paths.emplace(content.options.paths.begin(), installs.at(kind));
  return load(content.options, &scenery.files.entry());
}

Content reloadContent(const Content& old, const std::set<fs::path>& changed) {
  if (old.game) return load(old.options, nullptr, &old.game->listing());
  if (!old.stage) return load(old.options, nullptr);
  const auto isTheScript = [&](const fs::path& file) {
    std::error_code ignored;
    return fs::equivalent(file, old.stage->program.file, ignored);
  };
  if (changed.empty() || !std::ranges::all_of(changed, isTheScript)) {
    return load(old.options, &old.stage->scenery->files.entry());
  }
  Content fresh = old;
  fresh.scriptFindings = {};
  fresh.stage = loadStage(old.stage->scenery, fresh.scriptFindings);
  return fresh;
}

std::vector<Diagnostic> newFindings(const Content& old, const Content& fresh, Severity severity) {
  // Lines move as a file is edited, so findings are told apart by their words.
  std::multiset<std::string> known;
  for (const Diagnostic& finding : old.findings()) known.insert(finding.message);
  std::vector<Diagnostic> found;
  for (const Diagnostic& finding : fresh.findings()) {
    if (finding.severity != severity || known.extract(finding.message)) continue;
    if (found.empty() || describe(found.back()) != describe(finding)) found.push_back(finding);
  }
  return found;
}

std::vector<Diagnostic> newErrors(const Content& old, const Content& fresh) {
  std::vector<Diagnostic> errors = newFindings(old, fresh, Severity::Error);
  if (old.stage && fresh.stage && fresh.stage->program.file.empty() &&
      !old.stage->program.file.empty() && errors.empty()) {
    errors.push_back({Severity::Error, codes::unreadable, old.stage->program.file, {}, "is gone"});
  }
  return errors;
}

} // namespace adjoin
