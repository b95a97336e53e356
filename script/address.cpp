#include "script/address.hpp"

#include "formats/core/text.hpp"
#include "formats/text/common_rules.hpp"
#include "formats/text/utf8.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>

namespace adjoin {
namespace {

namespace peg = grammar::peg;

struct object_id : peg::plus<peg::xdigit> {};
struct object : peg::seq<peg::string<'!', '#'>, object_id> {};
struct sector_name : peg::star<peg::not_one<'('>> {};
struct wall_number : peg::star<peg::not_one<')'>> {}; // the games never look for the bracket's end
struct address : peg::sor<object, peg::seq<sector_name, peg::opt<peg::one<'('>, wall_number>>> {};

struct whole_number : peg::seq<peg::plus<peg::digit>, peg::eof> {};
struct whole_hex : peg::seq<peg::plus<peg::xdigit>, peg::eof> {};
struct whole_id : peg::seq<peg::one<'#'>, whole_hex> {};

struct Parts {
  std::string_view sector;
  std::optional<std::string_view> wall;
  std::optional<std::string_view> object;
};

template <typename Rule> struct BuildAddress : peg::nothing<Rule> {};
template <> struct BuildAddress<object_id> {
  static void apply(const auto& in, Parts& parts) { parts.object = in.string_view(); }
};
template <> struct BuildAddress<sector_name> {
  static void apply(const auto& in, Parts& parts) { parts.sector = in.string_view(); }
};
template <> struct BuildAddress<wall_number> {
  static void apply(const auto& in, Parts& parts) { parts.wall = in.string_view(); }
};

Id idOf(std::string_view hex) { return static_cast<Id>(leadingInteger(hex, 16).value_or(0)); }

/// The sector that `text` gives by its id or its position, which a script cannot do.
SectorIndex sectorNumbered(const Level& level, std::string_view text) {
  // An Outlaws author knows a sector by its id, so that is tried first, unless there is an '@'.
  const bool mayBeId = level.dialect->hasIds && !text.starts_with('@');
  if (text.starts_with('#') || text.starts_with('@')) text.remove_prefix(1);
  if (mayBeId && grammar::parse<whole_hex>(text)) {
    const auto found = std::ranges::find(level.info, idOf(text), &SectorInfo::id);
    if (found != level.info.end()) return SectorIndex{found - level.info.begin()};
  }
  const bool isPosition = grammar::parse<whole_number>(text);
  const std::int64_t position = isPosition ? leadingInteger(text).value_or(-1) : -1;
  return position >= 0 && position < std::ssize(level.info) ? SectorIndex{position} : SectorIndex{};
}

} // namespace

AddressBook::AddressBook(const Level& level) : level_{&level} {
  sectors_.reserve(level.info.size());
  for (const SectorIndex sector : level.info.indices()) {
    const auto& name = level.info[sector].name;
    if (!name.empty()) sectors_.try_emplace(keyOf(name), sector);
  }
}

std::string AddressBook::keyOf(std::string_view name) const {
  constexpr std::size_t comparedByDarkForces = 16;
  const bool cut = level_->dialect->game == Game::DarkForces;
  return upperCase(cut ? name.substr(0, comparedByDarkForces) : name);
}

SectorIndex AddressBook::sectorNamed(std::string_view name) const {
  const auto found = sectors_.find(keyOf(name));
  return found == sectors_.end() ? SectorIndex{} : found->second;
}

Lookup AddressBook::unknownSector(std::string_view name, Hints hints) const {
  // A name such as FACE is a hexadecimal number too, but is more likely a misspelt name.
  const bool mayBeNumber = hints == Hints::On && name.find_first_of("0123456789") <= 1;
  if (const SectorIndex sector = mayBeNumber ? sectorNumbered(*level_, name) : SectorIndex{}) {
    const std::string& own = level_->info[sector].name;
    const bool isNamed = sectorNamed(own) == sector;
    return {{},
            fmt::format("no sector is called '{}'; a script needs the sector's name{}", name,
                        isNamed ? didYouMean(own) : ", so give it one of its own"),
            isNamed ? std::string_view{own} : std::string_view{}};
  }
  constexpr std::size_t maxCompared = 20'000;
  std::vector<std::string_view> names;
  for (const SectorInfo& info : level_->info) {
    if (hints == Hints::Off || names.size() == maxCompared) break;
    if (!info.name.empty()) names.push_back(info.name);
  }
  const std::string cause = utf8Mismatch(name, names);
  const auto meant = cause.empty() ? nearest(name, names) : std::string_view{};
  return {{}, fmt::format("no sector is called '{}'{}{}", name, cause, didYouMean(meant)), meant};
}

Lookup AddressBook::findInScript(std::string_view text, Hints hints) const {
  return lookUp(text, false, hints);
}

Lookup AddressBook::find(std::string_view text) const {
  Lookup found = lookUp(text, true, Hints::On);
  if (found.address.kind == Address::Kind::Wall && !text.ends_with(')')) {
    found.problem = fmt::format("'{}' must end with the wall's closing bracket", text);
  }
  if (!found.problem.empty()) found.address = {};
  return found;
}

Lookup AddressBook::lookUp(std::string_view text, bool byPosition, Hints hints) const {
  if (sameIgnoringCase(text, "SYSTEM")) return {{Address::Kind::System}};
  Parts parts;
  grammar::parse<address, BuildAddress>(text, parts);
  if (parts.object) return {{.kind = Address::Kind::Object, .object = idOf(*parts.object)}};

  SectorIndex sector = sectorNamed(parts.sector);
  if (byPosition && parts.sector.starts_with('@')) {
    const auto digits = parts.sector.substr(1);
    const auto position =
        grammar::parse<whole_number>(digits) ? leadingInteger(digits).value_or(-1) : -1;
    if (position < 0 || position >= std::ssize(level_->sectors)) {
      return {{},
              fmt::format("'{}' is not a sector: they run from @0 to @{}", parts.sector,
                          level_->sectors.size() - 1)};
    }
    sector = SectorIndex{position};
  }
  if (!sector) return unknownSector(parts.sector, hints);
  return parts.wall && parts.wall != "-1" ? findWall(sector, *parts.wall)
                                          : Lookup{Address::of(sector)};
}

Lookup AddressBook::findWall(SectorIndex sector, std::string_view number) const {
  const auto walls = level_->wallsOf(sector);
  const bool byId = level_->dialect->game == Game::Outlaws && number.starts_with('#');
  const std::int64_t index =
      byId ? std::ranges::find(walls, idOf(number.substr(1)), &Wall::id) - walls.begin()
           : leadingInteger(number).value_or(0);
  const bool exists = index >= 0 && index < std::ssize(walls);
  const Address address = exists ? Address::of({sector, WallIndex{index}}) : Address{};
  const bool exact = byId ? grammar::parse<whole_id>(number) : grammar::parse<whole_number>(number);
  if (exists && exact) return {address};
  if (level_->dialect->hasIds && grammar::parse<whole_hex>(number) &&
      std::ranges::count(walls, idOf(number), &Wall::id) != 0) {
    return {address, fmt::format("'{0}' is a wall's id, so write #{0}", number)};
  }
  if (exists) return {address, fmt::format("'{}' is not a wall's number", number)};
  return {{},
          fmt::format("{} has no wall {} among its {}", describe(Address::of(sector)), number,
                      walls.size())};
}

std::string AddressBook::describe(Address address) const {
  switch (address.kind) {
  case Address::Kind::Nowhere: return "nowhere";
  case Address::Kind::System: return "SYSTEM";
  case Address::Kind::Object: return "!" + hexOf(address.object);
  case Address::Kind::Wall:
    return fmt::format("{}({})", describe(Address::of(address.sector)), address.wall.value());
  case Address::Kind::Sector: break;
  }
  const auto& name = level_->info[address.sector].name;
  const bool identifies = sectorNamed(name) == address.sector &&
                          name.find_first_of("()\"#@!=,[]") == std::string::npos &&
                          !sameIgnoringCase(name, "SYSTEM");
  return identifies ? name : fmt::format("@{}", address.sector.value());
}

std::string hexOf(Id id) { return fmt::format("#{:X}", static_cast<std::uint32_t>(id)); }

} // namespace adjoin
