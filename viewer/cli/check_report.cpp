#include "viewer/cli/check_report.hpp"

#include "formats/core/text.hpp"
#include "script/commands/tokens.hpp"
#include "world/check/check.hpp"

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

/// Nothing for a binary file, or one that is not the file that findings call `name`.
std::optional<File> sourceNamed(const std::string& name, const FileStack& files) {
  Diagnostics reportedAlready;
  auto file = files.load(baseName(name), reportedAlready, [](const File& each) { return each; });
  const bool isText = file && file->bytes.substr(0, 64).find('\0') == std::string::npos &&
                      !file->bytes.starts_with("\xFF\xFE") && !file->bytes.starts_with("\xFE\xFF");
  return isText && file->name == name ? file : std::nullopt;
}

/// How many of one code are shown before the rest are folded into a line.
std::size_t shownOf(Severity severity) {
  constexpr std::array<std::size_t, 3> shown{1, 2, 10};
  return shown.at(static_cast<std::size_t>(severity));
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
  std::map<std::string, std::vector<Diagnostic*>> byFile;
  for (Diagnostic& finding : fresh) {
    if (finding.at.line != 0) byFile[finding.file].push_back(&finding);
  }
  for (const auto& [name, findings] : byFile) {
    const auto file = sourceNamed(name, files);
    const auto lines = file ? linesOf(*file) : std::vector<std::string_view>{};
    for (Diagnostic* finding : findings) {
      auto& [number, column] = finding->at;
      if (number > lines.size()) continue;
      const std::string_view line = lines[number - 1];
      lines_[name].try_emplace(number, line);
      const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
      if (column == 0) column = static_cast<std::uint32_t>(indent + 1);
    }
  }
  // Levels share files, and arranging again drops what an earlier one has reported.
  findings_.insert(findings_.end(), fresh.begin(), fresh.end());
  findings_ = arranged(std::move(findings_), nullptr);
}

std::size_t CheckReport::count(Severity severity) const {
  return std::ranges::count(findings_, severity, &Diagnostic::severity);
}

void CheckReport::printText(Repeats repeats) const {
  std::map<std::string_view, std::size_t> totals;
  for (const Diagnostic& finding : findings_) ++totals[finding.code.name];

  std::map<std::string_view, std::size_t> seen;
  bool anyFolded = false;
  for (const Diagnostic& finding : findings_) {
    const std::size_t total = totals[finding.code.name];
    const std::size_t shown = repeats == Repeats::Listed ? total : shownOf(finding.severity);
    const std::size_t position = ++seen[finding.code.name];
    if (position > shown) continue;
    print(describe(finding) + "\n");
    if (const auto file = lines_.find(finding.file); file != lines_.end()) {
      const auto line = file->second.find(finding.at.line);
      if (line != file->second.end()) print(excerptOf(line->second, finding.at.column));
    }
    if (position == shown && total > shown) {
      print(fmt::format("    ... and {} more like this\n", total - shown));
      anyFolded = true;
    }
  }
  print(fmt::format("{}, {} and {} in {}{}{}\n", counted(count(Severity::Error), "error"),
                    counted(count(Severity::Warning), "warning"),
                    counted(count(Severity::Note), "note"), checked,
                    dropped_ != 0 ? fmt::format(", and {} more that were not kept", dropped_) : "",
                    anyFolded ? "; --all lists the repeats" : ""));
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
    print((&finding == findings_.data() ? "\n  " : ",\n  ") +
          entry.dump(-1, ' ', true, Json::error_handler_t::replace));
  }
  print(fmt::format("\n], \"not_kept\": {}}}\n", dropped_));
}

} // namespace adjoin
