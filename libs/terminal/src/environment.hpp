#pragma once

// What the user's environment says about their terminal.

namespace slidestop::terminal {

/// Takes up the user's character set, and says whether the terminal can show our symbols in it.
bool set_up_unicode();

/// NO_COLOR is set.
bool prefers_no_color();

/// As far as COLORFGBG tells.
bool has_light_background();

}  // namespace slidestop::terminal
