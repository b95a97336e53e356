#include "formats/core/path.hpp"
#include "tests/support/process.hpp"
#include "viewer/platform.hpp"

#include <catch2/catch.hpp>

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <fstream>
#include <mutex>

namespace adjoin::test::file_watch_test {
namespace {

namespace fs = std::filesystem;

/// Watches `out/lv`, which holds the file `A`, and the folder `aside`.
class Watch {
public:
  Watch() {
    folder.write("out/lv/A", "one");
    fs::create_directory(folder / "aside");
  }

  void start(decltype(&platform::watchFiles) watchWith) {
    watch_ = watchWith({folder.path(), {"out/lv", "aside"}, [this](const fs::path& path) {
                          const std::scoped_lock lock{mutex_};
                          reported_.insert(path);
                        }});
  }

  /// Whether `path` is reported, and then forgets all reports.
  bool reports(const fs::path& path) {
    return eventually([&] {
      const std::scoped_lock lock{mutex_};
      if (!reported_.contains(path)) return false;
      reported_.clear();
      return true;
    });
  }

  /// Waits until all earlier changes have been reported, by writing files in `watched`.
  void catchUp(const fs::path& watched = "out/lv") {
    for (const auto* name : {"marker1", "marker2"}) {
      const fs::path marker = watched / toPath(name);
      std::ofstream{folder.path() / marker} << ++markers_;
      REQUIRE(reports(marker));
    }
  }

  TemporaryFolder folder;

private:
  std::mutex mutex_;
  std::set<fs::path> reported_;
  int markers_ = 0;
  std::unique_ptr<FileWatch> watch_;
};

} // namespace

TEST_CASE("A watch follows names, by notification and by polling", "[reload]") {
  const auto watchWith = GENERATE(&platform::watchFiles, &platform::pollFiles);
  Watch watch;
  const TemporaryFolder& folder = watch.folder;

  SECTION("a second save with the same length and time") {
    watch.start(watchWith);
    const auto time = fs::last_write_time(folder / "out/lv/A");
    for (const auto* text : {"two", "six"}) {
      std::ofstream{folder / "next"} << text;
      fs::last_write_time(folder / "next", time);
      fs::rename(folder / "next", folder / "out/lv/A");
      CHECK(watch.reports("out/lv/A"));
    }
    fs::remove(folder / "out/lv/A");
    CHECK(watch.reports("out/lv/A"));
  }
#ifndef _WIN32 // symbolic links
  SECTION("a chain of links, one of which is pointed elsewhere") {
    folder.write("v1/B", "one");
    folder.write("v2/B", "two");
    fs::create_directory_symlink("v1", folder / "current");
    fs::create_symlink(folder / "current/B", folder / "middle");
    fs::create_symlink("../../middle", folder / "out/lv/B");
    fs::create_symlink("loop", folder / "out/lv/loop");
    watch.start(watchWith);
    folder.write("v1/B", "saved");
    CHECK(watch.reports("out/lv/B"));
    watch.catchUp();
    fs::create_directory_symlink("v2", folder / "next");
    fs::rename(folder / "next", folder / "current");
    CHECK(watch.reports("out/lv/B"));
    watch.catchUp();
    folder.write("v2/B", "saved");
    CHECK(watch.reports("out/lv/B"));
  }
#endif
  SECTION("a link that is made later") {
    folder.write("elsewhere/B", "one");
    watch.start(watchWith);
    // MinGW cannot make a symbolic link.
    if (GENERATE(false, true) || platform::isWindows) {
      fs::create_hard_link(folder / "elsewhere/B", folder / "out/lv/B");
    } else {
      fs::create_symlink(folder / "elsewhere/B", folder / "out/lv/B");
    }
    CHECK(watch.reports("out/lv/B"));
    watch.catchUp();
    std::ofstream{folder / "elsewhere/B"} << "saved";
    CHECK(watch.reports("out/lv/B"));
  }
  SECTION("a folder that is removed and made again") {
    watch.start(watchWith);
    fs::remove_all(folder / "out");
    CHECK(watch.reports("out/lv"));
    // Each of the two folders is reported as it goes and as it comes. Until the last of those
    // reports, a new file in them counts as part of it, and is not reported by name.
    watch.catchUp("aside");
    fs::create_directories(folder / "out/lv");
    CHECK(watch.reports("out/lv"));
    watch.catchUp("aside");
    folder.write("out/lv/été", "saved");
    CHECK(watch.reports(toPath("out/lv/été")));
  }
  SECTION("a parent folder that is swapped") {
    watch.start(watchWith);
    fs::rename(folder / "out", folder / "old");
    CHECK(watch.reports("out/lv"));
    fs::create_directories(folder / "new/lv");
    fs::rename(folder / "new", folder / "out");
    CHECK(watch.reports("out/lv"));
    folder.write("out/lv/B", "saved");
    CHECK(watch.reports("out/lv/B"));
  }
}

TEST_CASE("The system reports a save that no listing would show", "[reload]") {
  Watch watch;
  const fs::path file = watch.folder / "out/lv/A";
  const auto longAgo = fs::last_write_time(file) - std::chrono::hours{1};
  fs::last_write_time(file, longAgo);
  watch.folder.write("next", "two");
  fs::last_write_time(watch.folder / "next", longAgo);
  watch.start(&platform::watchFiles);
  fs::rename(watch.folder / "next", file);
  CHECK(watch.reports("out/lv/A"));
}

#ifndef _WIN32 // setrlimit
TEST_CASE("A watch polls when the system refuses to notify it", "[reload]") {
  Watch watch;
  // The limit on open files makes it refuse, as the limit on watches does.
  watch.start([](WatchRequest request) {
    rlimit usual{};
    getrlimit(RLIMIT_NOFILE, &usual);
    const rlimit none{0, usual.rlim_max};
    setrlimit(RLIMIT_NOFILE, &none);
    auto refused = platform::watchFiles(std::move(request));
    setrlimit(RLIMIT_NOFILE, &usual);
    return refused;
  });
  watch.catchUp();
  watch.folder.write("out/lv/A", "two");
  CHECK(watch.reports("out/lv/A"));
}
#endif

} // namespace adjoin::test::file_watch_test
