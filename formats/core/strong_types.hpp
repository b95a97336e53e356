#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <vector>

namespace adjoin {

/// A position in a list of `Tag`. The default is "none", which files write as -1.
template <typename Tag> class Index {
public:
  constexpr Index() = default;
  template <std::integral T>
  constexpr explicit Index(T value) : value_{static_cast<std::int32_t>(value)} {}

  [[nodiscard]] constexpr std::int32_t value() const { return value_; }
  [[nodiscard]] constexpr std::size_t slot() const { return static_cast<std::size_t>(value_); }
  [[nodiscard]] constexpr bool isBelow(std::size_t count) const { return slot() < count; }
  constexpr explicit operator bool() const { return value_ >= 0; }
  constexpr auto operator<=>(const Index&) const = default;

private:
  std::int32_t value_ = -1;
};

/// Every `I` from 0 up to `count`.
template <typename I> [[nodiscard]] constexpr auto indicesBelow(std::size_t count) {
  return std::views::iota(std::size_t{0}, count) |
         std::views::transform([](std::size_t slot) { return I{slot}; });
}

/// A vector that only its own kind of index can subscript.
template <typename I, typename T> class IndexedVector : public std::vector<T> {
public:
  using std::vector<T>::vector;

  T& operator[](I index) { return std::vector<T>::operator[](index.slot()); }
  const T& operator[](I index) const { return std::vector<T>::operator[](index.slot()); }
  [[nodiscard]] bool has(I index) const { return index.isBelow(this->size()); }
  [[nodiscard]] auto indices() const { return indicesBelow<I>(this->size()); }

  I add(T item) {
    this->push_back(std::move(item));
    return I{this->size() - 1};
  }
};

/// A 32-bit flag word or mask that mixes only with others of its kind.
template <typename Tag> struct Bits {
  std::uint32_t raw = 0;

  [[nodiscard]] static constexpr Bits all() { return {~0U}; }
  /// True when any bit of `mask` is set, and so never for an empty mask.
  [[nodiscard]] constexpr bool has(Bits mask) const { return (raw & mask.raw) != 0; }
  [[nodiscard]] constexpr bool none() const { return raw == 0; }
  constexpr void set(Bits mask) { raw |= mask.raw; }
  constexpr void clear(Bits mask) { raw &= ~mask.raw; }
  constexpr Bits operator|(Bits other) const { return {raw | other.raw}; }
  constexpr Bits operator&(Bits other) const { return {raw & other.raw}; }
  constexpr bool operator==(const Bits&) const = default;
};

/// Builds a visitor for `std::visit` out of lambdas.
template <typename... Cases> struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <typename... Cases> Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace adjoin
