#pragma once

#include "formats/level/level.hpp"

#include <unordered_map>

namespace adjoin {

/// Where a message goes.
struct Address {
  enum class Kind : std::uint8_t { Nowhere, System, Sector, Wall, Object };

  Kind kind = Kind::Nowhere;
  SectorIndex sector;
  WallIndex wall;
  Id object{};

  [[nodiscard]] static Address of(SectorIndex sector) { return {Kind::Sector, sector}; }
  [[nodiscard]] static Address of(WallRef ref) { return {Kind::Wall, ref.sector, ref.wall}; }
  [[nodiscard]] WallRef wallRef() const { return {sector, wall}; }
  explicit operator bool() const { return kind != Kind::Nowhere; }
  auto operator<=>(const Address&) const = default;
};

/// An address, or why the text gives none. A script can get both, where the game misreads it.
struct Lookup {
  Address address;
  std::string problem;
  std::string_view meant; // the sector's name that `problem` suggests, if any
};

/// Whether to look for the nearest name, which is slow in a large level.
enum class Hints : bool { Off, On };

/// Turns the text of an address into an Address and back.
class AddressBook {
public:
  explicit AddressBook(const Level& level);

  /// The first sector of that name. Dark Forces compares only 16 characters.
  [[nodiscard]] SectorIndex sectorNamed(std::string_view name) const;
  /// "no sector is called 'X'; did you mean 'Y'?"
  [[nodiscard]] Lookup unknownSector(std::string_view name, Hints hints = Hints::On) const;

  /// `NAME`, `NAME(3)`, `NAME(#1A2B)`, `!#1A2B` or `SYSTEM`, as INF writes them.
  [[nodiscard]] Lookup findInScript(std::string_view text, Hints hints = Hints::On) const;
  /// The same for a command, where `@17` is the sector at that position and nothing is misread.
  [[nodiscard]] Lookup find(std::string_view text) const;
  /// A wall of `sector`, given as `3` or `#1A2B`.
  [[nodiscard]] Lookup findWall(SectorIndex sector, std::string_view number) const;

  /// Text that `find` turns back into `address`.
  [[nodiscard]] std::string describe(Address address) const;

private:
  [[nodiscard]] std::string keyOf(std::string_view name) const;
  [[nodiscard]] Lookup lookUp(std::string_view text, bool byPosition, Hints hints) const;

  const Level* level_;
  std::unordered_map<std::string, SectorIndex> sectors_;
};

/// "#1A", as an Outlaws script writes an id.
[[nodiscard]] std::string hexOf(Id id);

} // namespace adjoin
