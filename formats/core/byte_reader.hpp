#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace adjoin {

static_assert(std::endian::native == std::endian::little, "the games' files are little-endian");

/// A cursor over a binary file. Reading past the end throws InputError.
class ByteReader {
public:
  explicit ByteReader(const File& file, std::size_t position = 0)
      : file_{&file}, position_{position} {}

  /// Another cursor on the same file.
  [[nodiscard]] ByteReader at(std::size_t position) const { return ByteReader{*file_, position}; }
  [[nodiscard]] std::size_t position() const { return position_; }
  [[nodiscard]] bool atEnd() const { return position_ >= file_->bytes.size(); }
  [[nodiscard]] std::size_t remaining() const {
    return atEnd() ? 0 : file_->bytes.size() - position_;
  }

  std::string_view bytes(std::size_t count) {
    const std::string_view all = file_->bytes;
    if (position_ > all.size() || count > all.size() - position_) failShort(count);
    position_ += count;
    return all.substr(position_ - count, count);
  }

  /// Reads NUL-terminated text, and skips the NUL.
  std::string_view text() {
    const std::string_view all = file_->bytes;
    const std::size_t end = std::min(all.find('\0', position_), all.size());
    const auto found = bytes(end - std::min(position_, end) + 1);
    return found.substr(0, found.size() - 1);
  }

  template <typename T> T read() {
    T value{};
    std::memcpy(&value, bytes(sizeof value).data(), sizeof value);
    return value;
  }
  std::uint8_t u8() { return read<std::uint8_t>(); }
  std::uint16_t u16() { return read<std::uint16_t>(); }
  std::uint32_t u32() { return read<std::uint32_t>(); }
  std::int16_t i16() { return read<std::int16_t>(); }
  std::int32_t i32() { return read<std::int32_t>(); }

  [[noreturn]] void fail(std::string cause, Code code = codes::unreadable) const {
    throw InputError{code, file_->name, std::move(cause)};
  }

private:
  [[noreturn]] void failShort(std::size_t count) const {
    fail(fmt::format("is cut short: it has {} bytes, and {} more are needed at byte {}",
                     file_->bytes.size(), count, position_));
  }

  const File* file_;
  std::size_t position_;
};

/// Text up to the first NUL. What follows it in a fixed-size field is often junk.
[[nodiscard]] inline std::string_view untilNul(std::string_view field) {
  return field.substr(0, field.find('\0'));
}

} // namespace adjoin
