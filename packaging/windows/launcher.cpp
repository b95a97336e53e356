// adjoin.com, which runs adjoin.exe and waits for it. A shell does not wait for a program that has
// no console of its own, and for the word `adjoin` it takes the .com before the .exe.

#include <windows.h>

#include <cstdio>
#include <cwchar>

int main() {
  static wchar_t program[UNICODE_STRING_MAX_CHARS];
  const DWORD length = GetModuleFileNameW(nullptr, program, UNICODE_STRING_MAX_CHARS);
  std::wmemcpy(program + length - 3, L"exe", 3);

  // The program ends when the launcher is killed. What the program starts, such as an editor,
  // stays.
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

  const UINT codePage = GetConsoleOutputCP();
  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION child{};
  DWORD status = 2;
  if (CreateProcessW(program, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                     &startup, &child) == 0) {
    std::fputs("adjoin: error: cannot start adjoin.exe, which must be beside adjoin.com\n", stderr);
    return static_cast<int>(status);
  }
  AssignProcessToJobObject(job, child.hProcess);
  // Ctrl+C reaches the program too, which may have a file to finish first.
  SetConsoleCtrlHandler(nullptr, TRUE);
  WaitForSingleObject(child.hProcess, INFINITE);
  GetExitCodeProcess(child.hProcess, &status);
  SetConsoleOutputCP(codePage); // A program that was interrupted has not put it back.
  return static_cast<int>(status);
}
