#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "curses/decoder.hpp"

// What the terminal's description says, once ncurses has read it.

namespace slidestop::curses {

/// One of its strings, without the delays. Empty if there is none.
std::string capability(const char* name);

/// One of those that takes numbers, with them in their places.
std::string with_parameters(const std::string& pattern, int first, int second = 0);

bool has_feature(const char* name);

/// Whether it takes colours as red, green and blue.
bool has_direct_color();

/// 256, 16, 8 or 0.
int usable_colors();

std::vector<TerminfoKey> terminfo_keys();

/// A terminal that follows the ANSI standard skips a sequence that it does not know.
bool is_ansi();

}  // namespace slidestop::curses
