#pragma once

namespace slidestop::curses {

/// The installed terminfo entry that best fits this terminal, or null if there is none.
const char* terminfo_name();

}  // namespace slidestop::curses
