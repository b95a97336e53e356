#include "tests/support/damage.hpp"

#include "formats/text/word_lines.hpp"
#include "tests/support/files.hpp"

#include <array>
#include <random>

namespace adjoin::test {
namespace {

constexpr auto wildWords = std::to_array<std::string_view>(
    {"0", "1", "-1", "-2", "4096", "65536", "0.00001", "9999999", "-9999999", "2147483647",
     "-2147483648", "4294967295", "99999999999999999999", "NaN", "inf", "1e30", "-1e30", "1e-300"});
// The last two are NaN and 1e30 as floats.
constexpr auto wildFields = std::to_array<std::uint32_t>(
    {0, 1, 0x2000, 0x7FFF, 0xFFFF, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0x7FC00000, 0x7149F2CA});

class Accident {
public:
  Accident(std::string& bytes, std::uint32_t seed) : bytes_{bytes}, random_{seed} {}

  void happen() {
    const bool isText = bytes_.find('\0') == std::string::npos;
    const std::size_t at = below(bytes_.size());
    switch (below(8)) {
    case 0: bytes_.resize(at); break;
    case 1: bytes_[at] = static_cast<char>(below(256)); break;
    case 2: loseOrRepeatLine(at); break;
    default: isText ? changeNumber(at) : changeField(at); break;
    }
  }

private:
  std::size_t below(std::size_t count) { return random_() % count; }

  void loseOrRepeatLine(std::size_t at) {
    const std::size_t start = bytes_.rfind('\n', at) + 1;
    const std::size_t length = std::min(bytes_.find('\n', start), bytes_.size() - 1) + 1 - start;
    below(2) == 0 ? bytes_.erase(start, length)
                  : bytes_.insert(start, bytes_.substr(start, length));
  }

  void changeNumber(std::size_t at) {
    constexpr std::string_view numerals = "0123456789.-";
    const std::size_t digit = bytes_.find_first_of("0123456789", at);
    if (digit == std::string::npos) return;
    const std::size_t start = bytes_.find_last_not_of(numerals, digit) + 1;
    const std::size_t length = bytes_.find_first_not_of(numerals, digit) - start;
    const auto old = static_cast<int>(leadingDecimal(bytes_.substr(start, length)).value_or(0));
    bytes_.replace(start, length,
                   below(3) == 0 ? std::to_string(below(2) == 0 ? old - 1 : old + 1)
                                 : std::string{wildWords.at(below(wildWords.size()))});
  }

  void changeField(std::size_t at) {
    constexpr std::size_t header = 128; // where most counts and sizes are
    const std::size_t start = below(2) == 0 ? at % header / 2 * 2 : at;
    const std::string field = bytesOf(wildFields.at(below(wildFields.size())));
    bytes_.replace(start, field.size(), field);
  }

  std::string& bytes_;
  std::mt19937 random_;
};

} // namespace

std::string damaged(std::string bytes, std::uint32_t seed) {
  if (!bytes.empty()) Accident{bytes, seed}.happen();
  return bytes;
}

} // namespace adjoin::test
