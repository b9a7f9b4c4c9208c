#pragma once

#include <optional>
#include <string_view>

#include "curses/event.hpp"

// Interprets the complete bytes and sequences that the decoder has delimited.

namespace slidestop::curses {

/// An X10 mouse report. Three bytes follow: the button, the column and the row.
inline constexpr std::string_view x10_mouse_report = "\x1b[M";

TerminalEvent event_of_byte(char byte);

/// A whole sequence that begins with Esc and `[` or `O`.
std::optional<TerminalEvent> event_of_sequence(std::string_view sequence);

/// A control string without its leading Esc and terminator, such as `]11;rgb:ffff/ffff/dddd`.
std::optional<TerminalEvent> event_of_string(std::string_view text);

}  // namespace slidestop::curses
