#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <map>
#include <optional>

namespace adjoin {

struct ItmValue {
  std::string text;
  std::string file; // an inherited value is in another file than its item
  Position at;
};

/// What one kind of Outlaws object is. All text is upper case, and empty where the file has NULL.
struct Itm {
  std::string name;
  std::string function; // FUNC: the game's code that runs it
  std::string art;      // ANIM: an NWX or 3DO
  std::map<std::string, ItmValue> data;

  /// `key` is upper case. Null when it is absent.
  [[nodiscard]] const ItmValue* find(const std::string& key) const;
  /// Empty when it is absent.
  [[nodiscard]] std::string text(const std::string& key) const;
  /// Nothing when it is absent or no number.
  [[nodiscard]] std::optional<double> number(const std::string& key) const;
  /// Whether it lies in the level for the player to pick up.
  [[nodiscard]] bool isGroundItem() const;
};

/// Throws InputError when the file is not an item.
[[nodiscard]] Itm readItm(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
