#pragma once

#include "view/canvas.hpp"

namespace slidestop::terminal {

// Between these a terminal keeps showing the last frame, so none is ever seen half drawn.
inline constexpr std::string_view begin_frame = "\x1b[?2026h";
inline constexpr std::string_view end_frame = "\x1b[?2026l";

/// Sends the cells of a canvas that differ from the one before, as one frame.
void send_frame(const view::Canvas& before, const view::Canvas& after);

}  // namespace slidestop::terminal
