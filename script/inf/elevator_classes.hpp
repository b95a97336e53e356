#pragma once

#include "script/inf/dialect.hpp"

/// Each game's classes of elevator, with the settings that a script may leave out.
namespace adjoin::elevator_classes {

using enum Drive;
using enum TriggerMode;
using Sounds = SoundSet;
using Stops = BuiltInStops;

inline constexpr EventBits none{0};
inline constexpr EventBits nudges = events::nudge | events::nudgeBack;
inline constexpr EventBits nudgesAndEntry = nudges | events::enter;
inline constexpr EventBits everything = EventBits::all();

inline constexpr EntityBits kyle{1U << 31};
inline constexpr EntityBits smartObject{2048};
inline constexpr EntityBits kyleOrSmart = kyle | smartObject;
inline constexpr EntityBits marshal{16};
inline constexpr EntityBits bullet{32};
inline constexpr EntityBits doorOpener{512}; // a guess
inline constexpr EntityBits marshalOrOpener = marshal | doorOpener;

// clang-format off
inline constexpr auto darkForcesClasses = std::to_array<ElevatorClass>({
  {"MOVE_FLOOR",        Floor,           8,    Continue, none,           kyle,        Sounds::Floor},
  {"MOVE_CEILING",      Ceiling,         8,    Last,     none,           kyle,        Sounds::Ceiling},
  {"MOVE_FC",           FloorAndCeiling, 8,    Continue, none,           kyle,        Sounds::Floor},
  {"MOVE_OFFSET",       SecondAltitude,  8,    Continue, none,           kyle,        Sounds::Floor},
  {"MOVE_WALL",         Slide,           15,   Continue, none,           kyle,        Sounds::Ceiling},
  {"ROTATE_WALL",       Spin,            22.5, Continue, none,           kyle,        Sounds::Ceiling},
  {"SCROLL_WALL",       ScrollWalls,     4,    Continue, none,           kyle},
  {"SCROLL_FLOOR",      ScrollFloor,     4,    Continue, none,           kyle,        Sounds::None,    {3}},
  {"SCROLL_CEILING",    ScrollCeiling,   4,    Continue, none,           kyle,        Sounds::None,    {4}},
  {"CHANGE_LIGHT",      Light,           32,   Advance,  none,           kyle},
  {"CHANGE_WALL_LIGHT", WallLight,       32,   Advance,  none,           kyle},
  {"BASIC",             Floor,           8,    Continue, nudgesAndEntry, kyleOrSmart, Sounds::Floor},
  {"BASIC_AUTO",        Floor,           8,    Continue, nudgesAndEntry, kyleOrSmart, Sounds::Floor,   {}, Stops::BetweenNeighbours},
  {"INV",               Ceiling,         8,    Continue, nudgesAndEntry, kyleOrSmart, Sounds::Ceiling},
  {"MORPH_MOVE1",       Slide,           15,   Continue, everything,     kyleOrSmart, Sounds::Ceiling},
  {"MORPH_MOVE2",       Slide,           15,   Continue, everything,     kyleOrSmart, Sounds::Ceiling, {7}},
  {"MORPH_SPIN1",       Spin,            22.5, Continue, everything,     kyleOrSmart, Sounds::Ceiling},
  {"MORPH_SPIN2",       Spin,            22.5, Continue, everything,     kyleOrSmart, Sounds::Ceiling, {7}},
  {"DOOR",              Ceiling,         30,   Last,     nudges,         kyleOrSmart, Sounds::Door,    {}, Stops::RisingDoor},
  {"DOOR_INV",          Floor,           15,   Last,     nudges,         kyleOrSmart, Sounds::Floor,   {}, Stops::SinkingDoor},
  {"DOOR_MID",          Ceiling,         15,   Last,     nudges,         kyleOrSmart, Sounds::Ceiling, {}, Stops::SplitDoor},
});

inline constexpr auto outlawsClasses = std::to_array<ElevatorClass>({
  {"MOVE_FLOOR",      Floor,           8,    Continue, none,       marshal},
  {"MOVE_CEILING",    Ceiling,         8,    Last,     none,       marshal},
  {"MOVE_FC",         FloorAndCeiling, 8,    Continue, none,       marshal},
  {"MORPH_MOVE1",     Slide,           15,   Continue, everything, marshalOrOpener},
  {"MORPH_MOVE2",     Slide,           15,   Continue, everything, marshalOrOpener},
  {"MORPH_SPIN1",     Spin,            22.5, Continue, everything, marshalOrOpener},
  {"MORPH_SPIN2",     Spin,            22.5, Continue, everything, marshalOrOpener},
  {"SCROLL_WALL",     ScrollWalls,     4,    Continue, none,       marshal},
  {"SCROLL_FLOOR",    ScrollFloor,     4,    Advance,  none,       marshal},
  {"SCROLL_CEILING",  ScrollCeiling,   4,    Advance,  none,       marshal},
  {"CHANGE_LIGHT",    Light,           32,   Advance,  none,       marshal},
  {"VELOCITY_X",      VelocityX,       8,    Advance,  none,       marshal},
  {"VELOCITY_Y",      VelocityY,       8,    Advance,  none,       marshal},
  {"VELOCITY_Z",      VelocityZ,       8,    Advance,  none,       marshal},
  {"EXPLODE",         Ceiling,         0,    Last,     events::explosion, EntityBits::all(), Sounds::None, {}, Stops::Exploding},
  // Only the names of these three and the slopes' speed are known. The rest is a guess.
  {"SLOPE_FLOOR",     FloorSlope,      22.5, Advance,  none,       marshal},
  {"SLOPE_CEILING",   CeilingSlope,    22.5, Advance,  none,       marshal},
  {"CHANGE_FRICTION", Friction,        8,    Advance,  none,       marshal},
});
// clang-format on

} // namespace adjoin::elevator_classes
