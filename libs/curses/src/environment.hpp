#pragma once

#include <string>

// What the environment variables say about the terminal.

namespace slidestop::curses {

/// NO_COLOR is set.
bool prefers_no_color();

/// According to COLORFGBG.
bool has_light_background();

/// The installed terminfo entry that best fits this terminal, or empty if there is none.
std::string terminfo_name();

}  // namespace slidestop::curses
