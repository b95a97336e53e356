#pragma once

#include "renderer/look.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <vector>

namespace adjoin {

/// What the viewer remembers between runs.
struct Settings {
  static constexpr std::size_t maxRecent = 10;
  /// The values that a number may take. One that was edited in the file is clamped where it is
  /// used.
  struct Range {
    float low;
    float high;
    [[nodiscard]] float clamp(float value) const { return std::clamp(value, low, high); }
  };

  std::map<std::string, std::string> installs;  // folders, by the game's kind
  std::vector<std::vector<std::string>> recent; // the paths of each opening, latest first
  /// Poses in the file's coordinates, by level and then by the name they were saved under.
  std::map<std::string, std::map<std::string, std::string>> views;
  std::string editor; // empty: the usual one
  Look look = Look::Original;
  static constexpr Range mouseSpeeds{0.1F, 5};
  float mouseSpeed = 1;
  bool invertMouse = false;
  static constexpr Range fieldsOfView{60, 140};
  float fieldOfView = 90;
  static constexpr Range textSizes{0.8F, 2};
  float textSize = 1;
  std::map<std::string, std::string> keys; // a KeyChoices
  float volume = 0.8F;
  bool muted = false;
  bool workbench = false;
  float sideWidth = 30; // in lines of text, so that the layout suits any screen
  float bottomHeight = 13;
  float listShare = 0.42F; // of the side pane's height
  std::string sideTab;
  std::string detailTab;
  std::string bottomTab;
  bool cornerMap = true;
  bool arrows = false;
  bool stopOutlines = false;
  std::vector<std::string> silencedCodes; // hidden in the Problems panel

  bool operator==(const Settings&) const = default;
};

/// A settings file, which is never overwritten unless it could be read.
class SettingsFile {
public:
  /// A file that is absent gives the defaults. So does one that is damaged or from a later release,
  /// and `problem` then says so.
  explicit SettingsFile(std::filesystem::path path);

  [[nodiscard]] const Settings& stored() const { return stored_; }
  [[nodiscard]] const std::string& problem() const { return problem_; }
  /// Writes what differs from `stored`, keeping whatever another viewer has stored meanwhile.
  /// Throws InputError.
  void store(const Settings& settings);

private:
  std::filesystem::path path_;
  Settings stored_;
  std::string problem_;
};

} // namespace adjoin
