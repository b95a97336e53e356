#pragma once

#include "formats/archive/source.hpp"

#include <memory>
#include <optional>

namespace adjoin {

/// The sources that one level sees. A later one overrides those before it.
class FileStack {
public:
  /// Whether the user has chosen a source's place in the order, or should hear of what it hides.
  enum class Clashes : bool { Intended, Reported };

  void push(std::shared_ptr<const Source> source, Clashes clashes = Clashes::Intended);
  void push(const FileStack& above);

  /// A copy that shows `watcher` each file as it is read.
  [[nodiscard]] FileStack watchedBy(const ReadWatcher& watcher) const;

  /// Lowest first.
  [[nodiscard]] const auto& sources() const { return sources_; }
  /// The source whose `name` wins, or null.
  [[nodiscard]] const Source* sourceOf(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const { return sourceOf(name) != nullptr; }
  /// Nothing when absent. Throws InputError when it is there but cannot be read.
  [[nodiscard]] std::optional<File> read(std::string_view name) const;
  /// Whichever form of a file the highest source has, or empty. Of both, an archive gives the
  /// binary form, as the game does, and a folder the text form, which is the one that authors edit.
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
