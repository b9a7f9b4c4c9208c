#pragma once

#include "front_end.hpp"
#include "os/signals.hpp"
#include "system_services.hpp"

namespace slidestop::runtime {

/// Alternately sleeps until an event and advances the front end. Returns the exit status.
int run_loop(FrontEnd& front_end, SystemServices& services, const os::Signals& signals);

}  // namespace slidestop::runtime
