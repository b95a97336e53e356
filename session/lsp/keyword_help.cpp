#include "session/lsp/keyword_help.hpp"

namespace adjoin::lsp {

std::span<const KeywordHelp> keywordHelp() {
  using namespace scopes;
  using enum Role;
  constexpr Scopes both = elevator | trigger;
  // clang-format off
  static constexpr auto rows = std::to_array<KeywordHelp>({
    {"INF", infFile, {Number}, "1.0", "The first line. Without it, no script runs."},
    {"ITEMS", infFile, {Number}, "count", "How many items the game reads. It ignores any after those."},
    {"ITEM:", infFile, {}, "SECTOR|LINE NAME: sector [NUM: wall]", "Starts the script of a sector, or of one of its walls."},
    {"SEQ", infFile, {}, "", "Opens an item's classes. It must be the line after ITEM:."},
    {"SEQEND", infFile, {}, "", "Ends the item."},
    {"CLASS:", infFile, {ClassKind}, "ELEVATOR|TRIGGER|TELEPORTER kind", "Starts a class. An item may have several."},
    {"EVENT_MASK:", both, {Events}, "mask", "The events that set this off, added up, or * for all."},
    {"ENTITY_MASK:", both, {Entities}, "mask", "Who can set this off, or * for all. On a Dark Forces elevator, a number sets the event mask instead."},
    {"OBJECT_MASK:", both, {Entities}, "mask", "Another name for ENTITY_MASK:."},
    {"MASTER:", both, {Master}, "OFF", "Starts disabled until MASTER_ON arrives, even with ON written here. Default: enabled."},
    {"OBJECT:", both, {Item, ItemRule, ItemRule}, "id [rule] [AUTO]", "A lock: needs the item with this USE_ID. Default: no lock."},
    {"OBJECT_EXCLUDE:", both, {Item, ItemRule}, "id [AUTO]", "Refuses a player who uses this item, or with AUTO carries it."},
    {"STOP:", elevator, {StopValue, Wait}, "value [wait]", "Adds a stop, numbered from 0. The value is a number, a sector's name for its floor, or @n for n above this floor. Heights point up. Default wait: 4 seconds."},
    {"MESSAGE:", elevator, {OwnStop, Receiver, Message}, "stop receiver [message]", "Sends a message on arrival at a stop that stands above this line. Default: M_TRIGGER."},
    {"MESSAGE:", trigger, {Message}, "message", "What the clients are sent. Default: M_TRIGGER."},
    {"CLIENT:", trigger, {Receiver, Events}, "receiver [mask]", "Who is sent the message. Default mask: every event."},
    {"EVENT:", trigger, {Events}, "event", "The event that the outgoing message carries. Default: 0, which passes every mask."},
    {"SPEED:", elevator, {Number}, "speed", "Units, degrees or light levels a second. 0 jumps."},
    {"START:", elevator, {OwnStop}, "stop", "The stop to jump to at load, in silence. Default: 0."},
    {"ANGLE:", elevator, {Number}, "degrees", "Which way to slide or scroll: 0 is +Z and 90 is +X. Default: 0, but SCROLL_WALL needs one."},
    {"CENTER:", elevator, {Number, Number}, "x z", "The point that a spin turns about."},
    {"SLAVE:", elevator, {Sector, Number}, "sector [degrees]", "Another sector that gets every change too."},
    {"SOUND:", elevator, {SoundSlot, Sound}, "1|2|3 file", "The sound of starting, travelling or stopping. A name that starts with a digit is silence."},
    {"SOUND:", trigger, {Sound}, "file", "Plays on firing. In Dark Forces only on a wall, where a switch's default is SWITCH3.VOC."},
    {"FLAGS:", elevator, {Carries}, "bits", "Dark Forces: carries what is on the floor (1), second altitude (2) or ceiling (4)."},
    {"KEY:", elevator, {Key}, "RED|YELLOW|BLUE", "A lock: without the key, the game refuses and shows text 6, 7 or 8. Default: no lock."},
    {"ADDON:", elevator, {Number}, "n", "Later lines go to the sector's nth class. For DOOR_MID, 0 is the top half and 1 the bottom."},
    {"ADJOIN:", elevator, {OwnStop, Sector, Wall, Sector, Wall}, "stop sector wall sector wall", "Joins two walls on arrival."},
    {"TEXTURE:", elevator, {OwnStop, Flat, Sector}, "stop F|C sector", "On arrival, takes that sector's original floor or ceiling texture."},
    {"PAGE:", elevator, {OwnStop, Sound}, "stop file", "On arrival, plays a sound everywhere."},
    {"SCRIPTCALL:", elevator, {OwnStop}, "stop function [arguments]", "In The Force Engine, calls the level script on arrival."},
    {"TEXT:", trigger, {Text}, "number", "Shows this entry of TEXT.MSG on firing."},
    {"TARGET:", teleporter, {Sector}, "sector", "The sector that objects are moved to."},
    {"MOVE:", teleporter, {Number, Number, Number, Number}, "x y z yaw", "Where a BASIC teleporter puts objects."},
    {"ATX", atxFile, {Number}, "1.0", "The first line."},
    {"INST", atxFile, {Number}, "count", "Makes room for count + 1 instructions."},
    {"TEXTURE", atxFile, {Picture}, "file", "Shows the picture and ends the step."},
    {"RATE", atxFile, {Number}, "steps", "Steps a second from here on. Default: 12."},
    {"START_SOUND", atxFile, {Number, Sound}, "priority name", "Plays name.WAV at the surface."},
    {"GOTO", atxFile, {Instruction}, "instruction", "Continues there, counting from 0. The game takes GOTO 0 to mean the last instruction."},
    {"STOP", atxFile, {}, "", "Ends the step and waits for a message, such as a switch's."},
  });
  // clang-format on
  return rows;
}

const KeywordHelp* helpFor(const KeywordInfo& keyword, Scopes scope) {
  const KeywordHelp* found = nullptr;
  for (const KeywordHelp& row : keywordHelp()) {
    if (row.name == keyword.name && (found == nullptr || row.scopes.has(scope))) found = &row;
  }
  return found;
}

std::span<const WordHelp> wordHelp() {
  using enum Role;
  // clang-format off
  static constexpr auto rows = std::to_array<WordHelp>({
    {ItemKind, "SECTOR", "Holds a sector's elevators and triggers."},
    {ItemKind, "LINE", "Holds a wall's triggers."},
    {ItemLabel, "NAME:", "The sector's name in the level file."},
    {ItemLabel, "NUM:", "The wall, counted from 0, or in Outlaws by its id after #."},
    {ClassKind, "ELEVATOR", "Moves one number, such as a height, from stop to stop."},
    {ClassKind, "TRIGGER", "Sends a message to its clients when an event sets it off."},
    {ClassKind, "TELEPORTER", "Moves objects to another sector.", Game::DarkForces},
    {TriggerClass, "STANDARD", "Fires every time. A trigger on a sector is always of this kind."},
    {TriggerClass, "TOGGLE", "A switch that fires every time, and shows its next picture."},
    {TriggerClass, "SWITCH1", "A switch that fires once, and again only after DONE or MASTER_ON."},
    {TriggerClass, "SINGLE", "A switch that fires once, and again only after MASTER_ON."},
    {TeleporterClass, "BASIC", "Moves every object to the place that MOVE: gives."},
    {TeleporterClass, "CHUTE", "Hands objects near the floor to the target, where they stand."},
    {Wait, "HOLD", "Waits for a message."},
    {Wait, "TERMINATE", "Removes the elevator, before the stop's messages."},
    {Wait, "COMPLETE", "Removes the elevator and wins the mission.", Game::DarkForces},
    {Receiver, "SYSTEM", "The game itself."},
    {Message, "M_TRIGGER", "Fires a trigger. An elevator answers as its class does."},
    {Message, "NEXT_STOP", "Sends an elevator to its next stop, or resumes an ATX."},
    {Message, "PREV_STOP", "Sends an elevator to the stop before."},
    {Message, "GOTO_STOP", "GOTO_STOP n: sends an elevator to stop n, or an ATX to instruction n."},
    {Message, "MASTER_ON", "Enables the receiver."},
    {Message, "MASTER_OFF", "Disables the receiver until MASTER_ON."},
    {Message, "SET_BITS", "SET_BITS word bits: sets flags of a sector or wall."},
    {Message, "CLEAR_BITS", "CLEAR_BITS word bits: clears flags of a sector or wall."},
    {Message, "DONE", "Re-arms a SWITCH1."},
    {Message, "WAKEUP", "Sets off the sector's objects that wait at the start of a VUE path."},
    {Message, "COMPLETE", "COMPLETE n: records goal n, and moves the elevator on."},
    {Message, "LIGHTS", "To SYSTEM: every sector swaps its light with its third flag word."},
    {Message, "USER_MSG", "USER_MSG n, to SYSTEM: shows entry n of LOCAL.MSG."},
    {Message, "END_LEVEL", "Ends the level. A trigger needs no client for this."},
    {Message, "SPAWN_LEVEL", "Names a level. Adjoin only traces it."},
    {Message, "TRIGGER_MOVIE", "Names a movie. Adjoin only traces it."},
    {Message, "CAMERA", "In The Force Engine, switches the view to or from the sector's camera."},
    {SoundSlot, "1", "on starting"},
    {SoundSlot, "2", "while travelling"},
    {SoundSlot, "3", "on stopping"},
    {FlagWord, "1", "The first flag word."},
    {FlagWord, "2", "The second flag word."},
    {FlagWord, "3", "The third flag word.", Game::DarkForces},
    {ItemRule, "AUTO", "Carrying the item is enough."},
    {Key, "RED", "Without it, the game shows text 6."},
    {Key, "YELLOW", "Without it, the game shows text 7."},
    {Key, "BLUE", "Without it, the game shows text 8."},
    {Flat, "F", "The floor."},
    {Flat, "C", "The ceiling."},
    {Master, "OFF", "Starts disabled."},
  });
  // clang-format on
  return rows;
}

std::string_view describe(Drive drive) {
  switch (drive) {
  case Drive::Floor: return "Moves the floor";
  case Drive::Ceiling: return "Moves the ceiling";
  case Drive::FloorAndCeiling: return "Moves the floor, and the ceiling with it";
  case Drive::SecondAltitude: return "Moves the second altitude";
  case Drive::Slide: return "Slides the flagged walls along ANGLE";
  case Drive::Spin: return "Turns the flagged walls anticlockwise about CENTER";
  case Drive::ScrollWalls: return "Scrolls the flagged walls' textures along ANGLE";
  case Drive::ScrollFloor: return "Scrolls the floor's texture";
  case Drive::ScrollCeiling: return "Scrolls the ceiling's texture";
  case Drive::Light: return "Changes the sector's light";
  case Drive::WallLight: return "Changes the light of the flagged walls";
  case Drive::VelocityX: return "Changes the current along X";
  case Drive::VelocityY: return "Changes the current along Y";
  case Drive::VelocityZ: return "Changes the current along Z";
  case Drive::FloorSlope: return "Tilts the floor (a guess)";
  case Drive::CeilingSlope: return "Tilts the ceiling (a guess)";
  case Drive::Friction: return "Changes the friction (a guess)";
  }
  return {};
}

} // namespace adjoin::lsp
