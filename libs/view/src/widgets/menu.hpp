#pragma once

#include <span>

#include "app/core/menu.hpp"
#include "view/brush.hpp"

// Draws a menu: its rows, and the help for the selected row.

namespace slidestop::view {

/// Draws a faint heading, with a line from it to the right edge.
void draw_rule(const Brush& brush, const Phrase& heading, Rect line);

/// "★★☆", a tick, or nothing.
std::string completion_marks(const app::Row& row);

/// Draws one row, on the middle line of the rectangle. A click on it picks `index`.
void draw_row(const Brush& brush, const app::Row& row, int index, Rect rect, bool selected);

/// Draws those rows of the menu as buttons, side by side.
void draw_buttons(const Brush& brush, const app::MenuLayer& layer, std::span<const int> rows,
                  Rect area);

/// The columns that the widest row needs.
int rows_width(const Brush& brush, const app::Menu& menu);

/// The total height of the menu's text, rows and longest help. `spacious` adds a gap after every
/// row.
int menu_height(const Brush& brush, const app::Menu& menu, int columns, bool spacious);

/// Uses the spacious layout if it fits, and scrolls the rows if even the compact one does not.
void draw_menu(const Brush& brush, const app::MenuLayer& layer, Rect rect);

}  // namespace slidestop::view
