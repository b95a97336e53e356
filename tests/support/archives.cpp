#include "tests/support/archives.hpp"

#include "tests/support/bytes.hpp"

#include <zip.h>

namespace adjoin::test {
namespace {

std::uint32_t crc32(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<std::uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
  }
  return ~crc;
}

} // namespace

std::string labOf(const std::vector<File>& files) {
  std::size_t poolSize = 0;
  for (const File& file : files) poolSize += file.name.size() + 1;
  std::string index;
  std::string names;
  std::string data;
  for (const File& file : files) {
    index +=
        u32s(names.size(), 16 + 16 * files.size() + poolSize + data.size(), file.bytes.size(), 0);
    names += file.name + '\0';
    data += file.bytes;
  }
  return "LABN" + u32s(0x10000, files.size(), poolSize) + index + names + data;
}

std::string gobOf(const std::vector<File>& files) {
  std::string index = u32s(files.size());
  std::string data;
  for (const File& file : files) {
    index += u32s(8 + data.size(), file.bytes.size()) + padded(file.name, 13);
    data += file.bytes;
  }
  return "GOB\n" + u32s(8 + data.size()) + data + index;
}

std::string zipOf(const std::vector<File>& files) {
  std::string members;
  std::string index;
  for (const File& file : files) {
    const std::string common = u16s(10, 0, 0, 0, 33) +
                               u32s(crc32(file.bytes), file.bytes.size(), file.bytes.size()) +
                               u16s(file.name.size(), 0);
    index += "PK\1\2" + u16s(10) + common + u16s(0, 0, 0) + u32s(0, members.size()) + file.name;
    members += "PK\3\4" + common + file.name + file.bytes;
  }
  return members + index + "PK\5\6" + u16s(0, 0, files.size(), files.size()) +
         u32s(index.size(), members.size()) + u16s(0);
}

void zipFolder(const std::filesystem::path& folder, const std::vector<std::string>& prefixes,
               const std::filesystem::path& output) {
  zip_t* zip = zip_open(output.string().c_str(), ZIP_CREATE, nullptr);
  if (zip == nullptr) throw std::runtime_error{"cannot make " + output.string()};
  for (const std::string& prefix : prefixes) {
    for (const auto& item : std::filesystem::recursive_directory_iterator{folder}) {
      const std::string name = item.path().lexically_relative(folder).generic_string();
      if (!name.starts_with(prefix)) continue;
      if (item.is_directory()) {
        zip_dir_add(zip, name.c_str(), 0);
      } else {
        zip_file_add(zip, name.c_str(), zip_source_file(zip, item.path().string().c_str(), 0, 0),
                     0);
      }
    }
  }
  if (zip_close(zip) != 0) throw std::runtime_error{zip_strerror(zip)};
}

} // namespace adjoin::test
