#pragma once

#include "controller/input.hpp"

namespace slidestop::slide5::ui {

inline constexpr controller::Milliseconds sliding_time = 280;

/// After that, for a chip that has dropped out to roll into its tray.
inline constexpr controller::Milliseconds rolling_time = 520;

}  // namespace slidestop::slide5::ui
