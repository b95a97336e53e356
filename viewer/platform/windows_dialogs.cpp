#include "viewer/platform/win32.hpp"

#include <fmt/format.h>
#include <shobjidl.h>
#include <wrl/client.h>

#include <algorithm>
#include <array>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

using Microsoft::WRL::ComPtr;

/// Without a console, a pipe or a file there, as after a double click, nobody reads standard error.
bool hasStandardError() { return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN; }

void requireDialogStep(HRESULT result) {
  if (SUCCEEDED(result)) return;
  throw std::runtime_error{
      fmt::format("the Open dialog failed with error {:#x}", static_cast<std::uint32_t>(result))};
}

std::vector<fs::path> chosenPaths(IFileOpenDialog& dialog) {
  ComPtr<IShellItemArray> items;
  requireDialogStep(dialog.GetResults(&items));
  std::vector<fs::path> paths;
  for (ComPtr<IShellItem> item; SUCCEEDED(items->GetItemAt(paths.size(), &item));) {
    wchar_t* name = nullptr;
    requireDialogStep(item->GetDisplayName(SIGDN_FILESYSPATH, &name));
    paths.emplace_back(name);
    CoTaskMemFree(name);
  }
  return paths;
}

} // namespace

std::vector<fs::path> showOpenDialog(const OpenDialog& request) {
  [[maybe_unused]] static const HRESULT started = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
  ComPtr<IFileOpenDialog> dialog;
  requireDialogStep(
      CoCreateInstance(CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog)));
  dialog->SetOptions(
      FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST |
      (request.choosesFolder ? FOS_PICKFOLDERS : FOS_FILEMUSTEXIST | FOS_ALLOWMULTISELECT));
  const std::wstring patterns = toWide(fmt::format("*.{}", fmt::join(request.extensions, ";*.")));
  const std::array<COMDLG_FILTERSPEC, 2> filters{
      {{L"Levels, archives and scenarios", patterns.c_str()}, {L"All files", L"*.*"}}};
  if (!request.choosesFolder) dialog->SetFileTypes(filters.size(), filters.data());
  // Windows prefers the folder that the user last chose from, when there is one.
  if (ComPtr<IShellItem> start;
      SUCCEEDED(SHCreateItemFromParsingName(request.folder.c_str(), nullptr, IID_PPV_ARGS(&start))))
    dialog->SetDefaultFolder(start.Get());

  const HRESULT shown = dialog->Show(GetActiveWindow());
  if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return {};
  requireDialogStep(shown);
  return chosenPaths(*dialog.Get());
}

void showFatalError(const std::string& text) {
  if (hasStandardError()) {
    printError(text);
  } else {
    MessageBoxW(nullptr, toWide(text).c_str(), L"Adjoin", MB_ICONERROR | MB_SETFOREGROUND);
  }
}

void leaveFolderOfDropped(std::span<const fs::path> paths) {
  const auto isAbsolute = [](const fs::path& path) { return path.is_absolute(); };
  if (!hasStandardError() && !paths.empty() && std::ranges::all_of(paths, isAbsolute))
    SetCurrentDirectoryW(programFile().parent_path().c_str());
}

} // namespace adjoin::platform
