#include "session/lsp/requests.hpp"

#include "formats/core/text.hpp"

/// The checker's findings and fixes in the protocol's terms.
namespace adjoin::lsp {
namespace {

Json diagnosticOf(const Diagnostic& finding, const SourceText& text, Workspace& workspace) {
  Json result;
  result["range"] = text.range(text.bytesOf({finding.at, finding.range}));
  result["severity"] = 3 - static_cast<int>(finding.severity); // 1 is an error, and 3 information
  result["code"] = finding.code.name;
  result["source"] = "adjoin";
  result["message"] = finding.message;
  for (const auto& [file, place, label] : finding.related) {
    if (const auto other = workspace.textOf(file)) {
      result["relatedInformation"].push_back(
          {{"location", other->location(other->bytesOf(place))}, {"message", label}});
    }
  }
  return result;
}

std::string titleOf(const TextEdit& fix, const SourceText& text) {
  const std::string_view words = trim(fix.text, " \t\r\n");
  if (words.empty()) return fmt::format("Remove '{}'", decode(text.at(fix.range), text.encoding()));
  return fmt::format("Write '{}'",
                     decode(words.substr(0, words.find_first_of("\r\n")), text.encoding()));
}

} // namespace

Json diagnosticsOf(std::span<const Diagnostic> findings, const SourceText& text,
                   Workspace& workspace) {
  Json list = Json::array();
  for (const Diagnostic& finding : findings) list.push_back(diagnosticOf(finding, text, workspace));
  return list;
}

Json codeActions(const Request& request) {
  const SourceText& text = *request.view.text;
  const Json& asked = request.params.at("range");
  const std::uint32_t first = text.lineAt(text.offsetOf(asked.at("start")));
  const std::uint32_t last = text.lineAt(text.offsetOf(asked.at("end")));
  const auto isAsked = [&](ByteRange range) {
    return text.lineAt(range.begin) <= last && first <= text.lineAt(range.end);
  };
  Json actions = Json::array();
  auto findings = request.workspace.findings();
  for (const Diagnostic& finding : findings[text.file().name]) {
    for (const TextEdit& fix : finding.fixes) {
      if (!isAsked(text.bytesOf({finding.at, finding.range})) && !isAsked(fix.range)) continue;
      Json action{{"title", titleOf(fix, text)},
                  {"kind", "quickfix"},
                  {"isPreferred", &fix == finding.fixes.data()}};
      action["diagnostics"].push_back(diagnosticOf(finding, text, request.workspace));
      action["edit"]["changes"][text.uri()].push_back(
          text.edit(fix.range, decode(fix.text, text.encoding())));
      actions.push_back(std::move(action));
    }
  }
  return actions;
}

} // namespace adjoin::lsp
