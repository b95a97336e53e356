#include "formats/archive/archive.hpp"

#include "formats/core/byte_reader.hpp"
#include "formats/core/file_kinds.hpp"
#include "formats/core/limits.hpp"

#include <libdeflate.h>
#include <zip.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

namespace adjoin {
namespace {

std::string nameOfMethod(std::int32_t method) {
  switch (method) {
  case ZIP_CM_SHRINK: return "Shrink";
  case ZIP_CM_REDUCE_1:
  case ZIP_CM_REDUCE_2:
  case ZIP_CM_REDUCE_3:
  case ZIP_CM_REDUCE_4: return "Reduce";
  case ZIP_CM_IMPLODE: return "Implode";
  case ZIP_CM_DEFLATE64: return "Deflate64";
  case ZIP_CM_BZIP2: return "BZip2";
  case ZIP_CM_LZMA: return "LZMA";
  case ZIP_CM_XZ: return "XZ";
  case ZIP_CM_PPMD: return "PPMd";
  case 93: return "Zstandard";
  default: return fmt::format("number {}", method);
  }
}

/// With '/' between folders, whichever system made the ZIP.
std::string pathOfMember(const zip_stat_t& member) {
  std::string path = member.name;
  std::ranges::replace(path, '\\', '/');
  return path.starts_with("./") ? path.substr(2) : path;
}

/// A ZIP whose index is read once. As with a LAB or GOB, the file is opened anew for each read, so
/// that nothing stays locked.
class Zip {
public:
  explicit Zip(const std::filesystem::path& path)
      : path_{path}, start_{zipOffsetIn(path).value_or(0)}, size_{fileSize(path) - start_} {
    zip_error_t error;
    zip_error_init(&error);
    const auto callback = [](void* self, void* data, zip_uint64_t length,
                             zip_source_cmd_t command) {
      return static_cast<Zip*>(self)->handleCommand(data, length, command);
    };
    zip_source_t* source = zip_source_function_create(callback, this, &error);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    if (zip_) return;
    zip_source_free(source);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw InputError{codes::unreadable, path.string(), "is damaged or cut short: " + cause};
  }

  [[nodiscard]] std::vector<zip_stat_t> members() const {
    std::vector<zip_stat_t> members;
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip_.get(), 0); ++i) {
      if (zip_stat_t stat; zip_stat_index(zip_.get(), i, 0, &stat) == 0) members.push_back(stat);
    }
    return members;
  }

  File read(const zip_stat_t& member) {
    File file{path_.string() + "/" + pathOfMember(member), {}};
    requireReadableSize(file.name, member.size, limits::fileBytes);
    const auto fail = [&](const std::string& cause) {
      return InputError{codes::unreadable, file.name, "cannot unzip: " + cause};
    };
    constexpr std::string_view remedy = "extract the ZIP with 7-Zip, and open the folder";
    if (zip_compression_method_supported(member.comp_method, 0) == 0) {
      throw fail(fmt::format("the compression method {} is not read; {}",
                             nameOfMethod(member.comp_method), remedy));
    }
    if (member.encryption_method != ZIP_EM_NONE)
      throw fail(fmt::format("it needs a password; {}", remedy));
    file.bytes.resize(member.size);
    if (inflate(member, file.bytes)) return file;

    const std::scoped_lock lock{mutex_};
    const OpenMember in{zip_fopen_index(zip_.get(), member.index, 0), zip_fclose};
    if (!in) throw fail(zip_strerror(zip_.get()));
    // The checksum is tested on reading past the end.
    char beyond = 0;
    if (std::cmp_not_equal(zip_fread(in.get(), file.bytes.data(), member.size), member.size) ||
        zip_fread(in.get(), &beyond, 1) != 0) {
      throw fail(zip_file_strerror(in.get()));
    }
    return file;
  }

private:
  using OpenMember = std::unique_ptr<zip_file_t, decltype(&zip_fclose)>;

