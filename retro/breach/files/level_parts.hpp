#pragma once

#include "retro/breach/files/big_endian.hpp"
#include "retro/breach/files/level.hpp"

/// The pieces that the full and the shrunk level share.
namespace adjoin::retro::breach {

inline constexpr std::size_t recordBytes = 6;
inline constexpr std::size_t briefingAndVictoryBytes = 546;

[[nodiscard]] Record readRecord(ByteReader& in);
void writeRecord(ByteWriter& out, const Record& record);

void readTransporters(ByteReader& in, Level& level);
void writeTransporters(ByteWriter& out, const Level& level);

void readBriefingAndVictory(ByteReader& in, Level& level);
void writeBriefingAndVictory(ByteWriter& out, const Level& level);

void readFloor(ByteReader& in, Terrain& terrain, int floor);
void writeFloor(ByteWriter& out, const Terrain& terrain, int floor);

} // namespace adjoin::retro::breach
