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
constexpr DoubleDouble taylorSeries(DoubleDouble x, int first, int step) {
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

struct Direction {
  DoubleDouble sine;
  DoubleDouble cosine;
};

constexpr double rowsPerRadian = 256;
constexpr auto firstOctant = [] {
  std::array<Direction, 203> table;
  for (std::size_t row = 0; row < table.size(); ++row) {
    const DoubleDouble angle{static_cast<double>(row) / rowsPerRadian};
    table[row] = {angle * taylorSeries(-(angle * angle), 1, 2),
                  taylorSeries(-(angle * angle), 0, 2)};
  }
  return table;
}();

/// Turns the table's nearest row by what is left. That is so little that its square needs only a
/// double.
Direction inFirstOctant(DoubleDouble angle) {
  const double row = std::round(angle.high * rowsPerRadian);
  const auto [sine, cosine] = firstOctant[static_cast<std::size_t>(row)];
  const DoubleDouble left = exactSum(angle.high - row / rowsPerRadian, angle.low);
  const double square = left.high * left.high;
  const double cosineLessOne = square * (-1.0 / 2 + square * (1.0 / 24 - square / 720));
  const double sineLessLeft =
      left.high * square * (-1.0 / 6 + square * (1.0 / 120 - square / 5040));
  return {
      sine + (cosine * left + DoubleDouble{sine.high * cosineLessOne + cosine.high * sineLessLeft}),
      cosine +
          (-sine * left + DoubleDouble{cosine.high * cosineLessOne - sine.high * sineLessLeft})};
}

Direction directionOf(double radians) {
  if (radians == 0) return {{radians}, {1}};
  if (!(std::abs(radians) <= 0x1p40)) radians = std::fmod(radians, 2 * std::numbers::pi);
  if (std::isnan(radians)) return {{radians}, {radians}};
  const double rightAngles = std::round(radians / halfPi[0]);
  const DoubleDouble rest = minusMultiple(radians, rightAngles, halfPi);
  auto [sine, cosine] = inFirstOctant(rest.high < 0 ? -rest : rest);
  if (rest.high < 0) sine = -sine;
  switch (static_cast<long long>(rightAngles) & 3) {
  case 0: return {sine, cosine};
  case 1: return {cosine, -sine};
  case 2: return {-sine, -cosine};
  default: return {-cosine, sine};
  }
}

/// To 11 digits, for a tangent from 0 to 1. Halving the angle twice keeps the series short.
double roughArcTangent(double tangent) {
  for (int halvings = 0; halvings < 2; ++halvings) tangent /= 1 + std::sqrt(1 + tangent * tangent);
  double sum = 0;
  for (int power = 15; power > 0; power -= 2) sum = 1.0 / power - sum * tangent * tangent;
  return 4 * tangent * sum;
}

} // namespace

SineAndCosine sinCos(double radians) {
  const auto [sine, cosine] = directionOf(radians);
  return {sine.high, cosine.high};
}

double tan(double radians) {
  const auto [sine, cosine] = directionOf(radians);
  return radians == 0 ? radians : (sine / cosine).high;
}

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return x + y;
  const double larger = std::max(std::abs(x), std::abs(y));
  if (larger == 0) return std::copysign(std::signbit(x) ? std::numbers::pi : 0, y);

  // Scaled to about 1, so that no product overflows.
  const auto scaled = [&](double value) {
    return DoubleDouble{std::isinf(value)    ? std::copysign(1.0, value)
                        : std::isinf(larger) ? 0
                                             : std::ldexp(value, -std::ilogb(larger))};
  };
  const DoubleDouble across = scaled(x);
  const DoubleDouble up = scaled(std::abs(y));
  const double run = std::abs(across.high);
  double angle =
      up.high > run ? halfPi[0] - roughArcTangent(run / up.high) : roughArcTangent(up.high / run);
  if (std::signbit(x)) angle = std::numbers::pi - angle;
  // Adding the tangent of the angle that is left cubes the error.
  const auto [sine, cosine] = directionOf(angle);
  const DoubleDouble left = (up * cosine + -(across * sine)) / (across * cosine + up * sine);
  return std::copysign((DoubleDouble{angle} + left).high, y);
}

double exp(double x) {
  if (std::isnan(x)) return x;
  x = std::clamp(x, -800.0, 800.0); // far enough to give zero and infinity
  const double doublings = std::round(x / logOfTwo[0]);
  const DoubleDouble rest = minusMultiple(x, doublings, logOfTwo);
  return std::ldexp(taylorSeries(rest, 0, 1).high, static_cast<int>(doublings));
}

} // namespace adjoin::portable
