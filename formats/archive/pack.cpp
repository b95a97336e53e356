#include "formats/archive/pack.hpp"

#include "formats/archive/archive.hpp"
#include "formats/archive/mounts.hpp"
#include "formats/core/byte_writer.hpp"
#include "formats/core/file_kinds.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "formats/outlaws/forms.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

struct Member {
  fs::path path;
  std::string name; // Latin-1
  std::uint64_t size = 0;
};

using Members = std::vector<Member>;

/// What an archive has before and after its members' bytes.
struct HeaderAndFooter {
  std::string head;
  std::string tail;
};

[[noreturn]] void refuseName(const fs::path& path, std::string cause) {
  throw InputError{codes::badName, path.string(), std::move(cause)};
}

/// Why a file of the folder is not packed, or empty if it is.
std::string reasonToLeaveOut(const fs::path& path, const Source& folder, Game game) {
  const auto name = path.filename().string();
  if (isFolder(path)) return "folders are not packed";
  if (isHiddenOrBackup(name)) return "it is a hidden file or a backup";
  if (!(game == Game::Outlaws ? isReadByOutlaws(name) : isReadByDarkForces(name)))
    return "the game reads no file of this kind from an archive";

  const Source::Entry* text = folder.find(textFormOf(name));
  const bool isStale = text != nullptr && !holdSameRecords(*text, looseEntry(path));
  return isStale ? fmt::format("it differs from {}, and the game would take it instead", text->name)
                 : "";
}

/// With the wrong extension, the archive would get every file except the level.
void requireRightGame(const Source& folder, const fs::path& archive, Game game) {
  std::set<Game> games;
  for (const Source::Entry& file : folder.entries()) {
    if (const auto found = gameOfLevelFile(file.name)) games.insert(*found);
  }
  if (games.empty() || games.contains(game)) return;
  throw InputError{codes::usage, archive.string(),
                   game == Game::Outlaws ? "must be named .GOB, for the folder's Dark Forces level"
                                         : "must be named .LAB, for the folder's Outlaws level"};
}

Members membersOf(const fs::path& folder, const fs::path& archive, Game game,
                  Diagnostics& leftOut) {
  const Source files = openFolder(folder);
  requireRightGame(files, archive, game);
  Members members;
  for (const fs::path& path : listFolder(folder)) {
    const auto name = path.filename().string();
    const auto reason = reasonToLeaveOut(path, files, game);
    if (isSameFile(path, archive)) {
      if (!reason.empty()) continue;
      throw InputError{codes::usage, archive.string(),
                       fmt::format("is {}, which it would be packed from", path.string())};
    }
    if (!reason.empty()) {
      FileReport{path.string(), leftOut}.warn(codes::leftOut, {}, "left out: {}", reason);
      continue;
    }
    const auto latin1 = toLatin1(name);
    if (!latin1 || !isPlainFileName(name)) {
      refuseName(path, "an archive's names are Latin-1, and must be allowed on Windows; rename it");
    }
    if (const Source::Entry* first = files.find(name); first != nullptr && first->name != name) {
      refuseName(path, fmt::format("differs from {} only in letter case, which the games ignore",
                                   first->name));
    }
    try {
      members.push_back({path, *latin1, fileSize(path)});
    } catch (const InputError& lost) {
      leftOut.add(lost.diagnostic());
    }
  }
  if (members.empty())
    throw InputError{codes::usage, folder.string(), "has no file that the game reads"};
  return members;
}

HeaderAndFooter labHeader(const Members& members) {
  constexpr std::uint32_t version = 0x10000;
  ByteWriter names;
  for (const Member& member : members) names.text(member.name);

  ByteWriter head{"LABN"};
  head.u32(version);
  head.u32(members.size());
  head.u32(names.bytes.size());
  std::uint64_t nameStart = 0;
  std::uint64_t offset = head.bytes.size() + members.size() * labEntrySize + names.bytes.size();
  for (const Member& member : members) {
    head.u32(nameStart);
    head.u32(offset);
    head.u32(member.size);
    head.u32(0); // file type: tools disagree; that the game needs none is a guess
    nameStart += member.name.size() + 1;
    offset += member.size;
  }
  return {head.bytes + names.bytes, {}};
}

HeaderAndFooter gobHeaderAndIndex(const Members& members) {
  ByteWriter head{"GOB\n"};
  ByteWriter index;
  index.u32(members.size());
  std::uint64_t offset = head.bytes.size() + sizeof(std::uint32_t);
  for (const Member& member : members) {
    if (!isDosName(member.name)) {
      refuseName(member.path, "a GOB's names have at most 8 characters, a dot and 3; rename it");
    }
    index.u32(offset);
    index.u32(member.size);
    index.bytes += member.name + std::string(gobNameSize - member.name.size(), '\0');
    offset += member.size;
  }
  head.u32(offset);
  return {head.bytes, index.bytes};
}

void copyMember(const Member& member, const ByteSink& write) {
  constexpr std::uint64_t chunk = 1 << 22;
  for (std::uint64_t done = 0; done < member.size; done += chunk) {
    write(readFilePart(member.path, done, std::min(chunk, member.size - done)));
  }
}

} // namespace

bool isPlainFileName(std::string_view name) {
  const auto isForbidden = [](unsigned char c) {
    return c < ' ' ||
           std::string_view{R"(/\:*?"<>|)"}.find(static_cast<char>(c)) != std::string_view::npos;
  };
  // Windows drops trailing dots and spaces, so "A." would replace "A", and ".. " is as bad as "..".
  return !name.empty() && name.back() != '.' && name.back() != ' ' &&
         std::ranges::none_of(name, isForbidden) && !isDeviceName(name);
}

ArchiveOutcome packArchive(const fs::path& folder, const fs::path& archive, Game game,
                           Overwrite overwrite) {
  requireFreePath(archive, overwrite);
  ArchiveOutcome outcome;
  const Members members = membersOf(folder, archive, game, outcome.leftOut);
  const HeaderAndFooter wrapper =
      game == Game::Outlaws ? labHeader(members) : gobHeaderAndIndex(members);

  std::uint64_t size = wrapper.head.size() + wrapper.tail.size();
  for (const Member& member : members) size += member.size;
  if (size > std::numeric_limits<std::uint32_t>::max()) {
    throw InputError{codes::overLimit, archive.string(),
                     fmt::format("would have {} bytes; a LAB or GOB must be under 4 GiB", size)};
  }
  streamFile(archive, [&](const ByteSink& write) {
    write(wrapper.head);
    for (const Member& member : members) copyMember(member, write);
    write(wrapper.tail);
  });
  outcome.files = members.size();
  return outcome;
}

} // namespace adjoin
