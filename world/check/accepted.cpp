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

/// A comment accepts on its own line. On a line by itself, it accepts on the next line with words.
Accepted acceptedIn(const File& file) {
  Accepted accepted;
  if (file.bytes.find(acceptMarker) == std::string::npos) return accepted;
  const WordLines lines{file, Comments::HashAndSlashes};
  auto next = lines.begin();
  std::uint32_t number = 0;
  forEachLine(file, [&](std::string_view line) {
    for (++number; next != lines.end() && next->at.line < number;) ++next;
    for (std::size_t at = 0; (at = line.find(acceptMarker, at)) != std::string_view::npos;) {
      at += acceptMarker.size();
      const auto end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-", at);
      for (const std::uint32_t target : {0U, next != lines.end() ? next->at.line : 0})
        accepted.emplace(target, line.substr(at, end - at));
    }
  });
  return accepted;
}

/// Reads the file unwatched, so that looking for comments does not make it one of the level's
/// inputs.
Accepted acceptedIn(const FileStack& files, const std::string& path) {
  constexpr auto withComments = std::to_array<std::string_view>(
      {"INF", "ATX", "LEV", "LVT", "O", "OBT", "ITM", "3DO", "GOL", "MSC", "MSG"});
  const std::string_view name = baseName(path);
  const Source::Entry* entry = files.find(name);
  if (entry == nullptr || std::ranges::count(withComments, extensionOf(name)) == 0) return {};
  if (entry->size > sizeLimitOf(name)) return {};
  try {
    const File file = entry->readRaw();
    return file.name == path ? acceptedIn(file) : Accepted{};
  } catch (const InputError&) {
    return {}; // damage, which loading has reported, or a level too large to cut into words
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
