#include "viewer/cli/check_report.hpp"

#include "formats/core/text.hpp"
#include "formats/text/lines.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace adjoin {
namespace {

void print(const std::string& text) { std::fputs(text.c_str(), stdout); }

/// The part of `line` round the column, and a caret under it.
std::string excerptOf(std::string line, std::uint32_t column) {
  constexpr std::size_t widest = 96;
  std::ranges::replace(line, '\t', ' ');
  const std::size_t caret = std::min<std::size_t>(column - 1, line.size());
  const std::size_t indent = std::min(line.find_first_not_of(' '), caret);
  const std::size_t first = caret - indent < widest ? indent : caret - widest / 2;
  const std::string lead = first > indent ? "..." : "";
  return fmt::format("    {}{}{}\n    {}^\n", lead, fromLatin1(line.substr(first, widest)),
                     line.size() > first + widest ? "..." : "",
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

void CheckReport::add(const Diagnostics& found, const FileStack& files, const Stage* stage) {
  const auto isIgnored = [&](Code code) { return std::ranges::count(ignored_, code.name) != 0; };
  std::map<std::string_view, std::size_t> kept;
  for (const Diagnostic& finding : found.all()) ++kept[finding.code.name];
  for (const auto& [name, count] : kept) {
    if (!isIgnored({name})) dropped_ += found.count({name}) - count;
  }

  auto fresh = arranged(found.all(), stage);
  std::erase_if(fresh, [&](const Diagnostic& finding) { return isIgnored(finding.code); });
  std::map<std::string, std::set<std::uint32_t>> wanted;
  for (const Diagnostic& finding : fresh) {
    if (finding.at.line != 0) wanted[finding.file].insert(finding.at.line);
  }
  for (const auto& [name, numbers] : wanted)
    lines_[name].merge(linesNumbered(numbers, name, files));
  for (Diagnostic& finding : fresh) {
    if (const std::string* line = lineOf(finding); line != nullptr && finding.at.column == 0) {
      const std::size_t indent = std::min(line->find_first_not_of(" \t"), line->size());
      finding.at.column = static_cast<std::uint32_t>(indent + 1);
    }
    findings_.insert(findings_.end(), std::move(finding));
  }
}

const std::string* CheckReport::lineOf(const Diagnostic& finding) const {
  const auto file = lines_.find(finding.file);
  if (file == lines_.end()) return nullptr;
  const auto line = file->second.find(finding.at.line);
  return line == file->second.end() ? nullptr : &line->second;
}

std::size_t CheckReport::count(Severity severity) const {
  return std::ranges::count(findings_, severity, &Diagnostic::severity);
}

void CheckReport::printText(Repeats repeats) const {
  std::vector<const Diagnostic*> all;
  all.reserve(findings_.size());
  for (const Diagnostic& finding : findings_) all.push_back(&finding);
  const auto listed = folded(all, [&](Code) { return repeats == Repeats::Listed; });
  for (const auto& [finding, more] : listed) {
    print(describe(*finding) + "\n");
    if (const std::string* line = lineOf(*finding)) print(excerptOf(*line, finding->at.column));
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
  for (const Diagnostic& finding : findings_) {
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
    print((&finding == &*findings_.begin() ? "\n  " : ",\n  ") +
          entry.dump(-1, ' ', true, Json::error_handler_t::replace));
  }
  print(fmt::format("\n], \"not_kept\": {}}}\n", dropped_));
}

} // namespace adjoin
