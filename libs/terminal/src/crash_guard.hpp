#pragma once

#include <termios.h>

#include <string_view>

namespace slidestop::terminal {

/// From now on a fatal signal first sends that text to the terminal and restores those modes, and
/// then takes its usual course.
void guard_against_crashes(std::string_view restoring_text, const termios& modes);
void end_crash_guard();

}  // namespace slidestop::terminal
