#pragma once

#include "draw_context.hpp"

namespace slidestop::view {

void draw_title_bar(const Frame& frame, const Phrase& title, const Phrase& caption = {});
/// A title bar with the game, the place in its menus, and who is playing.
void draw_place_bar(const Frame& frame, const Phrase& place);

/// Empty until someone has given a name.
Phrase who_is_playing(const Frame& frame);

void draw_key_bar(const Frame& frame);

/// The saving problem and the hint, over the title bar and as many more rows as they need.
void draw_notices(const Frame& frame);

/// How many rows of the body the saving problem covers.
int rows_under_problem(const Frame& frame);

}  // namespace slidestop::view
