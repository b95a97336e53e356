#pragma once

#include "formats/archive/source.hpp"

#include <memory>
#include <optional>

namespace adjoin {

/// The sources that one level sees. A later one overrides those before it.
class FileStack {
public:
  void push(std::shared_ptr<const Source> source) { sources_.push_back(std::move(source)); }

  /// Lowest first.
  [[nodiscard]] const auto& sources() const { return sources_; }
  /// The source whose `name` wins, or null.
  [[nodiscard]] const Source* sourceOf(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const { return sourceOf(name) != nullptr; }
  /// Nothing when absent. Throws InputError when it is there but cannot be read.
  [[nodiscard]] std::optional<File> read(std::string_view name) const;
  /// Whichever of `names` the highest source has, the first on a tie. Empty when none is there.
  [[nodiscard]] std::string firstOf(const std::vector<std::string>& names) const;
  /// Every name with this upper-case extension, from the highest source down.
  [[nodiscard]] std::vector<std::string> namesWith(std::string_view extension) const;

  /// `decode(file)`, or nothing when the file is absent or damaged. Damage is reported.
  template <typename Decode>
  auto load(std::string_view name, Diagnostics& diagnostics, Decode decode) const
      -> std::optional<std::invoke_result_t<Decode, const File&>> {
    try {
      if (const auto file = read(name)) return decode(*file);
    } catch (const InputError& error) {
      diagnostics.add(error.diagnostic());
    }
    return std::nullopt;
  }

private:
  std::vector<std::shared_ptr<const Source>> sources_;
};

} // namespace adjoin
