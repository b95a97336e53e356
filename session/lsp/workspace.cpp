#include "session/lsp/workspace.hpp"

#include "formats/core/file_kinds.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "formats/outlaws/itm.hpp"
#include "session/lsp/uri.hpp"
#include "world/check/check.hpp"
#include "world/world.hpp"

#include <fmt/format.h>

#include <set>

namespace adjoin::lsp {
namespace {

namespace fs = std::filesystem;

std::string keyOf(const std::string& uri) { return pathOfUri(uri).value_or(uri); }

DocumentKind kindOf(std::string_view name, std::string_view language) {
  if (gameOfLevelFile(name)) return DocumentKind::Geometry;
  // A new document has a language, such as "adjoin-inf", before it has a name.
  const std::string extension = extensionOf(name);
  const std::string type =
      extension.empty() ? upperCase(language.substr(language.rfind('-') + 1)) : extension;
  if (type == "INF") return DocumentKind::Inf;
  if (type == "ATX") return DocumentKind::Atx;
  return type == "SCENARIO" ? DocumentKind::Scenario : DocumentKind::Other;
}

/// Windows has an INF of its own, made of [sections] and comments after semicolons.
bool isWindowsInf(std::string_view text) {
  const auto first =
      std::ranges::find_if(text, [](unsigned char c) { return c > ' ' && c < 0x80; });
  return first != text.end() && (*first == '[' || *first == ';');
}

Game guessGame(const std::string& script) {
  const std::string text = upperCase(script);
  const auto has = [&](std::string_view mark) { return text.find(mark) != std::string::npos; };
  constexpr std::array outlawsOnly{"NUM: #", "OBJECT:", "USER_MSG", "END_LEVEL", ".WAV"};
  return std::ranges::any_of(outlawsOnly, has) ? Game::Outlaws : Game::DarkForces;
}

/// The protocol does not say how an editor will save a text, so the file on disk has to tell.
Encoding savedEncodingOf(const std::string& path) {
  try {
    return encodingOf(readFile(toPath(path)).bytes);
  } catch (const InputError&) {
    return Encoding::Latin1;
  }
}

std::string stampOf(const std::string& folder) {
  std::set<std::string> files;
  std::error_code ignored;
  for (const fs::directory_entry& file : entriesOf(toPath(folder))) {
    const std::string name = file.path().filename().string();
    if (!isGameFile(name) && !isGameArchiveName(name)) continue;
    files.insert(fmt::format("{} {} {}\n", name, file.file_size(ignored),
                             file.last_write_time(ignored).time_since_epoch().count()));
  }
  return fmt::to_string(fmt::join(files, ""));
}

ItemNames itemNamesIn(const FileStack& files) {
  ItemNames names;
  Diagnostics reportedElsewhere;
  const auto read = [&](const File& file) { return readItm(file, reportedElsewhere); };
  for (const std::string& name : files.namesWith("ITM")) {
    const auto item = files.load(name, reportedElsewhere, read);
    const auto id = item && !item->isGroundItem() ? item->number("USE_ID") : std::nullopt;
    if (id && std::abs(*id) <= INT32_MAX) names.try_emplace(static_cast<ItemId>(*id), stemOf(name));
  }
  return names;
}

/// The same finding at the top of `file`, for a cause that lies where an editor cannot show it.
Diagnostic movedTo(const std::string& file, const Diagnostic& cause) {
  if (cause.file == file) return cause;
  return {cause.severity, cause.code, file, {1}, fmt::format("{}: {}", cause.file, cause.message)};
}

} // namespace

Workspace::Workspace(std::vector<fs::path> paths, fs::path demo)
    : paths_{std::move(paths)}, demo_{std::move(demo)} {
  // So that findings call a file what the editor does.
  for (fs::path& path : paths_) path = toPath(locationOf(path));
}

void Workspace::open(const std::string& uri, std::string_view language, std::int64_t version,
                     std::string_view utf8) {
  const auto path = pathOfUri(uri);
  const std::string key = path.value_or(uri);
  const DocumentKind kind = kindOf(key, language);
  const bool isUtf8 = kind == DocumentKind::Scenario || utf8.starts_with("\xEF\xBB\xBF");
  const Encoding encoding = isUtf8 ? Encoding::Utf8
                            : path ? savedEncodingOf(key)
                                   : Encoding::Latin1;
  const Document& document = documents_[key] = {
      .text = std::make_shared<const SourceText>(File{key, encode(utf8, encoding)}, encoding, uri),
      .version = version,
      .kind = kind,
      .folder = path ? toPath(key).parent_path().string() : ""};
  dropFolder(document.folder);
}

void Workspace::change(const std::string& uri, std::int64_t version, const Json& range,
                       std::string_view utf8) {
  const auto found = documents_.find(keyOf(uri));
  if (found == documents_.end()) return;
  Document& document = found->second;
  const SourceText& old = *document.text;
  File file = old.file();
  const std::size_t begin = range.is_null() ? 0 : old.offsetOf(range.at("start"));
  const std::size_t end = range.is_null() ? file.bytes.size() : old.offsetOf(range.at("end"));
  file.bytes.replace(begin, std::max(begin, end) - begin, encode(utf8, old.encoding()));
  document.text = std::make_shared<const SourceText>(std::move(file), old.encoding(), uri);
  document.version = version;
  document.findings.reset();

  const auto folder = folders_.find(document.folder);
  if (folder == folders_.end() || document.kind == DocumentKind::Scenario) return;
  auto& levels = folder->second.levels;
  if (document.kind != DocumentKind::Inf) return levels.clear();
  if (const auto level = levels.find(upperCase(stemOf(found->first))); level != levels.end())
    level->second.findings.reset();
}

void Workspace::close(const std::string& uri) {
  if (const auto closed = documents_.extract(keyOf(uri))) dropFolder(closed.mapped().folder);
}

void Workspace::fileChanged(const std::string& uri) {
  const auto path = pathOfUri(uri);
  if (!path) return;
  const auto found = documents_.find(*path);
  if (found == documents_.end() && !isGameFile(*path) && !isGameArchiveName(*path)) return;
  dropFolder(toPath(*path).parent_path().string());
  if (found == documents_.end() || found->second.kind == DocumentKind::Scenario) return;
  auto& text = found->second.text;
  const Encoding encoding = savedEncodingOf(*path);
  File file{*path, encode(decode(text->file().bytes, text->encoding()), encoding)};
  // A letter that Latin-1 lacks is '?' by now, which takes as many columns.
  text = std::make_shared<const SourceText>(std::move(file), encoding, text->uri());
}

bool Workspace::dropChangedFolders() {
  std::vector<std::string> changed;
  for (const auto& [path, folder] : folders_) {
    if (folder.stamp != stampOf(path)) changed.push_back(path);
  }
  for (const std::string& path : changed) dropFolder(path);
  return !changed.empty();
}

void Workspace::dropFolder(const std::string& folder) {
  folders_.erase(folder);
  savedTexts_.clear();
  for (auto& [key, document] : documents_) {
    // A scenario may open any folder.
    if (document.folder != folder && document.kind != DocumentKind::Scenario) continue;
    document.findings.reset();
    document.scenario = {};
  }
}

const Workspace::Document* Workspace::find(const std::string& uri) const {
  const auto found = documents_.find(keyOf(uri));
  return found == documents_.end() ? nullptr : &found->second;
}

Workspace::Folder& Workspace::folderOf(const Document& document) {
  const auto [found, isNew] = folders_.try_emplace(document.folder);
  Folder& folder = found->second;
  if (!isNew) return folder;
  folder.stamp = stampOf(document.folder);
  std::vector<fs::path> paths = paths_;
  if (!document.folder.empty()) paths.push_back(toPath(document.folder));
  try {
    Diagnostics aboutOtherFiles;
    folder.library.emplace(paths, aboutOtherFiles);
  } catch (const InputError& error) {
    folder.failure = error.diagnostic();
  }
  return folder;
}

FileStack Workspace::withOpenDocuments(FileStack files, const std::string& folder) const {
  auto open = std::make_shared<Source>(folder, Source::Kind::Loose);
  for (const auto& [key, document] : documents_) {
    if (document.folder != folder) continue;
    // Closing the document drops every stack that has this entry.
    open->add({std::string{baseName(key)}, document.text->file().bytes.size(),
               [&current = document] { return current.text->file(); }, key});
  }
  files.push(std::move(open));
  return files;
}

FileStack Workspace::sharedFilesOf(const Document& document) {
  const auto& library = folderOf(document).library;
  return withOpenDocuments(library ? library->sharedFiles() : FileStack{}, document.folder);
}

Workspace::CachedLevel* Workspace::levelOf(const Document& document) {
  const std::string& path = document.text->file().name;
  if (document.folder.empty() || !belongsToLevel(path)) return nullptr;
  Folder& folder = folderOf(document);
  const std::string name = upperCase(stemOf(path));
  if (const auto found = folder.levels.find(name); found != folder.levels.end())
    return &found->second;
  if (!folder.library) return nullptr;
  const auto& listed = folder.library->levels();
  const auto beside = std::ranges::find_if(listed, [&](const LevelEntry& level) {
    return level.name == name && level.location == document.folder;
  });
  const LevelEntry* entry = beside != listed.end() ? &*beside : folder.library->find(name + ".LEV");
  if (entry == nullptr) return nullptr;

  CachedLevel level{.assetFindings = checkerDiagnostics()};
  try {
    const FileStack files = withOpenDocuments(folder.library->filesFor(*entry), document.folder);
    Diagnostics reportedByCheck;
    level.loaded = loadLevel(loadAssets({files, *entry}, {}, level.assetFindings), reportedByCheck);
    level.items = itemNamesIn(files);
  } catch (const InputError& error) {
    level.failure = error.diagnostic();
  }
  return &(folder.levels[name] = std::move(level));
}

DocumentView Workspace::view(const std::string& uri, std::uint32_t offset) {
  Document& document = documents_.at(keyOf(uri));
  DocumentView view{document.kind, document.text};
  if (document.kind == DocumentKind::Scenario) {
    folderOf(document); // so that changes to its files are noticed
    document.scenario.start(document.text, demo_);
    view.playback = document.scenario.playbackAt(document.text->lineAt(offset));
    const auto state = view.playback ? std::optional{view.playback->simulation()} : std::nullopt;
    if (state && state->index() == 0) view.loaded = std::get<const World*>(*state)->loadedLevel;
  } else if (const CachedLevel* level = levelOf(document)) {
    view.loaded = level->loaded;
    view.items = level->items;
    // A folder may hold a level in two forms, of which only one is read.
    if (view.kind == DocumentKind::Geometry &&
        (!view.loaded || view.level().file != document.text->file().name))
      view.kind = DocumentKind::Other;
  } else if (document.kind == DocumentKind::Inf && isWindowsInf(document.text->file().bytes)) {
    view.kind = DocumentKind::Other;
  }
  view.files = view.loaded ? view.loaded->levelAssets->files.stack() : sharedFilesOf(document);
  view.game = view.loaded                      ? view.level().dialect->game
              : view.kind == DocumentKind::Inf ? guessGame(document.text->file().bytes)
                                               : Game::Outlaws;
  view.parse();
  return view;
}

std::shared_ptr<const SourceText> Workspace::textOf(const std::string& file) {
  const std::string path = documents_.contains(file) ? file : locationOf(toPath(file));
  if (const auto open = documents_.find(path); open != documents_.end()) return open->second.text;
  const auto [found, isNew] = savedTexts_.try_emplace(path);
  if (!isNew) return found->second;
  try {
    File saved = readFile(toPath(path));
    const Encoding encoding = encodingOf(saved.bytes);
    return found->second =
               std::make_shared<const SourceText>(std::move(saved), encoding, uriOfPath(path));
  } catch (const InputError&) {
    return nullptr;
  }
}

/// The findings of a document that has no level to be checked with.
std::vector<Diagnostic> Workspace::checkAlone(const Document& document) {
  const File& file = document.text->file();
  const bool isScript = document.kind == DocumentKind::Inf && !isWindowsInf(file.bytes);
  const Folder& folder = folderOf(document);
  if (document.kind == DocumentKind::Scenario) return document.scenario.findings();
  if (!isScript && document.kind != DocumentKind::Atx) return {};
  if (folder.failure) return {movedTo(file.name, *folder.failure)};
  Diagnostics found = checkerDiagnostics();
  if (isScript) {
    FileReport{file.name, found}.note(codes::usage, {1},
                                      "not checked: there is no level called {} beside this file",
                                      upperCase(stemOf(file.name)));
    return found.all();
  }
  const FileStack files = sharedFilesOf(document);
  try {
    checkLoneAtx(files, std::string{baseName(file.name)}, found);
  } catch (const InputError& error) {
    found.add(error.diagnostic());
  }
  auto listed = sortedUnique(found.all(), nullptr);
  dropAccepted(listed, files);
  return listed;
}

bool Workspace::runScenarios() {
  bool hasMore = false;
  for (auto& [key, document] : documents_) {
    if (document.kind != DocumentKind::Scenario) continue;
    document.scenario.start(document.text, demo_);
    document.scenario.runSlice();
    document.findings.reset();
    hasMore |= !document.scenario.isFinished();
  }
  return hasMore;
}

std::map<std::string, std::vector<Diagnostic>> Workspace::findings() {
  std::map<std::string, std::vector<Diagnostic>> byFile;
  const auto add = [&](const Diagnostic& finding) { byFile[finding.file].push_back(finding); };
  std::set<const CachedLevel*> added;
  for (auto& [key, document] : documents_) {
    byFile.try_emplace(key);
    CachedLevel* level = levelOf(document);
    if (level == nullptr) {
      if (!document.findings) document.findings = checkAlone(document);
      std::ranges::for_each(*document.findings, add);
      continue;
    }
    if (level->failure) add(movedTo(key, *level->failure));
    if (!level->findings) {
      Diagnostics found = level->assetFindings;
      try {
        if (level->loaded) {
          level->loaded = loadLevel(level->loaded->levelAssets, found);
          checkLoadedLevel(level->loaded, found);
        }
      } catch (const InputError& error) {
        found.add(movedTo(key, error.diagnostic()));
      }
      level->findings = sortedUnique(found.all(), level->loaded.get());
    }
    if (added.insert(level).second) std::ranges::for_each(*level->findings, add);
  }
  // An open ATX is checked alone, and again with each level that shows it.
  for (auto& [file, list] : byFile) list = sortedUnique(std::move(list), nullptr);
  return byFile;
}

} // namespace adjoin::lsp
