#pragma once

#include "draw_context.hpp"

namespace slidestop::view {

void draw_title_bar(const DrawContext& context, const Phrase& title, const Phrase& caption = {});
/// Draws a title bar with the game's name, the menu's name and the profile's name.
void draw_menu_title_bar(const DrawContext& context, const Phrase& place);

/// The profile's name, or empty until the user has given one.
Phrase profile_caption(const DrawContext& context);

void draw_key_bar(const DrawContext& context);

/// Draws the saving problem and the hint over the title bar, and over more rows if they need them.
void draw_notices(const DrawContext& context);

/// How many rows of the body the saving problem covers.
int rows_under_saving_problem(const DrawContext& context);

}  // namespace slidestop::view
