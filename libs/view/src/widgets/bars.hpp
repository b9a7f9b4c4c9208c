#pragma once

#include "draw_context.hpp"

namespace slidestop::view {

void draw_title_bar(const DrawContext& context, const Phrase& title, const Phrase& caption = {});
/// A title bar with the game, the place in its menus, and who is playing.
void draw_menu_title_bar(const DrawContext& context, const Phrase& place);

/// Empty until someone has given a name.
Phrase profile_caption(const DrawContext& context);

void draw_key_bar(const DrawContext& context);

/// The saving problem and the hint, over the title bar and as many more rows as they need.
void draw_notices(const DrawContext& context);

/// How many rows of the body the saving problem covers.
int rows_under_saving_problem(const DrawContext& context);

}  // namespace slidestop::view
