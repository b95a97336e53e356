#pragma once

#include "retro/breach/files/amiga.hpp"

#include <initializer_list>

/// Breach's files, assembled by hand.
namespace adjoin::test::breach_samples {

inline std::string bytes(std::initializer_list<int> values) {
  std::string all;
  for (const int value : values) all += static_cast<char>(value);
  return all;
}

inline std::string words(std::initializer_list<int> values) {
  std::string all;
  for (const int value : values) all += bytes({value >> 8, value});
  return all;
}

/// An unpacked Amiga scenario: dirt, an entry at (1, 2), an exit to reach, and no transporters.
struct Scenario {
  std::string data =
      std::string(12'500, 87) + std::string(retro::breach::scenarioBytes - 12'500, '\0');

  Scenario() {
    tile({1, 2, 0}, 91);
    tile({40, 2, 0}, 92);
    for (std::size_t i = 0; i < 60; ++i) object(i, 0, {}, true);
    for (std::size_t i = 0; i < 10; ++i) put(18'840 + i * 12, words({0, 0, -1}));
    put(19'920, words({1, 2, 0}));
    put(19'932, "GET OUT");
    put(20'476, words({0, 600, 50, 2}) + bytes({0, 0, 1}));
  }

  void put(std::size_t offset, const std::string& what) { data.replace(offset, what.size(), what); }
  void tile(retro::breach::Cell cell, int amiga) {
    put(retro::breach::Cell{cell.y, cell.x, cell.floor}.slot(), bytes({amiga}));
  }
  void object(std::size_t slot, int type, retro::breach::Cell cell, bool held = false) {
    put(15'000 + slot * 36, bytes({type, held ? 0xFF : 0}));
    put(15'032 + slot * 36, bytes({cell.x, cell.y, cell.floor}));
  }
  void opponent(std::size_t slot, int type, retro::breach::Cell cell) {
    put(17'160 + slot * 16, bytes({type}));
    put(17'172 + slot * 16, bytes({cell.x, cell.y, cell.floor}));
  }
  void marine(std::size_t slot, bool present, std::initializer_list<int> inventory) {
    put(18'140 + slot * 72, words({present ? 1 : 0}));
    put(18'164 + slot * 72, bytes(inventory));
  }

  /// Dirt has rank 0, and zero rank 1.
  [[nodiscard]] std::string packed() const {
    std::string file = "SAMPLE" + std::string(15, '\0') + std::string(256, 7);
    file[21 + 87] = 0;
    file[21] = 1;
    std::size_t count = 0;
    const auto add = [&](unsigned value, int bits) {
      for (int bit = 0; bit < bits; ++bit, ++count) {
        if (count % 8 == 0) file += '\0';
        file.back() = static_cast<char>(file.back() | (value >> bit & 1U) << count % 8);
      }
    };
    for (const char byte : data) {
      if (byte == 87) add(1, 1);
      if (byte == 0) add(2, 2);
      if (byte != 87 && byte != 0) add(static_cast<std::uint8_t>(byte) << 7U, 15);
    }
    return file;
  }
};

inline std::string chunk(const std::string& tag, const std::string& body) {
  return tag + words({0, static_cast<int>(body.size())}) + body + std::string(body.size() % 2, 0);
}

/// 16 x 2 in two planes of black, red, green and blue. Both ways, the top row starts with colours
/// 1, 2, 3, 0, and the bottom row is all colour 1.
inline std::string ilbm(bool packed) {
  const std::string body = packed ? bytes({3, 0xA0, 0, 0x60, 0, 128, 255, 0xFF, 255, 0}) //
                                  : bytes({0xA0, 0, 0x60, 0, 0xFF, 0xFF, 0, 0});
  return chunk("FORM", "ILBM" + chunk("BMHD", words({16, 2, 0, 0}) + bytes({2, 0, packed, 0})) +
                           chunk("ANNO", "odd") +
                           chunk("CMAP", bytes({0, 0, 0, 0xF0, 0, 0, 0, 0x80, 0, 0, 0, 0x10})) +
                           chunk("BODY", body));
}

/// Ten pictures of one tile, which starts with colour 1 (red) and colour 2 (blue).
inline std::string gfx() {
  std::string file;
  for (int i = 0; i < 10; ++i) file += words({0, 40});
  return file + words({1, 0x0101, 0, 0x000E, 0x0E00}) + std::string(26, 0) + words({0}) +
         bytes({0x12}) + std::string(31, 0);
}

/// Its one picture is a tile at `column` and `row`, which starts with colour 1 of palette 1
/// (green).
inline std::string array(int column, int row) {
  std::string file(131'200, '\0');
  const int place = (row * 256 + column) * 2;
  file.replace(static_cast<std::size_t>(place), 2, words({0x4001}));
  file.replace(131'072 + 17 * 2, 2, words({0x00F0}));
  return file + words({2}) + std::string(32, 0) + bytes({0x80}) + std::string(31, 0);
}

/// An editor's song of four rows at tempo 10, with one voice, number 3, which is a plain sine wave.
/// Channel 4 plays note 57 in the second row.
inline std::string song() {
  std::string rows(128, '\0');
  rows.replace(32 + 4 * 4, 2, bytes({57, 4}));
  std::string voice = words({3}) + "Sine______";
  for (const int level : {0, 0, 0, 100})
    voice += bytes({1, level, 0, 31, 0, 15, 0, 9}) + std::string(8, 0);
  voice += bytes({0, 1});
  voice.resize(140);
  return chunk("STEP", rows) + chunk("PICK", bytes({0, 0xFF})) + chunk("RATE", bytes({10, 6})) +
         chunk("INST", voice);
}

/// Eighteen samples, each with its number for its only value and in its rate.
inline std::string soundData() {
  std::string file = words({18});
  for (int number = 1; number <= 18; ++number)
    file += words({8000 + number, 0, 1}) + bytes({-number});
  return file;
}

} // namespace adjoin::test::breach_samples
