#include "session/lsp/source_text.hpp"

#include "formats/text/utf8.hpp"

#include <tao/pegtl.hpp>

#include <algorithm>
#include <utility>

namespace adjoin::lsp {
namespace {

/// How many UTF-16 units the letter has that this byte of UTF-8 starts.
std::uint32_t utf16Units(unsigned char byte) { return byte >= 0xF0 ? 2 : byte >> 6 == 2 ? 0 : 1; }

} // namespace

Encoding encodingOf(std::string_view bytes) {
  namespace peg = tao::pegtl;
  const bool isUtf8 = !isAscii(bytes) && peg::parse<peg::seq<peg::star<peg::utf8::any>, peg::eof>>(
                                             peg::memory_input{bytes, ""});
  return isUtf8 ? Encoding::Utf8 : Encoding::Latin1;
}

std::string encode(std::string_view utf8, Encoding encoding) {
  if (encoding == Encoding::Utf8 || isAscii(utf8)) return std::string{utf8};
  std::string bytes;
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    const auto lead = static_cast<unsigned char>(utf8[at]);
    if ((lead == 0xC2 || lead == 0xC3) && at + 1 < utf8.size()) {
      bytes += static_cast<char>(lead << 6 | (utf8[at + 1] & 0x3F));
    } else {
      bytes.append(utf16Units(lead), lead < 0x80 ? utf8[at] : '?');
    }
  }
  return bytes;
}

std::string decode(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::Utf8) return std::string{bytes};
  std::string utf8;
  for (const unsigned char byte : bytes) {
    if (byte >= 0x80) utf8 += static_cast<char>(0xC0 | byte >> 6);
    utf8 += static_cast<char>(byte >= 0x80 ? 0x80 | (byte & 0x3F) : byte);
  }
  return utf8;
}

SourceText::SourceText(File file, Encoding encoding, std::string uri)
    : file_{std::move(file)}, encoding_{encoding}, uri_{std::move(uri)} {
  const std::string& bytes = file_.bytes;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (bytes[at] == '\n' || (bytes[at] == '\r' && bytes[at + 1] != '\n'))
      lineStarts_.push_back(at + 1);
  }
}

std::uint32_t SourceText::lineAt(std::uint32_t offset) const {
  return std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin();
}

ByteRange SourceText::line(std::uint32_t number) const {
  number = std::clamp(number, 1U, lineCount());
  const std::uint32_t begin = lineStarts_[number - 1];
  if (number == lineCount()) return {begin, static_cast<std::uint32_t>(file_.bytes.size())};
  const std::uint32_t next = lineStarts_[number];
  return {begin, next - (at({begin, next}).ends_with("\r\n") ? 2 : 1)};
}

std::vector<ByteRange> SourceText::split(ByteRange range) const {
  std::vector<ByteRange> words;
  for (std::uint32_t at = range.begin; at < range.end; ++at) {
    if (static_cast<unsigned char>(file_.bytes[at]) <= ' ') continue;
    if (words.empty() || words.back().end != at) words.push_back({at});
    words.back().end = at + 1;
  }
  return words;
}

ByteRange SourceText::bytesOf(const Place& place) const {
  if (!place.range.empty()) return place.range;
  const ByteRange whole = line(place.at.line);
  const auto words = split({whole.begin + std::max(place.at.column, 1U) - 1, whole.end});
  if (words.empty()) return whole;
  return place.at.column != 0 ? words.front() : ByteRange{words.front().begin, words.back().end};
}

std::uint32_t SourceText::unitsOf(char byte) const {
  return encoding_ == Encoding::Latin1 ? 1 : utf16Units(byte);
}

std::uint32_t SourceText::lengthOf(ByteRange range) const {
  if (encoding_ == Encoding::Latin1) return range.end - range.begin;
  std::uint32_t length = 0;
  for (const char byte : at(range)) length += unitsOf(byte);
  return length;
}

std::uint32_t SourceText::offsetOf(const Json& position) const {
  const auto count = [&](const char* key) {
    return static_cast<std::int64_t>(
        std::clamp<double>(position.at(key).get<double>(), 0, UINT32_MAX));
  };
  const std::int64_t number = count("line");
  if (std::cmp_greater_equal(number, lineCount())) return file_.bytes.size();
  auto [offset, end] = line(number + 1);
  for (std::int64_t left = count("character"); offset < end; ++offset) {
    const std::uint32_t units = unitsOf(file_.bytes[offset]);
    if (left <= 0 && units != 0) break;
    left -= units;
  }
  return offset;
}

// These are built member by member, which is several times as quick as from a braced list.

Json SourceText::position(std::uint32_t offset) const {
  offset = std::min<std::size_t>(offset, file_.bytes.size());
  const std::uint32_t number = lineAt(offset) - 1;
  Json result;
  result["line"] = number;
  result["character"] = lengthOf({lineStarts_[number], offset});
  return result;
}

Json SourceText::range(ByteRange bytes) const {
  Json result;
  result["start"] = position(bytes.begin);
  result["end"] = position(bytes.end);
  return result;
}

Json SourceText::location(ByteRange bytes) const {
  Json result;
  result["uri"] = uri_;
  result["range"] = range(bytes);
  return result;
}

Json SourceText::edit(ByteRange bytes, std::string_view utf8) const {
  Json result;
  result["range"] = range(bytes);
  result["newText"] = utf8;
  return result;
}

} // namespace adjoin::lsp
