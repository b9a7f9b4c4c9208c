#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "curses/decoder.hpp"

// Queries on the current terminal's terminfo entry. ncurses must have loaded it first.

namespace slidestop::curses {

/// A string capability, without its padding. Empty if the terminal lacks it.
std::string capability(const char* name);

/// Substitutes the numbers into a parameterised capability.
std::string with_parameters(const std::string& pattern, int first, int second = 0);

/// True if the terminal takes colours as RGB values.
bool has_direct_color();

/// As in `view::Display::colors`.
int usable_colors();

std::vector<TerminfoKey> terminfo_keys();

/// An ANSI terminal ignores sequences that it does not know.
bool is_ansi();

}  // namespace slidestop::curses
