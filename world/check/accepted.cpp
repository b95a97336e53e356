#include "formats/core/file_kinds.hpp"
#include "formats/core/text.hpp"
#include "formats/text/word_lines.hpp"
#include "world/check/check.hpp"

#include <algorithm>

/// Findings that a comment accepts.
namespace adjoin {
namespace {

constexpr std::string_view acceptMarker = "adjoin: accept ";

/// Each accepted code with its line, and again with line 0 for findings about the whole file.
using Accepted = std::set<std::pair<std::uint32_t, std::string>>;

/// A line, in its two parts.
struct CommentedLine {
  std::string comments;
  bool hasWords = false;
};

/// `isInBlock` carries an open block comment from one line to the next.
CommentedLine splitComments(std::string_view line, bool& isInBlock) {
  CommentedLine split;
  while (!line.empty()) {
    const std::size_t start =
        isInBlock ? 0 : std::min({line.find('#'), line.find("//"), line.find("/*")});
    split.hasWords |= line.find_first_not_of(" \t") < start;
    if (start == std::string_view::npos) break;
    line.remove_prefix(start);
    const bool isBlock = isInBlock || line.starts_with("/*");
    const std::size_t end = isBlock ? line.find("*/") : std::string_view::npos;
    split.comments.append(line.substr(0, end)) += ' ';
    isInBlock = isBlock && end == std::string_view::npos;
    line = end == std::string_view::npos ? "" : line.substr(end + 2);
  }
  return split;
}

/// A comment accepts on its own line. On a line by itself, it accepts on the next line with words.
Accepted acceptedIn(const File& file) {
  Accepted accepted;
  if (file.bytes.find(acceptMarker) == std::string::npos) return accepted;
  std::vector<std::string> waiting;
  std::uint32_t number = 0;
  bool isInBlock = false;
  forEachLine(file, [&](std::string_view line) {
    ++number;
    const auto [comments, hasWords] = splitComments(line, isInBlock);
    for (auto at = comments.find(acceptMarker); at != std::string::npos;
         at = comments.find(acceptMarker, at)) {
      at += acceptMarker.size();
      const auto end = comments.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-", at);
      accepted.emplace(0, waiting.emplace_back(comments.substr(at, end - at)));
    }
    if (!hasWords) return;
    for (std::string& code : waiting) accepted.emplace(number, std::move(code));
    waiting.clear();
  });
  return accepted;
}

/// Reads the file unwatched, so that looking for comments does not make it one of the level's
/// inputs.
Accepted acceptedIn(const FileStack& files, const std::string& path) {
  constexpr auto withComments = std::to_array<std::string_view>(
      {"INF", "ATX", "LEV", "LVT", "O", "OBT", "ITM", "3DO", "GOL", "MSC", "MSG"});
  const std::string_view name = baseName(path);
  const Source* source = files.sourceOf(name);
  if (source == nullptr || std::ranges::count(withComments, extensionOf(name)) == 0) return {};
  const Source::Entry& entry = *source->find(name);
  if (entry.size > sizeLimitOf(name)) return {};
  try {
    const File file = entry.readRaw();
    return file.name == path ? acceptedIn(file) : Accepted{};
  } catch (const InputError&) {
    return {}; // loading has reported it
  }
}

} // namespace

void dropAccepted(std::vector<Diagnostic>& findings, const FileStack& files, const File* script) {
  std::map<std::string, Accepted> byFile;
  std::erase_if(findings, [&](const Diagnostic& finding) {
    const auto [known, isNew] = byFile.try_emplace(finding.file);
    Accepted& accepted = known->second;
    if (isNew) {
      const bool isScript = script != nullptr && script->name == finding.file;
      accepted = isScript ? acceptedIn(*script) : acceptedIn(files, finding.file);
    }
    return accepted.contains({finding.at.line, std::string{finding.code.name}});
  });
}

} // namespace adjoin
