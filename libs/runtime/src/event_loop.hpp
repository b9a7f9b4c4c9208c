#pragma once

#include "front_end.hpp"
#include "os/signals.hpp"
#include "system_services.hpp"

namespace slidestop::runtime {

/// Sleeps until something happens and lets the front end advance, over and over. Returns the exit
/// status.
int run_loop(FrontEnd& front_end, SystemServices& services, const os::Signals& signals);

}  // namespace slidestop::runtime
