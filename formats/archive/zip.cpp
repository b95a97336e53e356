#include "formats/archive/archive.hpp"

#include "formats/core/text.hpp"

#include <zip.h>

#include <memory>
#include <utility>

namespace adjoin {
namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Zip open(const std::filesystem::path& path) {
  int code = 0;
  Zip zip{zip_open(path.string().c_str(), ZIP_RDONLY, &code), zip_discard};
  if (zip) return zip;
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  const std::string cause = zip_error_strerror(&error);
  zip_error_fini(&error);
  throw InputError{codes::unreadable, path.string(), "is damaged or cut short: " + cause};
}

/// Opens the ZIP anew, so that nothing stays locked between reads.
File readMember(const std::filesystem::path& path, const std::string& member, std::uint64_t size) {
  File file{path.string() + "/" + member, {}};
  requireReadableSize(file.name, size);
  const auto fail = [&](const std::string& cause) {
    return InputError{codes::unreadable, file.name, "cannot unzip: " + cause};
  };
  const Zip zip = open(path);
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> in{
      zip_fopen(zip.get(), member.c_str(), 0), zip_fclose};
  if (!in) throw fail(zip_strerror(zip.get()));

  // The checksum is tested on reading past the end.
  file.bytes.resize(size);
  char beyond = 0;
  if (std::cmp_not_equal(zip_fread(in.get(), file.bytes.data(), size), size) ||
      zip_fread(in.get(), &beyond, 1) != 0) {
    throw fail(zip_file_strerror(in.get()));
  }
  return file;
}

} // namespace

Source openZip(const std::filesystem::path& path) {
  const Zip zip = open(path);
  Source source{path.string()};
  for (zip_int64_t i = 0; i < zip_get_num_entries(zip.get(), 0); ++i) {
    zip_stat_t stat;
    if (zip_stat_index(zip.get(), i, 0, &stat) != 0) continue;
    const std::string member = stat.name;
    const std::string name{baseName(member)};
    if (name.empty() || name.starts_with("._")) continue;
    source.add({name, stat.size, [=, size = stat.size] { return readMember(path, member, size); }});
  }
  return source;
}

} // namespace adjoin
