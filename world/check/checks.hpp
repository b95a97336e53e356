#pragma once

#include "world/check/check_context.hpp"

/// The checks, which `checkLoadedLevel` runs. Each is in the file of its name.
namespace adjoin {

void checkClassSettings(const CheckContext& context);
void checkEmptyFiles(const CheckContext& context, Diagnostics& findings);
void checkAtxLoops(const AtxProgram& program, const Reporter& reporter); // in endless_loops.cpp
void checkForceEngine(const CheckContext& context);
void checkGeometry(const CheckContext& context);
void checkHeights(const CheckContext& context);
void checkIds(const CheckContext& context);
void checkLights(const CheckContext& context);
void checkLevelText(const CheckContext& context);
void checkMessageReceivers(const CheckContext& context);
void checkNamesAndWallFlags(const CheckContext& context);
void checkObjects(const CheckContext& context);
void checkRequiredFiles(const CheckContext& context);
void checkRequiredFiles(const AtxProgram& program, const FileStack& files,
                        const Reporter& reporter);
void checkScriptText(const CheckContext& context);
// These two add to `context.misread`, so they run before the checks of walls and messages.
void checkMorphs(CheckContext& context);
void checkSwitches(CheckContext& context);
void checkUnreachable(const CheckContext& context);

} // namespace adjoin
