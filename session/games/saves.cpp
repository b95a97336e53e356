#include "session/games/saves.hpp"

#include "formats/core/file_set.hpp"
#include "formats/core/path.hpp"
#include "formats/core/ranges.hpp"
#include "formats/core/real_path.hpp"
#include "session/scenario/scenario_writer.hpp"

namespace adjoin::retro {
namespace fs = std::filesystem;
namespace {

/// Ends the save of a game that has moved on by itself, with its first level's fingerprint.
constexpr std::string_view firstLevelNote = "# began on an earlier level: ";

/// Throws CommandError when the save does not start with `open`.
statements::Open openStatementOf(const File& save) {
  const auto statement = parseStatement(
      std::string_view{save.bytes}.substr(0, save.bytes.find_first_of("\r\n")), levelCommands);
  if (const auto* open = statement ? std::get_if<statements::Open>(&*statement) : nullptr)
    return *open;
  throw CommandError{fmt::format("{}:1: a saved game starts with 'open'", save.name)};
}

/// Whether a level lies as those that ship do, in a folder named after its game.
bool mayBeShipped(const Listing& level, const GameType& type) {
  return realPath(toPath(level.file)).parent_path().filename() == toPath(type.name);
}

/// Whether the paths in the save still lead to a level, and that is a different one.
bool isOfAnotherLevel(const fs::path& savePath, const Listing& level, const Progress& progress) {
  try {
    const File save = readFile(savePath);
    const statements::Open open = openStatementOf(save);
    const fs::path folder = realPath(toPath(save.name).parent_path());
    const auto paths = transformed(open.paths, [&](auto& path) { return folder / toPath(path); });
    Diagnostics ignored;
    const ProjectLevel saved = Project{paths, ignored}.choose(open.level, ignored);
    const auto& campaign = saved.campaign;
    if (!campaign) return false;
    const Listing& owner = campaign->levels()[saved.index];
    // 0.2.0 may still be unpacked elsewhere, with its own version of a level that ships.
    if (mayBeShipped(owner, *campaign->type) && mayBeShipped(level, *campaign->type)) return false;
    return (realPath(toPath(owner.file)) != realPath(toPath(level.file)) ||
            owner.entry != level.entry) &&
           campaign->contents->fingerprint(saved.index) != progress.fingerprint(level);
  } catch (const std::runtime_error&) {
    return false; // its level has moved, and may be this one
  }
}

/// The level that the save's commands start on.
RetroWorld startOf(const File& save, const GamePlayback& playback, LevelIndex reached,
                   const Progress& progress) {
  const auto& campaign = playback.start().campaign;
  const auto& levels = campaign->levels();
  Diagnostics ignored;
  const std::size_t note = save.bytes.rfind(firstLevelNote);
  if (note == std::string::npos) return {campaign, reached, ignored};

  const std::string name = openStatementOf(save).level;
  const auto evidenceFor = [&](const Listing& level) {
    const std::string& fingerprint = progress.fingerprint(level);
    return std::pair{!fingerprint.empty() &&
                         save.bytes.find(fingerprint, note) != std::string::npos,
                     level.name == name};
  };
  const auto first = std::ranges::max_element(levels, {}, evidenceFor);
  if (evidenceFor(*first) == std::pair{false, false})
    throw CommandError{fmt::format("The saved game began on {}, which is gone", name)};
  return {campaign, LevelIndex{first - levels.begin()}, ignored};
}

/// The lines of `save` that come before `line`, which counts from 1.
File linesBefore(File save, std::uint32_t line) {
  std::size_t end = 0;
  for (; line > 1; --line) end = save.bytes.find('\n', end) + 1;
  save.bytes.resize(end);
  return save;
}

/// Loads a save of 0.2.0 as far as its commands fit today's rules. Returns what is different.
std::string resumeOldSave(GamePlayback& playback, const File& save, const RetroWorld& start) {
  std::string difference;
  try {
    if (!playback.resume(save, start)) difference = "plays out differently";
  } catch (const InputError& error) {
    const std::uint32_t line = error.diagnostic().at.line;
    if (line < 2) throw;
    playback.resume(linesBefore(save, line), start);
    difference = fmt::format("plays out differently and stops at its line {}", line);
  }
  const std::string rule = playback.world().game().property(correctedRuleProperty).value_or("");
  if (difference.empty() && rule.empty()) return {};
  return fmt::format("This save from 0.2.0 {}: {}. Its file is left as it is",
                     difference.empty() ? "may play out differently" : difference,
                     rule.empty() ? "a rule or the level has changed" : rule + " now");
}

} // namespace

void saveGame(const GamePlayback& playback, LevelIndex reached, Progress& progress,
              const Content& content) {
  const RetroWorld& start = playback.start();
  const Listing& level = start.campaign->levels()[reached];
  const fs::path path = progress.savePath(level);
  File save{path.string(), scenarioOf(playback, content, path.parent_path())};
  if (start.level != reached)
    save.bytes += fmt::format("{}{}\n", firstLevelNote, progress.fingerprint(start.listing()));
  try {
    GamePlayback{start}.resume(save, start);
  } catch (const InputError& error) {
    throw CommandError{"nothing was saved, since it could not be loaded again: " +
                       error.diagnostic().message};
  }
  writeFiles({&save, 1}, Overwrite::Yes);
  progress.noteSave(level);
}

std::optional<fs::path> saveOf(const Listing& level, const Progress& progress) {
  if (auto own = progress.findSave(level)) return own;
  fs::path shared = progress.sharedSavePath(level);
  if (!pathExists(shared)) return std::nullopt;
  if (isOfAnotherLevel(shared, level, progress)) return std::nullopt;
  return shared;
}

std::string loadGame(GamePlayback& playback, LevelIndex reached, const Progress& progress) {
  const Listing& level = playback.start().campaign->levels()[reached];
  const auto path = saveOf(level, progress);
  if (!path) throw CommandError{"No game of this level has been saved; F8 saves one"};
  const File save = readFile(*path);
  const RetroWorld start = startOf(save, playback, reached, progress);
  if (*path == progress.sharedSavePath(level)) return resumeOldSave(playback, save, start);
  const bool isEdited = save.name.find(progress.fingerprint(level)) == std::string::npos;
  return playback.resume(save, start) && !isEdited ? ""
                                                   : "The level has changed since it was saved";
}

} // namespace adjoin::retro
