#pragma once

#include "script/inf/directives.hpp"
#include "script/inf/program_builder.hpp"

/// Each starts on a CLASS: line and reads to the line that ends the class. Those that return false
/// did not know the class, and have not moved.
namespace adjoin {

/// An unknown wait word repeats the last wait in the file, so the reader keeps it between classes.
bool readElevator(Directives& in, ProgramBuilder& build, SectorIndex sector, Wait& lastWait);
void readTrigger(Directives& in, ProgramBuilder& build, Address address);
bool readTeleporter(Directives& in, ProgramBuilder& build, SectorIndex sector);

} // namespace adjoin
