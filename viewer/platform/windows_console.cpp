// adjoin.exe has no console of its own, so that a double click shows none. This file lends it the
// console of the shell that started it, if one did, before main runs.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace {

/// A stream that was redirected stays so. Lines end as on every other system.
void connect(std::FILE* stream, const char* device, const char* mode) {
  const int descriptor = _fileno(stream);
  if (descriptor >= 0 &&
      GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))) != FILE_TYPE_UNKNOWN) {
    _setmode(descriptor, _O_BINARY);
  } else if (GetConsoleOutputCP() != 0) {
    std::freopen(device, mode, stream);
  }
}

class ParentConsole {
public:
  ParentConsole() {
    AttachConsole(ATTACH_PARENT_PROCESS);
    codePage_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    connect(stdin, "CONIN$", "rb");
    connect(stdout, "CONOUT$", "w+b");
    connect(stderr, "CONOUT$", "w+b");
    // Windows buffers standard error too, unless it is a console.
    std::setvbuf(stderr, nullptr, _IONBF, 0);
  }
  ~ParentConsole() { SetConsoleOutputCP(codePage_); }

private:
  UINT codePage_ = 0;
} const parentConsole;

} // namespace
