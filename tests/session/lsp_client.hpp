#pragma once

#include "session/lsp/server.hpp"
#include "session/lsp/uri.hpp"

namespace adjoin::test {

/// Stands in for an editor, with a server in the same process.
class LspClient {
public:
  using Json = lsp::Json;

  explicit LspClient(std::vector<std::filesystem::path> paths = {}, const Json& capabilities = {})
      : server{std::move(paths), {}, [this](const std::string& body) { sent.push_back(body); }} {
    ask("initialize", {{"capabilities", capabilities}});
  }

  void notify(std::string_view method, const Json& params) {
    server.receive(Json{{"method", method}, {"params", params}}.dump());
  }

  /// The whole reply.
  Json ask(std::string_view method, const Json& params) {
    server.receive(Json{{"id", 1}, {"method", method}, {"params", params}}.dump());
    return Json::parse(sent.back());
  }

  /// Opens the document that `request` is then about. A `|` in the text is taken out, and is the
  /// cursor.
  void open(const std::filesystem::path& path, std::string contents) {
    uri = lsp::uriOfPath(path.string());
    const std::size_t cursor = std::min(contents.find('|'), contents.size());
    text = std::move(contents.erase(cursor, 1));
    position = asSource(text).position(cursor);
    notify("textDocument/didOpen",
           {{"textDocument", {{"uri", uri}, {"version", 1}, {"text", text}}}});
  }

  /// Applies the protocol's edits to the document, as keystrokes would.
  void edit(const Json& edits) {
    text = edited(text, edits);
    notify("textDocument/didChange", {{"textDocument", {{"uri", uri}, {"version", 2}}},
                                      {"contentChanges", Json::array({{{"text", text}}})}});
  }

  /// The result of a request about the document, at the cursor or over all of it. Or else the
  /// error.
  Json request(const std::string& name, Json params = {}) {
    params["textDocument"]["uri"] = uri;
    params["position"] = position;
    params["range"] = asSource(text).range({0, static_cast<std::uint32_t>(text.size())});
    const Json reply = ask("textDocument/" + name, params);
    return reply.at(reply.contains("error") ? "error" : "result");
  }

  /// What an editor would now be showing for the file. Null if it was never told.
  Json findingsIn(const std::filesystem::path& path) {
    while (server.publishFindings()) continue;
    for (const std::string& body : sent | std::views::reverse) {
      Json message = Json::parse(body);
      if (message["params"]["uri"] == lsp::uriOfPath(path.string()))
        return message["params"]["diagnostics"];
    }
    return nullptr;
  }

  static lsp::SourceText asSource(const std::string& utf8) {
    return {{"", utf8}, lsp::Encoding::Utf8, ""};
  }

  static std::string edited(std::string utf8, const Json& edits) {
    const lsp::SourceText before = asSource(utf8);
    std::map<std::uint32_t, Json, std::greater<>> lastFirst;
    for (const Json& each : edits) lastFirst[before.offsetOf(each["range"]["start"])] = each;
    for (const auto& [begin, each] : lastFirst) {
      utf8.replace(begin, before.offsetOf(each["range"]["end"]) - begin,
                   each["newText"].get<std::string>());
    }
    return utf8;
  }

  std::vector<std::string> sent; // by the server
  lsp::Server server;
  std::string uri;
  std::string text;
  Json position;
};

} // namespace adjoin::test
