#pragma once

#include "formats/core/file.hpp"
#include "formats/text/record_layout.hpp"

/// LVB and OBB, which hold the lines of an LVT or OBT as tagged records.
namespace adjoin {

/// One of Outlaws' formats that have a text form and a binary one.
struct RecordFormat {
  std::string_view name; // of the text form; the binary form's header holds it too
  std::span<const LinePattern> lines;
  void (*read)(const File&, const FileReport&, const RecordSink&, const SkippedSink&);
};

[[nodiscard]] bool isBinaryForm(const File& file);

/// Passes each record to `sink`, with its number from 1 as the line. Damage is reported, and stops
/// the reading if the next record cannot be found. Throws InputError for another format.
void readBinaryRecords(const RecordFormat& format, const File& file, const FileReport& report,
                       const RecordSink& sink);

[[nodiscard]] std::string binaryHeader(const RecordFormat& format);
[[nodiscard]] std::string binaryRecord(const RecordLayout& layout, const Record& record);

/// Widens a float to 0.3, not 0.30000001192, so that the text and binary forms give equal levels.
[[nodiscard]] double toShortestDecimal(float value);

} // namespace adjoin
