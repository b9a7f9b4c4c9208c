#pragma once

// What the user's environment says about their terminal.

namespace slidestop::curses {

/// NO_COLOR is set.
bool prefers_no_color();

/// As far as COLORFGBG tells.
bool has_light_background();

}  // namespace slidestop::curses
