#pragma once

#include "session/lsp/requests.hpp"

namespace adjoin::lsp {

/// A language server, apart from its streams. No message stops it but `exit`.
class Server {
public:
  /// Is given the JSON text of each message for the editor.
  using Send = std::function<void(const std::string&)>;

  /// `paths` and `demo` are as for Workspace.
  Server(std::vector<std::filesystem::path> paths, std::filesystem::path demo, Send send)
      : workspace_{std::move(paths), std::move(demo)}, send_{std::move(send)} {}

  /// Handles one message, but leaves checking to `publishFindings`.
  void receive(std::string_view body);
  /// Checks what has changed, and sends the findings of each file where they may differ. Returns
  /// whether a scenario has further to run, in the next call.
  bool publishFindings();

  [[nodiscard]] bool hasExited() const { return hasExited_; }
  [[nodiscard]] bool wasShutDown() const { return state_ == State::ShutDown; }

private:
  enum class State : std::uint8_t { New, Running, ShutDown };
  struct Published {
    std::shared_ptr<const SourceText> text;
    Json diagnostics;
  };

  [[nodiscard]] Json answer(const std::string& method, const Json& params);
  [[nodiscard]] Json initialize(const Json& params);
  void notice(const std::string& method, const Json& params);
  void publishChanges();
  void send(Json message) const;
  void logError(const std::string& text) const;

  Workspace workspace_;
  Send send_;
  State state_ = State::New;
  bool hasExited_ = false;
  bool hasChanges_ = false;
  bool editorWatchesFiles_ = false;
  SnippetFields fields_ = SnippetFields::No;
  std::map<std::string, Published> published_; // by URI
};

} // namespace adjoin::lsp
