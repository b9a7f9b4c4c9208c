#pragma once

#include "app/core/menu.hpp"
#include "view/brush.hpp"

// A menu's rows one under another, and the help for the one under the cursor.

namespace slidestop::view {

/// A quiet heading, with a line from it to the right edge.
void draw_rule(const Brush& brush, const Phrase& heading, Rect line);

/// "★★☆", a tick, or nothing.
std::string completion_marks(const app::Row& row);

/// The columns that the widest row would like.
int rows_width(const Brush& brush, const app::Menu& menu);

/// The rows that the menu's text, its rows and their longest help take together. Where it is airy,
/// there is a gap after every row.
int menu_height(const Brush& brush, const app::Menu& menu, int columns, bool spacious);

/// All of that. It is airy if there is room, and the rows scroll if there is too little.
void draw_menu(const Brush& brush, const app::MenuLayer& layer, Rect rect);

}  // namespace slidestop::view
