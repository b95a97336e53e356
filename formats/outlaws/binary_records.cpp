#include "formats/core/byte_reader.hpp"
#include "formats/core/byte_writer.hpp"
#include "formats/core/limits.hpp"
#include "formats/outlaws/records.hpp"
#include "formats/text/parse_double.hpp"
#include "formats/text/record.hpp"

#include <charconv>
#include <cmath>

namespace adjoin {
namespace {

constexpr std::string_view binaryMark{"\0\0\0\0", 4};

double readDecimal(ByteReader& in, char type, const Record& record, const FileReport& report) {
  const std::size_t start = in.position();
  const auto value = in.read<float>();
  if (std::abs(value) <= maxValueOf(type)) return toShortestDecimal(value);
  report.error(codes::badLine, record.at, "expected a number within +-{:.0f} at byte {}, found {}",
               limits::magnitude, start, value);
  return 0;
}

/// Throws InputError when the record's end cannot be found.
void readRecord(ByteReader& in, std::span<const RecordLayout> layouts, const FileReport& report,
                Record& record) {
  const std::size_t start = in.position();
  record.tag = in.u32();
  if (record.tag >= layouts.size()) {
    in.fail(fmt::format("the record at byte {} has the unknown tag {}", start, record.tag));
  }
  const RecordLayout& layout = layouts[record.tag];
  record.count = in.u8();
  if (record.count < layout.required || record.count > layout.types.size()) {
    const auto cause = fmt::format("the {} record at byte {} has {} values, and takes {}",
                                   layout.keywords, start, record.count, layout.types.size());
    if (record.count > layout.types.size()) in.fail(cause);
    report.error(codes::badLine, record.at, "{}", cause);
  }
  for (std::size_t i = 0; i < record.count; ++i) {
    switch (layout.types[i]) {
    case 's': record.words.at(i) = in.text(); break;
    case 'f':
    case 'o': record.numbers.at(i) = readDecimal(in, layout.types[i], record, report); break;
    case 'i': record.numbers.at(i) = in.i32(); break;
    default: record.numbers.at(i) = in.u32(); break;
    }
  }
}

} // namespace

double toShortestDecimal(float value) {
  double result = value;
  if (result == std::trunc(result)) return result;
  std::array<char, 32> digits{};
  const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  parseDouble(digits.data(), end, result);
  return result;
}

bool isBinaryForm(const File& file) { return file.bytes.starts_with(binaryMark); }

void readBinaryRecords(const RecordFormat& format, const File& file, const FileReport& report,
                       const RecordSink& sink) {
  const std::string header = binaryHeader(format);
  ByteReader in{file, header.size()};
  if (!file.bytes.starts_with(header)) {
    in.fail(fmt::format("starts like a binary file, but has no '.{}' at byte 4", format.name));
  }
  const auto layouts = layoutsOf(format.lines);
  Record record;
  DamagedLineCounter damage;
  while (!in.atEnd()) {
    ++record.at.line;
    try {
      readRecord(in, layouts, report, record);
    } catch (const InputError& error) {
      report.error(codes::unreadable, record.at, "{}", error.diagnostic().message);
      return;
    }
    if (record.count < layouts[record.tag].required) damage.add(report, record.at);
    sink(record);
  }
}

std::string binaryHeader(const RecordFormat& format) {
  return fmt::format("{}.{}", binaryMark, format.name);
}

std::string binaryRecord(const RecordLayout& layout, const Record& record) {
  // The text form may leave out a version's second number.
  const std::size_t count = std::max(record.count, layout.required);
  ByteWriter out;
  out.u32(record.tag);
  out.write(static_cast<std::uint8_t>(count));
  for (std::size_t i = 0; i < count; ++i) {
    switch (layout.types[i]) {
    case 's': out.text(record.word(i)); break;
    case 'f':
    case 'o': out.write(static_cast<float>(record.number(i))); break;
    default: out.u32(record.bits(i)); break;
    }
  }
  return std::move(out.bytes);
}

} // namespace adjoin
