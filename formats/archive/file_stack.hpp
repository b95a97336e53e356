#pragma once

#include "formats/archive/source.hpp"

#include <memory>
#include <optional>

namespace adjoin {

/// The search path of one level. A later source overrides the earlier ones.
class FileStack {
public:
  /// Whether a source hides files because the user ordered it so, or deserves a warning for that.
  enum class Clashes : bool { Intended, Reported };

  void push(std::shared_ptr<const Source> source, Clashes clashes = Clashes::Intended);
  void push(const FileStack& above);

  /// A copy that calls `watcher` with each file that is read.
  [[nodiscard]] FileStack withReadCallback(const ReadCallback& watcher) const;

  /// Lowest priority first.
  [[nodiscard]] const auto& sources() const { return sources_; }
  /// The source whose `name` wins, or null.
  [[nodiscard]] const Source* sourceOf(std::string_view name) const;
  /// The file of this name that wins, or null.
  [[nodiscard]] const Source::Entry* find(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const { return sourceOf(name) != nullptr; }
  /// Nothing when the file is absent. Throws InputError when the file cannot be read.
  [[nodiscard]] std::optional<File> read(std::string_view name) const;
  /// The name of the form that the highest source has, or empty. An archive with both gives the
  /// binary form, as the game does. A folder with both gives the text form, which authors edit.
  [[nodiscard]] std::string chooseForm(const std::string& text, const std::string& binary) const;
  /// The sources whose files may lose to those of `winner` without the user having chosen that.
  /// The list includes `winner`, and runs from the highest source down.
  [[nodiscard]] std::vector<const Source*> competitorsOf(const Source& winner) const;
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
  [[nodiscard]] Clashes clashesOf(const Source& source) const;

  std::vector<std::shared_ptr<const Source>> sources_;
  std::vector<const Source*> reported_;
};

} // namespace adjoin
