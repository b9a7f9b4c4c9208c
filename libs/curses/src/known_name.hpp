#pragma once

namespace slidestop::curses {

/// The name of the installed description that suits this terminal best, or null if there is none.
const char* terminfo_name();

}  // namespace slidestop::curses
