#pragma once

#include "app/boards/editor.hpp"
#include "app/boards/replay.hpp"
#include "app/core/menu.hpp"
#include "app/core/page.hpp"
#include "draw_context.hpp"

namespace slidestop::view {

// Each screen draws its title bar and the body.

void draw_game_chooser(const Frame& frame, const app::MenuLayer& layer);
void draw_title(const Frame& frame, const app::MenuLayer& layer);
void draw_panel(const Frame& frame, const app::MenuLayer& layer);
void draw_ladder(const Frame& frame, const app::MenuLayer& layer);
void draw_gallery(const Frame& frame, const app::MenuLayer& layer);
void draw_setup(const Frame& frame, const app::MenuLayer& layer);
void draw_editor(const Frame& frame, const app::EditorLayer& editor);
void draw_replay(const Frame& frame, const app::ReplayLayer& replay);
void draw_board_screen(const Frame& frame);

/// A board or a replay, with that menu in its column.
void draw_ending(const Frame& frame, const app::MenuLayer& ending);

/// A menu under its title, in letters of at most so many rows. Returns what is left of the column.
Rect draw_named_menu(const Frame& frame, const app::MenuLayer& layer, Rect column,
                     int tallest_name);

// Windows lie over one of those.

void draw_menu_window(const Frame& frame, const app::MenuLayer& layer);
void draw_entry(const Frame& frame, const app::TextEntry& entry);
void draw_page(const Frame& frame, const app::PageLayer& page);
controller::PageFit fit_of(const Frame& frame, const app::PageLayer& page);

/// Fades the screen and frames a window on it. Returns the room inside, which has that size.
Rect open_window(const Frame& frame, const Phrase& title, Size inside);

/// The most that there can be inside a window.
Size window_room(const Frame& frame);

}  // namespace slidestop::view