  /// Fills `bytes` by libdeflate, which is three times as fast as libzip. Returns false for another
  /// method, and for damage, whose cause libzip can name.
  bool inflate(const zip_stat_t& member, std::string& bytes) {
    if (member.comp_method != ZIP_CM_DEFLATE ||
        member.comp_size > std::min<std::uint64_t>(size_, limits::fileBytes))
      return false;
    std::string packed(member.comp_size, '\0');
    {
      const std::scoped_lock lock{mutex_};
      const OpenMember in{zip_fopen_index(zip_.get(), member.index, ZIP_FL_COMPRESSED), zip_fclose};
      if (!in ||
          std::cmp_not_equal(zip_fread(in.get(), packed.data(), packed.size()), packed.size()))
        return false;
    }
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decoder{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    return decoder &&
           libdeflate_deflate_decompress(decoder.get(), packed.data(), packed.size(), bytes.data(),
                                         bytes.size(), nullptr) == LIBDEFLATE_SUCCESS &&
           libdeflate_crc32(0, bytes.data(), bytes.size()) == member.crc;
  }

  zip_int64_t handleCommand(void* data, zip_uint64_t length, zip_source_cmd_t command) {
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: // returning 0 for ACCEPT_EMPTY refuses an empty file
      return ZIP_SOURCE_SUPPORTS_SEEKABLE |
             ZIP_SOURCE_MAKE_COMMAND_BITMASK(ZIP_SOURCE_ACCEPT_EMPTY);
    case ZIP_SOURCE_READ: return copyNext(static_cast<char*>(data), length);
    case ZIP_SOURCE_TELL: return static_cast<zip_int64_t>(position_);
    case ZIP_SOURCE_ERROR: return zip_error_to_data(&failure_, data, length);
    case ZIP_SOURCE_SEEK: {
      const auto target = zip_source_seek_compute_offset(position_, size_, data, length, nullptr);
      if (target < 0) return -1;
      position_ = target;
      return 0;
    }
    case ZIP_SOURCE_STAT:
      static_cast<zip_stat_t*>(data)->size = size_;
      static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
      return sizeof(zip_stat_t);
    default: return 0;
    }
  }

  zip_int64_t copyNext(char* target, std::uint64_t wanted) {
    try {
      const std::size_t count =
          readFilePart(path_, start_ + position_, std::min(wanted, size_ - position_))
              .copy(target, wanted);
      position_ += count;
      return static_cast<zip_int64_t>(count);
    } catch (const InputError&) {
      return -1; // an exception must not pass through libzip, which is C
    }
  }

  std::filesystem::path path_;
  std::uint64_t start_;
  std::uint64_t size_;
  std::uint64_t position_ = 0;
  zip_error_t failure_{ZIP_ER_READ};
  std::mutex mutex_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
};

} // namespace

std::optional<std::uint64_t> zipOffsetIn(const std::filesystem::path& path) {
  // The record that ends a ZIP is followed only by a comment of up to 64 KiB.
  constexpr std::size_t recordSize = 22;
  const std::uint64_t size = fileSize(path);
  const std::uint64_t tailStart = size - std::min<std::uint64_t>(size, recordSize + UINT16_MAX);
  const File tail{path.string(), readFilePart(path, tailStart, size - tailStart)};
  const std::size_t record = tail.bytes.rfind("PK\5\6");
  if (record == std::string::npos || tail.bytes.size() - record < recordSize) return std::nullopt;
  const auto [indexSize, indexStart] =
      ByteReader{tail, record + 12}.read<std::array<std::uint32_t, 2>>();
  // A self-extractor may count its offsets from where its ZIP starts, which libzip does not allow.
  const std::uint64_t statedEnd = std::uint64_t{indexStart} + indexSize;
  const std::uint64_t end = tailStart + record;
  return end > statedEnd && readFilePart(path, end - indexSize, 4) == "PK\1\2" ? end - statedEnd
                                                                               : 0;
}

std::vector<Source::Entry> zipEntries(const std::filesystem::path& path) {
  const auto zip = std::make_shared<Zip>(path);
  const std::uint64_t maximum =
      std::max<std::uint64_t>(fileSize(path) * limits::zipRatio, limits::zipBytesAtAnyRatio);
  std::uint64_t unpacked = 0;
  std::vector<Source::Entry> entries;
  for (const zip_stat_t& member : zip->members()) {
    if (member.size > maximum - unpacked) {
      throw InputError{codes::overLimit, path.string(),
                       fmt::format("unpacks to more than {} times its size; unzip it first if that "
                                   "is meant",
                                   limits::zipRatio)};
    }
    unpacked += member.size;
    const std::string place = pathOfMember(member);
    const std::size_t nameStart = place.rfind('/') + 1;
    const std::string name = place.substr(nameStart);
    // macOS adds a "._" metadata file for every file.
    if (name.empty() || name.starts_with("._")) continue;
    entries.push_back({name, member.size, [=] { return zip->read(member); },
                       path.string() + "/" + place,
                       place.substr(0, std::max(nameStart, std::size_t{1}) - 1)});
  }
  std::ranges::stable_sort(
      entries, {}, [](const Source::Entry& entry) { return std::ranges::count(entry.path, '/'); });
  return entries;
}

Source openZip(const std::filesystem::path& path) {
  Source source{path.string()};
  for (Source::Entry& entry : zipEntries(path)) {
    if (!isHiddenOrBackup(entry.name)) source.add(std::move(entry));
  }
  return source;
}

} // namespace adjoin
