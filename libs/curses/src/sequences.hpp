#pragma once

#include <optional>
#include <string_view>

#include "curses/event.hpp"

// What the bytes mean, once the decoder has found where they end.

namespace slidestop::curses {

/// Three bytes follow this, for the button and the place.
inline constexpr std::string_view x10_mouse_report = "\x1b[M";

Event event_of_byte(char byte);

/// A whole sequence that begins with Esc and `[` or `O`.
std::optional<Event> event_of_sequence(std::string_view sequence);

/// A text that the terminal sent between Esc and an ending, such as `]11;rgb:ffff/ffff/dddd`.
std::optional<Event> event_of_string(std::string_view text);

}  // namespace slidestop::curses
