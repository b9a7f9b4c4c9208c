#pragma once

#include <cstdint>

namespace slidestop::os {

/// The time on the monotonic clock.
std::int64_t steady_milliseconds();

}  // namespace slidestop::os
