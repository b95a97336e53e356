#pragma once

#include "formats/core/diagnostics.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/bytes.hpp"
#include "tests/support/nwx.hpp"

#include <string>
#include <vector>

/// Small made-up files, assembled by hand from the formats' descriptions and never by our writers.
namespace adjoin::test {

// Two triangles that share a wall.
[[nodiscard]] std::string lawMakerLvt();
[[nodiscard]] std::string retailLvt(); // the same level, as LucasArts' exporter spells it
[[nodiscard]] std::string sampleLev();
[[nodiscard]] std::string sampleLvb(); // one triangle
[[nodiscard]] std::string sampleObt();
[[nodiscard]] std::string sampleObb();
[[nodiscard]] std::string sampleO();

[[nodiscard]] std::string sample3do();
[[nodiscard]] std::string sampleVue();
[[nodiscard]] std::string sampleItm();
[[nodiscard]] std::string samplePhy();
[[nodiscard]] std::string sampleGol();
[[nodiscard]] std::string sampleMsc();
[[nodiscard]] std::string sampleModConf();
[[nodiscard]] std::string sampleLogics();

[[nodiscard]] std::string pcxOf(int width, int height, int bytesPerRow, const std::string& rows);
/// `columnStarts` is for packed data alone.
[[nodiscard]] std::string bmOf(int width, int height, int packing, const std::string& data,
                               const std::vector<std::uint32_t>& columnStarts = {});
[[nodiscard]] std::string multiFrameBm(int framesPerSecond);
[[nodiscard]] std::string sampleFme();
[[nodiscard]] std::string sampleWax();

[[nodiscard]] std::string vocBlock(int type, const std::string& body);
[[nodiscard]] std::string vocOf(const std::string& blocks);
[[nodiscard]] std::string wavOf(int channels, int bits, const std::string& data);
/// Encoded by libsndfile, as one channel at 22,050 Hz.
[[nodiscard]] std::string oggOf(const std::vector<float>& samples);

/// `bytes` with `patch` written over it from `at` on.
[[nodiscard]] std::string patched(std::string bytes, std::size_t at, const std::string& patch);

/// What `action` throws as an InputError, or "no error".
[[nodiscard]] std::string errorOf(const std::function<void()>& action);

} // namespace adjoin::test
