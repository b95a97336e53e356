#include "session/lsp/server.hpp"

#include "formats/core/text.hpp"

#include <algorithm>
#include <utility>

namespace adjoin::lsp {
namespace {

enum class ErrorCode : std::int32_t {
  Parse = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  Internal = -32603,
  NotInitialized = -32002,
  RequestFailed = -32803,
};

class ProtocolError : public std::runtime_error {
public:
  ProtocolError(ErrorCode kind, const std::string& message)
      : std::runtime_error{message}, code{kind} {}
  ErrorCode code;
};

struct Method {
  std::string_view name;
  Json (*answer)(const Request&);
};

constexpr auto methods = std::to_array<Method>({
    {"textDocument/completion", completion},
    {"textDocument/hover", hover},
    {"textDocument/inlayHint", inlayHints},
    {"textDocument/semanticTokens/full", semanticTokens},
    {"textDocument/definition", definition},
    {"textDocument/references", references},
    {"textDocument/prepareRename", prepareRename},
    {"textDocument/rename", rename},
    {"textDocument/documentSymbol", documentSymbols},
    {"textDocument/foldingRange", foldingRanges},
    {"textDocument/codeAction", codeActions},
});

/// Discarded when the text is not JSON. Some editors pass on a Latin-1 file's bytes as they are, or
/// half of a surrogate pair, and dropping such a change would leave the document out of step.
Json parseMessage(std::string_view body) {
  if (Json message = Json::parse(body, nullptr, false); !message.is_discarded()) return message;
  std::string mended = decode(body, encodingOf(body));
  for (auto at = mended.find('\\'); at < mended.size(); at = mended.find('\\', at + 2)) {
    const std::string escape = upperCase(mended.substr(at + 1, 3));
    if (escape >= "UD8" && escape <= "UDF") mended.replace(at + 2, 4, "003F");
  }
  return Json::parse(mended, nullptr, false);
}

Json failure(const Json& id, ErrorCode code, std::string_view message) {
  return {{"id", id}, {"error", {{"code", code}, {"message", message}}}};
}

/// Null when there is none. Unlike `Json::value`, it copies nothing.
const Json& memberOf(const Json& object, std::string_view key) {
  static const Json none;
  const auto found = object.find(key);
  return found != object.end() ? *found : none;
}

const std::string& stringIn(const Json& object, std::string_view key) {
  return object.at(key).get_ref<const std::string&>();
}

std::int64_t versionOf(const Json& document) {
  const Json& version = memberOf(document, "version");
  return version.is_number_integer() ? version.get<std::int64_t>() : 0;
}

} // namespace

void Server::receive(std::string_view body) {
  const Json message = parseMessage(body);
  if (message.is_discarded()) return send(failure({}, ErrorCode::Parse, "this is not JSON"));
  const Json& id = memberOf(message, "id");
  const Json& method = memberOf(message, "method");
  const bool hasId = id.is_string() || id.is_number();
  if (method.is_null() && (message.contains("result") || message.contains("error"))) return;
  if (!method.is_string() || (!hasId && !id.is_null()))
    return send(failure(hasId ? id : Json{}, ErrorCode::InvalidRequest, "this is not a request"));

  const auto fail = [&](ErrorCode code, const std::exception& error) {
    if (hasId) return send(failure(id, code, error.what()));
    logError(fmt::format("{}: {}", method.get<std::string>(), error.what()));
  };
  try {
    if (!hasId) return notice(method, memberOf(message, "params"));
    Json reply{{"id", id}};
    reply["result"] = answer(method, memberOf(message, "params"));
    send(std::move(reply));
  } catch (const ProtocolError& error) {
    fail(error.code, error);
  } catch (const Refusal& error) {
    fail(ErrorCode::RequestFailed, error);
  } catch (const Json::exception& error) {
    fail(ErrorCode::InvalidParams, error);
  } catch (const std::exception& error) {
    fail(ErrorCode::Internal, error);
  }
}

Json Server::answer(const std::string& method, const Json& params) {
  if (state_ == State::New && method == "initialize") return initialize(params);
  if (state_ == State::New) throw ProtocolError{ErrorCode::NotInitialized, "send initialize first"};
  if (state_ == State::ShutDown || method == "initialize")
    throw ProtocolError{ErrorCode::InvalidRequest, "it is too late for " + method};
  if (method == "shutdown") {
    while (publishFindings()) continue;
    state_ = State::ShutDown;
    return nullptr;
  }
  const auto* found = std::ranges::find(methods, method, &Method::name);
  if (found == methods.end()) throw ProtocolError{ErrorCode::MethodNotFound, "unknown: " + method};

  const std::string& uri = stringIn(params.at("textDocument"), "uri");
  const Workspace::Document* document = workspace_.find(uri);
  if (document == nullptr) return nullptr;
  hasChanges_ |= workspace_.dropChangedFolders();
  const Json& position = memberOf(params, "position");
  const std::uint32_t offset = position.is_null() ? 0 : document->text->offsetOf(position);
  try {
    return found->answer({workspace_, params, workspace_.view(uri, offset), offset, fields_});
  } catch (const InputError&) {
    return nullptr; // the text cannot be read at all, and a finding says why
  }
}

Json Server::initialize(const Json& params) {
  const auto supports = [&](std::initializer_list<std::string_view> keys) {
    const Json* value = &memberOf(params, "capabilities");
    for (const std::string_view key : keys) value = &memberOf(*value, key);
    return *value == true;
  };
  fields_ =
      SnippetFields{supports({"textDocument", "completion", "completionItem", "snippetSupport"})};
  editorWatchesFiles_ = supports({"workspace", "didChangeWatchedFiles", "dynamicRegistration"});
  state_ = State::Running;

  Json result = Json::parse(R"json({
    "serverInfo": {"name": "adjoin"},
    "capabilities": {
      "positionEncoding": "utf-16",
      "textDocumentSync": {"openClose": true, "change": 2, "save": true},
      "completionProvider": {"triggerCharacters": [" ", "(", "#", "."]},
      "hoverProvider": true,
      "inlayHintProvider": true,
      "semanticTokensProvider": {"full": true},
      "definitionProvider": true,
      "referencesProvider": true,
      "renameProvider": {"prepareProvider": true},
      "documentSymbolProvider": true,
      "foldingRangeProvider": true,
      "codeActionProvider": {"codeActionKinds": ["quickfix"]}
    }
  })json");
  result["capabilities"]["semanticTokensProvider"]["legend"] = semanticTokenLegend();
  return result;
}

