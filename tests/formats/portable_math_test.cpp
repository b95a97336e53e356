#include "formats/core/portable_math.hpp"

#include <catch2/catch.hpp>

#include <cmath>
#include <complex>
#include <limits>
#include <numbers>

namespace adjoin::test::portable_math_test {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The C library's results are themselves off by up to one unit in the last place.
bool isNear(double ours, double theirs) { return Catch::WithinULP(theirs, 2).match(ours); }

/// The C library's cosine and sine. MinGW's lose digits near multiples of a right angle, so those
/// are taken out first, exactly.
std::complex<long double> directionOf(double angle) {
  constexpr long double rightAngle = std::numbers::pi / 2;
  constexpr long double shortfall = 0x1.1a62633145c07p-54; // of that double
  const long turns = std::lround(angle / rightAngle);
  auto direction = std::polar(1.0L, angle - turns * rightAngle - turns * shortfall);
  for (long turn = 0; turn < (turns % 4 + 4) % 4; ++turn)
    direction = {-direction.imag(), direction.real()};
  return direction;
}

} // namespace

TEST_CASE("The portable functions agree with the C library's", "[math]") {
  int wrong = 0;
  for (int step = -20'000; step <= 20'000; ++step) {
    const double x = step * 0.00123;
    const double y = step % 201 * 0.37;
    const auto direction = directionOf(x);
    wrong += static_cast<int>(
        !isNear(portable::sin(x), static_cast<double>(direction.imag())) ||
        !isNear(portable::cos(x), static_cast<double>(direction.real())) ||
        !isNear(portable::tan(x), static_cast<double>(direction.imag() / direction.real())) ||
        !isNear(portable::exp(x), std::exp(x)) || !isNear(portable::atan2(y, x), std::atan2(y, x)));
  }
  CHECK(wrong == 0);
}

TEST_CASE("The portable functions round familiar values correctly", "[math]") {
  using std::numbers::pi;
  CHECK(portable::sin(pi) == 0x1.1a62633145c07p-53); // what the double falls short of pi by
  CHECK(portable::sin(pi / 2) == 1);
  CHECK(portable::cos(-pi) == -1);
  CHECK(portable::tan(pi / 4) == 1 - 0x1p-53);
  CHECK(portable::atan2(-3, 3) == -pi / 4);
  CHECK(portable::exp(1) == std::numbers::e);
}

TEST_CASE("The portable functions take any double", "[math]") {
  for (const double y : {0.0, -0.0, 1e-300, -1.0, 1e300, infinity, -infinity}) {
    for (const double x : {0.0, -0.0, -1e-300, 1.0, -1e300, infinity, -infinity}) {
      CAPTURE(y, x);
      CHECK(isNear(portable::atan2(y, x), std::atan2(y, x)));
    }
  }
  CHECK(std::signbit(portable::sin(-0.0)));
  CHECK(std::abs(portable::sin(1e300)) <= 1);
  CHECK(std::isnan(portable::cos(infinity)));
  CHECK(std::isnan(portable::exp(std::nan(""))));
  CHECK(portable::exp(1e300) == infinity);
  CHECK(portable::exp(-infinity) == 0);
}

} // namespace adjoin::test::portable_math_test
