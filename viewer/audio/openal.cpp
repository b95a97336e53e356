#include "viewer/audio/openal.hpp"

#include "viewer/platform.hpp"

#include <AL/al.h>
#include <AL/alext.h>

namespace adjoin::openal {
namespace {

/// The world is left-handed, and OpenAL right-handed.
glm::vec3 rightHanded(const glm::dvec3& v) { return {v.x, v.y, -v.z}; }

#ifndef __EMSCRIPTEN__
/// An extension's functions are not in every OpenAL library, so they cannot be linked to.
template <typename Function> Function extensionFunction(const char* name) {
  return reinterpret_cast<Function>(alcGetProcAddress(nullptr, name));
}
#endif

} // namespace

Device::Device([[maybe_unused]] Output output) {
#ifdef __EMSCRIPTEN__
  device_ = alcOpenDevice(nullptr);
  if (device_ != nullptr) context_ = alcCreateContext(device_, nullptr);
#else
  constexpr std::array<ALCint, 7> loopbackFormat{ALC_FORMAT_CHANNELS_SOFT,
                                                 ALC_STEREO_SOFT,
                                                 ALC_FORMAT_TYPE_SOFT,
                                                 ALC_FLOAT_SOFT,
                                                 ALC_FREQUENCY,
                                                 loopbackRate,
                                                 0};
  const bool isLoopback = output == Output::Loopback;
  platform::silenceSoundLibraries();
  const auto open =
      isLoopback ? extensionFunction<LPALCLOOPBACKOPENDEVICESOFT>("alcLoopbackOpenDeviceSOFT")
                 : alcOpenDevice;
  if (open != nullptr) device_ = open(nullptr);
  if (device_ == nullptr) return;
  context_ = alcCreateContext(device_, isLoopback ? loopbackFormat.data() : nullptr);
#endif
  if (context_ == nullptr) return;
  alcMakeContextCurrent(context_);
  alDistanceModel(AL_LINEAR_DISTANCE_CLAMPED);
}

Device::~Device() {
  if (context_ != nullptr) {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context_);
  }
  if (device_ != nullptr) alcCloseDevice(device_);
}

#ifndef __EMSCRIPTEN__
void Device::render(std::span<StereoSample> samples) const {
  extensionFunction<LPALCRENDERSAMPLESSOFT>("alcRenderSamplesSOFT")(
      device_, samples.data(), static_cast<ALCsizei>(samples.size()));
}
#endif

void setListener(const Pose& pose) {
  const glm::vec3 eye = rightHanded(pose.eye);
  const glm::vec3 ahead = rightHanded(pose.forward());
  const glm::vec3 up = rightHanded(Pose{.yaw = pose.yaw, .pitch = pose.pitch + 90}.forward());
  alListener3f(AL_POSITION, eye.x, eye.y, eye.z);
  alListenerfv(AL_ORIENTATION, std::array{ahead.x, ahead.y, ahead.z, up.x, up.y, up.z}.data());
}

void setMasterGain(float gain) { alListenerf(AL_GAIN, gain); }

Buffer::Buffer(const Sound& sound) {
  alGenBuffers(1, &id_);
  alBufferData(id_, sound.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
               sound.samples.data(), static_cast<ALsizei>(std::span{sound.samples}.size_bytes()),
               sound.rate);
  if (!sound.loop || alIsExtensionPresent("AL_SOFT_loop_points") == AL_FALSE) return;
  const std::array points{static_cast<ALint>(sound.loop->first),
                          static_cast<ALint>(sound.loop->end)};
  alBufferiv(id_, AL_LOOP_POINTS_SOFT, points.data());
}

Buffer::~Buffer() { alDeleteBuffers(1, &id_); }

Playback::Playback(std::shared_ptr<const Buffer> buffer, const std::optional<glm::dvec3>& position,
                   Repeat repeat, float gain) {
  alGenSources(1, &id_);
  if (repeat == Repeat::Yes) { // a queue would ignore the buffer's loop
    alSourcei(id_, AL_BUFFER, static_cast<ALint>(buffer->id()));
    buffers_.push_back(std::move(buffer));
  } else {
    append(std::move(buffer));
  }
  alSourcei(id_, AL_LOOPING, repeat == Repeat::Yes ? AL_TRUE : AL_FALSE);
  alSourcef(id_, AL_GAIN, gain);
  alSourcei(id_, AL_SOURCE_RELATIVE, position ? AL_FALSE : AL_TRUE);
  // Left to itself, OpenAL places every mono sound and no stereo one.
  if (alIsExtensionPresent("AL_SOFT_source_spatialize") == AL_TRUE)
    alSourcei(id_, AL_SOURCE_SPATIALIZE_SOFT, position ? AL_TRUE : AL_FALSE);
  alSourcef(id_, AL_REFERENCE_DISTANCE, fullVolumeDistance);
  alSourcef(id_, AL_MAX_DISTANCE, silentDistance);
  if (position) moveTo(*position);
  alSourcePlay(id_);
}

Playback::~Playback() { alDeleteSources(1, &id_); }

void Playback::append(std::shared_ptr<const Buffer> buffer) {
  const ALuint name = buffers_.emplace_back(std::move(buffer))->id();
  alSourceQueueBuffers(id_, 1, &name);
}

void Playback::moveTo(const glm::dvec3& position) const {
  const glm::vec3 place = rightHanded(position);
  alSource3f(id_, AL_POSITION, place.x, place.y, place.z);
}

bool Playback::hasEnded() const {
  ALint state = AL_STOPPED;
  alGetSourcei(id_, AL_SOURCE_STATE, &state);
  return state != AL_PLAYING;
}

} // namespace adjoin::openal
