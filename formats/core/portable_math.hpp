#pragma once

/// The functions of <cmath> whose last bit differs from one C library to the next. These use only
/// operations that IEEE 754 defines exactly, so a simulation gives the same results everywhere.
/// Each is within one unit in the last place, and nearly always correctly rounded.
namespace adjoin::portable {

struct SineAndCosine {
  double sine;
  double cosine;
};

/// An angle beyond 2^40 radians is still treated alike everywhere, but less accurately.
[[nodiscard]] SineAndCosine sinCos(double radians);
[[nodiscard]] inline double sin(double radians) { return sinCos(radians).sine; }
[[nodiscard]] inline double cos(double radians) { return sinCos(radians).cosine; }
[[nodiscard]] double tan(double radians);
[[nodiscard]] double atan2(double y, double x);
[[nodiscard]] double exp(double x);

} // namespace adjoin::portable
