#pragma once

#include "session/lsp/document_view.hpp"
#include "session/lsp/scenario_check.hpp"

namespace adjoin::lsp {

/// The documents that an editor has open, and the levels that they belong to. Unsaved text takes
/// the place of the file on disk. A level's geometry and art are kept while only its script
/// changes.
class Workspace {
public:
  struct Document {
    std::shared_ptr<const SourceText> text;
    std::int64_t version = 0;
    DocumentKind kind = DocumentKind::Other;
    std::string folder;                              // empty when the document is no file
    std::optional<std::vector<Diagnostic>> findings; // nothing until it is checked again
    ScenarioCheck scenario;
  };

  /// `paths` go beneath each document's folder. `demo` is what a scenario opens by default.
  Workspace(std::vector<std::filesystem::path> paths, std::filesystem::path demo);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  void open(const std::string& uri, std::string_view language, std::int64_t version,
            std::string_view utf8);
  /// Replaces `range` of an open document, or with a null range all of it.
  void change(const std::string& uri, std::int64_t version, const Json& range,
              std::string_view utf8);
  void close(const std::string& uri);
  /// The file was saved, made or removed, whether or not it is open.
  void fileChanged(const std::string& uri);
  /// Forgets the folders whose files another program has changed. Returns whether there were any.
  bool dropChangedFolders();

  /// Null unless the document is open.
  [[nodiscard]] const Document* find(const std::string& uri) const;
  /// `offset` chooses among a scenario's levels. Throws InputError for a text that cannot be read.
  [[nodiscard]] DocumentView view(const std::string& uri, std::uint32_t offset);
  /// The editor's text of a file, or else the disk's. Null for a file inside an archive.
  [[nodiscard]] std::shared_ptr<const SourceText> textOf(const std::string& file);

  /// Checks what has changed. Returns the findings of all open documents and their levels, by file.
  /// Each open document has an entry.
  [[nodiscard]] std::map<std::string, std::vector<Diagnostic>> findings();
  /// Runs each scenario a little further. Returns whether any has more to run.
  bool runScenarios();

private:
  struct CachedLevel {
    std::shared_ptr<const LoadedLevel> loaded; // null when `failure` says why
    std::optional<Diagnostic> failure;
    Diagnostics assetFindings;
    ItemNames items;
    std::optional<std::vector<Diagnostic>> findings;
  };
  struct Folder {
    std::string stamp; // changes with the files on disk
    std::optional<Library> library;
    std::optional<Diagnostic> failure; // when there is no library
    std::map<std::string, CachedLevel> levels;
  };

  Folder& folderOf(const Document& document);
  /// Null when the document belongs to no level.
  CachedLevel* levelOf(const Document& document);
  [[nodiscard]] FileStack withOpenDocuments(FileStack files, const std::string& folder) const;
  [[nodiscard]] FileStack sharedFilesOf(const Document& document);
  [[nodiscard]] std::vector<Diagnostic> checkAlone(const Document& document);
  void dropFolder(const std::string& folder);

  std::vector<std::filesystem::path> paths_;
  std::filesystem::path demo_;
  std::map<std::string, Document> documents_; // by path, or by URI where there is none
  std::map<std::string, Folder> folders_;
  std::map<std::string, std::shared_ptr<const SourceText>> savedTexts_;
};

} // namespace adjoin::lsp
