#include "viewer/session/scenario_writer.hpp"

#include "script/words.hpp"
#include "world/scenario/properties.hpp"

namespace adjoin {
namespace {

/// Rounding up to a millisecond stays within the tick, and reads better.
std::string atLine(TickRate rate, Ticks tick) {
  return "at " + describe(std::chrono::ceil<std::chrono::milliseconds>(rate.timeOf(tick))) + "\n";
}

/// The sectors and walls that messages have had a hand in. What moves by itself is left out, since
/// it would tie the scenario to parts of the level that it is not about.
std::set<Address> addressesTouched(const Session& session) {
  std::set<Address> touched;
  const InfProgram& program = session.stage().program;
  for (const auto& [trace, fromUser] : session.log().entries()) {
    if (!fromUser || trace.time > session.world().now || !trace.envelope.to.sector) continue;
    touched.insert(trace.envelope.to);
    if (const auto* index =
            trace.listener ? std::get_if<ElevatorIndex>(&*trace.listener) : nullptr) {
      for (const Slave& slave : program.elevators[*index].slaves)
        touched.insert(Address::of(slave.sector));
    }
  }
  return touched;
}

/// What an address's elevators drive, which is worth expecting even where it has come back.
std::set<std::string_view> drivenProperties(const InfProgram& program, Address address) {
  std::set<std::string_view> names;
  for (const Listener& listener : program.listenersAt(address)) {
    const auto* index = std::get_if<ElevatorIndex>(&listener);
    if (index == nullptr) continue;
    const Drive drive = program.elevators[*index].drive;
    if (isHeight(drive)) names.insert(drive == Drive::Ceiling ? "ceiling" : "floor");
  }
  return names;
}

std::string expectations(const Session& session) {
  const World start{session.world().stage};
  const Observed before{start, {}};
  const Observed now{session.world(), {}};
  std::string text;
  const auto expect = [&](const std::string& target, const std::string& property, bool always) {
    const auto value = describe(readProperty(now, target, property));
    if (!always && value == describe(readProperty(before, target, property))) return;
    text += fmt::format("expect {} = {}\n",
                        quotedIfNeeded(target.empty() ? property : target + "." + property), value);
  };

  for (const Address address : addressesTouched(session)) {
    const auto target = start.scenery().addresses.describe(address);
    const auto driven = drivenProperties(session.stage().program, address);
    for (const auto name : propertyNames(address.kind))
      expect(target, std::string{name}, driven.contains(name));
    if (address.wall) continue;
    const bool morphs = session.world().geometry.hasMorphed(address.sector);
    for (std::size_t i = 0; morphs && i < start.geometry.vertices(address.sector).size(); ++i) {
      expect(target, fmt::format("v{}", i), false);
    }
  }
  for (const std::string property : {"texts", "goals", "inventory", "complete"}) {
    expect({}, property, property == "complete");
  }
  return text;
}

std::vector<std::string> pathWords(const OpenOptions& opened) {
  std::vector<std::string> words;
  std::ranges::transform(opened.paths, std::back_inserter(words),
                         [](const auto& path) { return path.string(); });
  return words;
}

std::string openLine(std::span<const std::string> words, const std::filesystem::path& folder) {
  std::string text = "open";
  bool isPath = true;
  for (const std::string& word : words) {
    isPath &= word != "--level";
    text += " " + quotedIfNeeded(isPath ? std::filesystem::proximate(word, folder).generic_string()
                                        : word);
  }
  return text + "\n";
}

/// The commands so far, each at its time, and then the present.
std::string history(const Transport& run) {
  std::string text;
  Ticks written;
  for (const auto& [tick, command, failed] : run.past()) {
    if (std::exchange(written, tick) != tick) text += atLine(run.tickRate(), tick);
    text += (failed ? "# no longer fits the level: " : "") + describe(command) + "\n";
  }
  return written == run.now() ? text : text + atLine(run.tickRate(), run.now());
}

} // namespace

std::vector<std::string> openingWords(const OpenOptions& opened, const Scenery& scenery) {
  std::vector<std::string> words = pathWords(opened);
  // Maps that lie side by side reuse level names, so the one being played is named.
  const LevelEntry& level = scenery.files.entry();
  if (std::error_code ignored; std::filesystem::exists(level.owner, ignored))
    words.push_back(level.owner);
  words.insert(words.end(), {"--level", level.name});
  if (!opened.cast.withObjects) words.emplace_back("--no-objects");
  if (opened.cast.difficulty != Difficulty::Medium) {
    words.insert(words.end(),
                 {"--difficulty", std::string{nameIn(difficultyNames, opened.cast.difficulty)}});
  }
  return words;
}

std::vector<std::string> openingWords(const OpenOptions& opened, const retro::Run& game) {
  std::vector<std::string> words = pathWords(opened);
  words.insert(words.end(), {"--level", game.listing().name});
  return words;
}

std::string scenarioOf(const Session& session, const OpenOptions& opened,
                       const std::filesystem::path& folder) {
  return openLine(openingWords(opened, session.world().scenery()), folder) + history(session) +
         expectations(session);
}

std::string scenarioOf(const retro::Session& session, const OpenOptions& opened,
                       const std::filesystem::path& folder) {
  std::string text = openLine(openingWords(opened, session.run()), folder) + history(session);
  for (const auto& [name, value] : session.run().game().properties()) {
    const bool needsQuotes = value.find_first_of("#=") != std::string::npos;
    if (name.find('.') == std::string::npos && !value.empty())
      text += fmt::format("expect {} = {}\n", name, needsQuotes ? quotedIfNeeded(value) : value);
  }
  return text;
}

} // namespace adjoin
