#pragma once

#include "controller/menu.hpp"
#include "painter.hpp"

// One drawing function for each kind of layer.

namespace slidestop::view {

void draw_title(const Painter& painter, const controller::MenuWindow& window);
void draw_menu(const Painter& painter, const controller::MenuWindow& window);
void draw_text_window(const Painter& painter, const controller::TextWindow& window);
void draw_entry_window(const Painter& painter, const controller::EntryWindow& window);
void draw_game_list(const Painter& painter, const controller::GameList& list);
void draw_table(const Painter& painter, const controller::Table& table);
void draw_replay(const Painter& painter, const controller::Replay& replay);

/// The part of a table's screen that holds neither the board nor the players.
Rect room_beside_board(const Painter& painter);

/// A menu's rows alone, one to a line, for the title and for windows.
void draw_rows(const Painter& painter, Rect rect, const controller::Menu& menu, int cursor);

}  // namespace slidestop::view
