#include "tests/fuzz/session_targets.hpp"

#include "retro/breakout/rules/game.hpp"
#include "session/games/progress.hpp"
#include "session/lsp/transport.hpp"
#include "session/lsp/uri.hpp"
#include "tests/fuzz/playground.hpp"
#include "tests/support/files.hpp"
#include "viewer/settings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace adjoin::test {
namespace {

using Json = nlohmann::json;

/// Messages name the playground's folder so, because its real path differs from run to run.
const std::string playgroundUri = "file:///playground";

/// Has each game's playground in a subfolder.
const TemporaryFolder& playgroundFolder() {
  static const TemporaryFolder folder;
  [[maybe_unused]] static const bool isFilled = [] {
    for (const File& file : playgroundFiles(Game::Outlaws))
      folder.write("outlaws/" + file.name, file.bytes);
    for (const File& file : playgroundFiles(Game::DarkForces))
      folder.write("dark-forces/" + file.name, file.bytes);
    return true;
  }();
  return folder;
}

/// An editor's whole visit to one document, a message to a line. It makes every request at the
/// ends of words all over the text.
std::string visitTo(const std::string& uri, const std::string& text) {
  std::string messages;
  const auto send = [&](const Json& message) {
    messages += message.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
  };
  const auto notify = [&](const std::string& method, Json params) {
    params["textDocument"]["uri"] = uri;
    send({{"method", "textDocument/" + method}, {"params", params}});
  };
  const auto ask = [&](const std::string& method, Json params) {
    params["textDocument"]["uri"] = uri;
    send({{"id", 1}, {"method", "textDocument/" + method}, {"params", params}});
  };
  const auto positionOf = [&](std::size_t offset) {
    const std::string_view before = std::string_view{text}.substr(0, offset);
    return Json{{"line", std::ranges::count(before, '\n')},
                {"character", before.size() - (before.rfind('\n') + 1)}};
  };
  const Json whole{{"start", positionOf(0)}, {"end", positionOf(text.size())}};

  send({{"id", 1}, {"method", "initialize"}, {"params", Json::object()}});
  notify("didOpen", {{"textDocument", {{"version", 1}, {"text", text}}}});
  for (const char* method :
       {"inlayHint", "semanticTokens/full", "documentSymbol", "foldingRange", "codeAction"})
    ask(method, {{"range", whole}});
  constexpr std::size_t places = 4;
  for (std::size_t place = 1; place <= places; ++place) {
    const Json position = positionOf(text.find_first_of(" \n", text.size() * place / places));
    for (const char* method :
         {"completion", "hover", "definition", "references", "prepareRename", "rename"})
      ask(method, {{"position", position}, {"newName", "NEW"}});
  }
  const Json middle = positionOf(text.size() / 2);
  const Json change{{"range", {{"start", middle}, {"end", middle}}}, {"text", "x"}};
  notify("didChange", {{"contentChanges", Json::array({change})}});
  notify("didSave", Json::object());
  send({{"id", 1}, {"method", "shutdown"}});
  send({{"method", "exit"}});
  return messages;
}

std::string withHeaders(const std::string& messages) {
  std::string stream;
  std::istringstream lines{messages};
  for (std::string line; std::getline(lines, line);)
    stream += fmt::format("Content-Length: {}\r\n\r\n{}", line.size(), line);
  return stream;
}

/// Returns all that the server sent.
std::string serveStream(const std::string& stream) {
  std::istringstream in{stream};
  std::ostringstream out;
  lsp::serve(in, out, {}, playgroundFolder() / "outlaws");
  return out.str();
}

/// Giving each line its header lets a change of length reach the server's methods.
std::string serveMessages(const std::string& messages) {
  const std::string folder = lsp::uriOfPath(playgroundFolder().path().string());
  return serveStream(withHeaders(replacedIfAny(messages, playgroundUri, folder)));
}

/// The server survives any exception, so here one that it did not expect counts as a bug.
void serveDocument(const std::string& file, const std::string& text) {
  const std::string sent = serveMessages(visitTo(playgroundUri + "/" + file, text));
  for (const char* failure : {R"("code":-3260)", R"("method":"window/logMessage")"}) {
    if (const auto at = sent.find(failure); at != std::string::npos)
      throw std::logic_error{"the server failed: " + sent.substr(at, 200)};
  }
}

FuzzTarget edited(const std::string& name, const std::string& file) {
  return {name, {readFile(playgroundFolder() / file).bytes}, [=](const std::string& bytes) {
            serveDocument(file, bytes);
          }};
}

/// Without these characters, `open` cannot leave the playground.
void serveScenario(std::string text) {
  std::erase_if(text, [](char c) { return c == '/' || c == '\\'; });
  serveDocument("outlaws/test.scenario", replacedIfAny(text, "..", " "));
}

const retro::RetroWorld& breakoutStart() {
  static const retro::RetroWorld start = [] {
    Diagnostics ignored;
    const File level{"a.ron", readFile(sourcePath("data/breakout/level_001.ron")).bytes};
    return retro::RetroWorld{
        retro::loadCampaign(retro::breakout::gameType, {stackOf({level}), level.name}, ignored),
        retro::LevelIndex{0}, ignored};
  }();
  return start;
}

/// Returns the file as it is after a win and a save.
std::string addProgress(const std::string& bytes) {
  static const TemporaryFolder folder;
  folder.write("progress.json", bytes);
  const retro::Listing& level = breakoutStart().listing();
  retro::Progress progress{folder.path(), breakoutStart()};
  std::ignore = progress.findSave(level);
  progress.noteWin(level);
  progress.noteSave(level);
  progress.store();
  return readFile(folder / "progress.json").bytes;
}

/// Returns the file as it is after a change to a number, a list and a map.
std::string changeSettings(const std::string& bytes) {
  static const TemporaryFolder folder;
  folder.write("settings.json", bytes);
  SettingsFile file{folder / "settings.json"};
  Settings settings = file.stored();
  settings.volume = 0.25F;
  settings.recent.insert(settings.recent.begin(), {"town"});
  settings.keys["lamp"] = "K";
  file.store(settings);
  return readFile(folder / "settings.json").bytes;
}

} // namespace

std::vector<FuzzTarget> sessionTargets() {
  const std::string script = "INF 1.0\nITEMS 1\nITEM: SECTOR NAME: A\nSEQ\n"
                             "CLASS: ELEVATOR MOVE_FLOOR\nSTOP: 0 HOLD\nSEQEND\n";
  const std::string scenario = "open .\nsend NEXT_STOP to LOBBY\nat 0.5\nexpect A.floor = 0\n";
  const std::string oldProgress = readFile(sourcePath("tests/stored-0.2.0/progress.json")).bytes;
  const std::string oldSettings = readFile(sourcePath("tests/stored-0.2.0/settings.json")).bytes;
  return {
      {"lsp-stream", {withHeaders(visitTo("untitled:TEST.INF", script))}, serveStream},
      {"lsp-messages", {visitTo(playgroundUri + "/outlaws/TEST.INF", script)}, serveMessages},
      edited("lsp-inf-outlaws", "outlaws/TEST.INF"),
      edited("lsp-inf-dark-forces", "dark-forces/TEST.INF"),
      edited("lsp-atx", "outlaws/TEST.ATX"),
      {"lsp-scenario", {scenario}, serveScenario},
      {"progress", {oldProgress, addProgress(oldProgress)}, addProgress},
      {"settings", {oldSettings, changeSettings(oldSettings)}, changeSettings},
  };
}

} // namespace adjoin::test
