#include "formats/outlaws/forms.hpp"

#include "formats/core/text.hpp"
#include "formats/outlaws/records.hpp"

#include <algorithm>

namespace adjoin {
namespace {

using WriteRecord = std::function<std::string(const RecordLayout&, const Record&)>;

/// Concatenates the output of `write` for each record. Throws InputError at the first diagnostic.
std::string rewrite(const File& file, const RecordFormat& format, const WriteRecord& write) {
  Diagnostics diagnostics;
  const auto requireNoFindings = [&] {
    // Names are copied byte for byte, whatever their encoding.
    const auto damage = std::ranges::find_if(
        diagnostics.all(), [](const Diagnostic& each) { return each.code != codes::utf8Text; });
    if (damage == diagnostics.all().end()) return;
    Diagnostic first = *damage;
    first.severity = Severity::Error;
    first.message = "cannot convert without loss: " + first.message;
    throw InputError{std::move(first)};
  };
  const FileReport report{file.name, diagnostics};
  const auto layouts = layoutsOf(format.lines);
  const auto failHeader = [&](Position at) {
    report.fail(codes::unreadable, at, fmt::format("does not start with an {} line", format.name));
  };

  std::string result;
  const auto append = [&](const Record& record) {
    requireNoFindings();
    if (result.empty() && layouts[record.tag].keywords != format.name) failHeader(record.at);
    result += write(layouts[record.tag], record);
  };
  format.read(file, report, append, {});
  requireNoFindings();
  if (result.empty()) failHeader({1});
  return result;
}

/// The binary form can hold names that would be cut in two, or vanish, as text.
void requirePlainWords(const File& file, const RecordLayout& layout, const Record& record) {
  const auto endsWord = [](unsigned char c) { return c <= ' ' || c == '#'; };
  for (std::size_t i = 0; i < record.count; ++i) {
    if (layout.types[i] != 's') continue;
    const auto word = record.word(i);
    if (word.empty() ? i >= layout.required : std::ranges::none_of(word, endsWord)) continue;
    throw InputError{{Severity::Error, codes::badName, file.name, record.at,
                      fmt::format("cannot convert without loss: as text, {} takes one word with "
                                  "no '#', not '{}'",
                                  layout.keywords, fromLatin1(word))}};
  }
}

std::string toText(const File& file, const RecordFormat& format) {
  return rewrite(file, format, [&](const RecordLayout& layout, const Record& record) {
    requirePlainWords(file, layout, record);
    return formatRecord(format.lines[record.tag], record) + "\r\n";
  });
}

std::string toBinary(const File& file, const RecordFormat& format) {
  return binaryHeader(format) + rewrite(file, format, binaryRecord);
}

} // namespace

std::string toLvt(const File& level) { return toText(level, levelFormat); }
std::string toLvb(const File& level) { return toBinary(level, levelFormat); }
std::string toObt(const File& objects) { return toText(objects, objectFormat); }
std::string toObb(const File& objects) { return toBinary(objects, objectFormat); }

std::string textFormOf(std::string_view name) {
  return extensionOf(name).ends_with('B') ? otherFormOf(name) : "";
}

std::string otherFormOf(std::string_view name) {
  const std::string extension = extensionOf(name);
  for (const auto& [text, binary] : {std::pair{"LVT", "LVB"}, {"OBT", "OBB"}}) {
    if (extension == text || extension == binary)
      return fmt::format("{}.{}", stemOf(name), extension == text ? binary : text);
  }
  return {};
}

bool holdSameRecords(const Source::Entry& a, const Source::Entry& b) {
  const auto toBinary = extensionOf(a.name).starts_with("LV") ? toLvb : toObb;
  try {
    return toBinary(a.readRaw()) == toBinary(b.readRaw());
  } catch (const InputError&) {
    return false;
  }
}

} // namespace adjoin
