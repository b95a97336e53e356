#include "formats/archive/pack.hpp"

#include "formats/archive/archive.hpp"
#include "formats/core/byte_writer.hpp"
#include "formats/core/text.hpp"

#include <algorithm>
#include <limits>
#include <ostream>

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
struct Framing {
  std::string head;
  std::string tail;
};

[[noreturn]] void refuseName(const fs::path& path, std::string cause) {
  throw InputError{codes::badName, path.string(), std::move(cause)};
}

Members membersOf(const fs::path& folder, const fs::path& archive, Diagnostics& leftOut) {
  Members members;
  std::map<std::string, std::string> taken; // by the name in upper case
  for (const fs::path& path : listFolder(folder)) {
    std::error_code ignored;
    if (fs::equivalent(path, archive, ignored)) continue;
    const auto name = path.filename().string();
    if (name.starts_with('.') || !fs::is_regular_file(path, ignored)) {
      FileReport{path.string(), leftOut}.warn(codes::leftOut, {},
                                              "left out: folders and hidden files are not packed");
      continue;
    }
    const auto latin1 = toLatin1(name);
    if (!latin1 || !isPlainFileName(name)) {
      refuseName(path, "an archive's names are Latin-1, without '\\' or ':'; rename it");
    }
    if (const auto [other, isNew] = taken.try_emplace(upperCase(name), name); !isNew) {
      refuseName(path, fmt::format("differs from {} only in letter case, which the games ignore",
                                   other->second));
    }
    members.push_back({path, *latin1, fileSize(path)});
  }
  if (members.empty()) throw InputError{codes::usage, folder.string(), "has no files to pack"};
  return members;
}

Framing frameLab(const Members& members) {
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
    head.u32(0); // the type, on which tools disagree; that the game needs none is a guess
    nameStart += member.name.size() + 1;
    offset += member.size;
  }
  return {head.bytes + names.bytes, {}};
}

bool isDosName(std::string_view name) {
  const auto stem = stemOf(name);
  return stem.size() <= 8 && name.size() - stem.size() <= 4 &&
         stem.find('.') == std::string_view::npos;
}

Framing frameGob(const Members& members) {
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

void copyMember(const Member& member, std::ostream& out) {
  constexpr std::uint64_t chunk = 1 << 22;
  for (std::uint64_t done = 0; done < member.size && out; done += chunk) {
    out << readFilePart(member.path, done, std::min(chunk, member.size - done));
  }
}

ArchiveOutcome pack(const fs::path& folder, const fs::path& archive, Overwrite overwrite,
                    Framing (&frame)(const Members&)) {
  requireFreePath(archive, overwrite);
  ArchiveOutcome outcome;
  const Members members = membersOf(folder, archive, outcome.leftOut);
  const Framing framing = frame(members);

  std::uint64_t size = framing.head.size() + framing.tail.size();
  for (const Member& member : members) size += member.size;
  if (size > std::numeric_limits<std::uint32_t>::max()) {
    throw InputError{codes::overLimit, archive.string(),
                     fmt::format("would have {} bytes; a LAB or GOB must be under 4 GiB", size)};
  }
  streamFile(archive, [&](std::ostream& out) {
    out << framing.head;
    for (const Member& member : members) copyMember(member, out);
    out << framing.tail;
  });
  outcome.files = members.size();
  return outcome;
}

} // namespace

bool isPlainFileName(std::string_view name) {
  // Windows drops trailing dots and spaces, so ".. " is as bad as "..".
  return baseName(name) == name && name.find_first_not_of(". ") != std::string_view::npos;
}

ArchiveOutcome packLab(const fs::path& folder, const fs::path& archive, Overwrite overwrite) {
  return pack(folder, archive, overwrite, frameLab);
}

ArchiveOutcome packGob(const fs::path& folder, const fs::path& archive, Overwrite overwrite) {
  return pack(folder, archive, overwrite, frameGob);
}

} // namespace adjoin
