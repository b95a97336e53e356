#pragma once

#include "world/inf/tick_context.hpp"

/// The parts of the objects' runtime, as they call one another.
namespace adjoin {

// lifetime.cpp
/// Sets off the generators and props that the level starts with.
void startObjects(World& world);
/// Runs the timers that are due. When there are very many, the rest wait for later ticks.
void updateObjects(TickContext& context);
/// Returns when the timer is due, which is the next tick at the earliest.
Ticks schedule(World& world, ObjectTimer timer);
[[nodiscard]] Ticks ticksFromNow(const World& world, GeneratorRules::Seconds delay);
/// Brings a dropped, generated or hidden object into the level.
void spawn(World& world, ObjectIndex object, SectorIndex sector, const glm::dvec3& position);
void removeObject(World& world, ObjectIndex object);
void playAction(World& world, ObjectIndex object, SpriteActionIndex action);

// deaths.cpp
/// Kills the object, or makes a prop that takes shots react.
void hit(TickContext& context, ObjectIndex object);
/// Raises an explosion's events, and hits every object within `range` that it can reach.
/// Returns how many objects it had to look at.
std::size_t explode(TickContext& context, SectorIndex sector, const glm::dvec3& centre,
                    double range);
void finishDying(TickContext& context, ObjectIndex object);
/// Sets off the mines that the player has come near.
void tripMines(TickContext& context);

// props.cpp
/// Steps a prop to its next choreography, if it has one.
void nudgeProp(World& world, ObjectIndex object);
/// Schedules the first cue of the choreography that a prop has just begun.
void startCues(World& world, ObjectIndex object);
void runCue(TickContext& context, const ObjectTimer& timer);

// generators.cpp
void startGenerator(World& world, ObjectIndex object);
void runGenerator(TickContext& context, const ObjectTimer& timer);
/// Tells an object's generator, if it has one, that the object was taken or killed.
void releaseFromGenerator(World& world, ObjectIndex object);
/// Returns whether any generator at the address understood the message.
bool deliverToGenerators(TickContext& context, const PostedMessage& posted);

// names.cpp
/// The object with that number, id or name which `fits`, preferring one that is alive in the level.
/// Throws CommandError, which says that no such object `can`.
[[nodiscard]] ObjectIndex objectNamed(const World& world, const std::string& text,
                                      bool (*fits)(const ObjectDef&), std::string_view can);

} // namespace adjoin
