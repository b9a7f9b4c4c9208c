#pragma once

#include "view/canvas.hpp"

namespace slidestop::terminal {

/// Hands ncurses the cells of a canvas that differ from the one before.
void write_changes(const view::Canvas& before, const view::Canvas& after);

}  // namespace slidestop::terminal
