#pragma once

#include <charconv>

#ifndef __cpp_lib_to_chars
#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#endif

namespace adjoin {

/// std::from_chars for a double, which libc++ lacks.
inline std::from_chars_result parseDouble(const char* start, const char* end, double& value) {
#ifdef __cpp_lib_to_chars
  return std::from_chars(start, end, value);
#else
  double read = 0;
  const auto [rest, error] = fast_float::from_chars(start, end, read);
  if (error != std::errc{}) return {rest, error};
  // fast_float rounds a number that is out of range to zero or infinity, and reports nothing.
  const char* const exponent =
      std::find_if(start, rest, [](char c) { return c == 'e' || c == 'E'; });
  if ((read == 0 || std::isinf(read)) &&
      std::any_of(start, exponent, [](char c) { return c >= '1' && c <= '9'; }))
    return {rest, std::errc::result_out_of_range};
  value = read;
  return {rest, error};
#endif
}

} // namespace adjoin
