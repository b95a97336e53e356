// Narrow text is UTF-8, because the tests have the program's manifest.

#include "tests/support/process.hpp"

#include <windows.h>

#include <regex>

namespace adjoin::test {

Process::Process(const std::vector<std::string>& words, const std::filesystem::path& folder) {
  // The C runtime takes backslashes as escapes only before a quote.
  static const std::regex beforeQuote{R"re((\\*)")re"};
  static const std::regex atEnd{R"((\\+)$)"};
  std::string line;
  for (const std::string& word : words) {
    line += '"' + regex_replace(regex_replace(word, beforeQuote, "$1$1\\\""), atEnd, "$1$1");
    line += "\" ";
  }

  const auto openLog = [&](const std::string& name) {
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return std::shared_ptr<void>{CreateFileW((logs_ / name).c_str(), GENERIC_WRITE, FILE_SHARE_READ,
                                             &inherited, CREATE_NEW, 0, nullptr),
                                 CloseHandle};
  };
  const auto out = openLog("out");
  const auto err = openLog("err");
  STARTUPINFOA startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdOutput = out.get(),
                       .hStdError = err.get()};
  PROCESS_INFORMATION child{};
  // Wine now and then fails to start a process, with ERROR_INTERNAL_ERROR.
  constexpr int maxTries = 3;
  const std::string start = absolute(folder).string();
  for (int tries = 1; CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr,
                                     start.c_str(), &startup, &child) == 0;
       ++tries) {
    const DWORD error = GetLastError();
    if (error != ERROR_INTERNAL_ERROR || tries == maxTries)
      throw std::system_error{static_cast<int>(error), std::system_category(), words.at(0)};
  }
  CloseHandle(child.hThread);
  id_ = reinterpret_cast<std::intptr_t>(child.hProcess);
}

Process::~Process() {
  if (id_ == 0) return;
  TerminateProcess(reinterpret_cast<HANDLE>(id_), static_cast<UINT>(-1));
  wait();
}

int Process::wait() {
  constexpr DWORD limitInMilliseconds = 60'000;
  HANDLE process = reinterpret_cast<HANDLE>(id_);
  id_ = 0;
  auto status = static_cast<DWORD>(-1);
  if (WaitForSingleObject(process, limitInMilliseconds) == WAIT_OBJECT_0) {
    GetExitCodeProcess(process, &status);
  } else {
    TerminateProcess(process, status);
  }
  CloseHandle(process);
  return static_cast<int>(status);
}

// Windows looks beside the test program first.
std::string adjoinProgram() { return "adjoin.exe"; }

Finished runAdjoin(std::vector<std::string> arguments, const std::filesystem::path& folder) {
  arguments.insert(arguments.begin(), adjoinProgram());
  return runToEnd(arguments, folder);
}

} // namespace adjoin::test
