#include "formats/core/portable_math.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace adjoin::portable {
namespace {

/// A number of about 106 bits, as the sum of two doubles. `high` is the nearest double to it.
struct DoubleDouble {
  double high = 0;
  double low = 0;
};

constexpr DoubleDouble exactSum(double a, double b) {
  const double sum = a + b;
  const double partOfB = sum - a;
  return {sum, (a - (sum - partOfB)) + (b - partOfB)};
}

/// Splits each factor into halves of 26 bits, whose products are exact.
constexpr DoubleDouble exactProduct(double a, double b) {
  const auto split = [](double whole) {
    const double scaled = whole * (0x1p27 + 1);
    const double high = scaled - (scaled - whole);
    return std::array{high, whole - high};
  };
  const auto [aHigh, aLow] = split(a);
  const auto [bHigh, bLow] = split(b);
  const double product = a * b;
  return {product, aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow};
}

constexpr DoubleDouble operator-(DoubleDouble a) { return {-a.high, -a.low}; }

constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble sum = exactSum(a.high, b.high);
  return exactSum(sum.high, sum.low + (a.low + b.low));
}

constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble product = exactProduct(a.high, b.high);
  return exactSum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
  const double quotient = a.high / b.high;
  return exactSum(quotient, (a + b * DoubleDouble{-quotient}).high / b.high);
}

/// Constants as sums of three doubles, each the nearest to what those before it leave.
using LongConstant = std::array<double, 3>;
constexpr LongConstant halfPi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110};
constexpr LongConstant logOfTwo{std::numbers::ln2, 0x1.abc9e3b39803fp-56, 0x1.7b57a079a1934p-111};

DoubleDouble minusMultiple(double x, double count, const LongConstant& constant) {
  DoubleDouble rest{x};
  for (const double part : constant) rest = rest + exactProduct(-count, part);
  return rest;
}

constexpr auto inverseFactorials = [] {
  std::array<DoubleDouble, 20> table{{{1}}};
  for (std::size_t n = 1; n < table.size(); ++n) {
    table[n] = table[n - 1] / DoubleDouble{static_cast<double>(n)};
  }
  return table;
}();

/// The sum of x^i / (first + i * step)!, by Horner's rule. Only its largest terms need 106 bits.
DoubleDouble taylorSeries(DoubleDouble x, int first, int step) {
  constexpr int preciseTerms = 4;
  int term = (static_cast<int>(inverseFactorials.size()) - 1 - first) / step;
  double tail = 0;
  for (; term >= preciseTerms; --term) {
    tail = tail * x.high + inverseFactorials[first + term * step].high;
  }
  DoubleDouble sum{tail};
  for (; term >= 0; --term) sum = sum * x + inverseFactorials[first + term * step];
  return sum;
}

/// The sine of `radians` plus a number of right angles.
DoubleDouble shiftedSine(double radians, int rightAngles) {
  if (!(std::abs(radians) <= 0x1p40)) radians = std::fmod(radians, 2 * std::numbers::pi);
  if (std::isnan(radians)) return {radians};
  const double nearest = std::round(radians / halfPi[0]);
  const DoubleDouble rest = minusMultiple(radians, nearest, halfPi);
  const auto quadrant = (static_cast<long long>(nearest) + rightAngles) & 3;
  const DoubleDouble value = quadrant % 2 == 0 ? rest * taylorSeries(-(rest * rest), 1, 2)
                                               : taylorSeries(-(rest * rest), 0, 2);
  return quadrant < 2 ? value : -value;
}

} // namespace

double sin(double radians) { return radians == 0 ? radians : shiftedSine(radians, 0).high; }

double cos(double radians) { return radians == 0 ? 1 : shiftedSine(radians, 1).high; }

double tan(double radians) {
  return radians == 0 ? radians : (shiftedSine(radians, 0) / shiftedSine(radians, 1)).high;
}

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return x + y;
  const double larger = std::max(std::abs(x), std::abs(y));
  double angle = std::abs(y) > std::abs(x) ? halfPi[0] : std::signbit(x) ? std::numbers::pi : 0;
  if (larger == 0) return std::copysign(angle, y);

  // Scaled to about 1, so that no product overflows.
  const auto scaled = [&](double value) {
    return DoubleDouble{std::isinf(value)    ? std::copysign(1.0, value)
                        : std::isinf(larger) ? 0
                                             : std::ldexp(value, -std::ilogb(larger))};
  };
  const DoubleDouble across = scaled(x);
  const DoubleDouble up = scaled(std::abs(y));
  // Each step adds the tangent of the angle that is left, which cubes an error of at most pi / 4.
  for (int step = 0; step < 5; ++step) {
    const DoubleDouble sine = shiftedSine(angle, 0);
    const DoubleDouble cosine = shiftedSine(angle, 1);
    const DoubleDouble left = (up * cosine + -(across * sine)) / (across * cosine + up * sine);
    angle = (DoubleDouble{angle} + left).high;
  }
  return std::copysign(angle, y);
}

double exp(double x) {
  if (std::isnan(x)) return x;
  x = std::clamp(x, -800.0, 800.0); // far enough to give zero and infinity
  const double doublings = std::round(x / logOfTwo[0]);
  const DoubleDouble rest = minusMultiple(x, doublings, logOfTwo);
  return std::ldexp(taylorSeries(rest, 0, 1).high, static_cast<int>(doublings));
}

} // namespace adjoin::portable
