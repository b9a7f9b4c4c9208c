#pragma once

#include <cstdint>

namespace slidestop::os {

/// The time on a clock that only goes forward.
std::int64_t steady_milliseconds();

}  // namespace slidestop::os
