#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/text.hpp"

namespace adjoin::retro::breach {

/// Counts what a conversion loses or changes, by noun, and reports it in one line.
class LossCounter {
public:
  void add(std::string_view noun, std::ptrdiff_t count = 1) {
    if (count > 0) counts_[noun] += static_cast<std::size_t>(count);
  }
  void warn(const FileReport& report, std::string_view what) const {
    std::string list;
    for (const auto& [noun, count] : counts_) {
      list += list.empty() ? "" : ", ";
      list += counted(count, noun);
    }
    if (!list.empty()) report.warn(codes::leftOut, {}, "{}: {}", what, list);
  }

private:
  std::map<std::string_view, std::size_t> counts_;
};

} // namespace adjoin::retro::breach
