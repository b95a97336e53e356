#pragma once

#include "formats/sound/sound.hpp"
#include "script/commands/pose.hpp"

#include <AL/alc.h>

#include <memory>
#include <vector>

/// Owners of OpenAL's objects, which speak in the world's coordinates.
namespace adjoin::openal {

// In world units. Dark Forces fades evenly between these. That Outlaws does too is a guess.
inline constexpr double fullVolumeDistance = 30;
inline constexpr double silentDistance = 150;

inline constexpr int loopbackRate = 44100;

struct StereoSample {
  float left = 0;
  float right = 0;
};

enum class Output : std::uint8_t { Device, Loopback };

/// OpenAL has one current context, so only one device may exist at a time. Everything below needs
/// it to be open, and must be gone before it is.
class Device {
public:
  explicit Device(Output output);
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device();

  [[nodiscard]] bool isOpen() const { return context_ != nullptr; }
  /// For a loopback device, whose time passes only in here. The browser has none.
  void render(std::span<StereoSample> samples) const;

private:
  ALCdevice* device_ = nullptr;
  ALCcontext* context_ = nullptr;
};

void setListener(const Pose& pose);
void setMasterGain(float gain);

class Buffer {
public:
  explicit Buffer(const Sound& sound);
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer();

  [[nodiscard]] unsigned id() const { return id_; }

private:
  unsigned id_ = 0;
};

enum class Repeat : bool { No, Yes };

/// Plays from its making until it ends or is destroyed.
class Playback {
public:
  /// With no position it is heard everywhere. A repeating sound keeps to its loop, if it has one.
  Playback(std::shared_ptr<const Buffer> buffer, const std::optional<glm::dvec3>& position,
           Repeat repeat, float gain = 1);
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;
  ~Playback();

  /// Plays `buffer` next, with no gap. For a sound that neither repeats nor has ended.
  void append(std::shared_ptr<const Buffer> buffer);
  void moveTo(const glm::dvec3& position) const;
  [[nodiscard]] bool hasEnded() const;

private:
  std::vector<std::shared_ptr<const Buffer>> buffers_;
  unsigned id_ = 0;
};

} // namespace adjoin::openal
