#include "formats/archive/archive.hpp"

#include "formats/core/byte_reader.hpp"
#include "formats/core/file_kinds.hpp"
#include "formats/core/text.hpp"

#include <future>
#include <memory>

namespace adjoin {
namespace {

/// An archive's bytes, on disk or in memory.
struct Storage {
  std::string name;
  std::uint64_t size = 0;
  std::function<std::string(std::uint64_t offset, std::uint64_t count)> read;

  /// Reads a byte range. `what` names the range in the error for a truncated archive.
  [[nodiscard]] File part(std::string_view what, std::uint64_t offset, std::uint64_t count) const {
    if (offset + count > size) {
      throw InputError{codes::unreadable, name,
                       fmt::format("is cut short: it has {} bytes, but {} ends at byte {}", size,
                                   what, offset + count)};
    }
    return {name, read(offset, count)};
  }
};

using SharedStorage = std::shared_ptr<const Storage>;

Source::Entry entryIn(const SharedStorage& storage, std::string_view rawName, std::uint32_t offset,
                      std::uint32_t size) {
  const auto name = fromLatin1(untilNul(rawName));
  return {name, size, [=] {
            return File{storage->name + "/" + name, storage->part(name, offset, size).bytes};
          }};
}

Source openLab(const SharedStorage& storage) {
  constexpr std::uint64_t headerSize = 16;
  const File header = storage->part("its header", 0, headerSize);
  const std::uint32_t count = ByteReader{header, 8}.u32();
  const std::uint32_t poolSize = ByteReader{header, 12}.u32();
  const File index = storage->part("its index", headerSize, count * labEntrySize + poolSize);
  const auto names = std::string_view{index.bytes}.substr(count * labEntrySize);

  Source source{storage->name};
  ByteReader in{index};
  for (std::uint32_t i = 0; i < count; ++i) {
    constexpr std::size_t maxNameLength = 255;
    const auto [nameStart, offset, size, ignoredType] = in.read<std::array<std::uint32_t, 4>>();
    if (nameStart >= names.size()) in.fail(fmt::format("entry {} has no name", i));
    source.add(entryIn(storage, names.substr(nameStart, maxNameLength), offset, size));
  }
  return source;
}

Source openGob(const SharedStorage& storage) {
  const File header = storage->part("its header", 0, 8);
  const std::uint64_t indexStart = ByteReader{header, 4}.u32();
  const File countField = storage->part("its index", indexStart, 4);
  const std::uint32_t count = ByteReader{countField}.u32();
  const File index = storage->part("its index", indexStart + 4, count * (8 + gobNameSize));

  Source source{storage->name};
  ByteReader in{index};
  for (std::uint32_t i = 0; i < count; ++i) {
    const auto [offset, size] = in.read<std::array<std::uint32_t, 2>>();
    source.add(entryIn(storage, in.bytes(gobNameSize), offset, size));
  }
  return source;
}

Source open(Storage storage) {
  const auto shared = std::make_shared<const Storage>(std::move(storage));
  const auto kind = recogniseArchive(shared->name, shared->part("its header", 0, 4).bytes);
  if (kind == ArchiveKind::Lab) return openLab(shared);
  if (kind == ArchiveKind::Gob) return openGob(shared);
  throw InputError{codes::unreadable, shared->name, "is not a LAB or GOB archive"};
}

} // namespace

std::optional<ArchiveKind> recogniseArchive(const std::string& name, std::string_view start) {
  if (start.starts_with("LABN")) return ArchiveKind::Lab;
  if (start.starts_with("GOB\n")) return ArchiveKind::Gob;
  if (start.starts_with("PK\3\4") || start.starts_with("PK\5\6")) return ArchiveKind::Zip;
  if (start.starts_with("GOB ")) {
    throw InputError{codes::unreadable, name,
                     "is a GOB from Jedi Knight or a later game, not from Dark Forces"};
  }
  return std::nullopt;
}

std::optional<ArchiveKind> archiveKindOf(const std::filesystem::path& path) {
  const std::string name = path.string();
  const auto start = readFilePart(path, 0, std::min<std::uint64_t>(fileSize(path), 4));
  if (const auto kind = recogniseArchive(name, start)) return kind;
  const bool mayHavePrefix = start.starts_with("MZ") || start.starts_with("PK");
  if (isZipName(name) || (mayHavePrefix && zipOffsetIn(path))) return ArchiveKind::Zip;
  if (!isGameArchiveName(name)) return std::nullopt;
  return extensionOf(name) == "LAB" ? ArchiveKind::Lab : ArchiveKind::Gob;
}

Source openGameArchive(const std::filesystem::path& path) {
  return open({path.string(), fileSize(path), [path](std::uint64_t offset, std::uint64_t count) {
                 return readFilePart(path, offset, count);
               }});
}

Source openGameArchive(File file) {
  const auto size = file.bytes.size();
  return open({std::move(file.name), size,
               [bytes = std::move(file.bytes)](std::uint64_t offset, std::uint64_t count) {
                 return bytes.substr(offset, count);
               }});
}

Source unzipOnDemand(Source archive, const Source::Entry& zipped) {
  const auto unzip = [zipped] { return openGameArchive(zipped.readRaw()).allEntries(); };
  const auto unzipped = std::async(std::launch::deferred, unzip).share();
  std::size_t position = 0;
  archive.changeEntries([&](Source::Entry& entry) {
    // The ZIP's checksum guarantees that the archive has not changed since it was listed.
    entry.readRaw = [unzipped, at = position++] { return unzipped.get().at(at).readRaw(); };
  });
  return archive;
}

} // namespace adjoin
