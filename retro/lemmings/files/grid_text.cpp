
#include "formats/core/text.hpp"
#include "formats/text/common_rules.hpp"
#include "retro/lemmings/files/codes.hpp"
#include "retro/lemmings/files/dhtml.hpp"

#include <algorithm>
#include <charconv>

namespace adjoin::retro::lemmings {
namespace {

namespace peg = grammar::peg;

/// A cell's letter or the comma that ends a row, and how many times it repeats.
struct counted_symbol : peg::seq<peg::any, peg::star<peg::digit>> {};
struct grid_text : peg::star<counted_symbol> {};

class GridDecoder {
public:
  GridDecoder(std::string_view text, Point size, const Origin& origin)
      : text_{text}, origin_{origin}, grid_{size} {}

  void add(std::string_view token) {
    if (token.front() == ',') {
      endRow(countOf(token));
    } else if (token.front() >= 'a' && token.front() <= 'j') {
      addRun(token);
    } else {
      fail(token, fmt::format("row {} has '{}'; cells are the letters a to j", rows_ + 1,
                              fromLatin1(token.substr(0, 1))));
    }
  }

  Grid finish() {
    if (!row_.empty()) endRow(1); // most of the original's files lack the last comma
    if (rows_ != grid_.size().y) {
      fail(text_,
           fmt::format("the grid has {}; it must have {}", counted(rows_, "row"), grid_.size().y));
    }
    return std::move(grid_);
  }

private:
  void addRun(std::string_view token) {
    const auto cell = static_cast<Cell>(token.front() - 'a');
    const std::int64_t cells = countOf(token);
    if (cells > grid_.size().x - std::ssize(row_)) {
      fail(token, fmt::format("row {} is longer than the field, which is {} cells wide", rows_ + 1,
                              grid_.size().x));
    }
    row_.insert(row_.end(), cells, cell);
    filler_ = token.size() == 1 ? cell : Cell::Empty;
  }

  void endRow(std::int64_t copies) {
    row_.resize(grid_.size().x, filler_);
    for (auto y = rows_; y < std::min<std::int64_t>(rows_ + copies, grid_.size().y); ++y) {
      std::ranges::copy(row_, grid_.row(static_cast<int>(y)).begin());
    }
    rows_ += copies;
    row_.clear();
    filler_ = Cell::Empty;
  }

  [[nodiscard]] std::int64_t countOf(std::string_view token) const {
    if (token.size() == 1) return 1;
    int number = 0;
    const auto result = std::from_chars(token.data() + 1, token.data() + token.size(), number);
    if (result.ec != std::errc{}) fail(token, fmt::format("row {} has a huge count", rows_ + 1));
    if (number == 0) fail(token, fmt::format("row {} has a count of 0", rows_ + 1));
    return number;
  }

  [[noreturn]] void fail(std::string_view where, std::string message) const {
    Position at = origin_.at;
    at.column += static_cast<std::uint32_t>(where.data() - text_.data());
    throw InputError{{Severity::Error, codes::badGrid, origin_.file, at, std::move(message)}};
  }

  std::string_view text_;
  const Origin& origin_;
  Grid grid_;
  std::vector<Cell> row_;
  Cell filler_ = Cell::Empty;
  std::int64_t rows_ = 0;
};

template <typename Rule> struct BuildGrid : peg::nothing<Rule> {};
template <> struct BuildGrid<counted_symbol> {
  static void apply(const auto& in, GridDecoder& grid) { grid.add(in.string_view()); }
};

std::string tokenOf(char symbol, std::ptrdiff_t times) {
  return times == 1 ? std::string{symbol} : fmt::format("{}{}", symbol, times);
}

/// The last run needs no count, because the comma fills the row with it.
std::string encodeRow(std::span<const Cell> row) {
  std::string text;
  for (auto start = row.begin(); start != row.end();) {
    const auto end = std::find_if(start, row.end(), [&](Cell cell) { return cell != *start; });
    const auto letter = static_cast<char>('a' + static_cast<int>(*start));
    text += tokenOf(letter, end == row.end() ? 1 : end - start);
    start = end;
  }
  return text;
}

} // namespace

Grid decodeGrid(std::string_view text, Point size, const Origin& origin) {
  GridDecoder decoder{text, size, origin};
  grammar::parse<grid_text, BuildGrid>(text, decoder);
  return decoder.finish();
}

std::string encodeGrid(const Grid& grid) {
  std::string text;
  for (int y = 0, next = 0; y < grid.size().y; y = next) {
    while (next < grid.size().y && std::ranges::equal(grid.row(next), grid.row(y))) ++next;
    text += encodeRow(grid.row(y)) + tokenOf(',', next - y);
  }
  return text;
}

} // namespace adjoin::retro::lemmings
