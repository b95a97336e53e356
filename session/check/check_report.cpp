#include "session/check/check_report.hpp"

#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "formats/text/word_lines.hpp"
#include "world/check/codes.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace adjoin {
namespace {

void print(const std::string& text) { std::fputs(text.c_str(), stdout); }

/// The part of `line` round the column, and a caret under it.
std::string excerptOf(std::string line, std::uint32_t column) {
  constexpr std::size_t maxWidth = 96;
  std::ranges::replace(line, '\t', ' ');
  const std::size_t caret = std::min<std::size_t>(column - 1, line.size());
  const std::size_t indent = std::min(line.find_first_not_of(' '), caret);
  const std::size_t first = caret - indent < maxWidth ? indent : caret - maxWidth / 2;
  const std::string lead = first > indent ? "..." : "";
  return fmt::format("    {}{}{}\n    {}^\n", lead, fromLatin1(line.substr(first, maxWidth)),
                     line.size() > first + maxWidth ? "..." : "",
                     std::string(lead.size() + caret - first, ' '));
}

/// The text of the lines with those numbers. Nothing for a binary file, or one that is not the file
/// that findings call `name`.
std::map<std::uint32_t, std::string> linesNumbered(const std::set<std::uint32_t>& numbers,
                                                   const std::string& name,
                                                   const FileStack& files) {
  std::map<std::uint32_t, std::string> lines;
  Diagnostics reportedAlready;
  files.load(baseName(name), reportedAlready, [&](const File& file) {
    if (file.name != name || file.bytes.substr(0, 64).find('\0') != std::string::npos) return false;
    auto next = numbers.begin();
    std::uint32_t number = 0;
    forEachLine(file, [&](std::string_view line) {
      if (next != numbers.end() && ++number == *next) lines.emplace(*next++, line);
    });
    return true;
  });
  return lines;
}

} // namespace

void CheckReport::add(const Diagnostics& found, const FileStack& files,
                      const LoadedLevel* loadedLevel) {
  const auto isIgnored = [&](Code code) { return std::ranges::count(ignored_, code.name) != 0; };
  std::map<std::string_view, std::size_t> kept;
  for (const Diagnostic& finding : found.all()) ++kept[finding.code.name];
  for (const auto& [name, count] : kept) {
    if (!isIgnored({name})) dropped_ += found.count({name}) - count;
  }

  auto listed = sortedUnique(found.all(), loadedLevel);
  if (loadedLevel == nullptr) dropAccepted(listed, files);
  std::erase_if(listed, [&](const Diagnostic& finding) { return isIgnored(finding.code); });
  std::map<std::string, std::set<std::uint32_t>> lineNumbers;
  for (const Diagnostic& finding : listed) {
    if (finding.at.line != 0) lineNumbers[finding.file].insert(finding.at.line);
  }
  std::map<std::string, std::map<std::uint32_t, std::string>> lines;
  for (const auto& [name, numbers] : lineNumbers) lines[name] = linesNumbered(numbers, name, files);
  for (const Diagnostic& finding : listed) {
    const std::string& line = lines[finding.file][finding.at.line];
    Position at = finding.at;
    if (!line.empty() && at.column == 0)
      at.column =
          static_cast<std::uint32_t>(std::min(line.find_first_not_of(" \t"), line.size()) + 1);
    std::string text = finding.message + line;
    const bool listsFiles = finding.code == Rule{"file-not-given"}.code && !finding.related.empty();
    if (listsFiles) {
      for (const RelatedPlace& file : finding.related) text += file.label + '\n';
    }
    text.shrink_to_fit();
    rows_.push_back({&*files_.insert(finding.file).first, finding.code, at, finding.subject,
                     finding.severity, static_cast<std::uint32_t>(finding.message.size()),
                     std::move(text), listsFiles});
  }
}

void CheckReport::add(CheckReport other) {
  dropped_ += other.dropped_;
  for (Row& row : other.rows_) {
    row.file = &*files_.insert(*row.file).first;
    rows_.push_back(std::move(row));
  }
}

std::vector<const CheckReport::Row*> CheckReport::sortedRows() const {
  auto rows = transformed(rows_, [](const Row& row) { return &row; });
  const auto place = [](const Row* row) {
    return listOrderOf(row->severity, *row->file, row->at, row->code, row->message());
  };
  std::ranges::stable_sort(rows, {}, place);
  rows.erase(std::ranges::unique(rows, {}, place).begin(), rows.end());
  return rows;
}

std::size_t CheckReport::countErrors() const {
  return std::ranges::count(sortedRows(), Severity::Error, &Row::severity);
}

void CheckReport::printText(Repeats repeats) const {
  const std::vector<const Row*> all = sortedRows();
  const auto count = [&](Severity severity) {
    return std::ranges::count(all, severity, &Row::severity);
  };
  const auto listed = folded(all, [&](Code) { return repeats == Repeats::Listed; });
  for (const auto& [row, more] : listed) {
    print(describe(row->finding()) + "\n");
    if (!row->listsFiles && row->text.size() > row->messageSize)
      print(excerptOf(row->text.substr(row->messageSize), row->at.column));
    if (more != 0) print(fmt::format("    ... and {} more like this\n", more));
  }
  print(fmt::format("{}, {} and {} in {}{}{}\n", counted(count(Severity::Error), "error"),
                    counted(count(Severity::Warning), "warning"),
                    counted(count(Severity::Note), "note"), checked,
                    dropped_ != 0 ? fmt::format(", and {} more that were not kept", dropped_) : "",
                    listed.size() < all.size() ? "; --all lists the repeats" : ""));
}

void CheckReport::printJson() const {
  using Json = nlohmann::ordered_json;
  // A finding at a time, because a ruined file has enough to make one document costly.
  print("{\"findings\": [");
  for (const char* separator = "\n  "; const Row* row : sortedRows()) {
    const Diagnostic finding = row->finding();
    Json entry{{"severity", nameOf(finding.severity)},
               {"code", finding.code.name},
               {"file", finding.file},
               {"line", finding.at.line},
               {"column", finding.at.column},
               {"message", finding.message}};
    const auto& [sector, wall, object] = finding.subject;
    if (sector) entry["sector"] = sector.value();
    if (wall) entry["wall"] = wall.value();
    if (object) entry["object"] = object.value();
    std::istringstream names{row->listsFiles ? row->text.substr(row->messageSize) : ""};
    for (std::string name; std::getline(names, name);) entry["files"].push_back(name);
    print(std::exchange(separator, ",\n  ") +
          entry.dump(-1, ' ', true, Json::error_handler_t::replace));
  }
  print(fmt::format("\n], \"not_kept\": {}}}\n", dropped_));
}

} // namespace adjoin