void Server::notice(const std::string& method, const Json& params) {
  hasExited_ |= method == "exit";
  if (state_ != State::Running) return;
  const Json& document = memberOf(params, "textDocument");
  if (method == "textDocument/didOpen") {
    workspace_.open(stringIn(document, "uri"), document.value("languageId", ""),
                    versionOf(document), stringIn(document, "text"));
  } else if (method == "textDocument/didChange") {
    for (const Json& change : params.at("contentChanges")) {
      workspace_.change(stringIn(document, "uri"), versionOf(document), memberOf(change, "range"),
                        stringIn(change, "text"));
    }
  } else if (method == "textDocument/didClose") {
    workspace_.close(stringIn(document, "uri"));
  } else if (method == "textDocument/didSave") {
    workspace_.fileChanged(stringIn(document, "uri"));
  } else if (method == "workspace/didChangeWatchedFiles") {
    for (const Json& change : params.at("changes")) workspace_.fileChanged(stringIn(change, "uri"));
  } else if (method == "initialized" && editorWatchesFiles_) {
    return send(Json::parse(R"({
      "id": "watch", "method": "client/registerCapability",
      "params": {"registrations": [{
        "id": "watch", "method": "workspace/didChangeWatchedFiles",
        "registerOptions": {"watchers": [{"globPattern": "**/*"}]}
      }]}
    })"));
  } else {
    return;
  }
  hasChanges_ = true;
}

bool Server::publishFindings() {
  if (!std::exchange(hasChanges_, false)) return false;
  try {
    workspace_.dropChangedFolders();
    hasChanges_ = workspace_.runScenarios();
    publishChanges();
  } catch (const std::exception& error) {
    logError(fmt::format("cannot check: {}", error.what()));
    hasChanges_ = false;
  }
  return hasChanges_;
}

void Server::publishChanges() {
  const auto publish = [&](const std::string& uri, const Json& diagnostics) {
    Json message{{"method", "textDocument/publishDiagnostics"}, {"params", {{"uri", uri}}}};
    message["params"]["diagnostics"] = diagnostics;
    if (const auto* open = workspace_.find(uri)) message["params"]["version"] = open->version;
    send(std::move(message));
  };
  std::map<std::string, Published> current;
  for (const auto& [file, findings] : workspace_.findings()) {
    if (const auto text = workspace_.textOf(file))
      current[text->uri()] = {text, diagnosticsOf(findings, *text, workspace_)};
  }
  // Clearing comes first, because an editor may spell a file's URI otherwise once it opens it.
  for (const auto& [uri, old] : published_) {
    if (!current.contains(uri)) publish(uri, Json::array());
  }
  for (const auto& [uri, now] : current) {
    const auto old = published_.find(uri);
    if (old == published_.end() || old->second.text != now.text ||
        old->second.diagnostics != now.diagnostics)
      publish(uri, now.diagnostics);
  }
  published_ = std::move(current);
}

void Server::send(Json message) const {
  message["jsonrpc"] = "2.0";
  send_(message.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void Server::logError(const std::string& text) const {
  send({{"method", "window/logMessage"}, {"params", {{"type", 1}, {"message", text}}}});
}

} // namespace adjoin::lsp
