#pragma once

/// The functions of <cmath> whose last bit differs from one C library to the next. These use only
/// operations that IEEE 754 defines exactly, so a simulation gives the same results everywhere.
/// Each is within one unit in the last place, and nearly always correctly rounded.
namespace adjoin::portable {

/// An angle beyond 2^40 radians is still treated alike everywhere, but less accurately.
[[nodiscard]] double sin(double radians);
[[nodiscard]] double cos(double radians);
[[nodiscard]] double tan(double radians);
[[nodiscard]] double atan2(double y, double x);
[[nodiscard]] double exp(double x);

} // namespace adjoin::portable
